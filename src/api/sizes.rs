//! How large a puzzle may be, so that no request but a search takes much time or memory.

use super::Refusal;
use crate::format::Reader;
use crate::magnets::Table;
use crate::model::{Ends, Puzzle};
use crate::words::say;

pub const MOST_SIDE: usize = 100;
pub const MOST_LISTED_CELLS: usize = 64;
const MOST_PRESSES: usize = 100_000;
const MOST_BUTTONS: usize = MOST_SIDE * MOST_SIDE;
const MOST_MASK_CELLS: usize = 15 * 15;
const MOST_WIRES_A_BUTTON: usize = 1000;
const MOST_WIRES: usize = 500_000;
const MOST_NAME_BYTES: usize = 1000;
/// A short header can announce a huge graph.
const READER_MEMORY: u64 = 32 << 20;

/// A reader that adds to `notes` what it has to say.
pub fn reader<'a>(text: &'a str, notes: &'a mut Vec<String>) -> Reader<'a> {
    Reader::new(text.as_bytes()).memory_limit(READER_MEMORY).on_note(|note| notes.push(note.to_string()))
}

pub fn check_puzzle(puzzle: &Puzzle) -> Result<(), Refusal> {
    let start = puzzle.start();
    let buttons = puzzle.button_count();
    match start.size() {
        Some(size) => check_sides(size)?,
        None => at_most(start.cell_count(), MOST_LISTED_CELLS, "switches")?,
    }
    check_name(puzzle.name())?;
    at_most(buttons, MOST_BUTTONS, "buttons")?;
    if puzzle.ends() != Ends::None {
        let longest_solution = buttons * usize::from(puzzle.most_states() - 1);
        at_most(longest_solution, MOST_PRESSES, "solution")?;
    }
    // A huge mask is slow to apply even where it reaches no cell.
    if let Some((pattern, _)) = puzzle.pattern() {
        at_most(pattern.reach(start.shape()), MOST_MASK_CELLS, "mask")?;
    }
    let mut wires = 0;
    for button in (0..buttons).filter(|&button| puzzle.has_button(button)) {
        let own_wires = puzzle.each_step(button, &mut Vec::new()).count();
        wires += own_wires;
        at_most(own_wires, MOST_WIRES_A_BUTTON, "button-wires")?;
        at_most(wires, MOST_WIRES, "wires")?;
    }
    Ok(())
}

pub fn check_table(table: &Table) -> Result<(), Refusal> {
    check_name(table.name())?;
    check_sides(table.size())
}

pub fn check_presses(presses: usize) -> Result<(), Refusal> {
    at_most(presses, MOST_PRESSES, "presses")
}

fn check_sides((rows, columns): (usize, usize)) -> Result<(), Refusal> {
    at_most(rows.max(columns), MOST_SIDE, "side")
}

fn check_name(name: Option<&str>) -> Result<(), Refusal> {
    at_most(name.map_or(0, str::len), MOST_NAME_BYTES, "name")
}

/// `what` chooses a variant of the message.
fn at_most(count: usize, limit: usize, what: &str) -> Result<(), Refusal> {
    if count <= limit {
        return Ok(());
    }
    Err(Refusal::bad_input(say!("page-too-large", limit, what)))
}
