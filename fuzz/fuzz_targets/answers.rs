//! Answers for `check`: reading them, and replaying whatever they claim.
#![no_main]

use flipwise::{Answer, Proof, Puzzle};
use flipwise_fuzz::{check_error, reader};

const PUZZLES: [&str; 4] = [
    "O#\n#O",
    r#"{"grid": ["O_O"], "press": "on"}"#,
    r#"{"grid": ["0 11"], "states": 12, "goal": "same"}"#,
    r#"{"cells": [1, 2], "buttons": [[0], [], [0, 1, 1]], "states": 3}"#,
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    let puzzle: Puzzle = PUZZLES[usize::from(choice % 4)].parse().unwrap();
    match reader(text).answers(&vec![puzzle.clone(); 1 + usize::from(choice / 4 % 2)]).as_deref() {
        Ok([Answer::Presses { buttons, .. }, ..]) => drop(puzzle.check(buttons.iter().copied())),
        Ok([Answer::Unsolvable(Proof::Invariants(invariants)), ..]) => drop(puzzle.check_invariants(invariants)),
        Ok(answers) => assert!(!answers.is_empty()),
        Err(error) => check_error(error),
    }
});
