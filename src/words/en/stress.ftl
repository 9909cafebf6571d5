# The report of `stress`, and what keeps it from running.

stress-runs = { $runs ->
    [one] 1 run
   *[other] { $runs } runs
}

## The report

stress-pass = pass: { stress-runs } with seed { $seed }
stress-pass-file = pass: { $file }
stress-usage = slowest run: { $seconds }s of CPU time; peak memory: { $memory }
stress-wrong-answer = wrong answer in run { $run }
stress-crash = crash ({ $how }) in run { $run }
stress-timeout = time-out (over { $limit }) in run { $run }
stress-memory = out of memory (over { $limit }) in run { $run }
stress-judge-rule = the judge would refuse this program, though its answers are right
stress-note = Note
stress-input = Input
stress-input-saved = Input, saved as { $file }
stress-input-brief = Input, in brief (--save FILE writes it whole)
stress-expected = Expected
stress-printed = Your program printed
stress-errors = Its standard error
stress-why = Why
stress-right-answer = The right answer
stress-mistake = The likely mistake
stress-sanitizer = The sanitizer found
stress-repeat = To repeat
stress-nothing = (nothing)
stress-compiling = compiling
stress-running = run { $runs }
stress-interrupted = interrupted after { stress-runs }; none failed
stress-interrupted-shrinking = note: interrupted, so the input may not be the smallest
stress-odd-size = note: { $file } is not of a size that the judge gives, so a right program may fail on it
stress-kept-old = note: the old { $file } is kept as { $old }
stress-not-shown = { $lines ->
    [one] (1 line not shown)
   *[other] ({ $lines } lines not shown)
}
stress-limits = limits: { $time } { $clock ->
    [cpu] of CPU time
   *[wall] by the clock
} and { $memory ->
    [any] any memory
   *[other] { $memory }
}{ $origin ->
    [judge] , the judge's own for this language
    [ours] , chosen by flipwise, as the judge's are not known
   *[flags] {""}
}

## What else was seen of a program

stress-stalled = It was stopped by the clock, within its CPU time. Is it asleep, or waiting for something?
stress-unread = It seems to have read none of its input, which comes on standard input.
stress-unread-command = It seems to have read none of its input, which comes on standard input. If it opens input.txt, give flipwise the source file in place of a command.
stress-silent = It printed nothing. The answer must go to standard output, and a buffered writer must be flushed.
stress-give-source = Give flipwise the source file in place of a command: it is then compiled only once, and has the time that the judge allows its language.
stress-flooded = printed over { $mebibytes } MiB
stress-reads-file = It reads input.txt, which the judge does not have. Read standard input before you submit it.
stress-java-class = The judge runs the class { $wanted }, but `main` is in { $found }. Rename the class.
stress-java-public = The judge saves the source as { $wanted }.java, where the class { $found } may not be public. Remove its `public`.
stress-java-package = The judge cannot find a class in a package. Remove the line `package { $package };`.
stress-sanitizer-finding = { $kind ->
    [bounds] { $place }: it reads or writes outside an array ({ $said })
    [overflow] { $place }: a number is too large for its type ({ $said })
    [recursion] { $place }: the recursion is too deep ({ $said })
   *[other] { $place }: what this line does is undefined ({ $said })
}

## What keeps the test from being made

stress-not-started = { $cause ->
    [encoding] the program did not start: its source is not UTF-8; save it as UTF-8
    [syntax] the program did not start: it does not compile
    [file] the program did not start: its file is missing
    [module] the program did not start: its script, or a module that it needs, is missing
    [class] the program did not start: Java cannot load its main class
   *[command] the program did not start: a command or a library is missing
}
stress-cannot-start = { $cause ->
    [path] cannot run `{ $name }`: it is not on the PATH; for the file here, write ./{ $name }
    [interpreter] cannot run `{ $name }`: the interpreter that it names is missing
    [quotes] cannot run `{ $name }`: there is no such program; no shell is used, so leave out the quotes
    [permission] cannot run `{ $name }`: it is not executable; for a script, put its interpreter first
   *[missing] cannot run `{ $name }`: there is no such program
}
stress-not-utf8 = { $korean ->
    [true] line { $line } of { $file } is not UTF-8 (it may be CP949, also called MS949 or EUC-KR); save the file as UTF-8
   *[false] line { $line } of { $file } is not UTF-8; save the file as UTF-8
}
stress-no-file = the program did not start: there is no file { $file }
stress-cannot-run = cannot run `{ $name }`: { $error }
stress-cannot-watch = cannot watch the program: { $error }
stress-no-self = cannot find flipwise itself: { $error }
stress-no-scratch = cannot write to a temporary folder: { $error }
stress-unknown-language = the language of { $file } is not known; name it with --lang, or put -- before a program to run
stress-no-tool = { $file } needs `{ $tool }`, which is not on the PATH; install { $package }
stress-no-compile = `{ $tool }` cannot compile { $file }
stress-no-main = { $file } has no class with `public static void main(String[] args)`
# $error is the system's English. $missing is true if there is no such file.
stress-cannot-read = cannot read { $file }: { $error }
stress-too-large = { $file } is over the limit of { $mebibytes } MiB
stress-not-an-input = { $file } exists and is not a judge's input; give --save another name
stress-cannot-keep = cannot keep a copy of { $file }: { $error }
stress-zero-time = the time must be above 0
stress-small-memory = write a size of at least 1MiB, such as 256MiB
