//! Grid text as people save it: read the same, or refused with the cause.

use flipwise::{Board, Encoding, Error, Puzzle, Reader, Rules};

pub struct Read {
    /// Each board as `name=rows`, with digits for states.
    pub boards: Vec<String>,
    pub notes: Vec<String>,
}

fn digits(board: &Board) -> String {
    let cells: Vec<String> = board.values().map(|cell| cell.map_or("_".into(), |state| format!("{state:x}"))).collect();
    cells.chunks(board.size().unwrap().1).map(<[String]>::concat).collect::<Vec<_>>().join("/")
}

pub fn read_with(text: impl AsRef<[u8]>, states: u8, on: Option<char>) -> Result<Read, Error> {
    let mut notes = Vec::new();
    let reader = Reader::new(text.as_ref())
        .rules(Rules::new().states(states))
        .on_symbol(on)
        .on_note(|note| notes.push(note.to_string()));
    let show =
        |puzzle: Puzzle| puzzle.name().map_or(String::new(), |name| format!("{name}=")) + &digits(puzzle.start());
    let boards = reader.puzzles().map(|puzzle| puzzle.map(show)).collect::<Result<_, _>>()?;
    Ok(Read { boards, notes })
}

#[track_caller]
pub fn reads(text: &str, expected: &str) {
    assert_eq!(read_with(text, 2, None).unwrap().boards.join(" "), expected, "{text:?}");
}

#[track_caller]
pub fn assert_error<T>(result: Result<T, Error>, place: (usize, usize), words: &str) {
    let Err(error) = result else { panic!("it was read") };
    assert!(error.position() == Some(place) && error.to_string().contains(words), "{error}");
}

#[track_caller]
pub fn refuses(text: &str, place: (usize, usize), words: &str) {
    assert_error(read_with(text, 2, None), place, words);
}

#[test]
fn every_symbol_set_separator_and_ending_gives_the_same_board() {
    let wide: Vec<String> =
        (0..3).map(|row| (0..131).map(|column| ['0', '1'][(column * column + row) % 7 / 4]).collect()).collect();
    for rows in [vec!["111".to_owned(), "0_1".into(), "100".into()], vec!["000".into(), "010".into()], wide] {
        for (off, on) in ["#O", "#o", "01", ".#", ".*", ".X", ".x", ".O", ".1"].map(|pair| pair.split_at(1)) {
            for separator in ["", " ", "  ", "\t", ",", ", ", ";", "\u{a0}", "\u{200b}", " \t"] {
                for (before, after) in
                    [("", "\n"), ("  ", " \r\n"), ("\t", "\r"), ("\u{3000}", "\u{200b}\n"), ("", "\r\r\n")]
                {
                    let line = |row: &String| {
                        let cells: Vec<&str> = row
                            .chars()
                            .map(|cell| {
                                if cell == '_' {
                                    "_"
                                } else if cell == '1' {
                                    on
                                } else {
                                    off
                                }
                            })
                            .collect();
                        format!("{before}{}{after}", cells.join(separator))
                    };
                    reads(&rows.iter().map(line).collect::<String>(), &rows.join("/"));
                }
            }
        }
    }
}

#[test]
fn a_later_dot_makes_earlier_hashes_lit() {
    reads("##\n#_\n---\n#.\n", "11/1_ 10");
    reads("##\n#_\n---\n#O\n", "00/0_ 01");
}

#[test]
fn titles_and_size_lines() {
    reads("Level 7\n\n2\nO#\n##\n", "Level 7=10/00");
    reads("Box 10\n1 3\nO#O\nNo. 2\n2x1\n1\n1\n".replace("\n1\n1\n", "\nO\nO\n").as_str(), "Box 10=101 No. 2=1/1");
    reads("2 3\n1 0 1\n0 0 1\n1 2\n1 1\n", "101/001 11");
    reads("Sheet,,\n2,3,\n1,0,1\n\"0\",\"0\",\"1\"\n", "Sheet=101/001");
    reads("[Easy]\nO#\n1: hard\n#O\n", "[Easy]=10 1: hard=01");
    reads("c major\nO#\n", "c major=10");
    reads("10\n01\n11\n", "10/01/11");
    reads("11\n", "11");
    reads("1 x 3\nO#O\n1×2\nO#\n2\u{a0}×\u{a0}1\nO\n#\n", "101 10 1/0");

    refuses("3\nO#O\n###\n", (1, 1), "says 3x3, but the grid is 2x3");
    refuses("2x3\nO#\n##\n", (1, 1), "says 2x3");
    refuses("1 2\nO#\n##\n", (1, 1), "says 1x2");
    refuses("1\n0\n", (1, 1), "could be a size line or the first row");
    refuses("O#\nThe end\n", (2, 1), "no rows follow");
    refuses("One\nTwo\nO#\n", (1, 1), "no rows follow");
    refuses("5\n", (1, 1), "too high");
    refuses("4000000000 4000000000\nO#O\n", (1, 1), "says 4000000000x");
}

