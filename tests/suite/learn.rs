//! Lessons, the textbook methods, and `flipwise learn`.

use flipwise::judge::Problem;
use flipwise::practice::{Attempt, Frame, Grading, Lesson, Method, Verdict};
use flipwise::{Limits, Locale, Reader, Solver, api};
use serde_json::{Value, json};

use crate::common::run;
use crate::judges::{Input, answer, chase, is_off};

const TAUGHT: [&str; 3] = ["boj-14939", "boj-25376", "swea-1220"];

fn method(problem: &str, input: &str, first_row: Option<u16>) -> Method {
    Method::run(problem.parse().unwrap(), Reader::new(input.as_bytes()), first_row).unwrap()
}

fn small_inputs(problem: &str) -> impl Iterator<Item = String> {
    problem.parse::<Problem>().unwrap().inputs(2).take(9)
}

#[test]
fn every_problem_has_its_lesson_in_every_language() {
    for problem in Problem::all() {
        let texts = |locale: Locale| {
            let lesson = locale.scope(|| Lesson::of(problem));
            let [first, second, third] = lesson.hints;
            [lesson.title, lesson.statement, lesson.input, lesson.output, lesson.sample.reason, first, second, third]
        };
        let has_hangul = |text: &String| text.chars().any(|letter| ('가'..='힣').contains(&letter));
        assert!(texts("ko".parse().unwrap()).iter().all(has_hangul), "{problem}");
        assert!(texts(Locale::ENGLISH).iter().all(|text| text.is_ascii() && text.contains(' ')), "{problem}");
    }
}

#[test]
fn a_sample_is_an_input_that_the_judge_could_give_with_the_textbook_answer() {
    // The judge's magnets are too many for a sample.
    for problem in Problem::all().filter(|problem| !problem.has_tables()) {
        let sample = Lesson::of(problem).sample;
        assert_eq!(sample.output, answer(problem.name(), sample.input));
    }
}

#[test]
fn the_example_of_each_mistake_shows_it() {
    for problem in TAUGHT {
        for mistake in Lesson::of(problem.parse().unwrap()).teaching.unwrap().mistakes {
            assert_ne!(mistake.expected, mistake.actual, "{}", mistake.id);
        }
    }
}

#[test]
fn each_method_gives_the_textbook_answer_within_its_cost() {
    for problem in TAUGHT {
        for input in small_inputs(problem) {
            let method = method(problem, &input, None);
            assert_eq!(method.output, answer(problem, &input));
            assert!(method.work <= method.most_work && method.most_work < method.allowed_work);
            assert!((2..=150).contains(&method.steps.len()), "{input}");
        }
    }
}

#[test]
fn a_chosen_first_row_is_chased_to_the_end() {
    let mirrored = |row: u32| (row.reverse_bits() >> 22) as u16;
    for (input, first_row) in small_inputs("boj-14939").zip((0..1024).step_by(113)) {
        let (presses, left) = chase(&Input::new(&input).board(10, 10, Some("#O")), 10, first_row);
        let last = method("boj-14939", &input, Some(mirrored(first_row))).steps.pop().unwrap();
        let Frame::Board { lit, pressed, .. } = last.frame else { panic!("{last:?}") };
        assert_eq!(pressed, Vec::from_iter(presses.into_iter().map(mirrored)));
        assert_eq!((&lit[..9], lit[9]), (&[0; 9][..], mirrored(left)));
        assert_eq!(last.text.contains("works"), left == 0);
    }
}

#[test]
fn the_path_of_a_search_keeps_the_rule_and_goes_through_its_layers() {
    for input in small_inputs("boj-25376") {
        let mut steps = method("boj-25376", &input, None).steps;
        let Frame::Path { switches: Some(path) } = steps.pop().unwrap().frame else { continue };
        let (mut state, flips) = Input::new(&input).switches();
        for (&switch, step) in path.iter().zip(&steps[1..]) {
            assert!(is_off(state, switch), "{input}");
            state ^= flips[switch];
            let Frame::Layer { states, .. } = &step.frame else { panic!("{step:?}") };
            let shown = states.iter().find(|reached| reached.on_path).unwrap();
            assert_eq!(shown.state.chars().rev().collect::<String>(), format!("{state:00$b}", flips.len()));
        }
        assert_eq!(state + 1, 1 << flips.len(), "{input}");
    }
}

