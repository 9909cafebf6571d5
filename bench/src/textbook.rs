//! Plain implementations of the usual methods. They share no code with flipwise's solvers.

use std::collections::VecDeque;
use std::process::ExitCode;

use fearless_simd::{Level, dispatch, prelude::*, u64x4, u64x8};

pub fn run(method: &str, file: &str) -> ExitCode {
    let text = std::fs::read_to_string(file).expect("the input exists");
    let numbers = || text.split_ascii_whitespace().map(|word| word.parse::<usize>().expect("a number"));
    let show = |answer: Option<usize>| answer.map_or("-1\n".into(), |answer| format!("{answer}\n"));
    let output = match method {
        "first-rows" => text.split("---\n").map(|board| show(try_all_first_rows(board))).collect(),
        "breadth-first" => show(read_switches_and_search(numbers())),
        "columns" => show(Some(scan_columns(&text))),
        "gray-walk" => show(Some(gray_walk(&text))),
        _ => return ExitCode::from(2),
    };
    print!("{output}");
    ExitCode::SUCCESS
}

fn try_all_first_rows(text: &str) -> Option<usize> {
    // A border of one cell saves the tests for the edges.
    let mut start = [[false; 12]; 12];
    for (row, line) in text.lines().enumerate() {
        line.bytes().enumerate().for_each(|(column, symbol)| start[row + 1][column + 1] = symbol == b'O');
    }
    let mut fewest = None;
    for first_row in 0..1024 {
        let (mut board, mut presses) = (start, 0);
        for row in 1..11 {
            for column in 1..11 {
                if if row == 1 { first_row >> (column - 1) & 1 == 1 } else { board[row - 1][column] } {
                    presses += 1;
                    board[row][column] ^= true;
                    board[row - 1][column] ^= true;
                    board[row + 1][column] ^= true;
                    board[row][column - 1] ^= true;
                    board[row][column + 1] ^= true;
                }
            }
        }
        if !board[10][1..11].contains(&true) && fewest.is_none_or(|fewest| presses < fewest) {
            fewest = Some(presses);
        }
    }
    fewest
}

fn read_switches_and_search(mut numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let mut next = || numbers.next().expect("a whole input");
    let size = next();
    let start = (0..size).fold(0, |state, switch| state | next() << switch);
    let flips: Vec<usize> =
        (0..size).map(|switch| (0..next()).fold(1 << switch, |flips, _| flips ^ 1 << (next() - 1))).collect();
    breadth_first(start, &flips)
}

/// Presses only switches that are off, and stops when all are on.
pub fn breadth_first(start: usize, flips: &[usize]) -> Option<usize> {
    let all = (1 << flips.len()) - 1;
    let (mut distance, mut queue) = (vec![0u32; all + 1], VecDeque::from([start as u32]));
    distance[start] = 1;
    while let Some(state) = queue.pop_front().map(|state| state as usize) {
        if state == all {
            return Some(distance[state] as usize - 1);
        }
        for (switch, flips) in flips.iter().enumerate() {
            if state >> switch & 1 == 0 && distance[state ^ flips] == 0 {
                distance[state ^ flips] = distance[state] + 1;
                queue.push_back((state ^ flips) as u32);
            }
        }
    }
    None
}

fn scan_columns(text: &str) -> usize {
    let table: Vec<Vec<u8>> =
        text.lines().map(|line| line.split(' ').map(|cell| cell.parse().expect("a digit")).collect()).collect();
    let in_column = |column: usize| {
        let magnets: Vec<u8> = table.iter().map(|row| row[column]).filter(|&cell| cell != 0).collect();
        magnets.windows(2).filter(|pair| pair == &[1, 2]).count()
    };
    (0..table[0].len()).map(in_column).sum()
}

/// The input has the lit cells on its first line, and then the cells of each button.
fn gray_walk(text: &str) -> usize {
    let mut lines = text.lines().map(|line| {
        line.split_ascii_whitespace().map(|cell| cell.parse::<usize>().expect("a cell")).collect::<Vec<_>>()
    });
    let (lit, buttons) = (lines.next().expect("a first line"), lines.collect::<Vec<_>>());
    let (solution, quiet) = eliminate(&lit, &buttons);
    match buttons.len().div_ceil(64) {
        ..=4 => dispatch!(Level::new(), simd => walk::<_, u64x4<_>, 1>(simd, &solution, &quiet)),
        _ => dispatch!(Level::new(), simd => walk::<_, u64x8<_>, 3>(simd, &solution, &quiet)),
    }
}

/// One solution and a basis of the quiet patterns, each as a flag for every button.
fn eliminate(lit: &[usize], buttons: &[Vec<usize>]) -> (Vec<bool>, Vec<Vec<bool>>) {
    let cells = buttons.iter().flatten().max().expect("a wired button") + 1;
    let (mut pivots, mut dependent) = (vec![None::<Vec<bool>>; cells], Vec::new());
    for (index, flipped) in buttons.iter().map(Vec::as_slice).chain([lit]).enumerate() {
        let mut row = vec![false; cells + buttons.len() + 1];
        flipped.iter().chain([&(cells + index)]).for_each(|&cell| row[cell] ^= true);
        for cell in 0..cells {
            if let Some(pivot) = pivots[cell].as_ref().filter(|_| row[cell]) {
                row.iter_mut().zip(pivot).for_each(|(entry, pivot)| *entry ^= pivot);
            }
        }
        match row[..cells].iter().position(|&entry| entry) {
            Some(cell) => pivots[cell] = Some(row),
            None => dependent.push(row[cells..cells + buttons.len()].to_vec()),
        }
    }
    (dependent.pop().expect("a solvable board"), dependent)
}

/// The word is a fixed number of vectors, so that it stays in registers.
#[inline(always)]
fn walk<S: Simd, V: SimdInt<S, Element = u64>, const VECTORS: usize>(
    simd: S,
    solution: &[bool],
    quiet: &[Vec<bool>],
) -> usize {
    let pack = |flags: &[bool]| -> [V; VECTORS] {
        let mut words = vec![0u64; VECTORS * V::LEN];
        flags.iter().enumerate().for_each(|(index, &flag)| words[index / 64] |= u64::from(flag) << (index % 64));
        std::array::from_fn(|vector| V::from_slice(simd, &words[vector * V::LEN..][..V::LEN]))
    };
    let (mut word, basis) = (pack(solution), quiet.iter().map(|flags| pack(flags)).collect::<Vec<_>>());
    let mut least = solution.iter().filter(|&&pressed| pressed).count() as u64;
    for step in 1..1u64 << basis.len() {
        let mut weights = V::splat(simd, 0);
        for (word, &quiet) in word.iter_mut().zip(&basis[step.trailing_zeros() as usize]) {
            *word ^= quiet;
            weights += word.count_ones();
        }
        least = least.min(weights.reduce_sum());
    }
    least as usize
}
