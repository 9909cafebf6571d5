//! The value of `--size`: one size, or ranges of them.

use std::ops::RangeInclusive;

use flipwise::request::flags;

#[derive(Clone)]
pub struct Sizes {
    rows: RangeInclusive<usize>,
    /// `None` for squares.
    columns: Option<RangeInclusive<usize>>,
    pub is_range: bool,
}

impl Sizes {
    pub fn parse(text: &str) -> Result<Self, String> {
        let sides = |text: &str| {
            let sides = flags::range(text).filter(|sides| *sides.start() > 0);
            sides.ok_or("write rows and columns such as 5x6, or rising ranges such as 1..100 or 5x1..100")
        };
        let (rows, columns) = match text.split_once(['x', 'X', '×']) {
            Some((rows, columns)) => (sides(rows)?, Some(sides(columns)?)),
            None => (sides(text)?, None),
        };
        Ok(Self { rows, columns, is_range: text.contains("..") })
    }

    pub fn count(&self) -> u64 {
        let length = |sides: &RangeInclusive<usize>| (sides.end() - sides.start() + 1) as u64;
        length(&self.rows).saturating_mul(self.columns.as_ref().map_or(1, length))
    }

    pub fn each(&self) -> impl Iterator<Item = (usize, usize)> {
        let with_columns = |rows| self.columns.clone().unwrap_or(rows..=rows).map(move |columns| (rows, columns));
        self.rows.clone().flat_map(with_columns)
    }
}
