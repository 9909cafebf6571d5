//! Text with one sensible meaning is read that way. Text with two is refused, and each way out works.

use flipwise::{Error, Limits, Puzzle, Reader, Rules, api};
use serde_json::{Value, json};

use crate::common::run;
use crate::grid_text::{assert_error, read_with, reads, refuses};

fn paste(body: &Value) -> Result<Value, Value> {
    let reply = api::respond("paste", body.to_string().as_bytes(), Limits::new());
    reply.map(|reply| reply.parse().unwrap()).map_err(|refusal| json!(refusal))
}

/// The rows that each choice of the refusal leads to.
#[track_caller]
fn ways_out(body: &Value) -> Vec<String> {
    let refusal = paste(body).unwrap_err();
    let follow = |choice: &Value| {
        let mut chosen = body.clone();
        chosen.as_object_mut().unwrap().extend(choice["options"].as_object().unwrap().clone());
        let pasted = paste(&chosen).unwrap();
        let rows = pasted["data"].get("grid").unwrap_or(&pasted["data"]["rows"]).as_array().unwrap().clone();
        format!(
            "{} {}",
            pasted["view"].as_str().unwrap(),
            rows.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("/")
        )
    };
    refusal["choices"].as_array().unwrap().iter().map(follow).collect()
}

