//! The puzzle generator, and `flipwise generate`.

#![cfg(feature = "cli")]

use std::collections::{HashMap, HashSet};

use crate::common::{command, finish, run};
use flipwise::practice::{Generator, NoPuzzle};
use flipwise::{Cancel, Limits, Puzzle, Rules, Stop};

/// Breadth-first search over the boards, by playing.
fn minimum(puzzle: &Puzzle) -> Option<usize> {
    let (mut layer, mut seen) = (vec![puzzle.play()], HashSet::new());
    for presses in 0.. {
        if layer.is_empty() || layer.iter().any(|play| play.is_solved()) {
            return (!layer.is_empty()).then_some(presses);
        }
        for play in std::mem::take(&mut layer) {
            for button in 0..puzzle.button_count() {
                let mut next = play.clone();
                if next.make_move(button, 1).is_ok() && seen.insert(Vec::from_iter(next.board().values())) {
                    layer.push(next);
                }
            }
        }
    }
    unreachable!()
}

/// Each is small enough to list all its boards.
const TEMPLATES: [&str; 9] = [
    r#"{"grid": ["000", "000"]}"#,
    r#"{"grid": ["0_0", "000", "_00"], "pattern": "block"}"#,
    r#"{"grid": ["00", "00"], "states": 3, "goal": "same"}"#,
    r#"{"grid": ["00", "00"], "states": 4, "pattern": "neighbors"}"#,
    r#"{"grid": ["00"], "states": 6, "goal": [1, 4]}"#,
    r#"{"grid": ["00000"], "goal": "same", "press": "on"}"#,
    r#"{"grid": ["000", "0_0"], "goal": "on", "press": "off"}"#,
    r#"{"grid": ["000", "000"], "pattern": "neighbors", "press": "off"}"#,
    r#"{"cells": [0, 0, 0], "buttons": [[0, 2], [1, 2], [0, 1, 2]], "goal": "on", "press": "off"}"#,
];

/// How many of the boards that pass `keep` have each minimum.
fn boards_by_minimum(template: &Puzzle, keep: impl Fn(&Puzzle) -> bool) -> HashMap<Option<usize>, usize> {
    let (start, states) = (template.start(), usize::from(template.states().unwrap()));
    let mut counts = HashMap::new();
    for mut number in 0..states.pow(start.values().flatten().count() as u32) {
        let mut digit = |_| {
            let state = number % states;
            number /= states;
            state as u8
        };
        let cells: Vec<_> = crate::common::states_of(start).map(|cell| cell.map(&mut digit)).collect();
        let board = match start.size() {
            Some((rows, columns)) => flipwise::Board::grid(rows, columns, cells),
            None => flipwise::Board::list(cells),
        };
        let puzzle = Puzzle::new(board.unwrap(), &template.rules()).unwrap();
        if keep(&puzzle) {
            *counts.entry(minimum(&puzzle)).or_default() += 1;
        }
    }
    counts
}

fn is_symmetric(puzzle: &Puzzle) -> bool {
    let (cells, (height, width)) = (Vec::from_iter(puzzle.start().values()), puzzle.start().size().unwrap());
    let rows = || cells.chunks(width);
    cells.iter().eq(cells.iter().rev())
        || (height > 1 && rows().eq(rows().rev()))
        || rows().all(|row| row.iter().eq(row.iter().rev()))
}

/// The minima of all that it gives, before it proves that there is no more.
fn drain(generator: Generator, template: &Puzzle) -> Vec<Option<usize>> {
    let mut made: Vec<_> = generator.pack(usize::MAX, |_| ()).collect();
    let why = made.pop().unwrap().unwrap_err();
    assert!(if made.is_empty() { matches!(why, NoPuzzle::Impossible(_)) } else { why == NoPuzzle::AllMade }, "{why}");
    let puzzles: Vec<_> = made.into_iter().map(Result::unwrap).collect();
    assert_eq!(HashSet::<String>::from_iter(puzzles.iter().map(Puzzle::to_string)).len(), puzzles.len());
    for puzzle in &puzzles {
        assert_eq!(puzzle.rules(), template.rules());
        let holes = |puzzle: &Puzzle| Vec::from_iter(puzzle.start().values().map(|cell| cell.is_none()));
        assert_eq!(holes(puzzle), holes(template));
    }
    puzzles.iter().map(minimum).collect()
}

fn assert_gives_every_board(
    template: &Puzzle,
    counts: &HashMap<Option<usize>, usize>,
    generator: impl Fn() -> Generator,
) {
    let all = |minimum| vec![minimum; counts.get(&minimum).copied().unwrap_or(0)];
    let most = counts.keys().max().unwrap().unwrap();
    assert_eq!(drain(generator().unsolvable(), template), all(None), "{template:?}");
    assert_eq!(drain(generator().levels(most + 1..=most + 1, 1), template), [], "{template:?}");
    let rising = |least| Vec::from_iter((least..=most).flat_map(|presses| all(Some(presses))));
    assert_eq!(drain(generator().levels(0..=most, 3 * most), template), rising(0), "{template:?}");
    let mut solvable = drain(generator(), template);
    solvable.sort_unstable();
    assert_eq!(solvable, rising(1), "{template:?}");
}

