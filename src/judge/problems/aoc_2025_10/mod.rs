//! A line a machine: a picture of lights, buttons that list lights from 0, and a counter for each light.
//! Part 1 sums the fewest presses from all off to the picture. Part 2 sums the fewest from zeros to
//! the counters, where a press adds 1 to each that it lists.

mod cases;
mod machines;

use crate::engine::integer::counters::Machine as SmallMachine;
use crate::error::Error;
use crate::format::Reader;
use crate::judge::input::Input;
use crate::judge::limits::{Allowance, MB};
use crate::judge::output::{Lines, Output};
use crate::judge::{Bounds, Spec, read, reason};
use crate::model::{Board, Ends, Goal, Puzzle, Rules};
use crate::solve::Solver;
use crate::words::say;
use machines::Machine;

const MOST_MACHINES_TOLD: usize = 4;

pub(super) const PART_1: Spec = Spec {
    name: "aoc-2025-10-1",
    sample: "[#..#] (0,1) (1,2) (2,3) (1,3) {2,6,4,4}\n",
    limits: Allowance::ours(15, 1024 * MB),
    bounds: Bounds { legal: cases::is_legal_and_lit, ..cases::BOUNDS },
    input: Input::Puzzles {
        read: |reader| puzzles(reader, lights),
        grid: cases::of_puzzle,
        write: cases::write_lights,
    },
    output: Output::Streamed {
        answer: |reader, solver| total(reader, solver, |_| None, lights),
        reason: |reader, _, solver| reason(&puzzles(reader, lights).ok()?, solver),
    },
    aimed: cases::aimed,
    typical: cases::typical,
};

pub(super) const PART_2: Spec = Spec {
    name: "aoc-2025-10-2",
    bounds: cases::BOUNDS,
    input: Input::Puzzles {
        read: |reader| puzzles(reader, counters),
        grid: cases::of_puzzle,
        write: cases::write_counters,
    },
    output: Output::Streamed {
        answer: |reader, solver| total(reader, solver, fewest_if_small, counters),
        reason: |reader, _, solver| reason(&puzzles(reader, counters).ok()?, solver),
    },
    ..PART_1
};

type AsPuzzle = fn(&Machine) -> Result<Puzzle, Error>;

fn lights(machine: &Machine) -> Result<Puzzle, Error> {
    let picture = Board::list((0..machine.lights).map(|light| (machine.picture >> light & 1) as u8))?;
    Puzzle::new(Board::list(vec![0; machine.lights])?, &wiring(machine).goal(Goal::picture(picture)))
}

fn counters(machine: &Machine) -> Result<Puzzle, Error> {
    let goal = Goal::picture(Board::counters(machine.counters.clone()?)?);
    Puzzle::new(Board::counters(vec![0; machine.lights])?, &wiring(machine).ends(Ends::None).goal(goal))
}

fn wiring(machine: &Machine) -> Rules {
    let listed = |&button: &u64| (0..machine.lights).filter(move |light| button >> light & 1 == 1);
    Rules::new().buttons(machine.buttons.iter().map(listed))
}

/// A machine of the judge's size is solved in far less time than it takes to build a [`Puzzle`].
fn fewest_if_small(machine: &Machine) -> Option<u64> {
    let counts = SmallMachine::new(&machine.buttons, machine.counters.as_ref().ok()?)?.fewest()?;
    Some(counts.into_iter().map(u64::from).sum())
}

fn puzzles(reader: &mut Reader, as_puzzle: AsPuzzle) -> Result<Vec<Puzzle>, Error> {
    let mut puzzles = Vec::new();
    let mut buttons = 0;
    read::line(reader, "first-machine".into())?;
    loop {
        let machine = Machine::read(reader)?;
        buttons += machine.buttons.len();
        read::pack_fits(reader, puzzles.len() + buttons / 4)?;
        puzzles.push(as_puzzle(&machine)?);
        if !reader.scanner.advance_to_text()? {
            return Ok(puzzles);
        }
    }
}

fn total(
    reader: &mut Reader,
    solver: &mut Solver,
    shortcut: fn(&Machine) -> Option<u64>,
    as_puzzle: AsPuzzle,
) -> Result<Lines, Error> {
    let mut total = 0;
    read::line(reader, "first-machine".into())?;
    loop {
        let machine = Machine::read(reader)?;
        total += u128::from(match shortcut(&machine) {
            Some(presses) => presses,
            None => match solver.solve(&as_puzzle(&machine)?).into_shortest() {
                Ok(Some(solution)) => solution.len(),
                Ok(None) => return Err(reader.scanner.line().error(say!("input-machine-unsolvable"))),
                Err(stop) => return Ok(Err(stop)),
            },
        });
        if !reader.scanner.advance_to_text()? {
            return Ok(Ok(format!("{total}\n")));
        }
    }
}

/// A sum does not show which machine a program got wrong, so the first few are told.
fn reason(machines: &[Puzzle], solver: &mut Solver) -> Option<String> {
    let mut lines = Vec::new();
    for (puzzle, number) in machines.iter().zip(1..).take(MOST_MACHINES_TOLD) {
        let text = reason::presses_called(puzzle, solver, "machine", &reason::from_one).ok()?;
        lines.push(reason::about(&text, "why-of-machine", number));
    }
    if machines.len() > MOST_MACHINES_TOLD {
        lines.push(say!("why-more", more = machines.len() - MOST_MACHINES_TOLD));
    }
    Some(lines.join("\n"))
}
