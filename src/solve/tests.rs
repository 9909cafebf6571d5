//! The rectangle solver against elimination, and what holds for the minimum on any board.

use serde_json::json;

use super::general::General;
use super::rectangle::Rectangle;
use crate::engine::algebra::{BitMatrix, Solved};
use crate::engine::budget::{Limits, unlimited};
use crate::engine::ordered::tests::Case;
use crate::engine::random::Random;
use crate::engine::simd::on_every_level;
use crate::model::{Board, Invariant, Puzzle, Rules, Status};
use crate::solve::Solver;

fn blank(rows: usize, columns: usize, rules: &Rules) -> Puzzle {
    Puzzle::new(Board::grid(rows, columns, vec![0; rows * columns]).unwrap(), rules).unwrap()
}

fn scrambled(rows: usize, columns: usize, rules: &Rules, random: &mut Random) -> Puzzle {
    let blank = blank(rows, columns, rules);
    let mut play = blank.play();
    (0..rows * columns).filter(|_| random.below(2) == 0).for_each(|button| play.make_move(button, 1).unwrap());
    Puzzle::new(play.board(), rules).unwrap()
}

/// Gaussian elimination on the whole matrix, built straight from the rules.
fn plain_nullity(rows: usize, columns: usize) -> usize {
    let cells = rows * columns;
    let touches = |a: usize, b: usize| (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns) <= 1;
    let mut matrix = BitMatrix::zeros(cells, cells);
    for button in 0..cells {
        let near = button.saturating_sub(columns)..cells.min(button + columns + 1);
        near.filter(|&cell| touches(button, cell)).for_each(|cell| matrix.flip(button, cell));
    }
    let mut pivots: Vec<Option<Vec<u64>>> = vec![None; cells];
    for button in 0..cells {
        let mut row = matrix.row(button).to_vec();
        while let Some(word) = row.iter().position(|&word| word != 0) {
            match &mut pivots[64 * word + row[word].trailing_zeros() as usize] {
                Some(pivot) => row.iter_mut().zip(pivot).for_each(|(a, b)| *a ^= *b),
                free => {
                    *free = Some(row);
                    break;
                }
            }
        }
    }
    pivots.iter().filter(|pivot| pivot.is_none()).count()
}

fn compare_with_elimination(rows: usize, columns: usize, random: &mut Random) -> usize {
    let (budget, rules) = (unlimited(), Rules::new());
    let rectangle = Rectangle::new(rows, columns, &budget).unwrap();
    let general = General::new(&(&blank(rows, columns, &rules)).into(), &budget).unwrap();
    let nullity: usize = general.systems().map(|(system, _)| system.kernel_orders().len()).sum();
    assert_eq!(rectangle.nullity(), nullity, "{rows}x{columns}");
    let noise = Board::grid(rows, columns, (0..rows * columns).map(|_| random.below(2) as u8)).unwrap();
    for puzzle in [scrambled(rows, columns, &rules, random), Puzzle::new(noise, &rules).unwrap()] {
        let lit = puzzle.start().states();
        match (
            rectangle.solve(lit.low(), &budget).unwrap().map(crate::engine::algebra::Digits::from),
            general.solve(lit, &budget).unwrap(),
        ) {
            (Solved::Solution(presses), Solved::Solution(_)) => {
                puzzle.check_moves(presses.nonzero().map(|(button, _)| (button, 1))).unwrap()
            }
            (Solved::Contradiction(weights), Solved::Contradiction(_)) => {
                puzzle.check_invariants(&[Invariant::new(weights.iter().map(i128::from).collect(), None)]).unwrap()
            }
            _ => panic!("{rows}x{columns}: only one of the solvers finds a solution"),
        }
    }
    rectangle.nullity()
}

#[test]
fn rectangles_agree_with_elimination_on_all_shapes_to_40x40() {
    let mut random = Random::new(10);
    for rows in 1..=40 {
        for columns in 1..=40 {
            assert_eq!(compare_with_elimination(rows, columns, &mut random), plain_nullity(rows, columns));
        }
    }
}

#[test]
fn rectangles_agree_with_elimination_at_word_edges() {
    let mut random = Random::new(11);
    on_every_level(|| {
        for rows in [1, 2, 5, 63, 64, 65, 79, 128] {
            for columns in [1, 2, 63, 64, 65, 127, 128, 129, 191] {
                compare_with_elimination(rows, columns, &mut random);
            }
        }
    });
    for (rows, columns) in [(5000, 2), (2, 5000), (511, 511), (512, 512), (639, 513)] {
        compare_with_elimination(rows, columns, &mut random);
    }
}

#[test]
fn large_boards_replay_press_by_press() {
    let mut random = Random::new(17);
    for (rows, columns) in [(600, 600), (639, 639), (400, 700), (5000, 65)] {
        let puzzle = scrambled(rows, columns, &Rules::new(), &mut random);
        let report = Solver::new().solve_any(&puzzle);
        assert_eq!(report.presses(), Some(report.solution().unwrap().buttons().count() as u64));
        puzzle.check_moves(report.solution().unwrap().moves()).unwrap();
    }
    let one_light = Board::grid(639, 639, (0..639 * 639).map(|cell| u8::from(cell == 0))).unwrap();
    assert_eq!(Solver::new().solve_any(&Puzzle::new(one_light, &Rules::new()).unwrap()).status(), Status::Unsolvable);
}

