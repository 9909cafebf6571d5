//! The Python package beside the command: a stack of boards in one array, and one small board.

use serde_json::Value;

use crate::inputs::Random;
use crate::measure::{Bench, Ours, PEERS, beside_script, once, succeeds, words};

pub fn run(bench: &mut Bench) {
    if !succeeds(&["python3", "-c", "import numpy; from flipwise import solve"]) {
        return eprintln!("  skipped: run `pip install . numpy` first");
    }
    let mut random = Random::new(1);
    let boards: Vec<Vec<u8>> = (0..100_000).map(|_| random.rows(10, 10, b"01", None)).collect();
    let stack = bench.file("stack.txt", boards.join(&b"---\n"[..]));
    compare(bench, "Python: `solve_many` on a 100,000x10x10 array", "many", &stack);

    let board = bench.file("small.txt", "11111\n".repeat(5));
    compare(bench, "Python: `solve` on a 5x5 list", "one", &board);
}

fn compare(bench: &mut Bench, case: &str, what: &str, file: &str) {
    let (command_seconds, module_seconds) = beside_script(&bench.flipwise(&["solve", "--count", file]), |presses| {
        let run = once(&words(&["python3", &format!("{PEERS}/package.py"), what, file]));
        let module: Value = serde_json::from_str(&run.output).expect("the package solves");
        assert!(module["presses"] == presses, "{case}: the answers differ");
        module["seconds"].as_f64().expect("a time")
    });
    bench.record(case, &Ours::took(module_seconds), "`flipwise solve --count`", command_seconds);
}
