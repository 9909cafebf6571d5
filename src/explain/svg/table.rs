//! A magnet table before and after.

use super::canvas::Canvas;
use super::placement::{CELL, Placement};
use crate::magnets::Table;
use crate::words::say;

pub(super) fn draw(table: &Table) -> String {
    let (settled, (rows, columns)) = (table.settle(), table.size());
    let mut canvas = Canvas::new(table.name(), &say!("count-deadlocks", deadlocks = settled.deadlocks()));
    let grid = Placement { corner: (0, 0), shape: table.size(), stagger: None };
    let grids = canvas.grids(&[say!("svg-before"), say!("svg-after")], grid);
    for (grid, shown) in grids.iter().zip([table, settled.table()]) {
        canvas.rectangle("felt", grid.corner, (columns * CELL, rows * CELL));
        for cell in 0..rows * columns {
            magnet(&mut canvas, grid.centre(cell), shown.get(cell / columns, cell % columns));
        }
    }
    let (x, y) = grids[1].corner;
    for place in table.deadlock_places() {
        outline(&mut canvas, (x + place.column * CELL, y + place.ones.start * CELL), place.twos.end - place.ones.start);
    }
    canvas.key(&say!("svg-ones", fallen = settled.fallen_south()), &|canvas, at| magnet(canvas, at, 1));
    canvas.key(&say!("svg-twos", fallen = settled.fallen_north()), &|canvas, at| magnet(canvas, at, 2));
    canvas.key(&say!("svg-deadlock"), &|canvas, _| outline(canvas, (0, 0), 1));
    canvas.finish()
}

/// It points the way that it slides.
fn magnet(canvas: &mut Canvas, (x, y): (usize, usize), kind: u8) {
    let (class, shape, label_y) = match kind {
        1 => ("one", "m-13-14h26v17l-13 12-13-12z", y - 2),
        2 => ("two", "m-13 14h26v-17l-13-12-13 12z", y + 2),
        _ => return,
    };
    canvas.add(format!(r#"<path class="{class}" d="M{x} {y}{shape}"/>"#));
    canvas.label("number light", (x, label_y), &kind.to_string());
}

fn outline(canvas: &mut Canvas, (x, y): (usize, usize), cells: usize) {
    canvas.rectangle("jam", (x + 3, y + 2), (CELL - 6, cells * CELL - 4));
}
