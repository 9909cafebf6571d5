//! The real binary: output, exit codes, and `check`.

use std::io::Write;
#[cfg(unix)]
use std::io::{BufRead, BufReader};

use crate::common::{command, finish, run};

const SOLVABLE: &str = "#O#\nOOO\n#O#\n";
const UNSOLVABLE: &str = "O#\n";

fn all_on(side: usize) -> String {
    format!("{}\n", "O".repeat(side)).repeat(side)
}

/// Runs `check` with the puzzle in a file and the answer on standard input.
fn check(flags: &str, puzzle: &str, answer: &str) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, puzzle).unwrap();
    let run = run(&format!("check {flags} {} -", shlex::try_quote(file.path().to_str().unwrap()).unwrap()), answer);
    (run.code, run.out + &run.err)
}

#[test]
fn the_help_of_each_command_opens_with_its_line_of_the_overview() {
    let overview = run("--help", "").out;
    let lines =
        overview.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.contains("help"));
    let commands: Vec<_> = lines.map(|line| line.trim().split_once(' ').unwrap()).collect();
    assert_eq!(commands.len(), 16);
    for (command, purpose) in commands {
        assert!(run(&format!("{command} --help"), "").out.starts_with(purpose.trim()), "{command}");
    }
}

#[test]
fn the_exit_code_is_the_first_of_2_3_1_0_that_applies() {
    let hard = all_on(159);
    for (boards, counts, code) in [
        (vec![SOLVABLE], "1\n", 0),
        (vec![UNSOLVABLE, SOLVABLE], "-1\n1\n", 1),
        (vec![&hard, UNSOLVABLE], "?\n-1\n", 3),
    ] {
        let run = run("solve --count --time-limit 500ms", boards.join("---\n"));
        assert_eq!((run.out.as_str(), run.code), (counts, code));
        assert_eq!(run.err.contains("2 puzzles: "), boards.len() > 1);
    }
    let run = run("solve --count missing.txt - examples", UNSOLVABLE);
    assert_eq!((run.out.as_str(), run.code), ("-1\n", 2));
    assert!(run.err.contains("cannot open missing.txt") && run.err.contains("examples"));
}

#[test]
fn a_size_in_place_of_a_file_is_pointed_to_its_flag() {
    let refused = run("analyze 5x5", "");
    assert!(refused.code == 2 && refused.err.contains("--size 5x5"), "{refused:?}");
    assert!(run("analyze missing.txt", "").err.contains("cannot open missing.txt"));
}

