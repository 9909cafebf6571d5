//! Korean in every front end, and English unless it is asked for.

use flipwise::{Limits, Locale, Pattern, api};

use crate::common::{command, finish, run};

const SWITCHES: &str = r#"{"cells":[0,1,1],"buttons":[[0,2],[1,2],[2,0,1]],"goal":"on","press":"off"}"#;
const STUCK: &str = r#"{"cells":[1],"buttons":[[0]],"press":"off"}"#;
const SLIDERS: &str = r#"{"cells":[2,0],"states":3,"ends":"stop","two_way":true,"buttons":[[0],[1]]}"#;

fn has_korean(text: &str) -> bool {
    text.chars().any(|letter| ('가'..='힣').contains(&letter))
}

/// Two English words in a row are the start of a sentence.
fn english_in(text: &str) -> Option<String> {
    let is_word = |word: &&str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let words: Vec<&str> = text.split(' ').map(|word| word.trim_end_matches([',', '.', ';'])).collect();
    words.windows(2).find(|pair| pair.iter().all(is_word)).map(|pair| pair.join(" "))
}

#[test]
fn commands_speak_korean_and_keep_their_exit_codes() {
    for (line, input) in [
        ("solve --explain", "OO#\nO##\n---\nO#\n##\n##"),
        ("solve --explain", SWITCHES),
        ("solve --explain", STUCK),
        ("solve --explain", SLIDERS),
        ("solve --explain --states 3", "12"),
        ("solve --pattern 11", "OO"),
        ("solve missing.txt", ""),
        ("solve", "OO\nO"),
        ("hardest --size 3x3 --distribution", ""),
        ("generate --size 2x2 --presses 9", ""),
        ("magnets --explain", "2 1\n1 0\n2 1"),
        ("analyze --size 4x4", ""),
        ("analyze --size 1..4", ""),
        ("count --list 2", "OO"),
        ("closest --mends", "O#"),
        ("check examples/classic.txt -", "presses: 1,1"),
    ] {
        let (english, korean) = (run(line, input), run(&format!("{line} --locale ko"), input));
        let text = korean.out + &korean.err;
        assert_eq!(korean.code, english.code, "{line}: {text}");
        assert!(has_korean(&text) && !text.contains(['\u{2068}', '{']), "{line}: {text}");
        assert_eq!(english_in(&text), None, "{line}: {text}");
    }
}

#[test]
fn a_wrong_name_is_refused_in_korean() {
    for line in ["learn 1493", "judge 1493", "stress 1493 a.py", "generate --problem 1493 --out unmade"] {
        let refused = run(&format!("{line} --locale ko"), "");
        assert!(
            refused.code == 2 && refused.err.starts_with("오류") && refused.err.contains("boj-14939"),
            "{refused:?}"
        );
    }
    for line in ["stress 14939 nope.py", "analyze 5x5"] {
        let refused = run(&format!("{line} --locale ko"), "");
        assert!(refused.code == 2 && refused.err.contains("파일이 없습니다"), "{refused:?}");
    }
}

#[test]
fn a_pipe_gets_english_on_a_korean_system() {
    let mut solve = command("solve");
    solve.envs(["LANGUAGE", "LC_ALL", "LANG"].map(|name| (name, "ko_KR.UTF-8")));
    assert!(finish(solve, "OO").out.starts_with("1 press, proved the fewest"));
}

#[test]
fn what_is_printed_in_korean_is_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.txt");
    let too_wide_to_draw = format!("{}\n", "O".repeat(42)).repeat(3);
    for puzzle in ["OOO\nOOO\nOOO", SWITCHES, SLIDERS, &too_wide_to_draw] {
        std::fs::write(&path, puzzle).unwrap();
        let mut check = command("check --locale ko");
        check.arg(&path).arg("-");
        let checked = finish(check, run("--locale ko solve", puzzle).out);
        assert!(checked.out.starts_with("valid: ") && has_korean(&checked.out), "{checked:?}");
    }
    assert_eq!(run("solve --count", run("hardest --size 3x3 --locale ko", "").out).out, "9\n");
    assert_eq!(run("solve --json --locale ko", "OO").out, run("solve --json", "OO").out);
}

#[test]
fn each_request_names_its_own_language() {
    for (request, keys) in [
        ("options", ""),
        ("solve", r#""puzzle": [[1, 0]],"#),
        ("paste", r#""text": "O#?","#),
        ("play", r#""puzzle": [[1, 1]], "presses": [7],"#),
        ("jobs/check", r#""input": "OO", "answer": "presses:","#),
    ] {
        let reply = |locale: &str| {
            let body = format!(r#"{{{keys} "locale": {locale}}}"#);
            api::respond(request, body.as_bytes(), Limits::new()).unwrap_or_else(|refusal| refusal.to_string())
        };
        assert!(has_korean(&reply(r#""ko-KR""#)), "{request}");
        assert!(!reply("null").contains("니다"), "{request}");
        assert!(reply(r#""tlh""#).contains("en, ko"), "{request}");
    }
}

#[test]
fn a_scope_holds_for_one_thread_and_ends_with_a_panic_too() {
    let korean: Locale = "ko_KR.UTF-8".parse().unwrap();
    let complaint = || "spiral".parse::<Pattern>().unwrap_err().to_string();
    korean.scope(|| {
        assert!(has_korean(&complaint()));
        assert!(!has_korean(&std::thread::spawn(complaint).join().unwrap()));
    });
    assert!(std::panic::catch_unwind(|| korean.scope(|| panic!())).is_err());
    assert!(!has_korean(&complaint()));
}

#[test]
fn values_keep_their_digits_and_lose_their_control_characters() {
    let said = |presses: &str| flipwise::say!("count-presses", presses);
    assert_eq!([said("1"), said("01")], ["1 press", "01 presses"]);
    assert_eq!(said("18446744073709551615"), "18446744073709551615 presses");
    assert_eq!(said("\x1b{$x}"), r"\u{1b}{$x} presses");
}
