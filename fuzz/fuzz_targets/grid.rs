//! Grid text. The first byte chooses the number of states and the lit symbol.
#![no_main]

use flipwise::{Format, Rules};
use flipwise_fuzz::{check_puzzles, reader};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    let states = [2, 3, 10, 255][usize::from(choice % 4)];
    let on = [None, None, None, Some('b'), Some('-'), Some('_'), Some('1'), Some('●')][usize::from(choice / 4 % 8)];
    check_puzzles(reader(text).format(Format::Grid).rules(Rules::new().states(states)).on_symbol(on).puzzles());
});
