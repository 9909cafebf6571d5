//! The requests that search: `solve`, `scramble` and `suspects`.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::play::Position;
use super::{Refusal, Watch, puzzle, reply, sizes};
use crate::engine::budget::{Limits, Stop};
use crate::explain;
use crate::model::{Puzzle, Report};
use crate::request::Pair;
use crate::request::jobs::GenerateOptions;
use crate::solve::Solver;

#[derive(Deserialize)]
pub struct ScrambleRequest {
    puzzle: Value,
    presses: usize,
    #[serde(default)]
    seed: u64,
}

#[derive(Serialize)]
struct Answer<'a> {
    report: &'a Report,
    moves: Vec<(usize, i64)>,
    verdict: String,
    /// The verdict in two parts.
    headline: &'a str,
    detail: &'a str,
    reason: Option<String>,
    explanation: String,
    svg: Option<String>,
}

pub fn solve(position: &Position, limits: Limits, watch: Watch) -> Result<String, Refusal> {
    let puzzle = position.reached()?;
    let mut solver = Solver::with_limits(limits);
    let report = match watch {
        Some(watch) => solver.solve_watched(&puzzle, |so_far| {
            if let Ok(reply) = answer(&puzzle, &cancelled(&puzzle, so_far), String::new()) {
                watch(&reply);
            }
        }),
        None => solver.solve(&puzzle),
    };
    answer(&puzzle, &report, explain::steps(&puzzle, &report, &mut solver))
}

fn cancelled(puzzle: &Puzzle, so_far: &Report) -> Report {
    let lower_bound = so_far.lower_bound().unwrap_or(0);
    Report::bounded(so_far.solution().cloned(), lower_bound, Some(Stop::Cancelled)).checked(puzzle)
}

fn answer(puzzle: &Puzzle, report: &Report, explanation: String) -> Result<String, Refusal> {
    let verdict = explain::verdict(report);
    reply(&Answer {
        report,
        moves: report.solution().map(|solution| solution.moves().collect()).unwrap_or_default(),
        verdict: verdict.to_string(),
        headline: verdict.headline(),
        detail: verdict.detail(),
        reason: report.proof().map(|proof| explain::reason(puzzle, proof)),
        explanation,
        svg: explain::svg(puzzle, report).ok(),
    })
}

pub fn scramble(request: &ScrambleRequest, limits: Limits) -> Result<String, Refusal> {
    sizes::check_presses(request.presses)?;
    let presses = Some(Pair::Same(request.presses));
    let options = GenerateOptions { presses, seed: request.seed, ..GenerateOptions::default() };
    let mut generator = options.generator(&puzzle::from_json(&request.puzzle)?, limits)?;
    let puzzle = generator.generate().map_err(|why| Refusal::no_puzzle(&why, 0))?;
    reply(&json!({ "puzzle": puzzle }))
}

/// Cells, each with its new state.
type Mend = Vec<(usize, i64)>;

/// The cells of an unsolvable puzzle that may have been miscopied. One slip is the likeliest, so the offer is each
/// change of one cell that makes it solvable. If there is none, the closest solvable board is the offer.
pub fn suspects(position: &Position, limits: Limits) -> Result<String, Refusal> {
    let puzzle = position.reached()?;
    let mends: Vec<Mend> = Solver::with_limits(limits).within_one_limit(|solver| {
        let singles = solver.one_cell_mends(&puzzle).changes;
        if singles.is_empty() {
            return closest_change(&puzzle, solver).into_iter().filter(|mend| !mend.is_empty()).collect();
        }
        singles.into_iter().map(|(cell, state)| vec![(cell, state.into())]).collect()
    });
    reply(&json!({ "mends": mends }))
}

fn closest_change(puzzle: &Puzzle, solver: &mut Solver) -> Option<Mend> {
    let closest = solver.closest_if_quick(puzzle)?;
    let mended = closest.mended()?.start();
    closest.wrong()?.iter().map(|&cell| Some((cell, mended.value(cell)?))).collect()
}
