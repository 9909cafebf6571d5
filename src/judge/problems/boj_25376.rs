//! N, the states of N switches, and a line for each: a count, then the others that it flips. Only a
//! switch that is off may be pressed, and it turns on. The fewest presses that turn all on, or -1.
//!
//! A case has a 1 in row `a` and column `b` if `a` flips `b`, and on the diagonal if `a` is off. The diagonal has 2
//! more if `a` lists itself, which the judge's inputs never do.

use crate::engine::algebra::Lists;
use crate::engine::random::Random;
use crate::error::Error;
use crate::format::Reader;
use crate::judge::case::shuffled;
use crate::judge::input::Input;
use crate::judge::limits::{Allowance, MB};
use crate::judge::output::Output;
use crate::judge::read::{self, Numbers, Part};
use crate::judge::{Bounds, Grid, Spec};
use crate::model::{Board, Goal, PressRule, Proof, Puzzle, Report, Rules};
use crate::solve::Solver;
use crate::words::say;

const BYTES_A_MENTION: usize = 16;

pub(super) const SPEC: Spec = Spec {
    name: "boj-25376",
    sample: "4\n1 1 0 0\n2 2 3\n2 1 4\n1 2\n2 2 3\n",
    limits: Allowance::published(2, 1024 * MB),
    bounds: Bounds {
        square: true,
        legal: |case| case.cells.iter().all(|&cell| cell < 2),
        ..Bounds::grid(3..=20, 3..=20)
    },
    input: Input::Puzzles { read, grid, write },
    output: Output::FEWEST,
    aimed,
    typical,
};

fn read(reader: &mut Reader) -> Result<Vec<Puzzle>, Error> {
    let [switches] = read::numbers(reader, [("switches", read::SIZES)])?;
    let states = read::board(reader, (1, switches), "01", "states".into())?;
    let mut buttons = Lists::new();
    let mut first_odd_line = None;
    for switch in 0..switches {
        let mut flipped = read_others(reader, switch + 1, switches)?;
        flipped.push(switch as u32);
        flipped.sort_unstable();
        if flipped.windows(2).any(|pair| pair[0] == pair[1]) {
            first_odd_line.get_or_insert(reader.scanner.line().number);
        }
        buttons.push(flipped);
        read::fits(reader, buttons.total_items().saturating_mul(BYTES_A_MENTION))?;
    }
    read::end(reader, Part("switch", switches))?;
    if let Some(line) = first_odd_line {
        reader.scanner.note(say!("input-repeated-switch", line));
    }
    Ok(vec![Puzzle::new(Board::list(states.cells())?, &rules().button_lists(buttons))?])
}

fn read_others(reader: &mut Reader, number: usize, switches: usize) -> Result<Vec<u32>, Error> {
    let mut words = Numbers::of(read::line(reader, Part("switch", number))?);
    let count = words.take("others".into(), 0..=read::MAX_SIZE)?;
    let others =
        (0..count).map(|_| Ok(words.take("other".into(), 1..=switches)? as u32 - 1)).collect::<Result<_, Error>>()?;
    words.end(Part("listed", count)).map(|()| others)
}

fn rules() -> Rules {
    Rules::new().goal(Goal::on()).press(PressRule::Off)
}

fn grid(puzzle: &Puzzle) -> Option<Grid> {
    let mut case = Grid::of_wiring(puzzle)?;
    for (switch, state) in puzzle.start().cells().enumerate() {
        let lists_itself = 1 - case.at(switch, switch);
        case.cells[switch * case.columns + switch] = 1 - state? + 2 * lists_itself;
    }
    Some(case)
}

