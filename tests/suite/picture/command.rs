//! `flipwise scan`, and the job behind the other front ends.

use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flipwise::{Limits, api};
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ExtendedColorType, ImageEncoder, ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};

use super::BOARD;
use super::scene::{DARK, Scene, YELLOW};
use crate::common::run;

const TEXT: &str = "01100\n10010\n00111\n10000\n";
const FORMATS: [ImageFormat; 4] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn png(scene: &Scene) -> Vec<u8> {
    encoded(scene.draw(), ImageFormat::Png)
}

#[test]
fn each_format_gives_text_for_solve_and_is_refused_when_cut_short() {
    let image = Scene::plain(&BOARD).draw();
    let deep = encoded(DynamicImage::from(image.clone()).into_rgba16(), ImageFormat::Png);
    for file in FORMATS.map(|format| encoded(image.clone(), format)).into_iter().chain([deep]) {
        let scanned = run("scan", &file);
        assert_eq!((scanned.code, &*scanned.out, &*scanned.err), (0, TEXT, ""));
        for length in [20, file.len() * 3 / 4] {
            let cut = run("scan", &file[..length]);
            assert!(cut.code == 2 && cut.out.is_empty() && cut.err.contains("cut short"), "{length}: {cut:?}");
        }
    }
    assert_eq!(run("solve --count", TEXT).code, 0);
}

#[test]
fn a_picture_is_turned_upright_by_its_exif() {
    let image = DynamicImage::from(Scene::plain(&BOARD).draw());
    // Each orientation is its own inverse, but for the two quarter turns.
    for (tag, inverse) in (1..=8).zip([1, 2, 3, 4, 5, 8, 7, 6]) {
        let mut stored = image.clone();
        stored.apply_orientation(Orientation::from_exif(inverse).unwrap());
        let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".as_slice(), &[tag, 0, 0, 0, 0, 0, 0, 0]].concat();
        let mut file = Vec::new();
        let mut encoder = PngEncoder::new(&mut file);
        encoder.set_exif_metadata(exif).unwrap();
        encoder.write_image(stored.as_bytes(), stored.width(), stored.height(), ExtendedColorType::Rgb8).unwrap();
        assert_eq!(run("scan --size 4x5 --corners 85,85,205,85,205,175,85,175", file).out, TEXT, "orientation {tag}");
    }
}

#[test]
fn what_is_not_sure_exits_with_3_and_is_refused_by_solve() {
    let white_and_blue = Scene { palette: vec![[240.; 3], [40., 120., 230.]], ..Scene::plain(&BOARD) };
    let faded = Scene { palette: vec![DARK, YELLOW, [140., 125., 75.]], ..Scene::plain(&["2110", "1001", "0011"]) };
    let no_board = encoded(RgbImage::from_fn(90, 90, |x, _| Rgb([x as u8; 3])), ImageFormat::Png);
    for (file, text, remark) in [
        (
            png(&white_and_blue),
            "undecided by flipwise scan\n4x5\nABBAA\nBAABA\nAABBB\nBAAAA\n",
            "A is #f0f0f0, as at 1,1; B is #2878e6, as at 1,2",
        ),
        (png(&faded), "3x4\n?110\n1001\n0011\n", "no colour fits 1 cell well: 1,1"),
        (png(&Scene::plain(&["111"; 3])), "undecided by flipwise scan\n3x3\nAAA\nAAA\nAAA\n", "--order _"),
        (
            png(&Scene::plain(&["0110", "1001"])),
            "undecided by flipwise scan\n2x4\nABBA\nBAAB\n",
            "--size 2x4 --corners 85,85,175,85,175,115,85,115",
        ),
        (no_board.clone(), "undecided by flipwise scan\n", "no board was found"),
    ] {
        let scanned = run("scan", file);
        assert!(scanned.code == 3 && scanned.out == text && scanned.err.contains(remark), "{scanned:?}");
        let solved = run("solve", text);
        let points_back = solved.err.contains("scan could not settle");
        assert!(solved.code == 2 && points_back == text.starts_with("undecided"), "{solved:?}");
    }
    let as_json = run("scan --json", no_board);
    assert_eq!((as_json.code, &as_json.json()["puzzle"]), (3, &Value::Null));
    assert_eq!(run("scan --order 1,1 -", png(&white_and_blue)).out, TEXT);
}

