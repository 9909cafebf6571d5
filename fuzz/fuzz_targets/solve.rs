//! Solves a puzzle, and checks the answer or the proof by way of its JSON and by trying every state.
#![no_main]

use std::collections::HashSet;
use std::time::Duration;

use flipwise::{Answer, Board, Goal, Limits, PressRule, Proof, Puzzle, Reader, Rules, Solver, Status};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

fn puzzle(data: &mut Unstructured) -> Result<Option<Puzzle>> {
    let (rows, columns) = (data.int_in_range(1..=6)?, data.int_in_range(1..=6)?);
    let (cells, states) = (rows * columns, *data.choose(&[2, 2, 2, 2, 3, 4, 6, 8, 9, 255])?);
    let goal = data.choose(&[Goal::off(), Goal::on(), Goal::same()])?.clone();
    let press =
        if states == 2 { *data.choose(&[PressRule::Any, PressRule::Off, PressRule::On])? } else { PressRule::Any };
    let rules = Rules::new().states(states).goal(goal).press(press);
    let rules = if data.arbitrary()? {
        let names: Vec<_> = flipwise::Pattern::names().collect();
        rules.pattern(data.choose(&names)?.parse().unwrap()).wrap(data.arbitrary()?)
    } else {
        let count = if press == PressRule::Any { data.int_in_range(0..=2 * cells)? } else { cells };
        let mut button =
            || (0..data.int_in_range(0..=6)?).map(|_| data.choose_index(cells)).collect::<Result<Vec<_>>>();
        rules.buttons((0..count).map(|_| button()).collect::<Result<Vec<_>>>()?)
    };
    let mut cell = || data.arbitrary::<u8>().map(|byte| (byte < 255).then_some(byte % states));
    let board = Board::grid(rows, columns, (0..cells).map(|_| cell()).collect::<Result<Vec<_>>>()?).unwrap();
    Ok(Puzzle::new(board, &rules).ok())
}

fn breadth_first(puzzle: &Puzzle) -> Option<usize> {
    let (mut seen, mut layer) = (HashSet::new(), vec![puzzle.play()]);
    for presses in 0.. {
        if layer.is_empty() || layer.iter().any(|play| play.is_solved()) {
            return (!layer.is_empty()).then_some(presses);
        }
        let moves = layer.iter().flat_map(|play| (0..puzzle.button_count()).map(|button| (play.clone(), button)));
        let next = moves.filter_map(|(mut play, button)| play.press(button).is_ok().then_some(play));
        layer = next.filter(|play| seen.insert(play.board().cells().collect::<Vec<_>>())).collect();
    }
    unreachable!()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(Some(puzzle)) = puzzle(&mut Unstructured::new(data)) else { return };
    let report = Solver::with_limits(Limits::new().threads(1).time(Duration::from_millis(30))).solve(&puzzle);
    let json = serde_json::to_vec(&report).unwrap();
    match &Reader::new(&json[..]).answers(std::slice::from_ref(&puzzle)).unwrap()[0] {
        Answer::Presses { buttons, .. } => puzzle.check(buttons.iter().copied()).unwrap(),
        Answer::Unsolvable(Proof::Invariants(invariants)) => puzzle.check_invariants(invariants).unwrap(),
        _ => {}
    }
    if f64::from(puzzle.states()).powi(puzzle.start().cell_count() as i32) <= 512.0 {
        let fewest = breadth_first(&puzzle);
        match report.status() {
            Status::Optimal | Status::Unsolvable => assert_eq!(report.presses(), fewest),
            Status::Feasible | Status::Unknown => assert!(fewest.is_none() || report.lower_bound() <= fewest),
        }
    }
});
