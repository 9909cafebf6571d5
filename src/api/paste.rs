//! The request `paste`: text of any kind, and the view that it belongs in.
//!
//! The text is read as the command line reads it: as a table in the view of magnets, and otherwise as puzzles. If
//! that fails, the error stands, and each other reading that would succeed is offered as a choice. Only a
//! judge's input that can be nothing else is read without asking.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Refusal, magnets, puzzle, reply, sizes};
use crate::error::Choice;
use crate::judge::Problem;
use crate::model::{Puzzle, Rules, States};
use crate::request::{ReadingOptions, Setup};
use crate::words::say;

const MOST_PASTED: usize = 5000;

#[derive(Clone, Deserialize)]
pub struct Request {
    text: String,
    /// A format, a judge's problem, or `magnets`.
    from: Option<String>,
    #[serde(default)]
    view: View,
    /// A puzzle whose rules apply if the text is a plain board.
    rules_of: Option<Value>,
    // The rest come from choices.
    symbols: Option<Vec<String>>,
    states: Option<u8>,
    /// Its `format` overrides `from`.
    #[serde(skip)]
    reading: ReadingOptions,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum View {
    #[default]
    Lights,
    Switches,
    Magnets,
}

/// A view, and what a link to that view holds.
#[derive(Serialize)]
#[serde(tag = "view", content = "data", rename_all = "lowercase")]
enum Item {
    Lights(Puzzle),
    Switches(Puzzle),
    Magnets { name: Option<String>, rows: Vec<String> },
}

#[derive(Serialize)]
struct Pasted {
    #[serde(flatten)]
    first: Item,
    more: Vec<Item>,
    notes: Vec<String>,
}

pub fn read(reading: ReadingOptions, request: Request) -> Result<String, Refusal> {
    let request = Request { reading, ..request };
    reply(&match request.reading.format.as_deref().or(request.from.as_deref()).unwrap_or("auto") {
        "auto" => request.in_its_view()?,
        from => request.read_as(from)?,
    })
}

impl Request {
    fn in_its_view(&self) -> Result<Pasted, Refusal> {
        let has_chosen_board =
            self.states.is_some() || self.reading.on.is_some() || self.symbols.is_some() || self.reading.key.is_some();
        let is_table = self.view == View::Magnets && !has_chosen_board && self.text.contains(['0', '1', '2']);
        let own = self.read_as(if is_table { "magnets" } else { "auto" });
        // The input of a problem about switches is numbers alone, which may happen to make a rectangle too.
        if own.is_ok() && self.view != View::Switches {
            return own;
        }
        let problems = Problem::all().filter(|problem| !problem.has_tables()).map(Problem::name);
        let mut inputs: Vec<_> = problems.filter_map(|problem| Some((problem, self.read_as(problem).ok()?))).collect();
        let as_input = |(problem, mut pasted): (&str, Pasted)| {
            pasted.notes.push(say!("page-read-as-problem", problem));
            Ok(pasted)
        };
        let mut error = match own {
            Ok(_) if matches!(inputs[..], [(_, Pasted { first: Item::Switches(_), .. })]) => {
                return as_input(inputs.remove(0));
            }
            Err(Refusal::BadInput(error)) if error.position().is_some() => error,
            own => return own,
        };
        let mut choices = std::mem::take(error.choices_mut());
        if choices.is_empty() {
            match self.read_as(if is_table { "auto" } else { "magnets" }) {
                // No typo makes such a puzzle of a table.
                Ok(puzzle) if is_table => return Ok(puzzle),
                Ok(_) => {
                    choices.push(Choice { label: say!("page-choose-magnets"), options: json!({ "from": "magnets" }) })
                }
                Err(_) => {}
            }
            let fits = |&states: &u8| Self { states: Some(states), ..self.clone() }.read_as("auto").is_ok();
            let offer =
                |states| Choice { label: say!("page-choose-states", states), options: json!({ "states": states }) };
            choices.extend((3..=10).find(fits).map(offer));
        }
        if choices.is_empty() && inputs.len() == 1 {
            return as_input(inputs.remove(0));
        }
        let offer =
            |(problem, _)| Choice { label: say!("page-choose-problem", problem), options: json!({ "from": problem }) };
        choices.extend(inputs.into_iter().map(offer));
        *error.choices_mut() = choices;
        Err(error.into())
    }

    fn read_as(&self, from: &str) -> Result<Pasted, Refusal> {
        let mut notes = Vec::new();
        let items: Vec<Result<Item, Refusal>> = if from == "magnets" {
            let tables = Setup::for_reading(self.reading_as("auto"))?.tables(sizes::reader(&self.text, &mut notes))?;
            let item = |table| {
                sizes::check_table(&table)?;
                Ok(Item::Magnets { name: table.name().map(str::to_owned), rows: magnets::rows_of(&table) })
            };
            tables.into_iter().take(MOST_PASTED + 1).map(item).collect()
        } else {
            let item = |puzzle: Puzzle| {
                sizes::check_puzzle(&puzzle)?;
                Ok(if puzzle.start().size().is_some() { Item::Lights(puzzle) } else { Item::Switches(puzzle) })
            };
            self.puzzles_under_right_rules(from, &mut notes)?.into_iter().map(item).collect()
        };
        if items.len() > MOST_PASTED {
            return Err(Refusal::bad_input(say!("page-too-many-pasted", most = MOST_PASTED)));
        }
        let mut items = items.into_iter();
        let first = items.next().ok_or_else(|| Refusal::bad_input(say!("page-no-puzzle")))??;
        Ok(Pasted { first, more: items.collect::<Result<_, _>>()?, notes })
    }

    fn reading_as(&self, from: &str) -> ReadingOptions {
        ReadingOptions { format: Some(from.to_owned()), ..self.reading.clone() }
    }

    /// Rules that the text states are never dropped for the present ones.
    fn puzzles_under_right_rules(&self, from: &str, notes: &mut Vec<String>) -> Result<Vec<Puzzle>, Refusal> {
        let read =
            |rules, notes: &mut _| puzzle::read(&self.text, self.reading_as(from), rules, MOST_PASTED + 1, notes);
        let symbols = self.symbols.as_deref().map(Into::into);
        let chosen = Rules { states: self.states.map(States::All), symbols, ..Rules::new() };
        let Some(present) = self.rules_of.as_ref().map(puzzle::from_json).transpose()? else {
            return Ok(read(chosen, notes)?);
        };
        let has_own_wiring =
            |puzzle: &Puzzle| puzzle.pattern().is_none_or(|(pattern, wrap)| wrap || !pattern.is_plus());
        let mut own_notes = Vec::new();
        let stated = match read(Rules::new(), &mut own_notes) {
            Ok(own) => {
                Some(own).filter(|own| !own.iter().all(Puzzle::has_default_rules) || from.parse::<Problem>().is_ok())
            }
            // It may lack only the number of states.
            Err(_) => {
                let own = read(Rules::new().states(present.most_states()), &mut own_notes);
                own.ok().filter(|own| own.iter().any(has_own_wiring))
            }
        };
        let Some(own) = stated else { return Ok(read(chosen.or(&present.rules()), notes)?) };
        own_notes.push(say!("page-own-rules"));
        *notes = own_notes;
        Ok(own)
    }
}
