//! The request `magnets`.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::puzzle::first_of;
use super::{Refusal, reply, sizes};
use crate::explain;
use crate::magnets::{Deadlock, Settled, Table};
use crate::request::jobs::MagnetsOptions;
use crate::words::say;

/// The job's `rows` may stand in for the text.
#[derive(Deserialize)]
pub struct Request {
    text: Option<String>,
    name: Option<String>,
}

#[derive(Serialize)]
struct Settling {
    report: Settled,
    frames: Vec<Vec<String>>,
    deadlocks: Vec<Value>,
    text: String,
    explanation: String,
    svg: String,
    notes: Vec<String>,
}

pub fn settle(rows: MagnetsOptions, request: Request) -> Result<String, Refusal> {
    let mut notes = Vec::new();
    let table = match (rows.table_of_rows(request.text.is_some())?, request.text) {
        (Some(table), _) => table,
        (None, Some(text)) => first_of(sizes::reader(&text, &mut notes).tables()?, "table", &mut notes)?,
        (None, None) => return Err(Refusal::bad_input(say!("request-no-input"))),
    };
    let name = request.name.or_else(|| table.name().map(str::to_owned));
    let table = table.named(name);
    sizes::check_table(&table)?;
    let report = table.settle();
    reply(&Settling {
        frames: (0..=report.ticks()).map(|tick| rows_of(&table.after(tick))).collect(),
        report,
        deadlocks: table.deadlock_places().iter().map(place).collect(),
        text: text_of(&table),
        explanation: explain::table_steps(&table),
        svg: explain::table_svg(&table)?,
        notes,
    })
}

pub fn rows_of(table: &Table) -> Vec<String> {
    (0..table.size().0).map(|row| table.row_text(row, None)).collect()
}

/// The table as a file. Its size comes first, since a first row of two numbers might be taken for that.
/// A name that would not be read back as one, such as `102`, is left out.
fn text_of(table: &Table) -> String {
    let (rows, columns) = table.size();
    let plain = format!("{rows}x{columns}\n{table}");
    let titled = table.name().map(|name| format!("{name}\n{plain}"));
    titled.filter(|text| text.parse().as_ref() == Ok(table)).unwrap_or(plain)
}

fn place(deadlock: &Deadlock) -> Value {
    let Deadlock { column, ones, twos, .. } = deadlock;
    json!({ "column": column, "row": ones.start, "length": ones.len() + twos.len() })
}