fn aimed(random: &mut Random, bounds: &Bounds, round: usize) -> Vec<Grid> {
    let (size, _) = bounds.aimed_size(random, round);
    let percent = random.within(5..=95);
    let repeats = |report: &Report| {
        let solution = report.solution();
        solution.map_or(0, |all| all.buttons().filter(|one| all.times_pressed(one.button) > 1).count())
    };
    let is_blocked = |report: &Report| matches!(report.proof(), Some(Proof::StatesSearched(_)));
    vec![match round % 12 {
        0 => Grid::from_fn(size, size, |a, b| a != b && random.chance(50)),
        1 => Grid::from_fn(size, size, |a, b| a == b),
        2 => best_of_many(random, size, &|report| repeats(report).min(1)),
        3 => Grid::from_fn(size, size, |_, _| true),
        4 => best_of_many(random, size, &|report| is_blocked(report).into()),
        5 => best_of_many(random, size, &|report| report.presses().unwrap_or(0) as usize),
        6 => Grid::from_fn(size, size, |a, b| if a == b { a == size - 1 } else { a == b + 1 }),
        7 => Grid::from_fn(size, size, |a, b| if a == b { random.chance(50) } else { random.below(size) < 2 }),
        8 => Grid::from_fn(size, size, |a, b| random.chance(if a == b { 50 } else { percent })),
        9 => twice_round(random, size),
        _ => {
            let wiring = Grid::from_fn(size, size, |_, _| random.chance(percent));
            scrambled(random, wiring)
        }
    }]
}

/// A chain in which each switch turns the next off, and the last turns off the first and the last but
/// one. The one switch that is off must go round almost twice, in `2 * size - 2` presses.
fn twice_round(random: &mut Random, size: usize) -> Grid {
    let places = shuffled(random, size);
    Grid::from_fn(size, size, |a, b| match (places[a], places[b]) {
        (0, 0) => true,
        (from, to) if from == size - 1 => to == 0 || to == size - 2,
        (from, to) => to == from + 1,
    })
}

/// Takes back presses from all on, so that there is a solution.
fn scrambled(random: &mut Random, mut case: Grid) -> Grid {
    let size = case.rows;
    let mut off = vec![0; size];
    for _ in 0..3 * size {
        let switch = random.below(size);
        if off[switch] == 0 {
            (0..size).for_each(|other| off[other] ^= case.at(switch, other));
            off[switch] = 1;
        }
    }
    (0..size).for_each(|switch| case.cells[switch * size + switch] = off[switch]);
    case
}

/// The highest-scoring of many small random puzzles, hidden among switches that flip no others.
fn best_of_many(random: &mut Random, size: usize, score: &dyn Fn(&Report) -> usize) -> Grid {
    let small = size.min(random.within(4..=7));
    let mut solver = Solver::new();
    let best = (0..200)
        .map(|_| Grid::from_fn(small, small, |_, _| random.chance(40)))
        .max_by_key(|case| score(&solver.solve(&puzzle(case))))
        .expect("there are many");
    let places = shuffled(random, size);
    Grid::from_fn(size, size, |a, b| match (places[a], places[b]) {
        (a, b) if a < small && b < small => best.at(a, b) == 1,
        (a, b) => a == b && random.chance(50),
    })
}

/// The switches on the line of one.
fn others(case: &Grid, switch: usize) -> impl Iterator<Item = usize> {
    (0..case.rows).filter(move |&other| case.at(switch, other) > u8::from(other == switch))
}

fn states(case: &Grid) -> Grid {
    Grid::from_fn(1, case.rows, |_, switch| case.at(switch, switch) & 1 == 0)
}

fn puzzle(case: &Grid) -> Puzzle {
    let buttons = (0..case.rows).map(|switch| others(case, switch).chain([switch]));
    Board::list(states(case).cells)
        .and_then(|board| Puzzle::new(board, &rules().buttons(buttons)))
        .expect("a case is a valid puzzle")
}

fn typical(random: &mut Random, bounds: &Bounds) -> Vec<Grid> {
    let (size, _) = bounds.typical_size(random);
    let percent = random.within(10..=60);
    let wiring = Grid::from_fn(size, size, |a, b| random.chance(if a == b { 50 } else { percent }));
    vec![if random.chance(50) { scrambled(random, wiring) } else { wiring }]
}

fn write(case: &[Grid]) -> String {
    let case = &case[0];
    let line = |switch| {
        let listed: String = others(case, switch).map(|other| format!(" {}", other + 1)).collect();
        format!("{}{listed}\n", others(case, switch).count())
    };
    let lines: String = (0..case.rows).map(line).collect();
    format!("{}\n{}{lines}", case.rows, states(case).text("01", " "))
}
