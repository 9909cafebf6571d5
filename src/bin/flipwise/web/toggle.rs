//! The routes for lights and switches.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use flipwise::judge::Problem;
use flipwise::practice::Generator;
use flipwise::{Board, Format, Pattern, Play, Preset, PressRule, Proof, Puzzle, Rules, Solver, explain};
use serde::Deserialize;
use serde_json::{Value, json};

use super::work::{self, Reply};
use super::{Refusal, Searches, sizes};
use crate::words;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ReadRequest {
    text: String,
    from: Option<String>,
    /// A puzzle whose rules override those of the text.
    rules_of: Option<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Position {
    puzzle: Value,
    #[serde(default)]
    presses: Vec<usize>,
    id: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScrambleRequest {
    puzzle: Value,
    presses: usize,
    #[serde(default)]
    seed: u64,
    id: Option<String>,
}

pub async fn options() -> Json<Value> {
    let preset = |preset: Preset| {
        let (rows, columns) = preset.size();
        let blank = Board::grid(rows, columns, vec![0; rows * columns]).ok()?;
        let puzzle = Puzzle::new(blank, &preset.rules()).ok()?;
        Some(json!({ "name": preset.name(), "description": preset.description(), "puzzle": puzzle }))
    };
    let problem = |each: Problem| json!({ "name": each.name(), "description": each.description() });
    Json(json!({
        "presets": Vec::from_iter(Preset::all().filter_map(preset)),
        "patterns": Vec::from_iter(Pattern::names()),
        "problems": Vec::from_iter(Problem::all().filter(|each| !each.has_tables()).map(problem)),
        "most_side": sizes::MOST_SIDE,
        "most_switches": sizes::MOST_LISTED_CELLS,
    }))
}

pub async fn read(body: Bytes) -> Reply {
    work::quick(move || {
        let mut notes = Vec::new();
        let puzzle = first_puzzle(&work::parse(&body)?, &mut notes)?;
        sizes::check_puzzle(&puzzle)?;
        let targets = (0..puzzle.button_count()).map(|button| puzzle.targets(button));
        Ok(json!({
            "puzzle": puzzle,
            "size": puzzle.start().size(),
            "cells": cells(puzzle.start()),
            "goal_cells": goal_cells(&puzzle),
            "targets": Vec::from_iter(targets),
            "ordered": puzzle.press_rule() != PressRule::Any,
            "notes": notes,
        }))
    })
    .await
}

pub async fn play(body: Bytes) -> Reply {
    work::quick(move || {
        let position: Position = work::parse(&body)?;
        let puzzle = from_json(&position.puzzle)?;
        let play = replay(&puzzle, &position.presses)?;
        let allowed = (0..puzzle.button_count()).map(|button| play.may_press(button));
        Ok(json!({
            "cells": cells(&play.board()),
            "allowed": Vec::from_iter(allowed),
            "solved": play.is_solved(),
        }))
    })
    .await
}

pub async fn solve(State(searches): State<Arc<Searches>>, body: Bytes) -> Reply {
    let Position { puzzle, presses, id } = work::parse(&body)?;
    let search = move |limits| {
        let start = from_json(&puzzle)?;
        let puzzle =
            Puzzle::new(replay(&start, &presses)?.board(), &start.rules())?.named(start.name().map(str::to_owned));
        let mut solver = Solver::with_limits(limits);
        let report = solver.solve(&puzzle);
        let reason = match report.proof() {
            Some(Proof::Invariants(invariants)) => {
                invariants.first().map(|first| explain::invariant_sentence(&puzzle, first))
            }
            _ => None,
        };
        Ok(json!({
            "report": report,
            "verdict": words::verdict(&report),
            "reason": reason,
            "explanation": explain::steps(&puzzle, &report, &mut solver),
            "svg": explain::svg(&puzzle, &report).ok(),
        }))
    };
    searches.run(id, search).await
}

pub async fn scramble(State(searches): State<Arc<Searches>>, body: Bytes) -> Reply {
    let ScrambleRequest { puzzle, presses, seed, id } = work::parse(&body)?;
    sizes::check_presses(presses)?;
    let search = move |limits| {
        let generator = Generator::like(&from_json(&puzzle)?).presses(presses).seed(seed);
        match generator.limits(limits).generate() {
            Ok(puzzle) => Ok(json!({ "puzzle": puzzle })),
            Err(reason) => Err(Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, reason)),
        }
    };
    searches.run(id, search).await
}

fn first_puzzle(request: &ReadRequest, notes: &mut Vec<String>) -> Result<Puzzle, Refusal> {
    let rules_of = request.rules_of.as_ref().map(from_json).transpose()?;
    let reader = sizes::reader(&request.text)
        .rules(rules_of.map_or_else(Rules::new, |puzzle| puzzle.rules()))
        .on_note(|note| notes.push(note.to_owned()));
    let from = request.from.as_deref().unwrap_or("auto");
    let puzzles = match from.parse::<Problem>() {
        Ok(problem) => problem.puzzles(reader)?,
        Err(_) => reader.format(from.parse()?).puzzles().take(2).collect::<Result<_, _>>()?,
    };
    if puzzles.len() > 1 {
        notes.push("the text has several puzzles, and this is the first".into());
    }
    puzzles.into_iter().next().ok_or_else(|| Refusal::bad_input("there is no puzzle in the text"))
}

fn from_json(json: &Value) -> Result<Puzzle, Refusal> {
    let text = json.to_string();
    let puzzle = sizes::reader(&text).format(Format::Json).puzzles().next().transpose()?;
    let puzzle = puzzle.ok_or_else(|| Refusal::bad_input("there is no puzzle in the request"))?;
    sizes::check_puzzle(&puzzle)?;
    Ok(puzzle)
}

fn replay<'a>(puzzle: &'a Puzzle, presses: &[usize]) -> Result<Play<'a>, Refusal> {
    sizes::check_presses(presses.len())?;
    let mut play = puzzle.play();
    presses.iter().try_for_each(|&button| play.press(button)).map_err(Refusal::bad_input)?;
    Ok(play)
}

fn cells(board: &Board) -> Vec<Option<u8>> {
    board.cells().collect()
}

/// The goal's states, if it is a picture. It is written like a board, so it is read back as one.
fn goal_cells(puzzle: &Puzzle) -> Option<Vec<Option<u8>>> {
    let written = serde_json::to_value(puzzle).ok()?;
    let goal = written["goal"].as_array()?;
    let key = if puzzle.start().size().is_some() { "grid" } else { "cells" };
    let board = json!({ key: goal, "buttons": [[]], "states": puzzle.states() });
    Some(cells(board.to_string().parse::<Puzzle>().ok()?.start()))
}
