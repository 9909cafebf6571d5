## Errors and notes

# This and the next follow the reason that a search stopped.
cli-more-time = ; allow more with --time-limit
cli-more-memory = ; allow more with --memory-limit
cli-error = error
cli-help = help
cli-note = note: { $note }
cli-cannot-write-output = cannot write the output: { $error }
cli-undecided = undecided: { $stop }
cli-cannot-write = cannot write { $path }: { $error }
# $error is the system's English. $missing is true if there is no such file.
cli-cannot-open = cannot open { $name }: { $error }
cli-type-input = Type or paste the input, then press Ctrl-D.
cli-svg-first = --svg draws only the first answer
cli-explained = answer { $number }, explained
cli-svg-needs-file = --svg needs the name of a file, such as answer.svg
cli-svg-would-overwrite = --svg would overwrite { $path }, which is not a picture; write --svg answer.svg before the input file

## The progress of a search

cli-about-left = about { $time } left
cli-left = { $time } left
cli-so-far = { $time } so far
cli-progress = at least { $bound }, best { $best }, { $time }
cli-progress-unsolved = at least { $bound }, no solution yet, { $time }

## solve. A summary lists those of the four kinds that occur

cli-puzzle-verdict = puzzle { $number }: { $verdict }
cli-summary = { count-puzzles }: { $kinds }
cli-optimal = { $count } solved in the fewest presses
cli-optimal-range = { $count } solved in the fewest presses ({ $least } to { $most })
cli-feasible = { $count } solved but not proved shortest
cli-unsolvable = { $count } unsolvable
cli-unknown = { $count } undecided

## analyze

cli-size-as-file = there is no file { $size }; for a grid of that size, write --size { $size }

## check

cli-one-stdin = only one of the puzzle and the answer can come from standard input

## closest

cli-none-wrong = solvable, no cell is left wrong
cli-fewest-wrong = { count-cells } left wrong, proved the fewest
cli-some-wrong = { count-cells } left wrong; no presses leave under { $bound }

## count

cli-no-solution = no solution
cli-shortest-unknown = { count-solutions }; the shortest are not known
cli-one-solution = 1 solution, of { count-presses }
cli-shortest = { count-solutions }, { $shortest } of them with the fewest, { count-presses }
cli-shortest-uncounted = { count-solutions }; the shortest have { count-presses }, and are not counted

## magnets

cli-tables = { $tables } tables: { count-deadlocks } in all
cli-fallen = { $north ->
    [one] 1 magnet falls
   *[other] { $north } magnets fall
} off the top (north) and { $south } off the bottom (south)

## serve

cli-cannot-listen = cannot listen on port { $port }: { $error }; --port 0 picks one
cli-server-failed = the server failed: { $error }
cli-open-address = Open this address in a browser. Ctrl-C stops the server.

## hardest

cli-no-distribution = there is no distribution to draw
cli-hardest = { count-presses }, proved the most
cli-hardest-so-far = { count-presses }, not proved the most; no board needs more than { $bound }
cli-column-presses = presses
cli-column-boards = boards
