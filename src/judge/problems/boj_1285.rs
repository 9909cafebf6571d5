//! N, then N strings of N `H` or `T`; a move turns over a row or a column. The fewest `T` that can be
//! left.
//!
//! This is the closest board of that wiring, but far too distant for the general search. Once the rows
//! are chosen, each column takes its better side alone. So the sets of rows are walked in Gray order,
//! less the last row, since turning everything changes nothing: `2^(N-1)` steps of one vector sum.
//! Tested against counting every set of rows afresh.

use crate::engine::budget::Stop;
use crate::engine::random::Random;
use crate::judge::input::{Heading, Input, Layout};
use crate::judge::limits::{Allowance, MB};
use crate::judge::output::{Lines, Output};
use crate::judge::reason::{self, Printed};
use crate::judge::{Bounds, Grid, Spec};
use crate::model::{Puzzle, Rules};
use crate::solve::Solver;
use crate::words::say;

const LARGEST_SIDE: usize = 32;
const STEPS_A_CHECK: u32 = 1 << 16;

pub(super) const SPEC: Spec = Spec {
    name: "boj-1285",
    sample: "3\nTTH\nHTT\nTTT\n",
    limits: Allowance::published(6, 128 * MB),
    bounds: Bounds { square: true, asks_for_presses: false, ..Bounds::grid(1..=20, 1..=20) },
    input: Input::Boards(Layout { part: "coins", rules, ..Layout::new(Heading::Side(LARGEST_SIDE), "HT") }),
    output: Output::Each { answer, reason },
    aimed,
    typical: |random, bounds| vec![Grid::noise(bounds.typical_size(random), random)],
};

/// The rows are the first buttons, and the columns the rest.
fn rules(side: usize, _: usize) -> Rules {
    let rows = (0..side).map(|row| (row * side..(row + 1) * side).step_by(1));
    let columns = (0..side).map(|column| (column..side * side).step_by(side));
    Rules::new().buttons(rows.chain(columns))
}

fn answer(puzzle: &Puzzle, _: usize, solver: &mut Solver) -> Lines {
    Ok(format!("{}\n", tails_after(puzzle, &best_moves(puzzle, solver)?).len()))
}

fn reason(puzzle: &Puzzle, _: Printed, solver: &mut Solver) -> Lines {
    let side = puzzle.button_count() / 2;
    let moves = best_moves(puzzle, solver)?;
    let tails = tails_after(puzzle, &moves);
    let [rows, columns] = [0, 1].map(|direction| {
        let turned = moves.iter().filter(|&button| button / side == direction);
        reason::listed(&mut turned.map(|button| (button % side + 1).to_string()))
    });
    let list = reason::listed(&mut tails.iter().map(|&cell| puzzle.start().label(cell)));
    Ok([say!("why-coins-turn", rows, columns), say!("why-coins-left", tails = tails.len(), list)].join("\n"))
}

fn tails_after(puzzle: &Puzzle, moves: &[usize]) -> Vec<usize> {
    puzzle.check_moves(moves.iter().map(|&button| (button, 1))).err().map_or(Vec::new(), |fault| fault.cells().to_vec())
}

fn best_moves(puzzle: &Puzzle, solver: &mut Solver) -> Result<Vec<usize>, Stop> {
    let budget = solver.cache_and_budget().1;
    let (side, _) = puzzle.start().shape();
    // A head is 1 and a tail is -1, so the size of a column's sum is the lead of its better side.
    let mut signs = vec![[0_i8; LARGEST_SIDE]; side];
    let mut sums = [0_i8; LARGEST_SIDE];
    for (cell, coin) in puzzle.start().states().iter().enumerate() {
        signs[cell / side][cell % side] = 1 - 2 * coin as i8;
        sums[cell % side] += 1 - 2 * coin as i8;
    }
    let lead = |sums: &[i8; LARGEST_SIDE]| sums.iter().map(|sum| u16::from(sum.unsigned_abs())).sum::<u16>();
    let mut best_lead = lead(&sums);
    let mut best = (0, sums);
    for step in 1..1_u32 << (side - 1) {
        if step % STEPS_A_CHECK == 0 {
            budget.check()?;
        }
        for (sum, sign) in sums.iter_mut().zip(&mut signs[step.trailing_zeros() as usize]) {
            *sign = sign.wrapping_neg();
            *sum = sum.wrapping_add(sign.wrapping_mul(2));
        }
        if lead(&sums) > best_lead {
            best_lead = lead(&sums);
            best = (step ^ (step >> 1), sums);
        }
    }
    let (turned_rows, sums) = best;
    let rows = (0..side).filter(|row| turned_rows >> row & 1 == 1);
    let columns = (0..side).filter(|&column| sums[column] < 0).map(|column| side + column);
    Ok(rows.chain(columns).collect())
}

fn aimed(random: &mut Random, bounds: &Bounds, round: usize) -> Vec<Grid> {
    let (side, _) = bounds.aimed_size(random, round);
    let percent = random.within(5..=95);
    let turned: Vec<bool> = (0..2 * side).map(|_| random.chance(50)).collect();
    let tail = |row: usize, column: usize| {
        let scrambled = turned[row] ^ turned[side + column];
        match round % 7 {
            0 => false,
            1 => true,
            2 => scrambled,
            3 => scrambled ^ (row == column),
            4 => scrambled ^ is_tail_of_hadamard(row, column),
            _ => random.chance(percent),
        }
    };
    vec![Grid::from_fn(side, side, tail)]
}

/// Paley's matrix of order 20. Any two of its rows differ in half their coins, so little can be gained.
fn is_tail_of_hadamard(row: usize, column: usize) -> bool {
    const PRIME: usize = 19;
    row > 0 && (column == 0 || (0..PRIME).all(|root| (root * root + row) % PRIME != column % PRIME))
}