#[test]
fn under_any_rules_it_gives_each_board_of_a_kind_once_and_no_other() {
    for text in TEMPLATES {
        let template: Puzzle = text.parse().unwrap();
        assert_gives_every_board(&template, &boards_by_minimum(&template, |_| true), || Generator::like(&template));
    }
}

#[test]
fn it_gives_each_symmetric_board_once_and_no_other() {
    for text in [
        r#"{"grid": ["000", "000"]}"#,
        r#"{"grid": ["00", "00"], "states": 3, "goal": "same"}"#,
        r#"{"grid": ["0000"]}"#,
        r#"{"grid": ["000", "0_0", "000"], "goal": ["?0?", "0_0", "?0?"], "pattern": "neighbors"}"#,
        r#"{"grid": ["000", "000"], "goal": "on", "press": "off"}"#,
    ] {
        let template: Puzzle = text.parse().unwrap();
        let counts = boards_by_minimum(&template, is_symmetric);
        assert_gives_every_board(&template, &counts, || Generator::like(&template).symmetric());
    }
}

fn minima_of(pack: &str) -> Vec<usize> {
    run("solve --count", pack).out.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn symmetric_levels_of_larger_games_have_their_minima() {
    for (flags, minima) in [
        ("--size 7x7 --presses 10..13", [10, 11, 12, 13]),
        ("--size 6x6 --presses 3..6", [4, 4, 6, 6]),
        ("--size 5x5 --presses 5..8 --states 5 --two-way", [5, 6, 7, 8]),
        ("--size 5x5 --presses 5..8 --ends none", [5, 6, 7, 8]),
    ] {
        let made = run(&format!("generate --symmetric --json --seed 1 {flags}"), "");
        assert_eq!((made.code, minima_of(&made.out)), (0, minima.to_vec()), "{made:?}");
        assert!(made.out.lines().all(|line| is_symmetric(&line.parse().unwrap())), "{made:?}");
    }
}

#[test]
fn a_number_of_presses_that_runs_out_hands_its_share_on() {
    let made = run("generate --size 5x5 --presses 1..4 -n 40 --distinct --seed 1", "");
    assert_eq!(minima_of(&made.out), [&[1; 6][..], &[2; 14], &[3; 10], &[4; 10]].concat());
    assert_eq!((made.code, made.err.lines().count()), (0, 1));
    assert!(made.err.contains("no further puzzle of 1 press,"), "{made:?}");

    // 3x3 has nine boards of eight presses, and one of nine.
    let made = run("generate --size 3x3 --presses 7..9 -n 30 --seed 1", "");
    assert_eq!((made.code, minima_of(&made.out)), (0, [&[7; 20][..], &[8; 9], &[9]].concat()));
}

#[test]
fn a_sheet_has_every_level_and_its_minimum() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.svg");
    for (flags, marks) in [("", 0), ("--with-solutions", 1 + (2..=9).sum::<usize>())] {
        let mut command = command(&format!("generate --size 5x5 --presses 2..9 --seed 1 {flags} --svg"));
        command.arg(&path);
        assert_eq!(finish(command, "").code, 0);
        let sheet = std::fs::read_to_string(&path).unwrap();
        assert!((1..=8).all(|number| sheet.contains(&format!(">#{number}: {} presses<", number + 1))), "{sheet}");
        // The legend has one of each too.
        assert_eq!(sheet.matches("<rect class=").count(), 8 * 25 + 2);
        assert_eq!(sheet.matches("<circle class=\"press\"").count(), marks);
    }
}

#[test]
fn twenty_different_boards_need_fifteen_presses() {
    let made = run("generate --size 5x5 --presses 15 -n 20", "");
    let boards: HashSet<&str> = made.out.split("---\n").collect();
    assert_eq!((made.code, boards.len()), (0, 20), "{made:?}");
    for board in boards {
        let board = crate::judges::Input::new(board).board(5, 5, Some("#O"));
        assert_eq!(crate::judges::weight(&crate::judges::best(&board, 5, 0..32).unwrap()), 15);
    }
    assert_eq!(run("solve --count", &made.out).out, "15\n".repeat(20));
    let seed = made.err.split(' ').nth(2).unwrap();
    assert_eq!(run(&format!("generate --size 5 --presses 15 -n 20 --seed {seed}"), "").out, made.out);
}

