//! Reading a board from a picture: a screenshot beside decoding it, and a large photo in WebAssembly.

use std::io::Cursor;
use std::time::Instant;

use flipwise::picture::{Clues, Picture, scan};
use image::{ImageFormat, Rgba, RgbaImage};
use serde_json::{Value, json};

use crate::measure::{Bench, Ours, PEERS, median, once, succeeds, words};
use crate::table::time;

const BOARD: [&str; 5] = ["01100", "10010", "00111", "10000", "11010"];
const RUNS: usize = 11;
const WASM_RUNS: usize = 5;

pub fn run(bench: &mut Bench) {
    let mut png = Cursor::new(Vec::new());
    screenshot().write_to(&mut png, ImageFormat::Png).expect("it can be encoded");
    let (mut decoding, mut reading) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let start = Instant::now();
        let image = image::load_from_memory(png.get_ref()).expect("it can be decoded");
        decoding.push(start.elapsed().as_secs_f64());
        let start = Instant::now();
        let picture = Picture::new(image.width(), image.height(), image.as_bytes()).expect("the size fits");
        let found = scan(&picture, &Clues::default()).expect("it is valid").expect("it has a board");
        reading.push(start.elapsed().as_secs_f64());
        assert!(found.is_sure() && found.rows() == BOARD);
    }
    bench.record("reading a 1920x1080 screenshot", &Ours::took(median(reading)), "decoding its PNG", median(decoding));
    let (whole, _) = bench.time_with(&["scan", &bench.file("screenshot.png", png.get_ref())], &[]);
    bench.results.figure("`flipwise scan` on that file, from start to exit", time(whole.seconds));

    let photo = photo();
    let (script, file) = (format!("{PEERS}/picture.mjs"), bench.file("photo.rgba", photo.as_raw()));
    let command = ["node", &script, &file, &photo.width().to_string()];
    if !succeeds(&command) {
        return eprintln!("  skipped: run bindings/wasm/build first, which builds the npm package");
    }
    let seconds = (0..WASM_RUNS).map(|_| {
        let run: Value = serde_json::from_str(&once(&words(&command)).output).expect("it prints JSON");
        assert_eq!(run["grid"], json!(BOARD));
        run["seconds"].as_f64().expect("a number")
    });
    bench.results.figure("a 12-megapixel photo in WebAssembly, just after loading", time(median(seconds.collect())));
}

/// The colour at a point of the board, in cells from its top left corner.
fn board_at(x: f64, y: f64) -> Option<[u8; 3]> {
    let is_within = |margin: f64| [x, y].iter().all(|along| (-margin..5.0 + margin).contains(along));
    let is_in_gap = [x, y].iter().any(|along| (along.fract() - 0.5).abs() > 0.44);
    if is_within(0.0) && !is_in_gap {
        Some(if BOARD[y as usize].as_bytes()[x as usize] == b'1' { [240, 195, 70] } else { [52, 58, 78] })
    } else {
        is_within(0.2).then_some([14, 16, 24])
    }
}

/// From 0 to 255, and always the same for the same place.
fn noise(x: u32, y: u32) -> u8 {
    let mixed = (u64::from(x) << 32 | u64::from(y)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 56) as u8
}

/// A game in front of a window full of text and a grainy wallpaper.
fn screenshot() -> RgbaImage {
    RgbaImage::from_fn(1920, 1080, |x, y| {
        let is_ink = y % 24 < 12 && x % 10 < 8 && noise(x / 10, y / 24) > 40 && noise(x / 2, y / 2) > 128;
        let wallpaper = [40, (y / 8) as u8 + noise(x, y) / 32, (x / 12) as u8];
        let behind = if x < 1100 { [if is_ink { 30 } else { 250 }; 3] } else { wallpaper };
        let [red, green, blue] =
            board_at((f64::from(x) - 900.0) / 80.0, (f64::from(y) - 300.0) / 80.0).unwrap_or(behind);
        Rgba([red, green, blue, 255])
    })
}

/// Tilted, in perspective, unevenly lit and noisy.
fn photo() -> RgbaImage {
    RgbaImage::from_fn(4000, 3000, |x, y| {
        let (right, down) = ((f64::from(x) - 2000.0) / 380.0, (f64::from(y) - 1500.0) / 380.0);
        let nearness = 1.0 + 0.03 * down;
        let colour = board_at((right + 0.12 * down) / nearness + 2.5, (down - 0.12 * right) / nearness + 2.5);
        let exposed = |channel: u8| (f64::from(channel) * (0.85 + 0.03 * right)) as u8 + noise(x, y) / 16;
        let [red, green, blue] = colour.unwrap_or([150, 115, 80]).map(exposed);
        Rgba([red, green, blue, 255])
    })
}