#[test]
fn blank_lines_part_boards_of_one_shape() {
    reads("O#\n##\n\n\n#O\nOO\n\n##\n##\n", "10/00 01/11 00/00");
    reads("O#\n\n##\n\n\n#O\n\nOO\n", "10/00 01/11");
    reads("---\nO#\n-----\n\n---\nO\nO\n---\n", "10 1/1");
    refuses("O#\n##\n\n#O\n", (3, 1), "---");
    refuses("O#\n\n##\n#O\n", (2, 1), "---");
    refuses("4 2\nO#\n##\n\n#O\nOO\n", (1, 1), "says 4x2");
}

#[test]
fn a_typo_is_an_error_and_never_a_title() {
    refuses("O#?#\n####\n", (1, 3), "`?` is not a board symbol");
    refuses("O###\n#한##\n", (2, 2), "`한`");
    refuses("O###\nO# ##\n####\n", (2, 1), "not one cell");
    refuses("O###\nO#0#\n", (2, 3), "does not go with");
    refuses("10120\n10101\n", (1, 4), "number of states");
    refuses("O###\n###\n", (2, 4), "has 3 cells");
    refuses("O###\n#####\n", (2, 5), "has 5 cells");
    refuses("Oo#\n", (1, 2), "as the lit symbol");
    refuses("1\t0\t\n\t1\t1\n", (2, 1), "empty");
    refuses("O#O\nООО\nO#O\n", (2, 1), "not a board symbol");
    refuses("…\n.X.\n", (1, 1), "not a board symbol");
    refuses("Box\n.X.\n", (1, 1), "not a board symbol");
    refuses("1,0,1\n1,,1\n", (2, 3), "empty");
    refuses("1\t0\t1\n1\t\t1\n", (2, 3), "empty");
    refuses("1,0,1\n1,1,1\n,,\n1,0,1\n", (3, 1), "blank line");
    refuses("O\0#\0\n\0", (1, 2), "NUL");
}

#[test]
fn plain_files_get_no_note() {
    for (text, states, on) in [
        ("First\nO#\nSecond\n#O\n", 2, None),
        ("Level 101\nO#O\n", 2, None),
        ("1  0 1\n1, 0,1\n", 2, None),
        ("\"1\",\"0\",1\n", 2, None),
        ("0 1 2\n", 3, None),
        ("0 1 2 3\n", 4, None),
        ("0 1 2\n1 0 0\n2 0 0\n", 3, None),
        ("1,0,\n1,1\n", 2, None),
        ("  1 200   0\n", 255, None),
        ("---\n-x-\n---\n", 2, Some('x')),
    ] {
        assert_eq!(read_with(text, states, on).unwrap().notes, [""; 0], "{text:?}");
    }
}

#[test]
fn what_came_along_with_a_pasted_board_is_named() {
    refuses("https://example.org/mines.html#1x1:8,8\n", (1, 1), "a link is not a board");
    refuses("One\nTwo\nO#\n", (1, 1), "a title is one line");
}

#[test]
fn a_named_lit_symbol() {
    let read = |text: &str, on| read_with(text, 2, Some(on)).map(|read| read.boards.join(" "));
    assert_eq!(read("Level 1\n3\nwww\nwbw\n_wb\n", 'b').unwrap(), "Level 1=000/010/_01");
    assert_eq!(read("---\n-x-\n---\n", 'x').unwrap(), "000/010/000");
    assert_error(read("###\n---\n###\n", '#'), (2, 1), "dashes");
    assert_eq!(read("OOO\n---\nO.O\n", 'O').unwrap(), "111 101");
    assert_eq!(read("xxx\n---\nx-x\n", 'x').unwrap(), "111/000/101");
    assert_eq!(read("●○\n---\n○●\n", '●').unwrap(), "10 01");
    assert_eq!(read("0 1\n1 1\n", '0').unwrap(), "10/00");
    assert_error(read("wwb\nwBw\n", 'b'), (2, 2), "does not go with");
}

#[test]
fn many_states() {
    assert_eq!(read_with("0129\n9_00\n", 10, None).unwrap().boards, ["0129/9_00"]);
    assert_eq!(read_with("0 1 0\n11 _ 15\n1 0 1\n", 16, None).unwrap().boards, ["010/b_f/101"]);
    assert_error(read_with("0101\n", 16, None), (1, 1), "separator");
    assert_error(read_with("0 1 0\n0 11 0\n", 10, None), (2, 3), "number of states");
}

