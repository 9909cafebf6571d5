//! The JSON of a settled table. Its schema and its TypeScript type are derived from the struct, comments included.

use serde::{Serialize, Serializer};

use super::{Settled, Table};

/// As from `flipwise magnets --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Settled"))]
pub(crate) struct SettledJson<'a> {
    name: Option<&'a str>,
    rows: usize,
    columns: usize,
    deadlocks: usize,
    fallen_north: usize,
    fallen_south: usize,
    /// The rows of the table at rest.
    #[serde(serialize_with = "table_rows")]
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    settled: &'a Table,
}

impl Serialize for Settled {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rows, columns) = self.table().size();
        let json = SettledJson {
            name: self.table().name(),
            rows,
            columns,
            deadlocks: self.deadlocks(),
            fallen_north: self.fallen_north(),
            fallen_south: self.fallen_south(),
            settled: self.table(),
        };
        json.serialize(serializer)
    }
}

fn table_rows<S: Serializer>(table: &&Table, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq((0..table.size().0).map(|row| table.row_text(row, None)))
}
