//! How the rules are stated, answered and refused at the command line.

use flipwise::Solver;
use serde_json::json;

use crate::common::run;

const DIALS: &str = r#"{"cells":[1,4],"states":[4,6],"buttons":[{"name":"red","steps":[1,-1],"two_way":true},{"name":"big \"blue\"","cells":[1]}]}"#;

fn check(puzzle: &str, answer: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.json");
    std::fs::write(&path, puzzle).unwrap();
    let run = run(&format!("check {} -", shlex::try_quote(path.to_str().unwrap()).unwrap()), answer);
    (run.code, run.out + &run.err)
}

#[test]
fn bad_values_name_their_key() {
    let cases = [
        (r#"{"cells":[0,1,1],"buttons":[{"steps":[1,1]}]}"#, "\"steps\" of buttons[0] has 2 numbers for 3 cells"),
        (r#"{"cells":[0,1,1],"states":[2,3],"buttons":[[0]]}"#, "\"states\" has 2 numbers for 3 cells"),
        (
            r#"{"cells":[0,1],"states":[2,300],"buttons":[[0]]}"#,
            "\"states\": this should be a number of states from 2 to 255",
        ),
        (
            r#"{"cells":[0,0,0],"states":[255,254,253],"buttons":[[0]]}"#,
            "multiple of \"states\" is above the limit of 1000000",
        ),
        (r#"{"grid":["01","10"],"locked":[4]}"#, "\"locked\" lists button 4"),
        (r#"{"cells":[7],"states":7,"ends":"stop","buttons":[[0]]}"#, "\"cells\": state `7` is too high"),
        (r#"{"cells":[-1],"buttons":[[0]]}"#, "\"cells\": `-1` is below the lowest state"),
        (r#"{"cells":[1,1],"states":[2,3],"goal":2,"buttons":[[0]]}"#, "the goal has state 2"),
        (r#"{"cells":[1000000000000001],"ends":"none","buttons":[[0]]}"#, "\"cells\": cell 1 is 1000000000000001"),
        (r#"{"cells":[0],"ends":"none","goal":[-1e30],"buttons":[[0]]}"#, "cell 1 of the goal is"),
        (r#"{"cells":[0],"ends":"none","buttons":[{"steps":[2e15]}]}"#, "\"steps\" of buttons[0] is 2000000000000000"),
        (r#"{"cells":[0],"ends":"none","states":3,"buttons":[[0]]}"#, "counters have no \"states\""),
        (r#"{"cells":[0],"ends":"wrap","buttons":[[0]]}"#, "\"ends\" cannot be `wrap`"),
        (r#"{"cells":["a"],"symbols":["a","b","a"],"buttons":[[0]]}"#, "\"symbols\" has `a` twice"),
        (r#"{"cells":["c"],"symbols":["a","b"],"buttons":[[0]]}"#, "\"cells\": `c` is not one of the symbols"),
        (
            r#"{"cells":[0],"symbols":["a","b"],"states":3,"buttons":[[0]]}"#,
            "\"symbols\" has 2 names, but \"states\" is 3",
        ),
        (r#"{"cells":[0],"buttons":[{"name":"a","cells":[0]},{"name":"a","cells":[0]}]}"#, "the same \"name\""),
        (r#"{"cells":[0],"buttons":[[0],{"name":"1","cells":[0]}]}"#, "the same \"name\""),
        (r#"{"cells":[0],"buttons":[{"name":"a"}]}"#, "needs \"cells\" or \"steps\""),
        (r#"{"cells":[0],"ends":"stop","press":"off","buttons":[[0]]}"#, "a press rule needs states that go round"),
    ];
    for (puzzle, message) in cases {
        let run = run("solve", puzzle);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(message), "{puzzle}\n{}", run.err);
    }
}

#[test]
fn check_takes_names_moves_and_what_solve_prints() {
    let printed = run("solve", DIALS).out;
    assert!(printed.ends_with("presses: -red \"big \\\"blue\\\"\"\n"), "{printed}");
    let valid =
        [&printed, "presses: -1 2", "presses: red*3 2*5", r#"{"moves":[["red",-1],[1,1]],"from_a_later_release":1}"#];
    for answer in valid {
        assert_eq!(check(DIALS, answer).0, 0, "{answer}");
    }
    assert_eq!(check(DIALS, r#"["red"]"#), (1, "wrong: 2 cells left wrong after 1 press: 1 2\n".into()));
    assert!(check(DIALS, "presses: red -2").1.contains("press 2 is not allowed: big \"blue\" does not go backwards"));
    assert_eq!(check(DIALS, "presses: green").0, 2);
}

#[test]
fn check_names_the_press_that_breaks_a_rule() {
    let slider = r#"{"cells":[1,0],"states":4,"ends":"stop","goal":3,"buttons":[[0,1],[1]],"locked":[1]}"#;
    assert!(
        check(slider, "presses: 1*3").1.contains("press 3 is not allowed: button 1 would take cell 1 past its stop")
    );
    assert!(check(slider, "presses: 1 2").1.contains("press 2 is not allowed: 2 is locked"));
    let switch = r#"{"cells":[0],"buttons":[[0]],"press":"off","goal":"on"}"#;
    assert!(check(switch, "presses: 1*3").1.contains("press 2 is not allowed: 1 is on"));
}

#[test]
fn check_refuses_a_proof_that_forgets_a_rule() {
    let proof =
        |weights: &str, modulus: u32| format!(r#"{{"proof":{{"invariants":[{weights}],"modulus":{modulus}}}}}"#);
    let dials = r#"{"cells":[1,0],"states":[2,4],"buttons":[[0,1]]}"#;
    assert_eq!(check(dials, &proof("[2,2]", 4)).0, 0);
    assert!(check(dials, &proof("[1,3]", 4)).1.contains("full circle"));
    assert!(check(dials, &proof("[1,-1]", 0)).1.contains("full circle"));
    assert!(check(dials, &proof("[2,2]", 1)).1.contains("no invariant differs"));
    let free = r#"{"cells":[1,0],"goal":[0,null],"buttons":[[0,1]]}"#;
    assert!(check(free, &proof("[1,1]", 2)).1.contains("may end in any state"));
    let level = r#"{"cells":[1,0],"ends":"none","goal":"same","buttons":[[1]]}"#;
    assert!(check(level, &proof("[1,0]", 0)).1.contains("no invariant differs"));
}

#[test]
fn symbols_go_in_and_come_out() {
    let clocks = run("solve --symbols 12,3,6,9 --two-way --goal 3", "6 6 3\n");
    assert!(
        clocks.out.starts_with("1 press") && clocks.out.contains(" 6  6  3") && clocks.out.ends_with("presses: -1,1\n"),
        "{clocks:?}"
    );
    // A string is a symbol, and a number is a state.
    let fewest = |goal: &str| {
        run("solve --count", format!(r#"{{"cells":["1"],"symbols":["1","2","3"],"buttons":[[0]],"goal":{goal}}}"#)).out
    };
    assert_eq!([fewest("\"2\""), fewest("2")], ["1\n", "2\n"]);
    let flag = if cfg!(windows) { "--symbols \"1,2,3\"" } else { "--symbols 1,2,3" };
    assert!(run("solve --states 3 --goal 3", "1 2 2 1\n").err.contains(flag));
}

#[test]
fn flags_state_free_cells_and_counters() {
    assert_eq!(run("solve --count --goal 0?", "O#\n").out, "1\n");
    assert_eq!(run("solve --count --ends none --two-way --goal -300", r#"{"cells":[5],"buttons":[[0]]}"#).out, "305\n");
}

#[test]
fn meta_comes_back_unread() {
    let meta = json!({ "tier": [1, 2.5, null], "grid": "\u{1b}[2J" });
    assert_eq!(run("solve --json", json!({ "grid": ["O"], "meta": meta }).to_string()).json()["meta"], meta);
}

#[test]
fn names_stay_text() {
    let puzzle = json!({ "cells": [1], "buttons": [{ "name": "<b>\u{1b}[2J", "cells": [0] }] }).to_string();
    let printed = run("solve --explain", &puzzle).out;
    assert!(!printed.contains('\u{1b}') && check(&puzzle, &printed).0 == 0, "{printed}");
    let puzzle = puzzle.parse().unwrap();
    let picture = flipwise::explain::svg(&puzzle, &flipwise::Solver::new().solve(&puzzle)).unwrap();
    assert!(picture.contains("&lt;b&gt;") && !picture.contains("<b>") && !picture.contains('\u{1b}'));
}

#[test]
fn the_states_listed_for_a_hole_bear_on_nothing() {
    let fewest = |json: &str| Solver::new().solve(&json.parse().unwrap()).presses();
    for rule in ["", r#","ends":"stop""#, r#","locked":[0,1]"#] {
        assert_eq!(fewest(&format!(r#"{{"grid":["22_"],"states":[3,3,2],"goal":"same"{rule}}}"#)), Some(0), "{rule}");
    }
    assert_eq!(fewest(r#"{"grid":["1_"],"states":[3,2],"goal":2}"#), Some(1));
    assert_eq!(fewest(r#"{"grid":["11_"],"states":[2,2,3],"press":"on"}"#), Some(1));
    let only_holes = r#"{"grid":["__"],"goal":"same"}"#.parse().unwrap();
    assert_eq!(Solver::new().count(&only_holes, 0).unwrap().solutions().unwrap().to_u128(), Some(1));
}