#[test]
fn each_way_out_of_a_refusal_leads_to_its_board() {
    let of = |text: &str| ways_out(&json!({ "text": text }));
    assert_eq!(of("##\n##\n"), ["lights OO/OO", "lights ##/##"]);
    assert_eq!(of("■□\n□□\n"), ["lights O#/##", "lights #O/OO"]);
    assert_eq!(of("O_\n_O\n"), ["lights O_/_O", "lights O_/_O"]);
    assert_eq!(of("1,1,\n1,1,\n"), ["lights OO#/OO#", "lights OO/OO"]);
    assert_eq!(of("lll\n010\n011\n"), ["lights #O#/#OO"]);
    assert_eq!(of("1 0 2\n2 1 0\n"), ["magnets 102/210", "lights 102/210"]);
    assert_eq!(of(r#"{"par": 3, "start": [1, 0, 0, 1]}"#), ["lights O#/#O"]);
    let table = json!({"text": "0,1,2\n1,1,0\n0,2,0\n", "view": "magnets"});
    assert_eq!(ways_out(&table), ["magnets 012/110/020", "magnets 110/020"]);
}

#[test]
fn a_pasted_pack_comes_whole() {
    let pasted = paste(&json!({"text": "O#\n---\n#O\n---\nOO\n"})).unwrap();
    assert_eq!(
        pasted["more"],
        json!([{"view": "lights", "data": {"grid": ["#O"]}}, {"view": "lights", "data": {"grid": ["OO"]}}])
    );
}

#[test]
fn a_line_that_may_be_a_row_is_no_title() {
    for (text, line) in [
        ("1 0 1\nl I i\n1 1 1\n", 2),
        ("010\n110\nlll\n010\n011\n", 3),
        ("010\n110\nabc\n010\n011\n", 3),
        ("010\n110\n# the lower half\n010\n011\n", 3),
        ("// row 1\n010\n// row 2\n110\n// row 3\n011\n", 3),
        ("# r1\n01010\n# r2\n11011\n", 3),
        ("Row 1\n01010\nRow 2\n11011\n", 3),
        ("Input: 101\n000\n", 1),
        ("NaN,0,1\n0,1,1\n", 1),
        ("#DIV/0!,1\n0,1\n", 1),
        ("the first row: O#O\n###\n#O#\n", 1),
        ("Level 101\n010\n111\n", 1),
        ("one\n010\n110\nlll\n\n010\n110\n011\n", 4),
        ("010\n110\n011\n\nlll\n110\n011\n\n010\n110\n011\n", 5),
    ] {
        refuses(text, (line, 1), "may be a title");
    }
    refuses("010\n110\n011\n\n010\n110\nlll\n\n010\n110\n011\n", (7, 1), "looks like a row");
    reads("Level 101\n2x3\n010\n111\n", "Level 101=010/111");
    reads("Box\n1x3\n.X.\n", "Box=010");
    reads("Level 100\n010\nLevel 101\n111\n", "Level 100=010 Level 101=111");
    reads("one\n010\n011\ntwo\n111\n000\n", "one=010/011 two=111/000");
    reads("Hello\n01010\n", "Hello=01010");
    refuses("wrap: true\n010\n", (1, 1), "states a rule");
}

#[test]
fn a_lone_sign_may_leave_the_other_open() {
    refuses("###\n", (1, 1), "only `#`");
    refuses("⬜⬜\n", (1, 1), "only `⬜`");
    refuses("O_O\n", (1, 2), "hole");
    refuses("OOO\n---\nOOO\n", (2, 1), "dashes");
    refuses(" XX\nXX \n", (2, 1), "blanks at the ends");
    reads("1_1\n", "1_1");
    reads("OOOO\n---\nOOOO\n", "1111 1111");
    assert_error(read_with("OOO\n", 2, Some('o')), (1, 1), "other case");
    assert_error(read_with("x-x\n-x-\nx-x\n---\nxxx\nx--\n--x\n", 2, Some('x')), (4, 1), "part two boards");
    assert_eq!(run("analyze --json", "##_\n###\n").json()["cells"], 5);
}

#[test]
fn empty_fields() {
    reads("x,,x\n,x,\n", "101/010");
    reads("\t1\t1\n1\t\t\n", "011/100");
    reads("| # |   |\n| # |   |\n", "10/10");
    reads("+-+-+\n| | |\n+-+-+\n|X| |\n+-+-+\n", "00/10");
    refuses("| | |\n|-|-|\n|X| |\n| |X|\n", (1, 3), "empty row");
    reads(",,\n,1,0,,\n,0,0,,\n", "10/00");
    reads("3x2\n1,1\n,\n1,1\n", "11/00/11");
    refuses("1,1\n,\n1,1\n", (2, 1), "empty row");
    refuses("1,\n,1\n,\n1,\n,1\n", (3, 1), "empty row");
    refuses(",1\n,1\n", (1, 1), "empty column");
    refuses("1,0,1\n0,,1\n", (2, 3), "empty");
}

#[test]
fn headers_and_indices() {
    for text in [
        "0,1,2\n1,0,1\n0,0,1\n1,1,0\n",
        "0,1,0,1\n1,0,0,1\n2,1,1,0\n",
        ",0,1,2\n0,1,0,1\n1,0,0,1\n2,1,1,0\n",
        "   0  1  2\n0  1  0  1\n1  0  0  1\n2  1  1  0\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,0,1\n\"2\",0,0,1\n\"3\",1,1,0\n",
        "  A B C\n1 O . O\n2 . . O\n3 O O .\n",
        "left,middle,right\n1,0,1\n0,0,1\n1,1,0\n",
        "| Col 1 | Col 2 | Col 3 |\n|-|-|-|\n| 1 | 0 | 1 |\n| 0 | 0 | 1 |\n| 1 | 1 | 0 |\n",
    ] {
        let read = read_with(text, 2, None).unwrap_or_else(|error| panic!("{text}{error}"));
        assert!(read.boards == ["101/001/110"] && read.notes.len() == 1, "{text}{:?}", read.boards);
    }
    assert_error(read_with("1 2 3 4\n0 0 0 0\n", 5, None), (1, 1), "header");
    assert_error(read_with("1;0\n2;0\n3;1\n", 4, None), (1, 1), "index");
    assert_eq!(read_with("3x1\n1;0\n2;0\n3;1\n", 4, None).unwrap().boards, ["0/0/1"]);
    assert_eq!(read_with("0,1,2\n1,1,1\n\n2,2,0\n1,0,0\n", 3, None).unwrap().boards, ["012/111", "220/100"]);
}

#[test]
fn a_frame_is_found_alike_in_large_grids_and_in_later_ones() {
    let later = "A\n1,0,2\n0,1,0\n1,1,1\nB\n0,1,2\n1,0,1\n0,1,0\n1,1,1\n";
    assert_error(read_with(later, 3, None), (6, 1), "header");
    let wide = ["0", "1", "2", "0"].map(|first| format!("{first}{}\n", ", 1".repeat(3000))).concat();
    assert_eq!(read_with(wide, 3, None).unwrap().boards.len(), 1);
    let size = |text: String| text.parse::<Puzzle>().map(|puzzle| puzzle.start().size());
    let sheet = ("X,,".repeat(450) + "\n" + &",X,".repeat(450) + "\n").repeat(450);
    assert_error(size(sheet.clone()), (1, 1351), "empty column");
    assert_eq!(size(format!("900x900\n{sheet}")), Ok(Some((900, 900))));
    assert_eq!(size(("1, ".repeat(1_120_000) + "0\n").repeat(2)), Ok(Some((2, 1_120_001))));
}

#[test]
fn separators_that_differ() {
    reads("1 0 1; 0 1 0\n", "101/010");
    reads("1 0 1 // the top row\n0 1 0\n", "101/010");
    for text in ["1 0\t0 1\n0 0\t1 1\n", "1 0    0 1\n0 0    1 1\n", "1 0\u{2028}0 1\n"] {
        refuses(text, (1, 1), "separators");
    }
    refuses("1,0;0,0\n0,0;1,0\n", (2, 1), "separators");
    refuses("1 0 1\n-----\n0 1 0\n", (2, 1), "two rows of one grid");
}

fn hexagons(text: &str) -> Result<Puzzle, Error> {
    Reader::new(text.as_bytes()).rules(Rules::new().pattern("hex".parse()?)).puzzles().next().unwrap()
}

/// Cells are neighbours in the puzzle just where they are in the drawing.
#[test]
fn hexagons_touch_where_they_are_drawn() {
    let in_rows = [(0, 2), (1, 1), (1, -1)];
    let in_columns = [(2, 0), (1, 2), (1, -2)];
    for (text, steps) in [
        ("  0 0 0\n 0 0 0 0\n0 0 0 0 0\n 0 0 0 0\n  0 0 0\n", in_rows),
        ("0 0 0\n 0 0 0\n0 0 0\n 0 0 0\n", in_rows),
        ("  0\n 0 0\n0 0 0\n", in_rows),
        (" 0 0 0\n0 0   0\n 0 0 0\n", in_rows),
        ("  0   0\n0   0   0\n  0   0\n", [(0, 4), (1, 2), (1, -2)]),
        ("  0\n0   0\n  0\n0   0\n  0\n", in_columns),
        ("0   0\n  0   0\n0   0\n  0   0\n0   0\n  0   0\n", in_columns),
    ] {
        let places =
            text.lines().zip(0i32..).flat_map(|(line, y)| line.match_indices('0').map(move |(x, _)| (y, x as i32)));
        let places: Vec<(i32, i32)> = places.collect();
        let lit_cell = |offset: usize| {
            let puzzle = hexagons(&format!("{}1{}", &text[..offset], &text[offset + 1..])).unwrap();
            puzzle.start().values().position(|value| value == Some(1)).unwrap()
        };
        let cells: Vec<usize> = text.match_indices('0').map(|(offset, _)| lit_cell(offset)).collect();
        let puzzle = hexagons(text).unwrap();
        for (&from, &(y, x)) in cells.iter().zip(&places) {
            let touches = |&(v, u): &(i32, i32)| {
                (v, u) == (y, x) || steps.contains(&(v - y, u - x)) || steps.contains(&(y - v, x - u))
            };
            let mut expected: Vec<_> =
                cells.iter().zip(&places).filter(|(_, place)| touches(place)).map(|(&cell, _)| (cell, 1)).collect();
            expected.sort_unstable();
            assert_eq!(puzzle.steps(from), Some(expected), "{text}");
        }
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
        assert_eq!(json!({"grid": text.lines().collect::<Vec<_>>(), "pattern": "hex"}).to_string().parse(), Ok(puzzle));
    }
    assert_error(hexagons("101\n 010\n101\n"), (1, 1), "line up");
    assert_error(hexagons("1 0 1\n 0 1 0\n 1 0 1\n"), (3, 2), "line up");
    assert_error(hexagons("1   0   1\n  0   1   0\n"), (1, 1), "staggered columns");
}

#[test]
fn hexagons_are_drawn_the_same_way_up() {
    let rows = run("solve --pattern hex", " 1 1\n1 1 1\n 1 1\n").out;
    assert!(rows.contains(" 1       O   O\n   2   O  [O]  O\n     3   O   O\n"), "{rows}");
    let columns = run("solve --pattern hex", "  1\n1   1\n  1\n1   1\n  1\n").out;
    let cells = columns.lines().skip(1).map(|line| line.replace(char::is_numeric, " ").trim_end().to_owned() + "\n");
    assert!(
        cells.collect::<String>().contains("       O\n    O     O\n      [O]\n    O     O\n       O\n"),
        "{columns}"
    );
    let puzzle = hexagons(" 1 1\n1 1 1\n 1 1\n").unwrap();
    let picture = flipwise::explain::svg(&puzzle, &flipwise::Solver::new().solve(&puzzle)).unwrap();
    assert_eq!(picture.matches("<polygon class=\"on\"").count(), 7 + 1, "with the one of the legend");
}

#[test]
fn numbers_where_the_symbols_are_numerals() {
    let cells = |text: &str, rules: Rules| {
        let puzzle = Reader::new(text.as_bytes()).rules(rules).puzzles().next().unwrap()?;
        Ok(format!("{} {}", json!(puzzle)["grid"], json!(puzzle)["goal"]))
    };
    let (none, flag) = (Rules::new, || Rules::new().symbols(["1", "2", "3"]));
    for (text, rules) in [
        (r#"{"grid": [[1, 2]], "goal": 3}"#, flag()),
        (r#"{"grid": [[1, 2]], "goal": 3, "symbols": [1, 2, 3]}"#, none()),
        (r#"{"grid": ["12"], "goal": 2, "symbols": ["1", "2", "3"]}"#, none()),
        (r#"{"grid": ["12"], "goal": 2, "symbols": ["1", "2", "3"]}"#, flag()),
        (r#"{"grid": [[0, 1]], "goal": 2, "symbols": ["1", "2", "3"]}"#, none()),
    ] {
        assert_eq!(cells(text, rules), Ok::<_, Error>(r#"["12"] "3""#.into()), "{text}");
    }
    assert_error(cells(r#"{"grid": [[1, 2]], "symbols": ["1", "2", "3"]}"#, none()), (1, 12), "may be the symbol");
    assert_error(
        cells(r#"{"grid": [[1, 3]], "goal": 2, "symbols": ["1", "2", "3"]}"#, none()),
        (1, 28),
        "may be the symbol",
    );
    assert_error(cells("[[1, 0]]", flag()), (1, 6), "not one of the symbols");
}

#[test]
fn a_matrix_is_no_list_of_buttons_and_a_mask_no_list_of_locks() {
    let job = |body: Value| {
        api::respond("jobs/solve", body.to_string().as_bytes(), Limits::new()).map_err(|why| why.to_string())
    };
    for (key, value, word) in
        [("buttons", json!([[1, 1, 0], [0, 1, 1]]), "steps"), ("locked", json!([0, 0, 1]), "mask")]
    {
        assert!(
            json!({"grid": ["111"], key: value}).to_string().parse::<Puzzle>().unwrap_err().to_string().contains(word)
        );
        assert!(job(json!({"input": "111", key: value})).unwrap_err().contains(word));
    }
    assert!(job(json!({"input": "111", "buttons": [[0, 1], [2, 2]], "locked": [1]})).is_ok());
}

#[test]
fn boards_under_a_key() {
    let text =
        r#"{"worlds": [{"start": [1, 0, 0, 1], "next": {"start": ["O#"]}}]} {"start": [[[1]], [[0, 1]]], "par": null}"#;
    let under = |key: &str| Reader::new(text.as_bytes()).key(key.to_owned()).pack();
    assert_eq!(under("start").unwrap(), ["O#\n#O", "O#", "O", "#O"].map(|text| text.parse().unwrap()));
    let flat = json!({"text": json!({"s": [[1, 0, 0, 0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 1, 0, 0, 0, 0]]}).to_string(), "key": "s"});
    assert_eq!(ways_out(&flat), ["lights O#######O/####O####", "lights O##/###/##O"]);
    assert_error(under("par"), (1, 1), "no board under");
    assert_error(under("next"), (1, 45), "a grid is a list of rows");
}

#[test]
fn meta_comes_back_as_it_was_written() {
    let meta = r#"{"z": 94.52706955539223, "a": [12345678901234567890123, 1.0, "\u00e9"]}"#;
    let report = run("solve --json", format!("{{\"grid\": [\"1\"], \"meta\": {meta}}}")).out;
    assert!(report.ends_with(&format!("\"meta\":{meta}}}\n")), "{report}");
    assert!(run("solve --json", "{\"grid\": [\"1\"], \"meta\": [1,\r\n  2]}").out.ends_with("\"meta\":[1,2]}\n"));
}

#[test]
fn answers_for_magnets() {
    let check = |answer: &str| {
        let body = json!({"input": "1 1\n0 0\n2 1\n", "answer": answer, "magnets": !answer.starts_with('{')});
        let reply: Value =
            api::respond("jobs/check", body.to_string().as_bytes(), Limits::new()).unwrap().parse().unwrap();
        reply["status"].clone()
    };
    let report = run("magnets --json", "1 1\n0 0\n2 1\n");
    let settled =
        report.json()["settled"].as_array().unwrap().iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n");
    assert_eq!([&report.out, "1\n", "#1 1\n", &settled].map(check), ["valid"; 4]);
    assert_eq!(["2\n", r#"{"deadlocks": 1, "fallen_south": 0}"#, "1 1\n0 0\n2 1\n"].map(check), ["wrong"; 3]);
    let piped = run("check examples/magnets.txt -", run("magnets --json examples/magnets.txt", "").out);
    assert_eq!(piped.code, 0, "{piped:?}");
}

#[test]
fn the_coins_of_boj_1285_are_not_to_be_solved() {
    let coins = "3\nHHT\nTHH\nTHT\n";
    assert!(run("solve --from boj-1285", coins).err.contains("judge boj-1285"));
    assert_eq!(run("closest --json --from boj-1285", coins).json()["lower_bound"], 2);
}