#[test]
fn a_wrong_size_is_named_as_the_cause() {
    let scanned = run("scan examples/screenshot.png --size 4x4", "");
    assert!(scanned.code == 3 && scanned.err.contains("no 4x4 board was found; --size is"), "{scanned:?}");
}

#[test]
fn the_command_and_the_job_give_the_same_json_and_its_puzzle_can_be_solved() {
    let scene = Scene::plain(&["012", "120", "211"]);
    let scanned = run("scan --json --order 1,1 1,2 1,3", png(&scene)).json();
    assert_eq!(scanned["puzzle"], json!({"grid": ["012", "120", "211"], "states": 3}));
    assert_eq!(scanned["colours"], json!(["#343a4e", "#ffcc46", "#d73232"]));
    assert_eq!(run("solve --count", scanned["puzzle"].to_string()).code, 0);

    let image = scene.draw();
    let (input, order) = (BASE64_STANDARD.encode(image.as_raw()), [[0, 0], [0, 1], [0, 2]]);
    let body = json!({"input": input, "width": image.width(), "height": image.height(), "states": 3, "order": order});
    let reply = api::respond("jobs/scan", body.to_string().as_bytes(), Limits::new()).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&reply).unwrap(), scanned);
}

#[test]
fn the_svg_has_the_picture_and_a_mark_on_each_cell() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("reading.svg");
    let scene = Scene::plain(&BOARD);
    assert_eq!(run(&format!("scan --svg '{}'", path.display()), png(&scene)).code, 0);
    let svg = std::fs::read_to_string(path).unwrap();
    let embedded = BASE64_STANDARD.decode(svg.split("base64,").nth(1).unwrap().split('"').next().unwrap()).unwrap();
    assert!(image::load_from_memory(&embedded).unwrap().into_rgb8() == scene.draw());
    let symbols: String = svg.split("</text>").filter_map(|before| before.chars().next_back()).collect();
    assert_eq!(symbols.trim_end(), BOARD.concat());
}

#[test]
fn the_svg_does_not_replace_the_picture() {
    let folder = tempfile::tempdir().unwrap();
    let (path, picture) = (folder.path().join("shot.png"), png(&Scene::plain(&BOARD)));
    std::fs::write(&path, &picture).unwrap();
    assert_eq!(run(&format!("scan '{0}' --svg '{0}'", path.display()), "").code, 2);
    assert!(std::fs::read(path).unwrap() == picture);
}

#[test]
fn bad_files_and_flags_are_refused_with_their_cause() {
    let board = png(&Scene::plain(&BOARD));
    // A GIF's size is in its header, with no checksum.
    let mut huge = encoded(RgbImage::new(2, 2), ImageFormat::Gif);
    huge[6..10].fill(0xff);
    let blank = encoded(RgbImage::new(30, 30), ImageFormat::Png);
    for (flags, file, message) in [
        ("", TEXT.as_bytes(), "is not a PNG, JPEG, WebP or GIF"),
        ("", b"", "is not a PNG"),
        ("", &huge, "65535x65535, which is over 50 million pixels"),
        ("", &blank, "all of one colour"),
        ("--memory-limit 1MiB", &board, "memory limit"),
        ("--order 0,0", &board, "from 1"),
        ("--size 4x5 --corners 1,2,3", &board, "eight numbers"),
        ("--size 4x5 --corners -1,2,90,2,90,90,1,90", &board, "outside the picture"),
        ("missing.png", b"", "missing.png"),
    ] {
        let refused = run(&format!("scan {flags}"), file);
        assert!(refused.code == 2 && refused.out.is_empty() && refused.err.contains(message), "{flags}: {refused:?}");
    }
}
