//! Reading boards from pictures, all of which are drawn here.

mod command;
mod scene;

use std::collections::BTreeSet;

use flipwise::picture::{self, Clues, Picture, Scan};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use scene::{DARK, Dice, Scene, Style, YELLOW, noise};

const BOARD: [&str; 4] = ["01100", "10010", "00111", "10000"];

fn try_scan(image: &RgbImage, clues: &Clues) -> Result<Option<Scan>, flipwise::Error> {
    picture::scan(&Picture::new(image.width(), image.height(), image.as_raw())?, clues)
}

fn scan(image: &RgbImage, clues: &Clues) -> Scan {
    try_scan(image, clues).unwrap().expect("there is a board")
}

fn told(scene: &Scene) -> Clues {
    Clues { size: Some((scene.rows, scene.columns)), corners: Some(scene.corners()), ..Clues::default() }
}

fn through_jpeg(image: &RgbImage) -> RgbImage {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 60).encode_image(image).unwrap();
    image::load_from_memory(&file).unwrap().into_rgb8()
}

/// Whether the cells that are not in doubt have the scene's colours, in any order.
fn agrees(scan: &Scan, scene: &Scene) -> bool {
    let sure = (0..scan.cells.len()).filter(|cell| !scan.doubtful.contains(cell));
    scan.size == (scene.rows, scene.columns) && {
        let pairs: BTreeSet<_> = sure.map(|cell| (scan.cells[cell], scene.cells[cell])).collect();
        let (read, drawn): (BTreeSet<_>, BTreeSet<_>) = pairs.iter().copied().unzip();
        pairs.len() == read.len() && pairs.len() == drawn.len()
    }
}

#[test]
fn seeded_boards_of_every_style_are_read_and_none_is_misread() {
    let mut unread = Vec::new();
    for seed in 0..60 {
        let scene = Scene::random(seed);
        let image = if seed % 7 == 0 { through_jpeg(&scene.draw()) } else { scene.draw() };
        let states = Some(scene.palette.len() as u8);

        let with_corners = scan(&image, &Clues { states, ..told(&scene) });
        assert!(
            agrees(&with_corners, &scene) && with_corners.doubtful.len() <= 1,
            "{seed}: {scene:?} {with_corners:?}"
        );

        match try_scan(&image, &Clues { states, ..Clues::default() }).unwrap().filter(|scan| scan.located) {
            Some(unaided) => {
                assert!(agrees(&unaided, &scene) && unaided.doubtful.len() <= 1, "{seed}: {scene:?} {unaided:?}");
                for (found, drawn) in unaided.corners.as_flattened().iter().zip(scene.corners().as_flattened()) {
                    assert!((found - drawn).abs() < 0.15 * scene.pitch, "{seed}: {:?}", unaided.corners);
                }
            }
            None => unread.push((seed, scene.style)),
        }
    }
    assert!(unread.len() <= 2, "{unread:?}");
}

#[test]
fn a_screenshot_of_the_page_is_read_under_the_marks_of_its_solution() {
    let page = image::load_from_memory(include_bytes!("page.png")).unwrap().into_rgb8();
    let scan = scan(&page, &Clues::default());
    assert_eq!(scan.rows(), ["10010", "00101", "01010", "10100", "01001"]);
    assert!(scan.is_sure());
}

