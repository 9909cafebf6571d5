//! Magnet tables: streaming, counting and settling must agree.
#![no_main]

use flipwise_fuzz::{check_error, reader};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let settled = reader(text).tables().map(|tables| tables.iter().map(|table| table.settle().deadlocks()).collect());
    assert_eq!(settled, reader(text).deadlock_counts());
    settled.err().iter().for_each(check_error);
});
