//! Boards as they are pasted from programs, Markdown and chats.

use flipwise::{Reader, Setting};

use crate::common::run;
use crate::grid_text::{assert_error, read_with, reads, refuses};

#[test]
fn boards_from_programs() {
    for text in [
        "[[1 0 1]\n [0 0 1]]\n",
        "[[1. 0. 1.]\n [0. 0.\n  1.]]\n",
        "[[ True False  True]\n [False False  True]]\n",
        "array([[1, 0, 1],\n       [0, 0, 1]], dtype=int8)\n",
        "board = np.array([[1, 0, 1], [0, 0, 1]])\n",
        "const board = [\n  [1, 0, 1], // top\n  [0, 0, 1],\n];\n",
        "int board[2][3] = {{1,0,1},\n {0,0,1}};\n",
        "{{1,0,1},{0,0,1}}",
        "((1, 0, 1), (0, 0, 1))",
        "A = [1 0 1; 0 0 1]",
        "[1, 0, 1]\n[0, 0, 1]\n",
        "[['O', '#', 'O'], ['#', '#', 'O']]",
        "char b[2][4] = {\"O#O\", \"##O\"};",
        "std::array<std::array<int, 3>, 2> b = {{ {{1,0,1}}, {{0,0,1}} }};",
        "rows = [\"O#O\",\n        \"##O\"]",
        "1.0,0.0,1.0\n0.0,0.0,1.0\n",
        "1.000e+00 0.000e+00 1.000e+00\n0.000e+00 0.000e+00 1.000e+00\n",
    ] {
        reads(text, "101/001");
    }
    for name in ["", "levels = "] {
        reads(&format!("{name}[\n [1, 0,\n  0, 1],\n [1, 1,\n  0, 0]\n]"), "10/01 11/00");
    }
    reads("Easy\na = [[1, None], [0, 1]]\nb = [[[1]], [[0, 1]]]\n", "Easy=1_/01 1 01");
    assert_eq!(read_with("b = [[1, 2], [0, 1]]", 3, None).unwrap().boards, ["12/01"]);
    assert_eq!(Reader::new(&b"[[1, 0], [2, 2]]"[..]).deadlock_counts().unwrap(), [1]);
}

#[test]
fn a_literal_that_is_in_doubt_is_refused() {
    for text in [
        "b = [[1, 0],\n[0, 1],\n[1, 1]\n",
        "b = [[1, 0], 1]",
        "b = [[1,, 0], [0, 1]]",
        "b = [[1, 0], []]",
        "b = [[1, 0], [1]]",
        "b = [[0.5, 0.5], [1, 0]]",
        "b = [1, 0, 1, 0]",
        "[[1 0]\n ...\n [0 1]]",
        "[[1 ... 0]\n [0 ... 1]]",
        "b = [[1, 0]] * 2",
        "b = np.array([1, 0, 1, 0])",
        "int b[3][3] = {{1, 0}, {0, 1}};",
        "int b[3][3]{{1, 0}, {0, 1}};",
        "int b[3][3] =\n{\n{1, 0},\n{0, 1}\n};",
        "Columns 1 through 3\n\n1 0 1\n0 1 0\n\nColumns 4 through 5\n\n1 0\n0 1\n",
        "int b[2][3] = {\n1, 0,\n0, 1,\n1, 1};",
    ] {
        assert!(read_with(text, 2, None).is_err(), "{text:?}");
    }
}

#[test]
fn markdown_and_drawn_cells() {
    reads("## Level 1\n```text\n# O #\nO # #\n```\n", "Level 1=010/100");
    reads("```json\n{\"name\": \"a\",\n \"grid\": [[1, 0]]}\n[[0]]\n```\n", "a=10 0");
    reads("[.][O][O]\n[ ] [O] [.]\n", "011/010");
    reads("| A | B |\n|:-:|---|\n| 1 | 0 |\n| 0 | 0 |\n", "10/00");
    reads("| 1 | 1 |\n|---|---|\n| 1 | 0 |\n", "11/10");
    reads("+-+-+\n|O|#|\n+-+-+\n|#|#|\n+-+-+\n", "10/00");
    reads("１０\n０ ０\n", "10/00");
    refuses("| 1 | 0 | 1 |\n| 0 |   | 1 |\n", (2, 9), "empty");
}

