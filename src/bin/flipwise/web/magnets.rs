//! The route for magnet tables.

use axum::body::Bytes;
use flipwise::{Deadlock, Table, explain};
use serde::Deserialize;
use serde_json::{Value, json};

use super::work::{self, Reply};
use super::{Refusal, sizes};

/// Either `text` or `rows`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    text: Option<String>,
    rows: Option<Vec<String>>,
    name: Option<String>,
}

pub async fn settle(body: Bytes) -> Reply {
    work::quick(move || {
        let (request, mut notes): (Request, _) = (work::parse(&body)?, Vec::new());
        let table = match (request.text, request.rows) {
            (Some(text), None) => from_text(&text, &mut notes)?,
            (None, Some(rows)) => from_rows(&rows)?,
            _ => return Err(Refusal::bad_input("give either \"text\" or \"rows\"")),
        };
        let name = request.name.or_else(|| table.name().map(str::to_owned));
        let table = table.named(name);
        sizes::check_table(&table)?;
        let settled = table.settle();
        let frames = (0..=settled.ticks()).map(|tick| rows_of(&table.after(tick)));
        Ok(json!({
            "report": settled,
            "frames": Vec::from_iter(frames),
            "deadlocks": Vec::from_iter(table.deadlock_places().iter().map(place)),
            "explanation": explain::table_steps(&table),
            "svg": explain::table_svg(&table)?,
            "notes": notes,
        }))
    })
    .await
}

fn from_text(text: &str, notes: &mut Vec<String>) -> Result<Table, Refusal> {
    let tables = sizes::reader(text).on_note(|note| notes.push(note.to_owned())).tables()?;
    if tables.len() > 1 {
        notes.push("the text has several tables, and this is the first".into());
    }
    tables.into_iter().next().ok_or_else(|| Refusal::bad_input("there is no table in the text"))
}

fn from_rows(rows: &[String]) -> Result<Table, Refusal> {
    let columns = rows.first().map_or(0, String::len);
    let is_valid = |row: &String| row.len() == columns && row.bytes().all(|b| b"012".contains(&b));
    if columns == 0 || !rows.iter().all(is_valid) {
        return Err(Refusal::bad_input("the rows must be strings of 0, 1 and 2, all of one length"));
    }
    let cells: Vec<u8> = rows.iter().flat_map(|row| row.bytes()).map(|digit| digit - b'0').collect();
    Ok(Table::new(rows.len(), columns, &cells)?)
}

fn rows_of(table: &Table) -> Vec<String> {
    let (rows, columns) = table.size();
    let row = |row| (0..columns).map(|column| char::from(b'0' + table.get(row, column))).collect();
    (0..rows).map(row).collect()
}

fn place(deadlock: &Deadlock) -> Value {
    let Deadlock { column, ones, twos, .. } = deadlock;
    json!({ "column": column, "row": ones.start, "length": ones.len() + twos.len() })
}
