//! Answers for magnet tables: what `magnets --json` prints, the numbers of deadlocks, or the tables at rest.

use serde::{Deserialize, Deserializer};

use crate::error::Error;
use crate::format::json::Documents;
use crate::format::{Reader, Scanner};
use crate::magnets::Table;
use crate::words::say;

/// What someone says of a magnet table. Nothing in it has been verified.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct TableAnswer {
    /// The number of deadlocks.
    pub deadlocks: Option<usize>,
    /// How many magnets fall off at the north pole.
    pub fallen_north: Option<usize>,
    /// How many fall off at the south pole.
    pub fallen_south: Option<usize>,
    /// The table at rest.
    #[serde(default, deserialize_with = "settled_table")]
    pub settled: Option<Table>,
}

impl Reader<'_> {
    /// Whether the input begins as the JSON that is printed for a magnet table. It stays unread.
    pub fn has_table_report(&mut self) -> bool {
        self.scanner.look_ahead(|scanner| {
            (0..8).any(|_| scanner.advance_to_text() == Ok(true) && scanner.line().text().contains("\"deadlocks\":"))
        })
    }

    /// An answer for each of so many magnet tables: JSON reports, a number of deadlocks on each line (`3` or `#1 3`),
    /// or the tables at rest.
    ///
    /// # Errors
    /// If the text is not valid, or has another number of answers.
    pub fn table_answers(mut self, tables: usize) -> Result<Vec<TableAnswer>, Error> {
        let (mut answers, mut documents, memory) = (Vec::new(), Documents::default(), self.scanner.memory);
        if self.has_table_report() {
            while answers.len() <= tables {
                let Some(document) = documents.next(&mut self.scanner, memory)? else { break };
                answers.push(document.parse()?);
            }
        } else if let Some(counts) = self.scanner.look_ahead(|scanner| counts(scanner, tables))? {
            answers =
                counts.iter().map(|&count| TableAnswer { deadlocks: Some(count), ..Default::default() }).collect();
        } else {
            let settled = self.tables().map_err(|error| error.with_help(say!("answer-table-forms")))?;
            answers.extend(settled.into_iter().map(|table| TableAnswer { settled: Some(table), ..Default::default() }));
        }
        if answers.len() == tables {
            return Ok(answers);
        }
        Err(Error::new(say!("answer-table-count", tables)).at(1, 1).with_help(say!("answer-table-forms")))
    }
}

/// `None` unless there is one number for each table, and nothing else.
fn counts(scanner: &mut Scanner, tables: usize) -> Result<Option<Vec<usize>>, Error> {
    let mut counts = Vec::new();
    while counts.len() <= tables && scanner.advance_to_text()? {
        let label = format!("#{} ", counts.len() + 1);
        let text = scanner.line().text();
        let Ok(count) = text.strip_prefix(&label).unwrap_or(text).trim().parse() else { return Ok(None) };
        counts.push(count);
    }
    Ok(Some(counts).filter(|counts| counts.len() == tables))
}

fn settled_table<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Table>, D::Error> {
    let rows = Vec::<String>::deserialize(deserializer)?;
    let cells: Vec<u8> = rows.concat().bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
    Table::new(rows.len(), rows.first().map_or(0, String::len), &cells).map(Some).map_err(serde::de::Error::custom)
}