#[test]
fn a_switch_that_lists_itself_stays_off_in_the_search() {
    // Switch 1 only flips the others, and 2 turns it on.
    let input = "3\n0 1 1\n3 1 2 3\n1 1\n0\n";
    assert_eq!(method("boj-25376", input, None).output, "3\n");
    assert_eq!(run("judge boj-25376", input).out, "3\n");
    assert!(!"boj-25376".parse::<Problem>().unwrap().is_within_limits(input));
}

#[test]
fn a_mark_stands_when_no_time_is_left_to_look_for_the_mistake() {
    let attempts = [Attempt { input: "2\n2 0\n1 0\n".into(), output: "#1 1".into() }];
    let graded = |limits| {
        let grading = Grading::of("swea-1220".parse().unwrap(), &attempts, &mut Solver::with_limits(limits)).unwrap();
        (grading.last.unwrap().verdict, grading.has_lead)
    };
    assert_eq!(graded(Limits::new()), (Verdict::WrongAnswer, true));
    assert_eq!(graded(Limits::new().time(std::time::Duration::ZERO)), (Verdict::WrongAnswer, false));
}

#[test]
fn the_scan_of_a_large_table_ends_with_its_whole_count() {
    let input = small_inputs("swea-1220").last().unwrap();
    let method = method("swea-1220", &input, None);
    let Frame::Scan { count, cells, .. } = &method.steps.last().unwrap().frame else { panic!() };
    assert!(method.output.starts_with(&format!("#1 {count}\n")) && cells.len() == 10);
}

#[test]
fn pasted_output_is_marked_as_it_was_printed() {
    let problem: Problem = "boj-10472".parse().unwrap();
    let verdict = |output: &str| {
        let attempt = Attempt { input: problem.sample().into(), output: output.into() };
        let grading = Grading::of(problem, &[attempt], &mut Solver::new()).unwrap();
        assert!(grading.diagnosis.is_none() && problem.is_within_limits(&grading.next_input));
        grading.last.unwrap().verdict
    };
    let verdicts = ["\n\u{feff}1\u{a0}\r\n2\r\n\r\n", "1 2", "1\n3", ""].map(verdict);
    assert_eq!(verdicts, [Verdict::Pass, Verdict::JudgeRule, Verdict::WrongAnswer, Verdict::WrongAnswer]);
}

#[test]
fn the_statement_gives_nothing_away_and_each_flag_gives_its_part() {
    let shows = |flags: &str| {
        let run = run(&format!("learn 14939 {flags}"), "");
        assert_eq!(run.code, 0, "{run:?}");
        ["Sample input:", "Hint 2 of 3", "1,024", "102,400 steps", "Output with this mistake"]
            .map(|text| run.out.contains(text))
    };
    assert_eq!(shows(""), [true, false, false, false, false]);
    assert_eq!(shows("--hint 2"), [false, true, false, false, false]);
    assert_eq!(shows("--method"), [false, false, true, true, false]);
    assert_eq!(shows("--mistakes"), [false, false, true, false, true]);
    assert_eq!(run("learn 1220 --program java", "").out, include_str!("../../examples/practice/swea_1220.java"));
}

#[test]
fn the_command_and_the_job_give_the_same_json() {
    let input = "3\n0 1 1\n1 3\n1 3\n2 1 2\n";
    let body = json!({ "problem": "25376", "input": input, "locale": "ko" }).to_string();
    let reply = api::respond("jobs/learn", body.as_bytes(), Limits::new()).unwrap();
    let printed = run("learn boj-25376 --json --locale ko --method -", input).json();
    assert_eq!(printed, serde_json::from_str::<Value>(&reply).unwrap());
    assert_eq!(printed["method"]["output"], "4\n");
    assert_eq!(run("judge 25376 --json", input).json(), json!({ "output": "4\n" }));
}

#[test]
fn what_cannot_be_taught_is_refused_with_its_cause() {
    let many_switches = format!("21\n{}\n{}", "0".repeat(21), "0\n".repeat(21));
    for (arguments, input, cause) in [
        ("2138 --method", "", "no whole lesson"),
        ("2138 --mistakes", "", "boj-14939, boj-25376, swea-1220"),
        ("25376 --method -", &many_switches, "beyond what the judge gives"),
        ("25376 --method -", "3\n0 1\n", "<stdin>:2:4"),
        ("25376 --method - --locale ko", "3\n0 1\n", "스위치 상태 줄은 3칸이어야"),
        ("14939 --hint 4", "", "--hint"),
        ("1493", "", "boj-14939"),
    ] {
        let run = run(&format!("learn {arguments}"), input);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}
