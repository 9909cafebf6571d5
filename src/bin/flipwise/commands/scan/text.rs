//! The reading as text, and what is uncertain about it.

use flipwise::picture::Scan;
use flipwise::{first_few, say};

use crate::exit::tell;
use crate::input::UNSURE_SCAN;

/// A digit only where the state is known. Any other symbol makes `solve` refuse the text.
pub fn symbol(scan: &Scan, cell: usize) -> char {
    match scan.cells[cell] {
        _ if scan.located && scan.doubtful.binary_search(&cell).is_ok() => '?',
        None => '_',
        Some(state) => state_symbol(scan, state),
    }
}

fn state_symbol(scan: &Scan, state: u8) -> char {
    char::from(if has_letters(scan) { b'A' } else { b'0' } + state)
}

fn has_letters(scan: &Scan) -> bool {
    !(scan.ordered && scan.located)
}

pub fn grid(scan: &Scan) -> String {
    let (rows, columns) = scan.size;
    let title = if has_letters(scan) { UNSURE_SCAN } else { "" };
    // With its size stated, a row that has a `?` cannot be skipped as a title.
    let mut text = if scan.is_sure() { String::new() } else { format!("{title}{rows}x{columns}\n") };
    for row in 0..rows {
        text.extend((0..columns).map(|column| symbol(scan, row * columns + column)));
        text.push('\n');
    }
    text
}

/// Says what is not known and how to settle it, or else which flags `solve` needs.
pub fn tell_doubts(scan: &Scan, colours: &[Option<String>]) {
    let (rows, columns) = scan.size;
    let place = |cell: usize| format!("{},{}", cell / columns + 1, cell % columns + 1);
    if !scan.located {
        let corners: Vec<String> = scan.corners.as_flattened().iter().map(|pixels| format!("{pixels:.0}")).collect();
        tell(&say!("scan-grid-in-doubt", rows, columns, corners = corners.join(",")));
    } else if !scan.doubtful.is_empty() {
        let places = first_few(scan.doubtful.iter().map(|&cell| place(cell)), " ");
        tell(&say!("scan-cells-in-doubt", cells = scan.doubtful.len(), places));
    }
    if !scan.ordered {
        let example = |(state, colour): (u8, &Option<String>)| {
            let in_state = (0..scan.cells.len()).filter(|&cell| scan.cells[cell] == Some(state));
            let place = place(in_state.min_by_key(|cell| scan.doubtful.binary_search(cell).is_ok())?);
            Some(say!("scan-colour-at", symbol = state_symbol(scan, state), colour = colour.as_ref()?, place))
        };
        let examples: Vec<String> = (0..).zip(colours).filter_map(example).collect();
        tell(&say!("scan-order-unknown", colours = examples.join("; "), shown = examples.len()));
    }
    let states = Some(colours.len()).filter(|&states| states > 2).map(|states| format!("--states {states}"));
    let flags: Vec<String> = states.into_iter().chain(scan.hexagonal.then(|| "--pattern hex".to_owned())).collect();
    if scan.is_sure() && !flags.is_empty() {
        tell(&say!("scan-solve-with", flags = flags.join(" ")));
    }
}