#[test]
fn an_analysis_has_the_name_of_its_puzzle_from_the_command_and_the_job() {
    let job = |body: &str| {
        let reply = flipwise::api::respond("jobs/analyze", body.as_bytes(), flipwise::Limits::new()).unwrap();
        serde_json::from_str::<serde_json::Value>(&reply).unwrap()
    };
    let named = r#"{"name": "Pair", "grid": ["OO"]}"#;
    let analysis = run("analyze --json", named).json();
    assert_eq!(analysis["name"], "Pair");
    assert_eq!(analysis, job(&format!(r#"{{"input": {named}}}"#)));
    assert_eq!(run("analyze --json --preset classic", "").json(), job(r#"{"preset": "classic"}"#));
}

#[test]
fn other_cells_are_mentioned_or_listed_but_not_both() {
    assert!(run("closest", UNSOLVABLE).out.contains("Another cell"));
    let listed = run("closest --mends", UNSOLVABLE).out;
    assert!(listed.contains("makes it solvable") && listed.contains("1,1 1,2") && !listed.contains("Another cell"));
}

#[test]
fn any_accepts_a_solution_that_is_not_proved_shortest() {
    let report = run("solve --any --json", all_on(159));
    assert_eq!((report.code, report.json()["status"].as_str()), (0, Some("feasible")));
    assert_eq!(run("solve --any --count", all_on(159)).out.trim(), report.json()["presses"].to_string());
}

#[test]
fn a_bad_grid_file_prints_no_answer_but_json_lines_stop_at_the_bad_line() {
    let grid = run("solve --count", "OOO\n---\nO?O\n");
    assert_eq!((grid.out.as_str(), grid.code), ("", 2));
    assert!(grid.err.contains("<stdin>:3:2") && grid.err.contains("O?O"), "{}", grid.err);
    let lines = run("solve --count", "[[1]]\n[[2]]\n[[1]]\n");
    assert_eq!((lines.out.as_str(), lines.code), ("1\n", 2));
}

#[test]
fn colour_is_only_for_a_terminal_that_wants_it() {
    let output = |variables: &[(&str, &str)]| {
        let mut command = command("solve");
        command.env_remove("NO_COLOR").envs(variables.iter().copied());
        finish(command, SOLVABLE).out
    };
    assert!(!output(&[]).contains('\x1b') && output(&[]).contains("[O]"));
    assert!(output(&[("CLICOLOR_FORCE", "1")]).contains('\x1b'));
    assert!(!output(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).contains('\x1b'));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let inputs = [
        "red\x1b[31m\x07 title\nO\n",
        "OO\x1bO\n",
        "{\"grid\": [\"O\"], \"\\u001b[2J\": 1}",
        "{\"name\": \"\\u009b\\u202e\", \"grid\": [\"O\"]}",
    ];
    for (flags, input) in
        ["solve", "solve --json", "analyze", "magnets"].into_iter().flat_map(|flags| inputs.map(|input| (flags, input)))
    {
        let run = run(flags, input);
        assert!(!(run.out.clone() + &run.err).contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{flags}: {run:?}");
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    for line in ["solve --any", "solve --any --json", "magnets", "man", "completions zsh"] {
        let mut child = command(line).spawn().unwrap();
        drop(child.stdout.take());
        let _ = child.stdin.take().unwrap().write_all(all_on(500).replace('O', "1").as_bytes());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_answer_so_far() {
    // The first answer comes while the input is still open, and shows that the handler is in place.
    let mut child = command("solve --json --time-limit none").spawn().unwrap();
    let (mut stdin, mut lines) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let hard = serde_json::json!({"grid": all_on(159).lines().collect::<Vec<_>>()});
    writeln!(stdin, "[[1]]\n{hard}").unwrap();
    assert!(lines.next().unwrap().unwrap().contains("optimal"));
    std::thread::sleep(std::time::Duration::from_secs(2));
    assert!(
        std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    let report = lines.next().unwrap().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(report.contains("\"stopped\":\"cancelled\""));
    assert_eq!(check("", &hard.to_string(), &report).0, 0);
}

#[test]
fn check_takes_every_form_of_answer() {
    let forms = [
        "[4]",
        "[[0,0,0],[0,1,0],[0,0,0]]",
        "000\n010\n000",
        "...\n.X.\n...",
        "presses: 5",
        "Presses:2,2",
        "presses:\n 1 2,2\n\n1,1",
        "{\"solution\": [4]}",
    ];
    for answer in forms {
        assert_eq!(check("", SOLVABLE, answer).0, 0, "{answer}");
    }
    for answer in ["", "presses: 0", "presses: x", "01\n00", "[4] [4]", "{\"status\": \"optimal\"}", "[-1]"] {
        assert_eq!(check("", SOLVABLE, answer).0, 2, "{answer}");
    }
}

#[test]
fn check_accepts_all_that_solve_prints() {
    let ordered = r#"{"grid": ["101", "010", "000"], "press": "on"}"#;
    let many_states = r#"{"grid": ["0 11 3", "7 0 _"], "states": 13}"#;
    for puzzle in [SOLVABLE, "00\n00\n", &all_on(50), ordered, many_states, &[SOLVABLE; 3].join("---\n")] {
        for flags in ["solve", "solve --json"] {
            let solved = run(flags, puzzle);
            assert_eq!((solved.code, check("--fewest", puzzle, &solved.out).0), (0, 0), "{}", solved.out);
        }
    }
    let blocked = r#"{"cells": [0, 0], "buttons": [[0], [1]], "press": "on", "goal": "on"}"#;
    for puzzle in [UNSOLVABLE, blocked, r#"{"grid": ["012"], "states": 4, "wrap": true, "goal": "same"}"#] {
        let solved = run("solve --json", puzzle);
        assert_eq!((solved.code, check("", puzzle, &solved.out).0), (1, 0), "{}", solved.out);
    }
}

#[test]
fn check_says_what_is_wrong() {
    let lit_only = r#"{"grid": ["101", "010", "000"], "press": "on"}"#;
    let cases = [
        ("", SOLVABLE, "presses: 2,2 1,1", "3 cells left wrong after 2 presses: 1,1 1,2 2,1"),
        ("", SOLVABLE, "[4, 9]", "press 2 is not allowed: there is no button 10 (index 9)"),
        ("", SOLVABLE, "presses: 1,4", "press 1 is not allowed: it is off the board"),
        ("", "O_\n##", "presses: 1,2", "1,2 is a hole"),
        ("", lit_only, "presses: 1,1 1,1", "press 2 is not allowed: 1,1 is off"),
        ("--fewest", SOLVABLE, "[0, 4, 0]", "in 3 presses, but can be in 1"),
        ("", SOLVABLE, r#"{"solution": [4], "presses": 2}"#, "says 2 presses, but lists 1"),
        ("", UNSOLVABLE, r#"{"proof": {"invariants": [[1, 0]]}}"#, "pressing 1,1 changes"),
        ("", "OO", r#"{"proof": {"invariants": [[1, 1]]}}"#, "no invariant differs"),
        ("", UNSOLVABLE, r#"{"proof": {"invariants": [[1]]}}"#, "1 weight for 2 cells"),
        ("", UNSOLVABLE, r#"{"proof": {"states_searched": 2}}"#, "must be an invariant"),
        ("", lit_only, r#"{"proof": {"states_searched": 2}}"#, "there is a solution"),
    ];
    for (flags, puzzle, answer, words) in cases {
        let (code, text) = check(flags, puzzle, answer);
        assert!(code == 1 && text.contains(words), "{answer}: {text}");
    }
}

#[test]
fn analyze_needs_no_board_for_a_plus_rectangle() {
    let analysis = run("analyze --json --size 100000x99999", "").json();
    assert_eq!(analysis["cells"], 9_999_900_000u64);
    assert!(analysis["nullity"].is_u64());
    assert!(run("analyze --json --size 4x4 --states 6", "").json()["nullity"].is_null());
    assert_eq!(run("analyze --size 100000x100000 --pattern block", "").code, 2);
}

#[test]
fn analyze_draws_the_quiet_patterns_of_a_honeycomb_as_it_was_typed() {
    let drawn = run("analyze --pattern hex", " 0 0\n0 0 0\n 0 0\n").out;
    assert!(drawn.contains("\n 1       1   1\n   2   .   .   .\n     3   1   1\n"), "{drawn}");
}

#[test]
fn analyze_takes_the_goal_into_account() {
    let one_in = |flags: &str| run(&format!("analyze --json {flags}"), "").json()["solvable_one_in"].to_string();
    assert_eq!(one_in("--size 3x3 --pattern neighbors"), "[[2,3]]");
    assert_eq!(one_in("--size 3x3 --pattern neighbors --goal same"), "[[2,2]]");
    assert_eq!(one_in("--size 5x5 --goal same"), "[[2,2]]");
    assert_eq!(one_in("--size 1x1 --pattern neighbors --states 12 --goal same"), "[]");
    for flags in ["--size 2x2 --goal 111/111", "--size 3x3 --goal 2", "--size 200x200 --goal 2"] {
        assert_eq!(run(&format!("analyze {flags}"), "").code, 2, "{flags}");
    }
}

#[test]
fn the_examples_in_the_help_that_need_no_file_succeed() {
    let helps = ["", "analyze", "generate", "judge"].map(|name| run(&format!("{name} --help"), "").out);
    let lines = helps.iter().flat_map(|help| help.lines()).filter_map(|line| line.strip_prefix("  flipwise "));
    let needs_no_file = |line: &&str| ["--size", "--preset", "--list"].iter().any(|flag| line.contains(flag));
    let examples: Vec<&str> = lines.filter_map(|line| line.split("  ").next()).filter(needs_no_file).collect();
    assert!(examples.len() > 5);
    for example in examples {
        assert_eq!(run(example, "").code, 0, "{example}");
    }
}

#[test]
fn the_answers_of_several_files_are_headed_by_their_names() {
    let several = run("solve examples/classic.txt -", "O");
    assert!(several.out.starts_with("==> examples/classic.txt <==\nLantern: "), "{several:?}");
    assert!(several.out.contains("\n\n==> <stdin> <==\n1 press"), "{several:?}");
    assert!(run("magnets examples/magnets.txt -", "1\n2\n2").out.contains("\n\n==> <stdin> <==\n1 deadlock"));
    assert_eq!(run("solve --count examples/classic.txt -", "O").out, "15\n1\n");
    assert!(run("solve examples/classic.txt", "").out.starts_with("Lantern: "));
}

#[test]
fn help_lists_the_presets_and_every_command_ends_with_examples() {
    let help = run("solve --help", "").out;
    assert!(flipwise::Preset::all().all(|preset| help.contains(preset.name())));
    let manual = run("man", "").out;
    for name in
        ["", "solve", "magnets", "judge", "check", "analyze", "generate", "stress", "serve", "completions", "man"]
    {
        let help = run(&format!("{name} --help"), "").out;
        assert!(help.rsplit("\n\n").next().unwrap().starts_with("Examples:"), "{name}");
        assert!(manual.contains(format!("FLIPWISE {}", name.to_uppercase()).trim()), "{name}");
    }
    assert_eq!(run("--version", "").out, format!("flipwise {}\n", env!("CARGO_PKG_VERSION")));
    assert!(run("completions bash", "").out.contains("--time-limit"));
}

#[cfg(target_os = "linux")]
#[test]
fn absurd_input_is_refused_under_a_memory_cap() {
    let feeds = [
        "head -c 1000000000 /dev/zero | tr '\\0' x",
        "head -c 1000000000 /dev/zero | tr '\\0' '['",
        "yes '['",
        "printf '{\"cells\": ['; yes 0,",
        "yes O",
        "echo 'p edge 9999999 4000000000'",
        "echo '99999x99999:ff,f'",
    ];
    for feed in feeds {
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            &format!("{{ {feed}; }} | (ulimit -v 262144; exec \"$0\" solve --count)"),
            crate::common::BINARY,
        ]);
        let output = shell.output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{feed}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