/// The boards without a press rule, stops or counters have enough solutions for threads to pay.
#[test]
fn the_answer_is_the_same_for_any_number_of_threads_under_every_rule() {
    let mut random = Random::new(14);
    let free_corner = Vec::from_iter((0..28).map(|cell| (cell > 0).then_some(0)));
    let cases = [
        (65, 65, json!({})),
        (14, 14, json!({"pattern": "block"})),
        (4, 7, json!({"pattern": "row-column", "states": 3})),
        (4, 7, json!({"pattern": "row-column", "states": 3, "two_way": true})),
        (4, 7, json!({"pattern": "row-column", "states": 3, "goal": "same"})),
        (4, 7, json!({"pattern": "row-column", "states": 3, "goal": free_corner})),
        (12, 12, json!({"pattern": "block", "wrap": true, "locked": [5]})),
        (8, 8, json!({"pattern": "block", "states": ([3, 6].repeat(32))})),
        (5, 5, json!({"press": "on"})),
        (3, 3, json!({"ends": "stop", "states": 4, "two_way": true})),
        (4, 4, json!({"ends": "none", "two_way": true})),
    ];
    for (rows, columns, mut game) in cases {
        game["grid"] = json!(vec![vec![0; columns]; rows]);
        let blank: Puzzle = game.to_string().parse().unwrap();
        let start = if game["press"] == "on" {
            Board::grid(rows, columns, vec![1; rows * columns]).unwrap()
        } else {
            let mut play = blank.play();
            // A locked button, or one against a stop, refuses.
            (0..3 * rows * columns).for_each(|_| _ = play.make_move(random.below(rows * columns), 1));
            play.board()
        };
        let puzzle = Puzzle::new(start, &blank.rules()).unwrap();
        let reports = [1, 4].map(|threads| Solver::with_limits(Limits::new().threads(threads)).solve(&puzzle));
        assert_eq!(reports[0].status(), Status::Optimal, "{game}");
        assert!(reports[0] == reports[1], "{game}");
    }
}

/// The way from a puzzle as users state it: both rules, real locks, and parts of every width.
#[test]
fn whole_puzzles_with_a_press_rule_agree_with_breadth_first_search() {
    let mut random = Random::new(12);
    let mut solvable = 0;
    for round in 0..600 {
        let small = Case::random(random.within(3..=9), &mut random);
        let fewest = small.fewest();
        let size = if round % 10 == 0 { [70, 130, 260][random.below(3)] } else { small.start.len() };
        let case = small.scattered(size, &mut random);
        // A button that flips nothing in the case is locked, or can never be ready. Either way it gets a
        // wire here, which must not matter. Those that are never ready join all into one large part.
        let mut buttons = case.buttons.clone();
        let mut locked = Vec::new();
        let flipped: Vec<usize> = case.buttons.concat();
        for button in (0..size).filter(|&button| case.buttons[button].is_empty()) {
            buttons[button].extend(flipped.first());
            if case.start[button] == 1 || flipped.contains(&button) {
                locked.push(button);
            }
        }
        let (press, inversion) = [("on", 0), ("off", 1)][random.below(2)];
        let text = serde_json::json!({
            "cells": case.start.iter().map(|state| state ^ inversion).collect::<Vec<_>>(),
            "goal": case.goal.iter().map(|state| state.map(|state| state ^ inversion)).collect::<Vec<_>>(),
            "buttons": buttons,
            "locked": locked,
            "press": press,
            "two_way": random.chance(10),
        });
        let puzzle: Puzzle = text.to_string().parse().unwrap();
        let report = Solver::new().solve(&puzzle);
        let status = if fewest.is_some() { Status::Optimal } else { Status::Unsolvable };
        assert_eq!((report.status(), report.presses()), (status, fewest), "{text}");
        if let Some(solution) = report.solution() {
            assert!(
                case.is_solved_by(&solution.buttons().map(|press| press.button as u32).collect::<Vec<_>>()),
                "{text}"
            );
            solvable += 1;
        }
    }
    assert!((200..500).contains(&solvable), "{solvable}");
}

#[test]
fn a_graph_whose_patterns_were_not_listed_for_its_minimum_can_still_be_counted() {
    // Along a ladder of 300 rungs, the two far corners are joined by a shortest path for each rung.
    let rails = (2..600).map(|cell| [cell - 2, cell]);
    let rungs = (0..300).map(|rung| [2 * rung, 2 * rung + 1]);
    let corners = Board::list((0..600).map(|cell| u8::from(cell == 0 || cell == 599))).unwrap();
    let puzzle = Puzzle::new(corners, &Rules::new().buttons(rails.chain(rungs))).unwrap();
    let mut solver = Solver::new();
    let report = solver.solve(&puzzle);
    assert_eq!((report.status(), report.presses()), (Status::Optimal, Some(300)));
    assert_eq!(solver.count(&puzzle, 0).unwrap().shortest().unwrap().to_u128(), Some(300));
    assert_eq!(solver.solve(&puzzle).presses(), Some(300));
}
