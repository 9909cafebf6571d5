//! Hexagons as they look, in staggered rows or columns, and the slanted grid that holds them.
//!
//! ```text
//!  a b     _ab        b      ab_
//! c d e    cde      a   c    fdc
//!  f g     fg_        d      _ge
//!                   f   e
//!                     g
//! ```

use textwrap::core::display_width;

use super::cells::{Cell, Form, TextRow};
use super::{Alphabet, Planes};
use crate::error::Error;
use crate::model::Stagger;
use crate::words::say;

/// A cell and where it is drawn: its line, and twice the column of its middle.
#[derive(Clone, Copy)]
struct Drawn<'a> {
    cell: &'a Cell,
    line: isize,
    middle: isize,
    width: isize,
}

fn drawn(row: &TextRow, line: isize) -> impl Iterator<Item = Drawn<'_>> {
    let (mut end, mut column) = (0, 0);
    row.cells.iter().map(move |cell| {
        let before = display_width(&cell.line.raw[end..cell.range.start].replace('\t', "        ")) as isize;
        let width = display_width(cell.text()) as isize;
        (end, column) = (cell.range.end, column + before + width);
        Drawn { cell, line, middle: 2 * column - width, width }
    })
}

/// Whether the rows begin at different places. Numbers may be lined up by either end.
pub(super) fn is_staggered(rows: &[TextRow]) -> bool {
    let firsts = || rows.iter().filter_map(|row| drawn(row, 0).next());
    let differ = |side: isize| {
        firsts().zip(firsts().skip(1)).any(|(a, b)| a.middle + side * a.width != b.middle + side * b.width)
    };
    rows.iter().all(|row| matches!(row.form, Form::Packed | Form::Spaced)) && differ(-1) && differ(1)
}

/// The slanted grid, with holes round the cells.
pub(super) fn read(rows: &[TextRow], alphabet: &mut Alphabet, memory: usize) -> Result<(Planes, Stagger), Error> {
    let cells: Vec<Drawn> = rows.iter().zip(0..).flat_map(|(row, line)| drawn(row, line)).collect();
    let states = cells.iter().map(|drawn| alphabet.read_cell(drawn.cell)).collect::<Result<Vec<_>, _>>()?;
    let neighbours =
        || cells.windows(2).filter(|pair| pair[0].line == pair[1].line).map(|pair| pair[1].middle - pair[0].middle);
    let pitch = commonest(neighbours()).unwrap_or(2 * (cells[1].middle - cells[0].middle).abs()).max(1);
    // Each line is shifted by half a pitch against the one above. The middle line is the measure of the others.
    let origin = cells[cells.len() / 2];
    let place = |drawn: &Drawn| {
        let (offset, y) = (2 * (drawn.middle - origin.middle), drawn.line - origin.line);
        let x = (2 * offset + pitch).div_euclid(2 * pitch);
        let is_in_place = 3 * (offset - x * pitch).abs() <= pitch && (x + y) % 2 == 0;
        is_in_place.then_some((x, y)).ok_or_else(|| out_of_place(drawn.cell))
    };
    let places = cells.iter().map(place).collect::<Result<Vec<_>, _>>()?;
    let widest = cells.iter().map(|drawn| drawn.width).max().unwrap_or(1);
    let is_double_spaced = rows[1].whole.line.number > rows[0].whole.line.number + 1;
    let stagger = match (pitch / 2 - widest, extent(places.iter().map(|&(x, _)| x)).1) {
        (spaces, _) if spaces <= 2 || is_double_spaced || is_regular_in_rows(&places) => Stagger::Rows,
        (spaces, columns) if spaces >= 5 || rows.len() > columns => Stagger::Columns,
        _ => return Err(rows[0].error(say!("grid-rows-or-columns")).with_help(say!("grid-rows-or-columns-help"))),
    };
    let slant = |(x, y): (isize, isize)| if stagger == Stagger::Rows { (y, (x - y) / 2) } else { ((x + y) / 2, x) };
    let slanted: Vec<_> = places.into_iter().map(slant).collect();
    let ((top, height), (left, width)) = (extent(slanted.iter().map(|at| at.0)), extent(slanted.iter().map(|at| at.1)));
    let too_large = || rows[0].whole.line.over_memory_limit("input");
    if height.saturating_mul(width) > memory / 8 {
        return Err(too_large());
    }
    let mut grid = vec![None; height * width];
    for (((row, column), state), drawn) in slanted.into_iter().zip(states).zip(&cells) {
        if grid[(row - top) as usize * width + (column - left) as usize].replace(state).is_some() {
            return Err(out_of_place(drawn.cell));
        }
    }
    let (mut stored, mut row) = (Planes::default(), Planes::default());
    for states in grid.chunks(width) {
        row.reset();
        states.iter().for_each(|state| row.push_cell(state.flatten()));
        stored.append(&row, memory).then_some(()).ok_or_else(too_large)?;
    }
    Ok((stored, stagger))
}

pub(super) fn out_of_place(cell: &Cell) -> Error {
    cell.error(say!("grid-off-honeycomb")).with_help(say!("grid-honeycomb-help"))
}

/// The least of the values that come most often.
fn commonest(values: impl Iterator<Item = isize>) -> Option<isize> {
    let mut values: Vec<isize> = values.collect();
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).rev().max_by_key(|same| same.len()).map(|same| same[0])
}

/// The least value, and how many there can be from it to the greatest.
fn extent(values: impl Iterator<Item = isize> + Clone) -> (isize, usize) {
    let least = values.clone().min().unwrap_or(0);
    (least, values.max().map_or(0, |most| most.abs_diff(least) + 1))
}

/// Whether staggered rows would be as long in all three directions, as a hexagon or a triangle is.
fn is_regular_in_rows(places: &[(isize, isize)]) -> bool {
    let along = |direction: fn(isize, isize) -> isize| extent(places.iter().map(|&(x, y)| direction(x, y))).1;
    let lines = along(|_, y| y);
    lines == along(|x, y| (x - y) / 2) && lines == along(|x, y| (x + y) / 2)
}
