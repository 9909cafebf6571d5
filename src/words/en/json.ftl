# JSON puzzles.

json-cut-short = the JSON is cut short
json-syntax = this is not valid JSON
json-syntax-help = in the JSON that begins on line { $line }, keys and text need double quotes, and items need commas between them
json-last-comma = JSON allows no comma after the last item
json-comment = JSON cannot have a comment
json-comment-help = remove it, or move its text into "name" or "meta"
json-comma-or-end = a comma, or the `]` that ends the array, should come here
json-no-value = { $in_array ->
    [true] a JSON object should begin here, since this is an array of them
   *[false] a JSON object or array should begin here, since a file of JSON holds nothing else
}
json-too-deep = the JSON is nested deeper than the limit of { $most }
json-too-large = this JSON value is larger than the limit of { $most } MiB; write a large board as grid text
json-wrong-form = this should be { $wanted ->
    [list] a list
    [object] an object
    [string] text in double quotes
    [flag] true or false
    [index] a whole number from 0
    [states] a number of states from 2 to 255
   *[number] a whole number
}, not { $found }
json-bad-part = the value at `{ $path }` has the wrong form
json-unknown-key = `{ $key }` is not a known key
json-known-keys = the keys are { $keys }
json-key-twice = the key `{ $key }` is given twice
json-skip-keys = if this is no slip, move the game's own keys into "meta", or skip them
json-choose-skip = skip the unknown keys
json-name-board-key = in a game's own file, name the key that holds the boards
json-choose-key = the boards are under "{ $key }"
json-grid-or-cells = a puzzle needs "grid" or "cells", and not both
json-pattern-and-buttons = give "pattern" or "buttons", not both
json-grid-form = a grid is a list of rows, each a string or a list of states{ $flat ->
    [true] , or a flat list whose length is a square
   *[false] , as in {"["}[0, 1], [1, 0]]
}
json-cells-form = "cells" is a flat list of states; for rows, use "grid"
json-no-cells = this list has no cells
json-quoted-cell = a row is one string, or a list of states without quotes
json-not-a-symbol = `{ $text }` is not one of the symbols
json-symbol-or-state = { $number } may be the symbol "{ $number }", or a state counted from 0
json-symbol-or-state-help = write the cells and the goal as symbols in quotes, or write the "symbols" as numbers too
json-goal-drawn-otherwise = the hexagons of the goal are not drawn as those of the grid are
json-cells-or-steps = a button needs "cells" or "steps", and not both
json-matrix-as-buttons = these buttons may be lists of cells, or the rows of a matrix
json-button-forms = write each button as {"{"}"steps": [1, 0, -1]{"}"}, with a number for each cell, or as {"{"}"cells": [0, 2]{"}"}, counted from 0
json-locked-twice = "locked" lists button { $button } twice, so it may be a mask
json-locked-form = "locked" lists the numbers of the locked buttons, counted from 0, each once
json-negative-help = only counters, whose "ends" is none, may be negative
json-rows-or-boards = these lists may be the rows of one board, or each a whole square board
json-choose-rows = they are rows
json-choose-boards = they are boards
