//! Results in a few words.

use flipwise::{Proof, Report, Status, Stop};

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub fn presses(count: usize) -> String {
    counted(count, "press", "presses")
}

pub fn verdict(report: &Report) -> String {
    let (best, bound) = (report.presses().unwrap_or(0), report.lower_bound().unwrap_or(0));
    let why = report.stopped().map_or(String::new(), |stop| format!(" ({stop})"));
    match (report.status(), report.proof()) {
        (Status::Optimal, _) if best == 0 => "0 presses, already solved".into(),
        (Status::Optimal, _) => format!("{}, proved the fewest", presses(best)),
        (Status::Feasible, _) => {
            format!("{}, not proved the fewest; no solution has under {bound}{why}", presses(best))
        }
        (Status::Unknown, _) if bound == 0 => format!("undecided; no solution was found{why}"),
        (Status::Unknown, _) => {
            format!("undecided; no solution was found, and none has under {}{why}", presses(bound))
        }
        (Status::Unsolvable, Some(Proof::Invariants(_))) => "unsolvable, the wiring forbids it".into(),
        (Status::Unsolvable, _) => "unsolvable, only the press rule forbids it".into(),
    }
}

/// What to add to a message, if a flag would let the stopped search go on.
pub fn remedy(stop: Stop) -> &'static str {
    match stop {
        Stop::Time => "; allow more with --time-limit",
        Stop::Memory => "; allow more with --memory-limit",
        _ => "",
    }
}

/// `name: ` before a result, if the puzzle has a name.
pub fn prefix(name: Option<&str>) -> String {
    name.map_or(String::new(), |name| format!("{}: ", flipwise::printable(name)))
}
