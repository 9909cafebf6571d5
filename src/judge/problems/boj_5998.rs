//! `N M`, then M edges; a press flips a light and its neighbours. The fewest presses from all off to
//! all on, which every graph allows.
//!
//! A case has a 1 in row `a` and column `b` for the edge that is written `a b`.

use crate::engine::random::Random;
use crate::error::Error;
use crate::format::{Reader, closed_neighbourhoods};
use crate::judge::case::shuffled;
use crate::judge::input::Input;
use crate::judge::limits::{Allowance, MB};
use crate::judge::output::Output;
use crate::judge::{Bounds, Grid, Spec, read};
use crate::model::{Board, Goal, Puzzle, Rules};
use crate::words::say;

const BYTES_A_LIGHT_OR_EDGE: usize = 32;

pub(super) const SPEC: Spec = Spec {
    name: "boj-5998",
    sample: "5 4\n1 2\n2 3\n3 4\n4 5\n",
    limits: Allowance::published(1, 128 * MB),
    bounds: Bounds { square: true, legal: |graph| graph.cells.contains(&1), ..Bounds::grid(2..=35, 2..=35) },
    input: Input::Puzzles { read, grid, write },
    output: Output::FEWEST,
    aimed,
    typical,
};

fn read(reader: &mut Reader) -> Result<Vec<Puzzle>, Error> {
    let [lights, count] = read::numbers(reader, [("lights", read::SIZES), ("edges", 0..=1 << 30)])?;
    read::fits(reader, lights.saturating_add(count).saturating_mul(BYTES_A_LIGHT_OR_EDGE))?;
    let mut edges = Vec::new();
    for _ in 0..count {
        let ends = [("first-end", 1..=lights), ("second-end", 1..=lights)];
        edges.push(read::numbers(reader, ends)?.map(|light| light as u32 - 1).into());
    }
    read::end(reader, if count == 0 { "edges" } else { "last-edge" }.into())?;
    let buttons = closed_neighbourhoods(lights, edges);
    if buttons.total_items() != lights + 2 * count {
        reader.scanner.note(say!("input-repeated-edge"));
    }
    let rules = Rules::new().button_lists(buttons).goal(Goal::on());
    Ok(vec![Puzzle::new(Board::list(std::iter::repeat_n(0, lights))?, &rules)?])
}

fn grid(puzzle: &Puzzle) -> Option<Grid> {
    let wiring = Grid::of_wiring(puzzle)?;
    Some(Grid::from_fn(wiring.rows, wiring.rows, |a, b| a < b && wiring.at(a, b) == 1))
}

fn aimed(random: &mut Random, bounds: &Bounds, round: usize) -> Vec<Grid> {
    let (lights, _) = bounds.aimed_size(random, round);
    let percent = random.within(5..=95);
    let clique = random.within(2..=5);
    let names = shuffled(random, lights);
    let mut graph = Grid::zeros((lights, lights));
    for (a, b) in (0..lights).flat_map(|b| (0..b).map(move |a| (a, b))) {
        let joined = match round % 8 {
            0 => false,
            1 => true,
            2 => a + 1 == b,
            3 => a == 0,
            4 => a + 1 == b || (a, b + 1) == (0, lights),
            // Twins make quiet patterns, and so many solutions.
            5 => a / clique == b / clique,
            6 => random.below(lights) < 2,
            _ => random.chance(percent),
        };
        // The judge gives at least one edge.
        if joined || b == 1 {
            graph.cells[names[a] * lights + names[b]] = 1;
        }
    }
    vec![graph]
}

fn typical(random: &mut Random, bounds: &Bounds) -> Vec<Grid> {
    let (lights, _) = bounds.typical_size(random);
    let percent = random.within(10..=90);
    vec![Grid::from_fn(lights, lights, |a, b| a < b && (b == 1 || random.chance(percent)))]
}

fn write(case: &[Grid]) -> String {
    let Grid { rows: lights, cells, .. } = &case[0];
    let edges: Vec<String> = (0..cells.len())
        .filter(|&cell| cells[cell] == 1)
        .map(|cell| format!("{} {}\n", cell / lights + 1, cell % lights + 1))
        .collect();
    format!("{lights} {}\n{}", edges.len(), edges.concat())
}
