//! Graphs. All cells start on, and a press flips a vertex and its neighbours.

pub(super) mod dimacs;
pub(super) mod nauty;

use super::Line;
use crate::engine::algebra::Lists;
use crate::error::Error;
use crate::model::{Board, Puzzle, Rules};

const MAX_VERTICES: usize = 10_000_000;
/// An edge is stored once as it is read, in a growing vector, and twice more in the lists. A vertex takes less.
const BYTES_AN_EDGE: usize = 32;

/// For each vertex, itself and its neighbours, each once however often an edge is given.
pub(crate) fn closed_neighbourhoods(vertices: usize, mut edges: Vec<(u32, u32)>) -> Lists {
    remove_repeats(&mut edges);
    edges.retain(|(from, to)| from != to);
    with_own_cells(vertices, edges.iter().flat_map(|&(from, to)| [(from, to), (to, from)]))
}

fn remove_repeats(edges: &mut Vec<(u32, u32)>) {
    edges.iter_mut().for_each(|edge| *edge = (edge.0.min(edge.1), edge.0.max(edge.1)));
    edges.sort_unstable();
    edges.dedup();
}

/// For each vertex, itself and the vertices that it points to.
fn with_own_cells(vertices: usize, arcs: impl Iterator<Item = (u32, u32)> + Clone) -> Lists {
    Lists::grouped(vertices, (0..vertices).zip(0..).chain(arcs.map(|(from, to)| (from as usize, to))))
}

fn check_memory(line: &Line, vertices: usize, edges: usize, memory: usize) -> Result<(), Error> {
    if vertices.saturating_add(edges) <= memory / BYTES_AN_EDGE { Ok(()) } else { Err(line.over_memory_limit("graph")) }
}

fn puzzle(buttons: Lists, rules: &Rules) -> Result<Puzzle, Error> {
    let start = Board::list(std::iter::repeat_n(1, buttons.len()))?;
    Puzzle::new(start, &rules.clone().or(&Rules::new().button_lists(buttons)))
}
