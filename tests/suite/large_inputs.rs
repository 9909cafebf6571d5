//! Very tall, very wide and very many: every reader and every question keeps to the memory limit.

use std::io::sink;
use std::process::Command;
use std::time::Duration;

use cap::Cap;
use flipwise::judge::Problem;
use flipwise::{Limits, Puzzle, Reader, Solver, explain};

/// An allocation past its limit fails, which aborts the program.
#[global_allocator]
static ALLOCATOR: Cap<std::alloc::System> = Cap::new(std::alloc::System, usize::MAX);

const LIMIT: usize = 4 << 20;
/// Sizes on both sides of what fits.
const COUNTS: [usize; 4] = [3_000, 30_000, 300_000, 2_000_000];
const IS_ALONE: &str = "FLIPWISE_TEST_IS_ALONE";

/// The allocator counts all threads, so the calling test is run again in a process of its own.
fn alone(test: impl FnOnce()) {
    if std::env::var_os(IS_ALONE).is_some() {
        return test();
    }
    let name = std::thread::current().name().unwrap().to_owned();
    let mut again = Command::new(std::env::current_exe().unwrap());
    let output = again.args([&name, "--exact", "--nocapture"]).env(IS_ALONE, "1").output().unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && log.contains("trying"), "{}", &log[log.rfind("trying").unwrap_or(0)..]);
}

fn within_limit<R>(what: &str, work: impl FnOnce() -> R) -> R {
    eprintln!("trying {what}");
    ALLOCATOR.set_limit(ALLOCATOR.allocated() + LIMIT).unwrap();
    let result = work();
    ALLOCATOR.set_limit(usize::MAX).unwrap();
    result
}

fn reader(text: &str) -> Reader<'_> {
    Reader::new(text.as_bytes()).memory_limit(LIMIT as u64)
}

fn solver() -> Solver {
    Solver::with_limits(Limits::new().memory(LIMIT as u64).threads(1).time(Duration::from_millis(100)))
}

/// A name, and a text in which the middle one of three parts is repeated.
type Shape = (&'static str, [&'static str; 3]);

fn each_input(shapes: &[Shape], mut visit: impl FnMut(&str, &str)) {
    for (name, [before, repeated, after]) in shapes {
        for count in COUNTS {
            let text = [before, repeated.repeat(count).as_str(), after].concat();
            visit(&format!("{name} of {count}"), &text.replace("COUNT", &count.to_string()));
        }
    }
}