#[test]
fn titles_that_look_like_something_else() {
    reads("# Easy one\nO#\n", "Easy one=10");
    reads("# A\nO#O#\n", "A=1010");
    reads(":A\nO#\n", ":A=10");
    reads("https://example.org/flip.html#1x1:8,8\nO#\n", "https://example.org/flip.html#1x1:8,8=10");
}

#[test]
fn a_dark_square_is_off() {
    let read = read_with("🟨⬛️\n⬛⬛\n", 2, None).unwrap();
    assert_eq!(read.boards, ["10/00"]);
    assert_eq!(read_with("🟨⬛\n⬛⬛\n", 2, Some('⬛')).unwrap().boards, ["01/11"]);
    reads("🟨⬜\n⬜⬜\n", "10/00");
    reads("⬜⬛\n⬛⬛\n", "10/00");
    refuses("🟨⬛🟩\n⬛⬛⬛\n", (1, 3), "does not go with");
}

#[test]
fn a_first_line_that_counts_the_boards() {
    let read = read_with("2\n101\n000\n\n111\n001\n", 2, None).unwrap();
    assert_eq!(read.boards, ["101/000", "111/001"]);
    assert!(read.notes[0].contains("counts the grids"));
    reads("2\n1 3\nO#O\n1 1\nO\n", "101 1");
    refuses("4\n101\n000\n\n111\n001\n", (1, 1), "says 4x4");
}

#[test]
fn errors_keep_the_lines_of_the_file() {
    assert_error(read_with("```\nO#O\nO?#\n```\n", 2, None), (3, 2), "`?`");
    assert_error(read_with("Title\nb = [[0, 1, 1], [1, 7, 0]]\n", 2, None), (2, 21), "`7` is too high");
    assert_error(read_with("|A|B|C|\n|-|-|-|\n|O|#|#|\n|O|?|#|\n", 2, None), (4, 4), "`?`");
}

#[test]
fn each_front_end_names_its_own_settings() {
    let Err(error) = read_with("■■■\n■□■\n", 2, None) else { panic!("it was read") };
    assert_eq!(error.help().unwrap().text(), "name `■` as the lit symbol; or name `□` as the lit symbol");
    let keywords = |setting: Setting, value: Option<&str>| Some(format!("{}={:?}", setting.key(), value?));
    assert!(
        error.help().unwrap().spelled(keywords).ends_with(r#"with on="■"; or name `□` as the lit symbol with on="□""#)
    );
    let [square, bracket, list] =
        if cfg!(windows) { ["\"■\"", "\"<\"", "\"1,2,3\""] } else { ["■", "'<'", "1,2,3"] };
    assert!(run("solve", "■■■\n■□■\n").err.contains(&format!("with --on {square}; or")));
    assert!(run("solve", "<><\n>><\n").err.contains(&format!("with --on {bracket}")));
    assert!(run("solve --states 3", "1 2 3 1\n").err.contains(&format!("--symbols {list}")));
    assert!(run("solve", "[.##.] (3) (1,3) {3,5,4,7}\n").err.contains("--from aoc-2025-10-2"));
}

#[test]
fn nothing_of_a_paste_is_dropped_or_joined_in_silence() {
    reads("| ⬛ | 🟨 |\n|---|---|\n| 🟨 | 🟨 |\n", "01/11");
    let labelled = read_with("| left | right |\n|---|---|\n| 1 | 0 |\n", 2, None).unwrap();
    assert!(labelled.boards == ["10"] && labelled.notes[0].contains("header"), "{:?}", labelled.notes);
    for text in ["start = [1,0,1]\ngoal = [0,1,1]\n", "b = [\"#. \", \" .#\"]"] {
        assert!(read_with(text, 2, None).is_err(), "{text}");
    }
}

#[test]
fn a_drawing_whose_name_begins_with_a_bracket_is_still_an_answer() {
    let puzzles = ["O".parse().unwrap()];
    assert!(Reader::new(&b"[1] Intro: 1 press\npresses: 1,1\n"[..]).answers(&puzzles).is_ok());
}
