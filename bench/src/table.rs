//! The results, as Markdown tables.

use std::fmt;

#[derive(Clone, Copy)]
pub enum Target {
    None,
    TimesAsFast(f64),
    TimesAsLong(f64),
}

pub struct Comparison {
    pub case: String,
    pub seconds: f64,
    pub avx2_seconds: Option<f64>,
    pub peer: String,
    pub peer_seconds: f64,
    /// The peer was stopped at `peer_seconds` without an answer.
    pub peer_gave_up: bool,
    pub target: Target,
}

impl Comparison {
    fn goal(&self) -> Option<(String, bool)> {
        match self.target {
            Target::None => None,
            Target::TimesAsFast(times) => {
                Some((format!("{times}x as fast"), self.peer_seconds >= times * self.seconds))
            }
            Target::TimesAsLong(times) => {
                Some((format!("{times}x as long"), self.seconds <= times * self.peer_seconds))
            }
        }
    }
}

struct Figure {
    case: String,
    value: String,
    /// The target in words, and whether it is met.
    goal: Option<(String, bool)>,
}

#[derive(Default)]
pub struct Results {
    pub comparisons: Vec<Comparison>,
    figures: Vec<Figure>,
}

impl Results {
    pub fn figure(&mut self, case: &str, value: String, goal: Option<(String, bool)>) {
        eprintln!("  {case}: {value}");
        self.figures.push(Figure { case: case.into(), value, goal });
    }

    pub fn all_met(&self) -> bool {
        let goals =
            self.comparisons.iter().map(Comparison::goal).chain(self.figures.iter().map(|figure| figure.goal.clone()));
        goals.flatten().all(|(_, met)| met)
    }
}

fn rounded(value: f64) -> String {
    let decimals = if value < 0.995 { 2 } else { usize::from(value < 9.95) };
    format!("{value:.decimals$}")
}

pub fn time(seconds: f64) -> String {
    if seconds < 0.9995 { format!("{} ms", rounded(seconds * 1e3)) } else { format!("{} s", rounded(seconds)) }
}

fn verdict(goal: Option<(String, bool)>) -> String {
    goal.map_or(String::new(), |(target, met)| format!("{target}: {}", if met { "met" } else { "MISSED" }))
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.comparisons.is_empty() {
            writeln!(
                f,
                "| Case | flipwise | AVX2 only | Peer | Peer's time | flipwise is | Target |\n|---|--:|--:|---|--:|--:|---|"
            )?;
        }
        for row in &self.comparisons {
            let (over, speed) = (if row.peer_gave_up { "over " } else { "" }, row.peer_seconds / row.seconds);
            let ratio = if speed >= 1.0 {
                format!("{}x as fast", rounded(speed))
            } else {
                format!("{}x as long", rounded(1.0 / speed))
            };
            let (ours, avx2, theirs) =
                (time(row.seconds), row.avx2_seconds.map(time).unwrap_or_default(), time(row.peer_seconds));
            writeln!(
                f,
                "| {} | {ours} | {avx2} | {} | {over}{theirs} | {over}{ratio} | {} |",
                row.case,
                row.peer,
                verdict(row.goal())
            )?;
        }
        if !self.figures.is_empty() {
            writeln!(f, "\n| Case | Measured | Target |\n|---|---|---|")?;
        }
        self.figures
            .iter()
            .try_for_each(|row| writeln!(f, "| {} | {} | {} |", row.case, row.value, verdict(row.goal.clone())))
    }
}
