//! Large boards, and boards with very many solutions.

use flipwise::{Board, Puzzle, Rules, Solver};

use crate::inputs::{self, Random};
use crate::measure::{Bench, once, side_by_side, textbook, words};
use crate::table::{Target, time};

fn walk_input(puzzle: &Puzzle) -> String {
    let lit = puzzle.start().cells().enumerate().filter(|&(_, state)| state == Some(1)).map(|(cell, _)| cell).collect();
    let line = |cells: Vec<usize>| cells.iter().map(|cell| format!("{cell} ")).collect::<String>() + "\n";
    std::iter::once(lit).chain(inputs::button_lists(puzzle)).map(line).collect()
}

pub fn huge(bench: &mut Bench) {
    // All three sides have nullity 0, so that random boards are solvable.
    let files = [3_162, 10_000, 31_623]
        .map(|side| bench.file(&format!("{side}.txt"), Random::new(4).rows(side, side, b"#O", None)));
    let (case, args) = ("any solution, 10,000x10,000", ["solve", "--any", "--count", &files[1]]);
    let (ours, peers) = bench.time_with(&args, &[words(&["wc", "-l", &files[1]])]);
    bench.record(case, &ours, "`wc -l`", peers[0].seconds, Target::TimesAsLong(3.0));
    bench.record_memory(case, &args, 128.0);
    let runs = side_by_side(&files.each_ref().map(|file| bench.flipwise(&["solve", "--any", "--count", file])));
    assert!(runs.iter().all(|run| run.code == Some(0)));
    for (case, pair) in ["3,162 to 10,000", "10,000 to 31,623"].into_iter().zip(runs.windows(2)) {
        let growth = pair[1].seconds / pair[0].seconds;
        let value = format!("{} to {}: {growth:.1}x", time(pair[0].seconds), time(pair[1].seconds));
        bench.results.figure(&format!("ten times the cells, side {case}"), value, Some(("12x".into(), growth <= 12.0)));
    }
    files.iter().for_each(|file| std::fs::remove_file(file).expect("it was just written"));
}

pub fn all_on(bench: &mut Bench) {
    let walk =
        textbook("gray-walk", &bench.file("walk.txt", walk_input(&inputs::all_on(39).parse().expect("a board"))));
    let file = bench.file("39.txt", inputs::all_on(39));
    let walk_seconds = bench.compare(
        "fewest, all-on 39x39",
        &["solve", "--count", &file],
        "Gray walk",
        walk,
        Target::TimesAsFast(500.0),
    );

    let file = bench.file("79.txt", inputs::all_on(79));
    let (case, args) = ("fewest, all-on 79x79", ["solve", "--count", &file]);
    let (ours, _) = bench.time_with(&args, &[]);
    bench.record(case, &ours, "Gray walk of 39x39", walk_seconds, Target::TimesAsLong(2.0));
    bench.results.figure(case, format!("{} presses, proved", ours.output.trim()), None);
    bench.record_memory(case, &args, 1024.0);
}

pub fn unstructured(bench: &mut Bench) {
    let mut random = Random::new(5);
    let buttons: Vec<Vec<usize>> = (0..232).map(|_| (0..200).filter(|_| random.chance(0.5)).collect()).collect();
    let puzzle = random.scramble(Board::list(vec![0; 200]).expect("there are cells"), &Rules::new().buttons(buttons));
    assert_eq!(Solver::new().analyze(&puzzle).expect("no limit").nullity(), Some(32));
    let (file, walk) = (
        bench.file("wiring.json", puzzle.to_string()),
        textbook("gray-walk", &bench.file("walk.txt", walk_input(&puzzle))),
    );
    bench.compare(
        "fewest, random wiring of nullity 32",
        &["solve", "--count", &file],
        "Gray walk",
        walk,
        Target::TimesAsFast(8.0),
    );
}

pub fn sparse(bench: &mut Bench) {
    let mut random = Random::new(6);
    let pattern = |name: &str| Rules::new().pattern(name.parse().expect("a known pattern"));
    let with_holes =
        Board::grid(300, 300, (0..90_000).map(|_| (!random.chance(0.02)).then_some(0))).expect("a valid size");
    let cases = [
        ("wrap", inputs::blank(300), Rules::new().wrap(true)),
        ("3 states", inputs::blank(300), Rules::new().states(3)),
        ("`block`, 6 states", inputs::blank(300), pattern("block").states(6)),
        ("`hex`", inputs::blank(300), pattern("hex")),
        ("2% holes", with_holes, Rules::new()),
    ];
    for (name, blank, rules) in cases {
        let puzzle = random.scramble(blank, &rules);
        let file = bench.file("sparse.txt", puzzle.to_string());
        let args = ["solve", "--any", "--json", &file];
        let (ours, _) = bench.time_with(&args, &[]);
        replay(&puzzle, &ours.output);
        let (_, peak) = bench.with_peak_mebibytes(&args);
        let goal = ("5 s, 1 GiB".into(), ours.seconds <= 5.0 && peak <= 1024.0);
        bench.results.figure(
            &format!("any solution, 300x300, {name}"),
            format!("{}, {peak:.0} MiB", time(ours.seconds)),
            Some(goal),
        );
    }
}

pub fn anytime(bench: &mut Bench) {
    let file = bench.file("123.txt", inputs::all_on(123));
    let run = once(&bench.flipwise(&["solve", "--json", "--time-limit", "5s", &file]));
    let report = replay(&inputs::all_on(123).parse().expect("a board"), &run.output);
    let value = format!(
        "{} presses, at least {}, exit {}, in {:.2} s",
        report["presses"],
        report["lower_bound"],
        run.code.unwrap_or(-1),
        run.seconds
    );
    bench.results.figure("all-on 123x123, `--time-limit 5s`", value, Some(("on time".into(), run.seconds < 5.25)));
}

/// Checks the solution of a JSON report, and returns the report.
pub fn replay(puzzle: &Puzzle, output: &str) -> serde_json::Value {
    let report: serde_json::Value = serde_json::from_str(output).expect("a JSON report");
    let buttons: Vec<usize> = serde_json::from_value(report["solution"].clone()).expect("a solution");
    puzzle.check(buttons).expect("the solution replays");
    report
}