const SINGLE_PUZZLES: &[Shape] = &[
    ("tall grid", ["", "O\n", ""]),
    ("wide grid", ["", "O", "\n"]),
    ("tall grid with holes", ["", "O_\n#O\n", ""]),
    ("wide CSV", ["", "1, ", "0\n"]),
    ("tall JSON", [r#"{"states":3,"grid":["#, "[2],", "[0]]}"]),
    ("wide JSON", [r#"{"wrap":true,"grid":[""#, "1", r#""]}"#]),
    ("many buttons", [r#"{"cells":[1,0],"buttons":["#, "[0,1],", "[0]]}"]),
    ("many counters", [r#"{"ends":"none","buttons":[[0]],"cells":["#, "-1,", "0]}"]),
    ("many sliders", [r#"{"ends":"stop","buttons":[[0]],"goal":1,"cells":["#, "0,", "0]}"]),
    ("press rule", [r#"{"press":"on","grid":[""#, "1_", r#""]}"#]),
    ("many vertices", ["p edge COUNT 0\n", "", ""]),
    ("many edges", ["p edge 2 COUNT\n", "e 1 2\n", ""]),
];

const PACKS: &[Shape] = &[
    ("grids", ["", "O\n---\n", "O\n"]),
    ("titled grids", ["", "level\nO#\n", ""]),
    ("JSON lines", ["", "[[1]]\n", ""]),
    ("JSON array", ["[", r#"{"grid":["1"],"meta":[1]},"#, r#"{"grid":["1"]}]"#]),
    ("graphs", [">>graph6<<", "Bg\n", ""]),
    ("Flip IDs", ["", "1x1:8,8\n", ""]),
    ("pasted literal", ["board = [", "[1],\n", "]"]),
    ("blank lines", ["", "\n", "O"]),
];

#[test]
fn reading_puzzles() {
    alone(|| {
        let mut outcomes = [0, 0];
        each_input(&[SINGLE_PUZZLES, PACKS].concat(), |what, text| {
            within_limit(what, || reader(text).puzzles().take(COUNTS[1]).count());
            let pack = within_limit(&format!("a pack: {what}"), || reader(text).pack());
            outcomes[usize::from(pack.is_ok())] += 1;
        });
        assert!(outcomes.iter().all(|&count| count >= 20), "{outcomes:?}");
    });
}

#[test]
fn every_question_about_a_puzzle() {
    type Question = fn(&mut Solver, &Puzzle);
    let questions: [(&str, Question); 5] = [
        ("solve", |solver, puzzle| {
            let report = solver.solve(puzzle);
            serde_json::to_writer(sink(), &report).unwrap();
            assert!(!explain::steps(puzzle, &report, solver).is_empty());
            drop(explain::svg(puzzle, &report));
        }),
        ("analyze", |solver, puzzle| drop(solver.analyze(puzzle))),
        ("count", |solver, puzzle| drop(solver.count(puzzle, 3))),
        ("closest", |solver, puzzle| drop(solver.closest(puzzle))),
        ("hardest", |solver, puzzle| drop(solver.hardest_watched(puzzle, true, |_| ()))),
    ];
    alone(|| {
        each_input(SINGLE_PUZZLES, |what, text| {
            let Some(Ok(puzzle)) = reader(text).puzzles().next() else { return };
            for (name, ask) in questions {
                within_limit(&format!("{name}: {what}"), || ask(&mut solver(), &puzzle));
            }
        });
    });
}

#[test]
fn reading_and_checking_answers() {
    let answers: &[Shape] = &[
        ("list", ["presses:", " 1", "\n"]),
        ("list on many lines", ["presses:\n", "1*2\n", ""]),
        ("array", ["[", "0,", "0]"]),
        ("moves", [r#"{"moves":["#, "[0,1],", "[0,1]]}"]),
        ("invariants", [r#"{"status":"unsolvable","proof":{"invariants":["#, "[1],", "[1]]}}"]),
        ("press grid", ["", "1\n", ""]),
        ("blank lines", ["1\n", "    \n", ""]),
    ];
    alone(|| {
        let puzzles = ["O".parse().unwrap()];
        each_input(answers, |what, text| {
            within_limit(what, || {
                reader(text).answers(&puzzles).map(|answers| solver().check(&puzzles[0], &answers[0]))
            })
            .ok();
            within_limit(what, || reader(text).table_answers(1)).ok();
        });
    });
}

#[test]
fn reading_and_settling_magnets() {
    let tables: &[Shape] = &[
        ("tall table", ["", "1\n2\n", ""]),
        ("wide table", ["", "1 2 ", "0\n"]),
        ("many tables", ["", "1\n2\n---\n", "0\n"]),
    ];
    alone(|| {
        each_input(tables, |what, text| {
            within_limit(&format!("counting: {what}"), || reader(text).deadlock_counts()).ok();
            within_limit(what, || {
                // Settling holds a table several times over, so the program too reads with a share.
                for table in reader(text).memory_limit(LIMIT as u64 / 3).tables().unwrap_or_default() {
                    serde_json::to_writer(sink(), &table.settle()).unwrap();
                }
            });
        });
    });
}

#[test]
fn the_judges_inputs() {
    let inputs: &[Shape] = &[
        ("boj-12927", ["", "Y", "\n"]),
        ("boj-30023", ["COUNT\n", "R", "\n"]),
        ("boj-1505", ["COUNT 1\n", "*\n", ""]),
        ("boj-1285", ["COUNT\n", "H", "\n"]),
        ("boj-10472", ["COUNT\n", "*..\n...\n...\n", ""]),
        ("boj-25376", ["COUNT\n", "0 ", "\n"]),
        ("poj-3279", ["1 COUNT\n", "1 ", "\n"]),
        ("swea-1220", ["", "1\n2\n", ""]),
        ("aoc-2025-10-1", ["", "[#] (0) {1}\n", ""]),
        ("aoc-2025-10-2", ["[#]", " (0)", " {1}\n"]),
    ];
    alone(|| {
        for input @ (name, _) in inputs {
            let problem: Problem = name.parse().unwrap();
            each_input(&[*input], |what, text| {
                let text = &text[..text.len().min(1 << 21)];
                within_limit(&format!("reading {what}"), || problem.puzzles(reader(text))).ok();
                within_limit(what, || problem.answer(reader(text), &mut solver())).ok();
            });
        }
    });
}