#[test]
fn the_colours_are_counted_and_their_order_is_known_only_if_plain_or_told() {
    let mut scene = Scene::plain(&BOARD);
    let plain = scan(&scene.draw(), &Clues::default());
    assert!(plain.is_sure() && plain.rows() == BOARD);
    assert_eq!(plain.colours, [DARK, YELLOW].map(|colour| Some(colour.map(|channel| channel as u8))));

    scene.palette = vec![[240.; 3], [40., 120., 230.]];
    let ordered = |scene: &Scene, order: &[Option<(usize, usize)>], states| {
        let scan = scan(&scene.draw(), &Clues { order: order.to_vec(), states, ..told(scene) });
        scan.ordered.then(|| scan.rows()[0].clone())
    };
    assert_eq!(ordered(&scene, &[], None), None);
    assert_eq!(ordered(&scene, &[Some((0, 0))], None).unwrap(), "01100");
    assert_eq!(ordered(&scene, &[Some((0, 1))], None).unwrap(), "10011");
    assert_eq!(ordered(&scene, &[Some((0, 1)), None, Some((0, 0))], None).unwrap(), "20022");
    assert_eq!(ordered(&scene, &[Some((0, 1))], Some(3)), None);

    let three = Scene::plain(&["012", "120", "211"]);
    assert_eq!(scan(&three.draw(), &Clues::default()).colours.len(), 3);
    assert_eq!(ordered(&three, &[Some((0, 0))], None), None);
    assert_eq!(ordered(&three, &[Some((0, 2)), Some((0, 0))], Some(3)).unwrap(), "120");

    let all_on = Scene::plain(&["111"; 3]);
    assert_eq!(ordered(&all_on, &[], None), None);
    assert_eq!(ordered(&all_on, &[None], None).unwrap(), "111");
}

#[test]
fn a_cell_between_two_colours_is_doubted() {
    let mut scene = Scene::plain(&BOARD);
    scene.cells[7] = 2;
    scene.palette = vec![DARK, YELLOW, [140., 125., 75.]];
    for states in [None, Some(2)] {
        let scan = scan(&scene.draw(), &Clues { states, ..Clues::default() });
        assert!(scan.doubtful == [7] && !scan.is_sure(), "{scan:?}");
    }
}

#[test]
fn a_board_whose_dark_cells_are_not_drawn_is_sure_only_of_a_size_that_was_told() {
    for style in [Style::Squares, Style::Gapless] {
        let mut scene = Scene { style, ..Scene::plain(&["00000", "11010", "01110", "11011", "00000"]) };
        scene.palette[0] = scene.background;
        assert!(try_scan(&scene.draw(), &Clues::default()).unwrap().is_none_or(|scan| !scan.located), "{style:?}");
        let scan = scan(&scene.draw(), &told(&scene));
        assert!(scan.is_sure() && agrees(&scan, &scene), "{scan:?}");
    }
}

#[test]
fn holes_are_doubted_until_every_state_is_named() {
    let mut scene = Scene::plain(&["01101", "01201", "01101", "21001", "01000"]);
    scene.palette[2] = scene.background;
    let unaided = scan(&scene.draw(), &Clues::default());
    assert_eq!(unaided.doubtful, [7, 15]);
    let named = scan(&scene.draw(), &Clues { order: vec![Some((0, 0))], ..told(&scene) });
    assert!(named.is_sure());
    assert_eq!(named.rows(), ["01101", "01_01", "01101", "_1001", "01000"]);
}

#[test]
fn of_two_boards_neither_is_sure() {
    let (left, right) = (Scene::plain(&BOARD).draw(), Scene::plain(&["11100", "10010", "00101", "10001"]).draw());
    let width = left.width();
    let both =
        RgbImage::from_fn(
            2 * width,
            left.height(),
            |x, y| if x < width { left[(x, y)] } else { right[(x - width, y)] },
        );
    assert!(!scan(&both, &Clues::default()).located);
}

#[test]
fn a_hexagon_is_read_from_its_corners_and_is_never_taken_for_a_rectangle() {
    let rows = ["__010", "_1102", "20011", "0120_", "112__"];
    let centre = |row: usize, column: usize| [column as f64 * 40. + row as f64 * 20., 40. + row as f64 * 34.6];
    let image = RgbImage::from_fn(240, 220, |x, y| {
        let is_here = |&(row, column): &(usize, usize)| {
            let [centre_x, centre_y] = centre(row, column);
            (centre_x - f64::from(x)).hypot(centre_y - f64::from(y)) < 18.
        };
        let cell = (0..25).map(|cell| (cell / 5, cell % 5)).find(is_here);
        Rgb(match cell.map(|(row, column)| rows[row].as_bytes()[column]) {
            Some(b'0') => [70, 70, 80],
            Some(b'1') => [250, 200, 60],
            Some(b'2') => [60, 120, 240],
            _ => [0; 3],
        })
    });
    let corners = Some([centre(0, 2), centre(0, 4), centre(4, 2), centre(4, 0)]);
    let order = vec![Some((0, 2)), Some((0, 3)), Some((1, 4))];
    let scan = scan(&image, &Clues { hexagon: Some(3), corners, order, ..Clues::default() });
    assert!(scan.is_sure() && scan.hexagonal && scan.rows() == rows, "{scan:?}");
    assert!(try_scan(&image, &Clues::default()).unwrap().is_none_or(|scan| !scan.located));
}

