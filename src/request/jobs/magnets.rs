//! The job `magnets`.

use serde::Deserialize;

use crate::error::Error;
use crate::magnets::Table;
use crate::request::{Call, Refusal};
use crate::words::say;

#[derive(Deserialize)]
pub struct MagnetsOptions {
    /// The table in place of a text. None of its rows can be taken for a size or a title.
    pub(super) rows: Option<Vec<TableRow>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a row of 0, 1 and 2, as text or as a list")]
pub(super) enum TableRow {
    Text(String),
    List(Vec<u8>),
}

impl TableRow {
    /// `None` if there is anything but magnets and empty cells in it.
    fn cells(self) -> Option<Vec<u8>> {
        let cells: Vec<u8> = match self {
            Self::Text(text) => text.split_whitespace().flat_map(str::bytes).map(|c| c.wrapping_sub(b'0')).collect(),
            Self::List(cells) => cells,
        };
        (!cells.is_empty() && cells.iter().all(|&cell| cell <= 2)).then_some(cells)
    }
}

impl MagnetsOptions {
    /// The table of the rows, or else of the input.
    pub fn read(self, call: &Call) -> Result<Table, Error> {
        self.table_of_rows(call.has_input())?.map_or_else(|| call.table(), Ok)
    }

    /// `None` if there are no rows. Beside a text they are refused.
    pub(crate) fn table_of_rows(self, has_text: bool) -> Result<Option<Table>, Error> {
        let Some(rows) = self.rows else { return Ok(None) };
        if has_text {
            return Err(Error::new(say!("request-text-and-rows")));
        }
        let (height, mut table, mut first_width) = (rows.len(), Vec::new(), None);
        for (cells, row) in rows.into_iter().map(TableRow::cells).zip(1usize..) {
            let cells = cells.ok_or_else(|| Error::new(say!("request-bad-table-row", row)))?;
            let first = *first_width.get_or_insert(cells.len());
            if cells.len() != first {
                return Err(Error::new(say!("request-short-table-row", row, cells = cells.len(), first)));
            }
            table.extend(cells);
        }
        Table::new(height, first_width.unwrap_or(0), &table).map(Some)
    }
}

pub(super) fn magnets(mut call: Call) -> Result<String, Refusal> {
    let table = call.options::<MagnetsOptions>()?.read(&call)?;
    call.reply(&table.settle())
}
