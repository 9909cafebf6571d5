# What is wrong with an input of a judge problem.

input-part = { $part ->
    [rows] the number of rows
    [columns] the number of columns
    [side] the side of the board
    [board] the board
    [boards] the number of boards
    [numbered-board] board { $number }
    [name] the name of a board, or `end`
    [end] `end`
    [switches] the number of switches
    [states] the line of states
    [switch] the line of switch { $number }
    [others] the count of other switches
    [other] a switch to flip
    [listed] the count and { $number } more
    [table-side] the side of table { $number }
    [table] table { $number }
    [bulb-count] the number of bulbs
    [bulbs] the bulbs
    [start] the start
    [goal] the goal
    [first-matrix] the first matrix
    [second-matrix] the second matrix
    [coins] the coins
    [lights] the number of lights
    [edges] the number of edges
    [first-end] the first light of an edge
    [second-end] the second light of an edge
    [last-edge] the last edge
    [first-machine] the first machine
    [light] a light
   *[counter] a counter
}
input-ends-before = the input ends before { input-part }
input-ends-before-row = the input ends before row { $row } of the { $rows } rows of { input-part }
input-should-end = the input should end after { input-part }
input-line-ends-before = the line ends before { input-part }
input-line-should-end = the line should end after { input-part }, but has { $found }
input-out-of-range = { input-part } must be from { $least } to { $most }, not { $found }
input-line-width = { input-part } needs { count-cells }, but has { $found }
input-row-width = row { $row } of the { $rows } rows of { input-part } needs { count-cells }, but has { $found }
input-repeated-switch = line { $line } lists a switch twice, or its own; each mention flips it
input-repeated-edge = an edge that is repeated, or joins a light to itself, was left out
input-has-tables = { $problem } has magnet tables, not toggle puzzles
input-use-magnets = `flipwise magnets` reads this input as it is
input-has-puzzles = { $problem } has toggle puzzles, not magnet tables
input-no-problem = there is no problem `{ $name }`
input-known-problems = use one of { $names }
input-unanswered = the right answer to this input was not found: { $stop }

## Machines

input-machine-part = { $wanted ->
    [machine] a machine such as `[#..#] (0,3) (1,2) {"{"}9,7,7,9{"}"}`
    [symbol] a light, `.` or `#`
    [picture-end] `.`, `#` or `]`
    [button] a button such as `(0,3)`
    [light] a light
    [button-end] `,` or `)`
    [counters] a button in `( )` or the counters in `{"{ }"}`
    [counter] a counter
    [counters-end] `,` or `{"}"}`
   *[end] the end of the line after the counters
}
input-machine-ends = the line ends where it needs { input-machine-part }
input-machine-expected = expected { input-machine-part }, not { $found }
input-machine-lights = a machine may have up to { $most } lights
input-machine-light-twice = this button lists light { $light } twice
input-machine-counters = this machine has { $lights ->
    [one] 1 light
   *[other] { $lights } lights
}, but { $counters ->
    [one] 1 counter
   *[other] { $counters } counters
}
input-machine-unsolvable = this machine has no solution, so there is no sum
