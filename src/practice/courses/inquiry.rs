//! Finds out whether a program has one of the usual mistakes, from its answers alone.
//!
//! A mistake is named only if the program and the mistake print the same on every input that was tried,
//! right or wrong, and no other mistake does.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Course, Mistake, Program};
use crate::engine::budget::Budget;
use crate::judge::{Grid, Problem};
use crate::words::say;

/// A program and a mistake may agree on one or two inputs by chance.
const LEAST_FAILURES: usize = 3;
/// A program that always prints -1 agrees with many mistakes wherever they fail.
const LEAST_OUTPUTS: usize = 3;
/// So many rounds of a seed have each kind of input once.
const KINDS: usize = 12;
/// Inputs that aim at a suspect would not tell it from a wider mistake, which fails on those and on others too.
const RANDOM_INPUTS: usize = 3;
const SEEDS: u64 = 10;
/// On the smallest inputs, unrelated programs often agree. Suspects are tried on those with so many more rows.
const MORE_ROWS: RangeInclusive<usize> = 2..=5;

/// The usual mistake that a program's answers point to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Diagnosis {
    /// Its id in the [`Lesson`](crate::practice::Lesson), which is never translated.
    pub mistake: &'static str,
    /// The mistake, in a sentence.
    pub name: String,
    /// What goes wrong, and how to mend it.
    pub remedy: String,
    /// On how many inputs the program agreed with it.
    pub evidence: String,
}

pub(in crate::practice) struct Inquiry<'a> {
    /// A wrong program may search a million states. When the time is up, no suspect is left.
    budget: Budget<'a>,
    problem: Problem,
    course: &'static Course,
    /// The wrong programs that have agreed with every answer so far.
    suspects: Vec<(&'static Mistake, Program)>,
    tried: HashSet<Vec<Grid>>,
    failures: usize,
    outputs: HashSet<String>,
    /// Cases like the judge's own, which a program that has failed is offered first.
    random_probes: Box<dyn Iterator<Item = Vec<Grid>>>,
    /// Cases of every kind, from which those are picked that would tell something.
    probes: Box<dyn Iterator<Item = Vec<Grid>>>,
    is_out_of_probes: bool,
}

impl<'a> Inquiry<'a> {
    /// `None` if the problem has no catalogue of mistakes.
    pub fn new(problem: Problem, budget: Budget<'a>) -> Option<Self> {
        let course = Course::of(problem)?;
        let each_program = |mistake: &'static Mistake| mistake.programs.iter().map(move |&program| (mistake, program));
        let (least, most) = problem.bounds().rows.clone().into_inner();
        let rows = most.min(least + MORE_ROWS.start())..=least + MORE_ROWS.end();
        let probes = (0..SEEDS).flat_map(move |seed| problem.cases(seed, false).skip(KINDS).take(2 * KINDS));
        // The judge's own are never small, so take the smallest that it gives.
        let typical = problem.cases(0, true).filter(move |case| case[0].rows <= least.midpoint(most) + 1);
        Some(Self {
            budget,
            problem,
            random_probes: Box::new(typical.take(RANDOM_INPUTS)),
            course,
            suspects: course.mistakes.iter().flat_map(each_program).collect(),
            tried: HashSet::new(),
            failures: 0,
            outputs: HashSet::new(),
            probes: Box::new(probes.filter(move |case| rows.contains(&case[0].rows))),
            is_out_of_probes: false,
        })
    }

    /// Takes note of what the program printed. No mistake can explain an input that is too large to try it on.
    pub fn observe(&mut self, input: &str, output: &str) {
        let case = self.has_suspects().then(|| self.problem.case_of(input)).flatten();
        let Some(case) = case.filter(|case| (self.course.fits)(case)) else { return self.suspects.clear() };
        let output = single_spaced(output);
        self.suspects.retain(|(_, program)| self.budget.check().is_ok() && single_spaced(&program(&case)) == output);
        if self.has_suspects() && !self.tried.contains(&case) {
            self.failures += usize::from(single_spaced(&(self.course.answer)(&case)) != output);
            self.outputs.insert(output);
            self.tried.insert(case);
        }
    }

    pub fn has_suspects(&self) -> bool {
        !self.suspects.is_empty() && self.budget.check().is_ok()
    }

    /// A dozen inputs with no aim at any suspect.
    pub fn general_probes(&mut self) -> Vec<String> {
        self.probes.by_ref().take(KINDS).map(|case| self.problem.write(&case)).collect()
    }

    /// A tiny input on which a suspect fails, for a program that has not failed yet.
    pub fn first_trap(&self) -> Option<String> {
        if self.failures > 0 || !self.has_suspects() {
            return None;
        }
        // Programs may rely on the judge's sizes, so a tiny table of magnets will not do.
        let examples = self.suspects.iter().filter_map(|(mistake, _)| self.problem.case_of(&(mistake.example)()));
        let examples = examples.filter(|case| self.problem.bounds().allow(case));
        let catches = |case: &Vec<Grid>| {
            let right = (self.course.answer)(case);
            self.suspects.iter().any(|(_, program)| program(case) != right)
        };
        examples.chain(self.problem.cases(0, false).take(KINDS)).find(catches).map(|case| self.problem.write(&case))
    }

    /// An input whose answer would tell something new of a program that has failed, until a suspect is named and
    /// has been seen to fail so many times.
    pub fn next_probe(&mut self, failures_wanted: usize) -> Option<String> {
        if self.has_lead()
            && let Some(case) = self.random_probes.find(|case| !self.tried.contains(case))
        {
            return Some(self.problem.write(&case));
        }
        while self.has_lead() && (self.failures < failures_wanted || self.culprit().is_none()) {
            let Some(case) = self.probes.next() else {
                self.is_out_of_probes = true;
                return None;
            };
            if !self.tried.contains(&case) && self.would_tell(&case, failures_wanted.max(LEAST_FAILURES)) {
                return Some(self.problem.write(&case));
            }
        }
        None
    }

    fn would_tell(&self, case: &[Grid], failures_wanted: usize) -> bool {
        let right = single_spaced(&(self.course.answer)(case));
        let outputs: Vec<String> = self.suspects.iter().map(|(_, program)| single_spaced(&program(case))).collect();
        let catches = self.failures < failures_wanted && outputs.iter().any(|output| *output != right);
        let is_new = self.outputs.len() < LEAST_OUTPUTS && !self.outputs.contains(&outputs[0]);
        let tells_apart = outputs.iter().any(|output| *output != outputs[0]);
        catches || is_new || tells_apart
    }

    fn culprit(&self) -> Option<&'static Mistake> {
        let &(first, _) = self.suspects.first().filter(|_| self.has_suspects())?;
        let is_alone = self.suspects.iter().all(|(mistake, _)| mistake.id == first.id);
        // Some mistakes leave a program with only two things to print.
        let is_varied = self.outputs.len() >= LEAST_OUTPUTS - usize::from(self.is_out_of_probes);
        (is_alone && is_varied && self.failures >= LEAST_FAILURES).then_some(first)
    }

    /// Whether the program has failed as some mistake would, so that more answers may name it.
    fn has_lead(&self) -> bool {
        self.has_suspects() && self.failures > 0
    }

    /// To be asked once there is no [next probe](Self::next_probe).
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        self.culprit().map(|mistake| Diagnosis {
            mistake: mistake.id,
            name: mistake.name(),
            remedy: mistake.remedy(),
            evidence: say!("mistake-evidence", inputs = self.tried.len(), failures = self.failures),
        })
    }
}

/// The text with single spaces between its words.
pub(in crate::practice) fn single_spaced(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}
