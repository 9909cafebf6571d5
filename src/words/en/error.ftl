# What errors of every kind share.

# Follows a piece of advice. $setting is a flag or a keyword, such as --states.
error-with-setting = {" "}with { $setting }
# Stands between two pieces of advice.
error-or = ; or{" "}
error-over-memory-limit = the { $what ->
    [answer] answer
    [graph] graph
    [JSON-value] JSON value
    [line] line
    [pack-of-puzzles] pack of puzzles
    [picture] picture
    [wiring] wiring
   *[input] input
} does not fit in the memory limit
error-raise-limit = raise the limit
error-most-states = 255 states are the most; write larger counters as numbers in JSON
error-set-states = set the number of states
error-states-from-zero = states count from 0; to count from 1, give them symbols
error-unknown-locale = there are no messages in the language `{ $tag }`
error-known-locales = the languages are { $known }
