//! Answers in JSON: a report, a list of buttons, or a press grid.

use std::iter::repeat;

use serde::Deserialize;

use super::{Answer, BYTES_A_MOVE, from_grid, names, puzzle_for};
use crate::error::Error;
use crate::format::Scanner;
use crate::format::json::Documents;
use crate::model::{Board, Ends, Invariant, Proof, Puzzle, States, Status};
use crate::words::say;

/// Other keys are skipped, since a later release may add some.
#[derive(Deserialize)]
struct ReportFields {
    status: Option<Status>,
    presses: Option<u64>,
    lower_bound: Option<u64>,
    solution: Option<Vec<ButtonField>>,
    moves: Option<Vec<(ButtonField, i64)>>,
    proof: Option<ProofFields>,
}

#[derive(Deserialize)]
struct ProofFields {
    invariants: Option<Vec<Vec<i128>>>,
    modulus: Option<u128>,
    monovariant: Option<Vec<i128>>,
    states_searched: Option<std::num::NonZeroU64>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum ButtonField {
    Index(usize),
    Name(Box<str>),
}

pub(super) fn read(scanner: &mut Scanner, puzzles: &[Puzzle], mut memory: usize) -> Result<Vec<Answer>, Error> {
    let mut documents = Documents::default();
    let mut answers = Vec::new();
    while let Some(document) = documents.next(scanner, memory)? {
        let placed = |error| document.place(error);
        let puzzle = puzzle_for(answers.len(), puzzles).map_err(placed)?;
        let answer = if document.is_object() {
            from_report(document.parse()?, puzzle)
        } else if document.is_nested() {
            from_rows(document.parse()?, puzzle, memory)
        } else {
            resolved(document.parse::<Vec<_>>()?.into_iter().zip(repeat(1)), puzzle).map(Answer::moves)
        };
        answers.push(answer.map_err(placed)?);
        // Each move or weight has a comma.
        memory = memory.saturating_sub(BYTES_A_MOVE * (4 + document.text.matches(',').count()));
    }
    Ok(answers)
}

fn from_rows(rows: Vec<Vec<u8>>, puzzle: &Puzzle, memory: usize) -> Result<Answer, Error> {
    let width = rows.first().map_or(0, Vec::len);
    if rows.iter().any(|row| row.len() != width) {
        return Err(Error::new(say!("answer-ragged-grid")));
    }
    from_grid(&Board::grid(rows.len(), width, rows.into_iter().flatten())?, puzzle, memory)
}

/// The moves, with the number of each button.
fn resolved(moves: impl IntoIterator<Item = (ButtonField, i64)>, puzzle: &Puzzle) -> Result<Vec<(usize, i64)>, Error> {
    let names = names(puzzle);
    let unknown = |name: &str| Error::new(say!("answer-no-such-name", name = format!("{name:.40}")));
    let resolve = |(button, times)| match button {
        ButtonField::Index(index) => Ok((index, times)),
        ButtonField::Name(name) => Ok((*names.get(&*name).ok_or_else(|| unknown(&name))?, times)),
    };
    moves.into_iter().map(resolve).collect()
}

fn from_report(report: ReportFields, puzzle: &Puzzle) -> Result<Answer, Error> {
    use Status::*;
    let ReportFields { status, presses: count, lower_bound, solution, moves, proof } = report;
    let presses = solution.map(|buttons| buttons.into_iter().zip(repeat(1)).collect());
    match (status, presses, moves, proof) {
        (None | Some(Optimal | Feasible), Some(moves), None, None)
        | (None | Some(Optimal | Feasible), None, Some(moves), None) => {
            Ok(Answer::Moves { moves: resolved(moves, puzzle)?, count, lower_bound })
        }
        (None | Some(Unsolvable), None, None, Some(proof)) => from_proof(proof, puzzle).map(Answer::Unsolvable),
        (Some(Unknown), None, None, None) => Ok(Answer::Unknown),
        _ => Err(Error::new(say!("answer-report-form"))),
    }
}

fn from_proof(proof: ProofFields, puzzle: &Puzzle) -> Result<Proof, Error> {
    let invariant = |mut weights: Vec<i128>| {
        if let (None, Ends::Cycle, Some(&States::All(states))) = (proof.modulus, puzzle.ends(), puzzle.cell_states()) {
            weights.iter_mut().for_each(|weight| *weight = weight.rem_euclid(states.into()));
        }
        Invariant::new(weights, proof.modulus)
    };
    match (proof.invariants, proof.monovariant, proof.states_searched) {
        (Some(lists), None, None) => Ok(Proof::Invariants(lists.into_iter().map(invariant).collect())),
        (None, Some(weights), _) => Ok(Proof::Monovariant(weights)),
        (None, None, Some(states)) => Ok(Proof::StatesSearched(states.get())),
        _ => Err(Error::new(say!("answer-proof-form"))),
    }
}
