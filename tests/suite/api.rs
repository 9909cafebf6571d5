//! The page's requests, through the library and with no HTTP.

use flipwise::{Cancel, Limits, Puzzle, Solver, Table, api};
use serde_json::{Value, json};

use crate::serve::hard_puzzle;

/// The reply, or the refusal.
fn ask_within(request: &str, body: &Value, limits: Limits) -> Value {
    match api::respond(request, body.to_string().as_bytes(), limits.threads(1)) {
        Ok(reply) => serde_json::from_str(&reply).unwrap(),
        Err(refusal) => json!(refusal),
    }
}

fn ask(request: &str, body: Value) -> Value {
    ask_within(request, &body, Limits::new())
}

fn dials() -> Value {
    let buttons = json!([{ "name": "red", "steps": [1, -1], "two_way": true }, [1], [0, 0]]);
    json!({ "cells": [2, 1], "states": [6, 4], "buttons": buttons, "locked": [2], "goal": [0, null] })
}

#[test]
fn every_preset_on_offer_can_be_read_and_scrambled() {
    let options = ask("options", json!({}));
    assert_eq!(options["presets"].as_array().unwrap().len(), flipwise::Preset::all().count());
    for preset in options["presets"].as_array().unwrap() {
        let scrambled = ask("scramble", json!({ "puzzle": preset["puzzle"], "presses": 2 }));
        assert_eq!(ask("solve", scrambled)["report"]["presses"], 2, "{preset}");
    }
}

#[test]
fn a_puzzle_is_spelled_out() {
    let read = ask("puzzle", json!({ "text": dials().to_string() }));
    assert_eq!(read["puzzle"], dials());
    let rules = ["states", "goal", "goal_cells", "two_way", "locked", "pattern"].map(|key| &read[key]);
    assert_eq!(json!(rules), json!([[6, 4], "picture", [0, null], [0], [2], null]));
    assert_eq!(read["listed"][0], json!({ "name": "red", "steps": [[0, 1], [1, -1]] }));
    assert_eq!(read["listed"][2], json!({ "name": null, "steps": [[0, 2]] }));
}

#[test]
fn a_press_rule_is_added_only_where_it_fits() {
    let with_rule =
        |puzzle: Value| ask("puzzle", json!({ "text": puzzle.to_string(), "press": "on" }))["puzzle"].take();
    assert_eq!(with_rule(json!({ "grid": ["O"], "meta": 1 })), json!({ "grid": ["O"], "press": "on", "meta": 1 }));
    assert_eq!(with_rule(dials()), dials());
}

#[test]
fn moves_are_played_and_solved_from() {
    let position = json!({ "puzzle": dials(), "presses": [1, [0, -1]] });
    let frame = json!({
        "cells": [1, 3], "allowed": [true, true, false], "allowed_backwards": [true, false, false], "solved": false,
    });
    assert_eq!(ask("play", position.clone()), frame);
    let answer = ask("solve", position);
    let told = ["moves", "verdict", "headline", "detail"].map(|key| &answer[key]);
    assert_eq!(json!(told), json!([[[0, -1]], "1 press, proved the fewest", "1 press", "proved the fewest"]));
    assert!(ask("play", json!({ "puzzle": dials(), "presses": [[1, -1]] }))["error"].is_string());
}

#[test]
fn a_press_is_told_from_the_cells_that_it_left() {
    let steps = |ends, cells: Value| {
        let puzzle = json!({ "cells": [0, 5, null, 1], "states": 6, "ends": ends, "buttons": [[0]] });
        ask("steps", json!({ "puzzle": puzzle, "presses": [0], "cells": cells }))["steps"].take()
    };
    assert_eq!(steps("cycle", json!([0, 0, null, 4])), json!([-1, 1, 0, 3]));
    assert_eq!(steps("stop", json!([0, 0, null, 4])), json!([-1, -5, 0, 3]));
    assert_eq!(steps("stop", json!([0])), Value::Null);
}

#[test]
fn every_mend_makes_the_puzzle_solvable() {
    let mends = |puzzle: Value| ask("suspects", json!({ "puzzle": puzzle }))["mends"].take();
    assert_eq!(mends(json!({ "grid": ["O#"] })), json!([[[0, 0]], [[1, 1]]]));
    assert_eq!(mends(json!({ "cells": [1, 1, 1], "buttons": [[1]] })), json!([[[0, 0], [2, 0]]]));
    assert_eq!(mends(json!({ "grid": ["OO"] })), json!([]));
}

#[test]
fn a_press_rule_in_the_way_is_explained() {
    for (cells, buttons, goal, cause) in [
        (json!([1]), json!([[0]]), json!("off"), "no first press"),
        (json!([0, 1]), json!([[0], [1]]), json!("off"), "no press can finish"),
        (json!([0, 1]), json!([[0], [1]]), json!([1, 0]), "Cell 2 must change"),
        (json!([0, 1, 0]), json!([[0, 1], [1], [2]]), json!([0, 0, 1]), "play begins with 1 or 3"),
    ] {
        let puzzle = json!({ "cells": cells, "buttons": buttons, "goal": goal, "press": "off" });
        let answer = ask("solve", json!({ "puzzle": puzzle }));
        assert!(
            answer["reason"].as_str().is_some_and(|reason| reason.contains(cause)),
            "{cause}: {}",
            answer["reason"]
        );
    }
}