#[test]
fn streamed_counts_equal_those_of_stored_tables() {
    let text = "North\n3\n1 0 2\n2 1 0\n0 2 1\n2 4\n1112\n2202\n---\n0\n0\n";
    let counts = Reader::new(text.as_bytes()).deadlock_counts().unwrap();
    assert_eq!(counts, [2, 2, 0]);
    assert!(Reader::new(text.as_bytes()).tables().unwrap().iter().map(flipwise::Table::deadlocks).eq(counts));
    assert_error(Reader::new(&b"2 2\n1 1\n2 2\n"[..]).deadlock_counts(), (1, 1), "could be a size line");
    assert_error(Reader::new(&b"1 0 2\n3 3 3\n1 0 2\n"[..]).deadlock_counts(), (2, 1), "`3` is not a board symbol");
}

#[test]
fn spreadsheets() {
    reads("sep=;\n1;0\n0;0\n", "10/00");
    reads("Level 3;;\n;;\n1;0;1\n0;0;1\n; ;\n0;1;1\n0;0;0\n;;\n;;\n", "Level 3=101/001 011/000");
    refuses("O#O\nO#\n", (2, 3), "`_` where there is no cell");
}

#[test]
fn higher_states_and_holes_that_begin_late() {
    let text = "0 1\n".repeat(5000) + "_ 15\n1 0\n";
    assert_eq!(read_with(text, 16, None).unwrap().boards, ["01/".repeat(5000) + "_f/10"]);
}

#[test]
fn text_that_is_not_utf8() {
    let korean_title = b"\xc3\xb9\xc2\xb0 \xc6\xc7\nO#\n";
    let korean_squares = b"\xa1\xe1\xa1\xe0\n\xa1\xe0\xa1\xe0\n";
    assert_error(read_with(korean_title, 2, None), (1, 4), "not UTF-8");
    assert_error(read_with(korean_squares, 2, Some('■')), (1, 1), "not UTF-8");
    assert_error(read_with(b"1 0\n1 0\n1 1\n0 0\n1\xa00\n", 2, None), (5, 2), "not UTF-8");
    assert_error(read_with(b"\xff\xfeO\0\0\xd8O\0", 2, None), (1, 2), "not a board symbol");
    let mislabelled = Reader::new(&b"O\n\xff\xff"[..]).encoding("cp949".parse::<Encoding>().unwrap());
    assert_error(mislabelled.pack(), (2, 1), "not in the encoding");
    assert_error(read_with(b"\x89PNG\r\n\x1a\n", 2, None), (1, 1), "scan");

    let in_korean = |bytes: &[u8], on| {
        let reader = Reader::new(bytes).on_symbol(on).encoding("CP949".parse::<Encoding>().unwrap());
        reader.on_note(|note| panic!("{note}")).puzzles().next().unwrap().unwrap()
    };
    assert_eq!(in_korean(korean_title, None).name(), Some("첫째 판"));
    assert_eq!(digits(in_korean(korean_squares, Some('■')).start()), "10/00");
    assert_eq!(in_korean("\u{feff}첫째 판\nO#\n".as_bytes(), None).name(), Some("첫째 판"));
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn symbols_of_the_users_own() {
    let read = |text: &str, symbols: &str| {
        let mut notes = Vec::new();
        let reader = Reader::new(text.as_bytes()).rules(Rules::new().symbols(symbols.split(',')));
        let puzzles = reader.on_note(|note| notes.push(note.to_string())).puzzles().collect::<Result<Vec<_>, _>>()?;
        Ok(puzzles.iter().map(|puzzle| digits(puzzle.start())).chain(notes).collect::<Vec<_>>().join(" "))
    };
    for (text, symbols, expected) in [
        ("Level 1\nRGB\nB_R\n", "R,G,B", "012/2_0"),
        ("R, G, B\nB, B, R\n", "R,G,B", "012/220"),
        ("2x3\n12 3 6\n9 12 12\n", "12,3,6,9", "012/300"),
        ("12\n3\n", "12,3,6,9", "0/1"),
        ("1221\n3312\n", "1,2,3", "0110/2201"),
        ("NESW\nWWSN\n", "N,E,S,W", "0123/3320"),
        ("⬆️➡️\n➡⬇\n", "⬆️,➡️,⬇️", "01/12"),
        ("+-+\n---\n", "-,+", "101/000"),
        ("b = [['up', 'down'], ['up', 'up']]", "up,down", "01/00"),
    ] {
        assert_eq!(read(text, symbols), Ok(expected.to_owned()), "{text:?}");
    }
    assert_error(read("RGB\nRgB\n", "R,G,B"), (2, 2), "one of R G B");
    assert_error(read("12 3 6\n12 4 6\n", "12,3,6,9"), (2, 4), "`4` is not a board symbol");
    assert_error(read("12 3 6\n369\n", "12,3,6,9"), (2, 1), "with a separator");
    assert_error(read("up up\nup dwon\nup up\n", "up,down"), (2, 1), "may be a title");
}

/// Gives a byte at a time, so that the reader never has a run of rows before it.
struct Trickle<'a>(&'a [u8]);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(1);
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn every_ending_and_encoding_gives_the_same_lines_wherever_a_read_ends() {
    let long = "O#".repeat(40_000);
    let lines = ["O#", "", "한글", &long, "---", "#O"];
    let expected = Reader::new(lines.join("\n").as_bytes()).pack().unwrap();
    assert_eq!(expected.iter().map(Puzzle::name).collect::<Vec<_>>(), [None, Some("한글"), None]);
    for (ending, last) in ["\n", "\r\n", "\r"].into_iter().flat_map(|ending| [(ending, ""), (ending, ending)]) {
        let text = format!("\u{feff}{}{last}", lines.join(ending));
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &text.as_bytes()[3..], &little, &big] {
            assert!(
                Reader::new(bytes).pack().unwrap() == expected
                    && Reader::new(Trickle(bytes)).pack().unwrap() == expected
            );
        }
        assert_error(Reader::new(Trickle(text.replace("#O#O#O", "#O?O#O").as_bytes())).pack(), (4, 4), "`?`");
    }
}

