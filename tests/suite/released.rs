//! What each release promised: its files open, its command lines run, and the Rust calls of its manual compile.
//! Add to this for a new release.

mod rust_calls;
mod v0_2;

use flipwise::{Answer, Proof, Puzzle, Reader, Solver};
use serde_json::{Value, json};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/0.1");

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{FOLDER}/{name}")).unwrap()
}

/// A later release may add keys.
fn has_all_of(line: &str, promised: &Value) -> bool {
    match promised {
        Value::Object(keys) => {
            let printed: Value = serde_json::from_str(line).unwrap();
            keys.iter().all(|(key, value)| printed.get(key) == Some(value))
        }
        text => text == line,
    }
}

#[test]
fn the_command_lines_of_0_1() {
    run_recorded_commands(FOLDER);
}

fn run_recorded_commands(folder: &str) {
    let scratch = tempfile::tempdir().unwrap();
    let recorded = std::fs::read(format!("{folder}/commands.jsonl")).unwrap();
    for case in serde_json::Deserializer::from_slice(&recorded).into_iter::<Value>().map(Result::unwrap) {
        let args = case["args"]
            .as_str()
            .unwrap()
            .replace("SCRATCH", &shlex::try_quote(scratch.path().to_str().unwrap()).unwrap());
        if cfg!(windows) && args.ends_with("-- false") {
            // Windows has no such program.
            continue;
        }
        let mut command = crate::common::command(&args);
        command.current_dir(folder);
        let run = crate::common::finish(command, "");
        assert_eq!(case["exit"], run.code, "{args}: {run:?}");
        if let Some(promised) = case["prints"].as_array() {
            assert_eq!(run.out.lines().count(), promised.len(), "{args}");
            assert!(
                run.out.lines().zip(promised).all(|(line, promised)| has_all_of(line, promised)),
                "{args}: {}",
                run.out
            );
        }
    }
}

#[test]
fn the_files_and_command_lines_of_0_3() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/0.3");
    assert_eq!(std::fs::read_to_string(format!("{folder}/commands.jsonl")).unwrap().lines().count(), 17);
    run_recorded_commands(folder);
}

#[test]
fn the_puzzles_and_reports_of_0_1() {
    let read = |name| Reader::new(&file(name)[..]).puzzles().collect::<Result<Vec<_>, _>>().unwrap();
    let puzzles = ["puzzles.jsonl", "pack.txt", "flip.txt", "graphs.g6", "star.dimacs"].map(read).concat();
    let stored = file("reports.jsonl");
    let answers = Reader::new(&stored[..]).answers(&puzzles).unwrap();
    let reports = serde_json::Deserializer::from_slice(&stored).into_iter::<Value>().map(Result::unwrap);
    for ((puzzle, answer), old) in puzzles.iter().zip(answers).zip(reports) {
        let new = serde_json::to_value(Solver::new().solve(puzzle)).unwrap();
        assert!(["name", "status", "presses", "lower_bound"].iter().all(|key| new[key] == old[key]), "{old}");
        match answer {
            Answer::Moves { moves, .. } => puzzle.check_moves(moves).unwrap(),
            Answer::Unsolvable(Proof::Invariants(invariants)) => puzzle.check_invariants(&invariants).unwrap(),
            other => assert!(matches!(other, Answer::Unsolvable(Proof::StatesSearched(1..)))),
        }
    }
}

// The tests above would pass with an empty file of cases, or a command that
// exits with 0 and does nothing. These would not.

#[test]
fn no_case_of_0_1_is_lost() {
    let lines = |name| String::from_utf8(file(name)).unwrap().lines().count();
    assert_eq!(["commands.jsonl", "reports.jsonl", "reports-any.jsonl"].map(lines), [49, 21, 12]);
    let puzzles = |name| Reader::new(&file(name)[..]).puzzles().map(Result::unwrap).count();
    assert_eq!(["puzzles.jsonl", "pack.txt", "flip.txt", "graphs.g6", "star.dimacs"].map(puzzles), [12, 4, 2, 2, 1]);
}

#[test]
fn the_reports_of_0_1_open_whole() {
    let puzzles: Vec<Puzzle> = Reader::new(&file("puzzles.jsonl")[..]).puzzles().map(Result::unwrap).collect();
    let stored = file("reports-any.jsonl");
    let answers = Reader::new(&stored[..]).answers(&puzzles).unwrap();
    let reports: Vec<Value> = serde_json::Deserializer::from_slice(&stored).into_iter().map(Result::unwrap).collect();
    assert_eq!(answers.len(), reports.len());
    for (answer, report) in answers.into_iter().zip(reports) {
        let read = match answer {
            Answer::Moves { moves, count, lower_bound, .. } if moves.iter().all(|&(_, times)| times == 1) => {
                let buttons: Vec<usize> = moves.iter().map(|&(button, _)| button).collect();
                json!({"solution": buttons, "presses": count, "lower_bound": lower_bound})
            }
            Answer::Unsolvable(Proof::Invariants(invariants)) => {
                let weights: Vec<Vec<i128>> =
                    invariants.iter().map(|invariant| invariant.weights().collect()).collect();
                json!({"proof": {"invariants": weights}})
            }
            Answer::Unsolvable(Proof::StatesSearched(states)) => json!({"proof": {"states_searched": states}}),
            other => panic!("{report} is read as {other:?}"),
        };
        assert!(has_all_of(&report.to_string(), &read), "{report} is read as {read}");
    }
}

#[test]
fn the_commands_of_0_1_print_and_write_something() {
    let scratch = tempfile::tempdir().unwrap();
    let run = |args: &str| {
        let mut command = crate::common::command(&args.replace("FOLDER", &shlex::try_quote(FOLDER).unwrap()));
        command.current_dir(&scratch);
        crate::common::finish(command, "").out
    };
    let written = |name: &str| std::fs::read_to_string(scratch.path().join(name)).unwrap();

    run("solve --svg a.svg FOLDER/corner.txt");
    assert!(written("a.svg").contains("</svg>"));
    run("generate --problem poj-1222 --out tests --seed 1 -n 1");
    assert_eq!(run("judge poj-1222 tests/poj-1222-001.in"), written("tests/poj-1222-001.out"));
    if cfg!(unix) {
        let findings: Value = run("stress boj-14939 --runs 1 --save in --json -- false").parse().unwrap();
        assert_eq!(findings["input"], written("in"));
        assert_eq!(findings["expected"], run("judge boj-14939 in"));
    }

    for command in ["solve FOLDER/corner.txt", "magnets FOLDER/magnets.txt"] {
        assert!(run(&format!("{command} --explain")).len() > run(command).len(), "{command}");
    }
    let problems = "boj-14939 boj-25376 swea-1220 boj-14927 boj-2138 boj-5998 uva-10309 poj-1222 poj-1753 poj-3279";
    for (args, words) in [
        ("judge --list", problems),
        ("serve --help", "--port"),
        ("completions fish", "complete solve"),
        ("man", ".TH solve"),
        ("--version", env!("CARGO_PKG_VERSION")),
    ] {
        let printed = run(args);
        assert!(words.split(' ').all(|word| printed.contains(word)), "{args}: {printed}");
    }
}