#[test]
fn pictures_without_a_board_and_of_any_shape_give_none() {
    let rough = RgbImage::from_fn(200, 150, |x, y| Rgb([(128. + 100. * noise(x.into(), y.into())) as u8; 3]));
    let smooth = RgbImage::from_fn(200, 150, |x, y| Rgb([x as u8, y as u8, 90]));
    let mut dice = Dice::new(1);
    let slivers = [(1, 2), (2, 1), (3, 3), (1, 3000), (3000, 1), (7, 500)]
        .map(|(width, height)| RgbImage::from_fn(width, height, |_, _| Rgb([dice.below(256) as u8; 3])));
    for image in [rough, smooth].iter().chain(&slivers) {
        assert_eq!(try_scan(image, &Clues::default()), Ok(None), "{:?}", image.dimensions());
    }
}

#[test]
fn grey_and_transparent_pixels_are_read() {
    let image = Scene::plain(&BOARD).draw();
    let alpha = |pixel: &Rgb<u8>| if pixel[0] < 20 { 0 } else { 255 };
    let forms: [Vec<u8>; 3] = [
        image.pixels().map(|pixel| pixel[0]).collect(),
        image.pixels().flat_map(|pixel| [pixel[0], alpha(pixel)]).collect(),
        image.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2], alpha(pixel)]).collect(),
    ];
    for bytes in forms {
        let picture = Picture::new(image.width(), image.height(), &bytes).unwrap();
        assert_eq!(picture::scan(&picture, &Clues::default()).unwrap().unwrap().rows(), BOARD);
    }
}

#[test]
fn hints_and_pixels_that_do_not_fit_are_refused() {
    let scene = Scene::plain(&BOARD);
    let image = scene.draw();
    let [first, second, third, fourth] = scene.corners();
    let with_corners = |corners| Clues { corners: Some(corners), ..told(&scene) };
    let with_order =
        |order: &[Option<(usize, usize)>]| Clues { order: order.to_vec(), states: Some(2), ..told(&scene) };
    for (clues, message) in [
        (with_corners([[10., 10.], [50., 50.], [90., 90.], [10., 90.]]), "in a line"),
        (with_corners([first; 4]), "in a line"),
        (with_corners([first, fourth, third, second]), "clockwise"),
        (with_corners([first, third, second, fourth]), "clockwise"),
        (with_corners([first, second, [5000., 200.], fourth]), "outside the picture"),
        (with_corners([[f64::NAN, 0.], second, third, fourth]), "outside the picture"),
        (with_corners([[1., 1.], [2., 1.], [2., 2.], [1., 2.]]), "too close"),
        (Clues { size: None, ..told(&scene) }, "size too"),
        (Clues { size: Some((1, usize::MAX)), ..told(&scene) }, "2 to 100 rows"),
        (Clues { hexagon: Some(3), ..Clues::default() }, "give its corners"),
        (Clues { states: Some(11), ..Clues::default() }, "2 to 10 states"),
        (with_order(&[Some((0, 5))]), "has no cell"),
        (with_order(&[Some((0, 1)), Some((0, 2))]), "has the colour of state 0"),
        (with_order(&[None]), "leaves no state"),
        (with_order(&[None; 3]), "only 2"),
    ] {
        let error = try_scan(&image, &clues).unwrap_err();
        assert!(error.message().contains(message), "{clues:?}: {error}");
    }
    assert!(try_scan(&RgbImage::new(40, 40), &Clues::default()).unwrap_err().message().contains("one colour"));
    for (width, height, message) in [(0, 5, "no pixels"), (2, 2, "7 bytes"), (u32::MAX, u32::MAX, "50 million")] {
        assert!(Picture::new(width, height, &[0; 7]).unwrap_err().message().contains(message));
    }
}