/// These outputs are promised for every release. If this fails, mend the generator, not the test.
#[test]
fn seeds_give_what_they_always_have() {
    for (flags, puzzles) in [
        ("--seed 0 --size 4x5", "OO###/##O##/#O###/OO### OO###/#O##O/###OO/O#OO#"),
        ("--seed 1 --size 5x5 --presses 15", "O#OOO/#O##O/O#OOO/OOO#O/##O## #O##O/OO#OO/###OO/OO##O/OOOOO"),
        ("--seed 2 --size 5x5 --unsolvable", "OOO##/O#O#O/OOOOO/#O###/OOOO# ####O/OO##O/O#OO#/O#O##/O#O##"),
        ("--seed 4 --preset three-state --presses 22", "12112/22222/20211/22200/21122 11011/20100/02202/02112/10210"),
        ("--seed 5 --preset merlin", "OOO/#OO/O#O ##O/O##/O#O"),
        ("--seed 6 --size 3x4 --states 6 --goal same --presses 20", "3251/2411/0011 5353/5452/4151"),
        ("--seed 7 --size 4x4 --press on", "##O#/#OO#/###O/###O OO#O/#OOO/###O/O#OO"),
        ("--seed 18446744073709551615 --size 4x4 --press on --presses 7", "O#O#/#OOO/#OO#/O##O #O#O/O#OO/###O/#OOO"),
    ] {
        let made = run(&format!("generate --json -n 2 {flags}"), "").out;
        let rows = |line| {
            let puzzle: serde_json::Value = serde_json::from_str(line).unwrap();
            Vec::from_iter(puzzle["grid"].as_array().unwrap().iter().flat_map(|row| row.as_str())).join("/")
        };
        assert_eq!(Vec::from_iter(made.lines().map(rows)).join(" "), puzzles, "{flags}");
    }
}

#[test]
fn a_search_that_was_stopped_goes_on_to_the_same_puzzle() {
    let generator = || Generator::new(5, 5, &Rules::new()).unwrap().levels(15..=15, 1).seed(3);
    let cancel = Cancel::new();
    cancel.cancel();
    let mut stopped = generator().limits(Limits::new().cancel(cancel));
    assert_eq!(stopped.generate(), Err(NoPuzzle::Stopped(Stop::Cancelled)));
    assert_eq!(stopped.limits(Limits::new().threads(1)).generate(), generator().generate());
}

#[test]
fn other_rules_are_written_so_that_solve_reads_them() {
    for preset in flipwise::Preset::all() {
        let made = run(&format!("generate --preset {} --presses 4 -n 3 --seed 1", preset.name()), "");
        assert_eq!(run("solve --count", &made.out).out, "4\n4\n4\n", "{made:?}");
    }
}

#[test]
fn failure_says_whether_it_is_proved() {
    for (flags, code, message) in [
        ("--size 5x5 --presses 16", 1, "no board needs more than 15 presses"),
        ("--size 10x10 --unsolvable", 1, "every board of this size is solvable"),
        ("--size 5x5 --press off", 1, "no press can complete the goal"),
        ("--size 4x4 --presses 8", 1, "no board needs more than 7"),
        ("--size 2x2 -n 16", 1, "only 15 of 16"),
        ("--size 2x2 --ends none --presses 1 -n 5", 1, "every puzzle of this kind has been made"),
        ("--size 6x6 --symmetric --presses 7", 1, "come in pairs"),
        ("--size 3x3 --symmetric --pattern 000/011/010", 2, "no half turn"),
        ("--size 100x100 -n 11 --svg sheet.svg", 2, "up to 100000 cells"),
        ("--size 5x5 --time-limit 0s", 3, "--time-limit"),
        ("--size 9000x9000 --memory-limit 64MiB", 3, "--memory-limit"),
        ("--size 99999x99999", 2, "too large"),
        ("--size 4x4 --preset merlin", 2, "3x3"),
        ("--size 4x4 --out folder", 2, "--out"),
        ("--problem poj-1753 --out folder --wrap", 2, "--wrap"),
        ("--problem poj-1753 --out folder --from json", 2, "--from"),
        ("--problem poj-1753 --out folder --encoding cp949", 2, "--encoding"),
        ("", 2, "--size"),
    ] {
        let run = run(&format!("generate {flags}"), "");
        assert!(run.code == code && run.err.contains(message), "{flags}: {run:?}");
    }
}

#[test]
fn tests_for_a_problem_come_in_pairs_and_overwrite_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |flags: &str| {
        let mut command = command(&format!("generate --problem boj-25376 --out a/b -n 7 {flags}"));
        command.current_dir(&folder);
        finish(command, "")
    };
    let tests = folder.path().join("a/b");
    let read = |name: String| std::fs::read_to_string(tests.join(name)).unwrap();
    std::fs::create_dir_all(&tests).unwrap();
    std::fs::write(tests.join("boj-25376-007.out"), "mine").unwrap();
    let refused = generate("");
    assert!(refused.code == 2 && refused.err.contains("--force"), "{refused:?}");
    assert_eq!((tests.read_dir().unwrap().count(), &*read("boj-25376-007.out".into())), (1, "mine"));
    assert_eq!(generate("--force").code, 0);
    assert_eq!(tests.read_dir().unwrap().count(), 14);
    for number in 1..=7 {
        let [input, output] = ["in", "out"].map(|kind| read(format!("boj-25376-00{number}.{kind}")));
        assert_eq!(crate::judges::answer("boj-25376", &input), output);
    }
}

#[test]
fn a_pack_that_ends_after_one_dark_board_reads_back() {
    let made = crate::common::run("generate --size 3x3 --presses 0 -n 2 --seed 1", "");
    assert_eq!((made.code, crate::common::run("solve --count", &made.out).out.as_str()), (1, "0\n"));
}
