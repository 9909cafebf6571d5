//! Test cases. A grid is a machine, with a row for each button and a column for each light.
//!
//! A cell is 0 unless the button lists the light. The greatest cell of a row, less 1, is how often
//! that button is pressed to make what the part asks for, the picture or the counters. So every cut leaves
//! a solution. The other of the two is made by half as many presses, so that it gives no answer away.

use crate::engine::random::Random;
use crate::judge::case::aimed_number;
use crate::judge::{Bounds, Grid};
use crate::model::Puzzle;
use crate::solve::Solver;

const MOST_COUNTER: usize = 300;
/// Programs that try every count of the spare buttons rely on this.
const MOST_SPARE_BUTTONS: usize = 3;

pub(super) const BOUNDS: Bounds = Bounds { grids: 1..=200, legal: is_legal, ..Bounds::grid(2..=13, 4..=10) };

fn lights_of(machine: &Grid, button: usize) -> impl Iterator<Item = usize> {
    (0..machine.columns).filter(move |&light| machine.at(button, light) != 0)
}

fn counters(machine: &Grid) -> Vec<usize> {
    counters_after(machine, |presses| presses)
}

fn halved_counters(machine: &Grid) -> Vec<usize> {
    counters_after(machine, |presses| presses / 2)
}

fn counters_after(machine: &Grid, times: fn(u8) -> u8) -> Vec<usize> {
    let mut counters = vec![0; machine.columns];
    for (button, row) in machine.cells.chunks(machine.columns).enumerate() {
        let presses = row.iter().fold(0, |most, cell| cell.saturating_sub(1).max(most));
        lights_of(machine, button).for_each(|light| counters[light] += usize::from(times(presses)));
    }
    counters
}

/// The buttons differ, each lists a light, and each light is listed.
fn is_legal(machine: &Grid) -> bool {
    let is_new = |button| (0..button).all(|other| lights_of(machine, other).ne(lights_of(machine, button)));
    machine.rows <= machine.columns + MOST_SPARE_BUTTONS
        && (0..machine.rows).all(|button| lights_of(machine, button).next().is_some() && is_new(button))
        && (0..machine.columns).all(|light| (0..machine.rows).any(|button| machine.at(button, light) != 0))
        && counters(machine).into_iter().all(|counter| counter <= MOST_COUNTER)
}

pub(super) fn is_legal_and_lit(machine: &Grid) -> bool {
    is_legal(machine) && counters(machine).into_iter().any(|counter| counter % 2 == 1)
}

pub(super) fn of_puzzle(puzzle: &Puzzle) -> Option<Grid> {
    let solution = Solver::new().solve(puzzle).into_shortest().ok()??;
    let mut machine = Grid::zeros((puzzle.button_count(), puzzle.start().cell_count()));
    for (button, row) in machine.cells.chunks_mut(machine.columns).enumerate() {
        let cell = u8::try_from(solution.times_pressed(button)).ok()?.checked_add(1)?;
        puzzle.steps(button)?.into_iter().for_each(|(light, _)| row[light] = cell);
    }
    Some(machine)
}

/// `presses` is asked once for each button.
fn machine(random: &mut Random, lights: usize, buttons: usize, presses: fn(&mut Random) -> usize) -> Grid {
    loop {
        let mut machine = Grid::zeros((buttons, lights));
        for row in machine.cells.chunks_mut(lights) {
            row[..random.within(1..=lights - 1)].fill(presses(random) as u8 + 1);
            random.shuffle(row);
        }
        if is_legal_and_lit(&machine) {
            return machine;
        }
    }
}

/// Most buttons are pressed up to 20 times, and now and then one far more often.
fn usual_presses(random: &mut Random) -> usize {
    let range = if random.chance(6) { 100..=200 } else { 0..=20 };
    random.within(range)
}

fn usual_machine(random: &mut Random, lights: usize) -> Grid {
    let buttons = random.within(lights - 2..=lights + MOST_SPARE_BUTTONS);
    machine(random, lights, buttons, usual_presses)
}

pub(super) fn aimed(random: &mut Random, bounds: &Bounds, round: usize) -> Vec<Grid> {
    let lights = aimed_number(random, round, &bounds.columns);
    let most_buttons = lights + MOST_SPARE_BUTTONS;
    match round % 6 {
        // Fewer buttons than lights leave equations over, and more leave many solutions to choose from.
        0 => vec![machine(random, lights, lights - 2, |random| random.below(3))],
        1 => vec![machine(random, lights, most_buttons, |random| random.below(4))],
        2 => vec![machine(random, lights, lights, |random| random.below(10))],
        3 => vec![machine(random, lights, most_buttons, usual_presses)],
        4 => (0..4).map(|_| machine(random, lights, lights + 1, |random| random.below(2) * random.below(40))).collect(),
        _ => (0..random.within(2..=12)).map(|_| usual_machine(random, lights)).collect(),
    }
}

pub(super) fn typical(random: &mut Random, bounds: &Bounds) -> Vec<Grid> {
    let count = random.within(150..=*bounds.grids.end());
    let any_machine = |_| {
        let lights = random.within(BOUNDS.columns);
        usual_machine(random, lights)
    };
    (0..count).map(any_machine).collect()
}

pub(super) fn write_lights(case: &[Grid]) -> String {
    case.iter().map(|machine| line(machine, &counters(machine), halved_counters(machine))).collect()
}

pub(super) fn write_counters(case: &[Grid]) -> String {
    case.iter().map(|machine| line(machine, &halved_counters(machine), counters(machine))).collect()
}

/// The picture has the lights that are flipped an odd number of times. The judge's always has one, so
/// a dark picture becomes that of the first button.
fn line(machine: &Grid, flips: &[usize], counters: Vec<usize>) -> String {
    fn listed(numbers: impl IntoIterator<Item = usize>) -> String {
        numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(",")
    }
    let is_dark = flips.iter().all(|times| times % 2 == 0);
    let is_lit = |light: usize| if is_dark { machine.at(0, light) != 0 } else { flips[light] % 2 == 1 };
    let picture: String = (0..machine.columns).map(|light| if is_lit(light) { '#' } else { '.' }).collect();
    let buttons: String =
        (0..machine.rows).map(|button| format!(" ({})", listed(lights_of(machine, button)))).collect();
    format!("[{picture}]{buttons} {{{}}}\n", listed(counters))
}