#[test]
fn an_endless_line_is_refused() {
    assert_error(Reader::new(std::io::repeat(b'x')).pack(), (1, 1), "longer than the limit of 64 MiB");
}

#[test]
fn runs_of_short_rows_are_read_as_line_by_line() {
    fn outcome(source: impl std::io::Read) -> (Result<Vec<Puzzle>, String>, Vec<String>) {
        let mut notes = Vec::new();
        let reader = Reader::new(source).rules(Rules::new().states(3)).on_note(|note| notes.push(note.to_string()));
        let pack = reader.pack().map_err(|error| error.to_string());
        (pack, notes)
    }
    let mut random = crate::counters::literal::Random::new(3);
    let mut below = |bound: usize| random.within(0..=bound as i64 - 1) as usize;
    let mut read = 0;
    for round in 0..1500 {
        let (width, height) = ([1, 2, 10, 59, 60, 61][round % 6], 2 + below(20));
        let (symbols, ending) = (["01", "012", "#O"][below(3)].as_bytes(), ["\n", "\r\n", "\r"][below(3)]);
        let heading = ["---".to_owned(), String::new(), "Level".into(), format!("{height}x{width}")][below(4)].clone();
        let mut text = Vec::new();
        for _ in 0..4 {
            text.extend(heading.bytes().chain(ending.bytes()));
            for _ in 0..height {
                text.extend((0..width).map(|_| symbols[below(symbols.len())]).chain(ending.bytes()));
            }
        }
        for _ in 0..below(3) {
            let place = below(text.len());
            text[place] = b"\n\r _2,1x"[below(8)];
        }
        let whole = outcome(&text[..]);
        assert_eq!(whole, outcome(Trickle(&text)), "{:?}", String::from_utf8_lossy(&text));
        read += usize::from(whole.0.is_ok());
    }
    assert!((400..1200).contains(&read), "{read}");
}

#[test]
fn a_title_with_an_ampersand_is_no_header() {
    let table: flipwise::Table = "Tom & Jerry\n1 0\n2 0".parse().unwrap();
    assert_eq!((table.name(), table.size()), (Some("Tom & Jerry"), (2, 2)));
}

#[test]
fn a_row_that_begins_with_a_hash_is_no_comment() {
    let solve = |flags: &str, text: &str| crate::common::run(&format!("solve --count {flags}"), text);
    let expected = solve("", "O # O\nO O #\n# O #\n").out;
    assert_eq!(solve("--on Ö", "Ö # Ö\nÖ Ö #\n# Ö #\n").out, expected);
    assert_eq!(solve("--symbols '#,red'", "red # red\nred red #\n# red #\n").out, expected);
    assert_eq!(solve("--symbols '#,불'", "불 # 불\n불 불 #\n# 불 #\n").out, expected);
}

#[test]
fn no_row_column_or_rule_is_dropped_or_added_in_silence() {
    for text in [
        "# . # .\n. # . #\n# . ㅐ .\n",
        "# а #\n# . #\n. # .\n",
        "x|x|x\nx|x|x\n-|-|-\n",
        "| O | O | O |\n| - | - | - |\n| O | O | O |\n",
        "x,,x,\n,x,,\nx,,x,\n",
        "Goal: all on\n010\n111\n010\n",
        "0 1 0  1 1 1\n1 1 1  0 1 0\n",
    ] {
        assert!(text.parse::<flipwise::Puzzle>().is_err(), "{text}");
    }
}
