//! The inputs of the judge problems. The first byte chooses the problem.
#![no_main]

use flipwise::judge::Problem;
use flipwise_fuzz::{check_error, check_puzzles, reader};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    let problem = Problem::all().nth(usize::from(choice) % Problem::all().count()).unwrap();
    let read = match problem.name() {
        "swea-1220" => problem.tables(reader(text)).map(drop),
        _ => problem.puzzles(reader(text)).map(|puzzles| check_puzzles(puzzles.into_iter().map(Ok))),
    };
    read.err().iter().for_each(check_error);
});
