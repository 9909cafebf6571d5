# Answers to be checked.

answer-none = there is no answer in the input
answer-none-help = for no presses at all, write `presses:` or {"["}]
answer-too-few = there are { count-puzzles }, but the answers end after { $answers }
answer-too-few-help = only a JSON report can say that a puzzle is unsolvable
answer-too-many = this is answer { $number }, for only { count-puzzles }
answer-forms = an answer is `presses:` and then buttons, a grid of how often to press each cell, a JSON array, or a JSON report
answer-grid-has-no-order = a press grid gives no order, and this puzzle has end stops or a press rule
answer-grid-size = this press grid is { $given }, but the buttons are { $wanted }
answer-drawn-otherwise = the hexagons of this press grid are not drawn as those of the puzzle are
answer-write-list = write `presses:` and then the buttons in order, counted from 1
answer-ragged-grid = the rows of this press grid differ in length
answer-no-such-name = no button is named `{ $name }`
answer-report-form = a report needs a "solution" or "moves" if its status is optimal or feasible, a "proof" if it is unsolvable, and never two of them
answer-proof-form = a proof needs "invariants", or else "monovariant" or "states_searched"
answer-not-a-press = { $text } is not a press
answer-not-on-a-grid = { $text } is a row and a column, but these buttons are not on a grid
answer-list-help = { $has_moves ->
    [true] write buttons with spaces between them: a number from 1, or a name, in quotes if it has spaces; -2*3 is button 2 backwards 3 times
   *[false] write presses with spaces between them, each a button or `row,column`, counted from 1
}
answer-table-forms = an answer for a table is its JSON report, its number of deadlocks on a line, or the table at rest
answer-table-count = there should be one answer for each table, { $tables } in all
answer-table-right = the table has { count-deadlocks }
answer-table-wrong-count = the answer says { $claimed } for `{ $key }`, but it is { $actual }
answer-table-wrong-size = the table at rest has another size
answer-table-wrong-cell = at rest, cell { $row },{ $column } is { $actual }, not { $claimed }
answer-table-no-claim = the report says nothing of the table
answer-as-grid = with no `presses:` before it, this is read as a grid