#[test]
fn pasted_text_goes_to_its_view() {
    let view_of = |text, view| ask("paste", json!({ "text": text, "view": view }))["view"].take();
    for view in ["lights", "switches", "magnets"] {
        assert_eq!(view_of("#O\nOO", view), "lights");
        assert_eq!(view_of("3\n0 1 1\n1 3\n1 3\n2 1 2", view), "switches");
        assert_eq!(view_of("p edge 2 1\ne 1 2", view), "switches");
        assert_eq!(ask("paste", json!({ "text": "O#O\nOOO\nO%O", "view": view }))["position"], json!([3, 2]));
    }
    assert_eq!(view_of("1 0 2\n2 1 0", "magnets"), "magnets");
    assert_eq!([view_of("101\n010", "magnets"), view_of("101\n010", "switches")], ["magnets", "lights"]);
}

#[test]
fn the_present_rules_never_replace_those_of_the_text() {
    let present = json!({ "grid": ["00"], "states": 3, "wrap": true });
    let pasted = |text: &str| ask("paste", json!({ "text": text, "rules_of": present }))["data"].take();
    assert_eq!(pasted("120"), json!({ "grid": ["120"], "states": 3, "wrap": true }));
    assert_eq!(pasted(r#"{"grid": ["10"], "buttons": [[0]]}"#), json!({ "grid": ["O#"], "buttons": [[0]] }));
    assert_eq!(
        pasted(r#"{"grid": ["20"], "buttons": [[0]]}"#),
        json!({ "grid": ["20"], "buttons": [[0]], "states": 3 })
    );
}

#[test]
fn the_text_of_every_tiny_table_reads_back() {
    for (rows, columns) in [(1, 1), (1, 2), (2, 1), (2, 2), (3, 2)] {
        for code in 0..3usize.pow(rows * columns) {
            let row =
                |row| (0..columns).map(|column| (code / 3usize.pow(row * columns + column) % 3).to_string()).collect();
            let name = [None, Some("jam"), Some("12")][code % 3];
            let reply = ask("magnets", json!({ "rows": (0..rows).map(row).collect::<Vec<String>>(), "name": name }));
            let table: Table = reply["text"].as_str().unwrap().parse().unwrap();
            assert_eq!(table.name(), name.filter(|&name| name == "jam"));
            assert_eq!(json!(table.named(name.map(str::to_owned)).settle()), reply["report"]);
        }
    }
}

#[test]
fn the_rows_of_a_table_are_checked_and_never_taken_for_its_size() {
    let status = |answer| ask("jobs/check", json!({ "rows": [[1, 2], [2, 0]], "answer": answer }))["status"].take();
    assert_eq!([status(1), status(0)], ["valid", "wrong"]);
}

#[test]
fn a_bad_option_is_named_and_a_missing_one_is_not_taken_for_another() {
    let error = |body| ask("jobs/export", body)["error"].take().to_string();
    assert!(error(json!({ "to": "lp", "size": "big" })).starts_with("\"size: expected"));
    assert!(error(json!({ "size": 2 })).starts_with("\"bad request: missing field `to`"));
    assert!(error(json!({ "to": "lp", "sise": 2 })).contains("no option `sise`"));
}

#[test]
fn a_watched_search_hands_over_replies_that_hold() {
    let puzzle: Puzzle = hard_puzzle().to_string().parse().unwrap();
    let cancel = Cancel::new();
    let mut replies = Vec::new();
    let body = json!({ "puzzle": hard_puzzle() }).to_string();
    let watch = |reply: &str| {
        replies.push(serde_json::from_str::<Value>(reply).unwrap());
        cancel.cancel();
    };
    api::respond_watched("solve", body.as_bytes(), Limits::new().threads(1).cancel(cancel.clone()), watch).unwrap();
    assert_eq!([&replies[0]["report"]["status"], &replies[0]["report"]["stopped"]], ["feasible", "cancelled"]);
    let moves: Vec<(usize, i64)> = serde_json::from_value(replies[0]["moves"].take()).unwrap();
    assert_eq!(puzzle.check_moves(moves), Ok(()));
}

#[test]
fn the_report_is_that_of_the_solver() {
    let puzzle: Puzzle = dials().to_string().parse().unwrap();
    assert_eq!(ask("solve", json!({ "puzzle": dials() }))["report"], json!(Solver::new().solve(&puzzle)));
}

#[test]
fn no_reply_names_a_flag() {
    // On the command line, the help or the note for each of these names one.
    let texts = [
        "0 1 2\n3 1 0",
        "ab\nba",
        "A_",
        "p edge 2000000000 0",
        "O#O\nO#",
        "1,0,1\n0,1,0\n\u{fffd}",
        r#"{"grid": ["O"], "tier": 3}"#,
        r#"{"cells": [3], "buttons": [[0]]}"#,
        r#"{"grid": ["O"], "goal": 2}"#,
        r#"{"grid": ["12 3", "6 9"]}"#,
        "3\n0 1 1\n1 3\n1 3\n2 1 2",
    ];
    let mut replies = vec![ask("options", json!({}))];
    for text in texts {
        replies.extend(["puzzle", "paste", "magnets"].map(|request| ask(request, json!({ "text": text }))));
    }
    let large = json!({ "grid": vec!["1".repeat(40); 40], "pattern": "row-column", "states": 3 });
    let blocked = json!({ "grid": ["O"], "press": "off" });
    for puzzle in [large, blocked, dials(), json!({ "grid": ["O#"] })] {
        for limits in [Limits::new().memory(1 << 14), Limits::new().time(std::time::Duration::ZERO)] {
            replies.push(ask_within("solve", &json!({ "puzzle": puzzle }), limits.clone()));
            replies.push(ask_within("scramble", &json!({ "puzzle": puzzle, "presses": 99 }), limits));
        }
    }
    assert!(replies.iter().filter(|reply| reply["help"].is_string()).count() >= texts.len());
    for mut reply in replies {
        // A picture's style sheet has variables that look like flags.
        reply["svg"].take();
        let text = reply.to_string();
        assert!(!text.split("--").skip(1).any(|after| after.starts_with(char::is_alphabetic)), "{text}");
    }
}
