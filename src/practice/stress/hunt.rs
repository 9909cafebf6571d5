//! The course of a stress test: find a failing input, shrink it, and name the mistake.

use super::brief::brief;
use super::findings::{Counterexample, Findings};
use super::presses::Presses;
use super::runner::{Ended, Runner};
use super::shrink::{Candidates, Shrinker};
use super::{Run, Stress, Verdict, reason, right_output};
use crate::engine::budget::Resources;
use crate::judge::Grid;
use crate::practice::courses::{Diagnosis, Inquiry};
use crate::solve::Solver;

const MOST_SHRINKING_RUNS: usize = 1000;
/// Each of these costs the whole time-out.
const MOST_REPEATED_TIMEOUTS: usize = 12;
/// A mistake is looked for until the program has failed so many times just as it would.
const FAILURES_TO_CONFIRM: usize = 8;

pub(super) fn hunt(test: &Stress, runner: Runner) -> Findings {
    let mut hunt = Hunt { test, runner, solver: test.solver(), findings: Findings::new() };
    // However it ends, the findings so far stand.
    let _ = hunt.try_all();
    hunt.findings
}

struct Hunt<'a> {
    test: &'a Stress,
    runner: Runner<'a>,
    solver: Solver,
    findings: Findings,
}

impl Hunt<'_> {
    fn try_all(&mut self) -> Result<(), Ended> {
        let Stress { problem, seed, typical, runs, keep_going, ref replayed, .. } = *self.test;
        let mut timeouts = 0;
        // A broken rule does not end the search, since a wrong answer matters more.
        let mut refused = None;
        loop {
            // The runner may have drawn inputs that it did not hand back, so the stream starts afresh.
            let done = self.findings.runs;
            let inputs: &mut dyn Iterator<Item = String> = match replayed {
                Some(_) => &mut replayed.iter().skip(done).cloned(),
                None => &mut problem.cases(seed, typical).take(runs).skip(done).map(|case| problem.write(&case)),
            };
            let mut found = None;
            self.runner.until(inputs, &mut |input, run| {
                self.findings.runs += 1;
                let Some(example) = self.failure(input, run) else { return false };
                match example.verdict() {
                    Verdict::JudgeRule => _ = refused.get_or_insert(example),
                    verdict if self.findings.has(verdict) => timeouts += usize::from(verdict == Verdict::Timeout),
                    _ => found = Some(example),
                }
                found.is_some() || timeouts == MOST_REPEATED_TIMEOUTS
            })?;
            let Some(mut example) = found else { break };
            let case = match replayed {
                Some(input) => problem.case_of(input),
                None => problem.cases(seed, typical).nth(self.findings.runs - 1),
            };
            let outcome = case.map_or(Ok(()), |case| self.shrink(case, &mut example));
            let outcome = outcome.and_then(|()| self.diagnose(&example)).map(|named| example.diagnosis = named);
            self.keep(example);
            if outcome.is_err() || !keep_going {
                return outcome;
            }
        }
        if let Some(example) = refused {
            self.keep(example);
        }
        Ok(())
    }

    /// The run as a counterexample, unless it passes. A cut of a replayed input may have no answer.
    fn failure(&mut self, input: String, run: Run) -> Option<Counterexample> {
        self.findings.note_usage(&run);
        let expected = match right_output(self.test.problem, &input, &mut self.solver) {
            Err(_) if self.test.replayed.is_some() => return None,
            answer => answer.expect("a generated input is valid and within the default limits"),
        };
        Counterexample::of(self.test.problem, input, expected, run, self.findings.runs)
    }

    fn keep(&mut self, mut example: Counterexample) {
        let problem = self.test.problem;
        example.brief = brief(problem, &example.input);
        example.reason = reason(problem, &example.input, example.expected(), &example.run, &mut self.solver);
        self.findings.counterexamples.push(example);
    }

    /// Replaces the example, whose case this is, by ever smaller ones with the same verdict.
    fn shrink(&mut self, case: Vec<Grid>, smallest: &mut Counterexample) -> Result<(), Ended> {
        let Stress { problem, typical, .. } = *self.test;
        let presses = Presses::new(problem, self.test.solver());
        let (mut runs, mut timeouts) = (0, 0);
        let is_spent = |runs, timeouts| runs == MOST_SHRINKING_RUNS || timeouts == MOST_REPEATED_TIMEOUTS;
        let mut outcome = Ok(());
        let mut first_that_fails = |candidates: Candidates| {
            if is_spent(runs, timeouts) {
                return Err(Ended);
            }
            let (runs_before, mut first) = (runs, None);
            outcome = self.runner.until(&mut candidates.map(|case| problem.write(&case)), &mut |input, run| {
                if let Some(example) = self.failure(input, run) {
                    timeouts += usize::from(example.verdict() == Verdict::Timeout);
                    if example.verdict() == smallest.verdict() {
                        *smallest = example;
                        first = Some(runs - runs_before);
                    }
                }
                runs += 1;
                first.is_some() || is_spent(runs, timeouts)
            });
            outcome.map(|()| first)
        };
        // Shrinking also ends when its effort is spent, which does not end the test.
        let _ = Shrinker::new(&problem.bounds().around(&case), &presses, case, &mut first_that_fails).run(typical);
        outcome
    }

    /// Runs a program with a wrong answer on small inputs, for as long as it behaves like a usual mistake.
    fn diagnose(&self, example: &Counterexample) -> Result<Option<Diagnosis>, Ended> {
        // The time is the program's, so no limit of ours applies.
        let unlimited = Resources::default();
        let inquiry = Inquiry::new(self.test.problem, unlimited.budget());
        let Some(mut inquiry) = inquiry.filter(|_| example.verdict() == Verdict::WrongAnswer) else { return Ok(None) };
        inquiry.observe(example.input(), example.run().output());
        let mut probes = if inquiry.has_suspects() { inquiry.general_probes() } else { Vec::new() };
        let mut is_too_slow = false;
        while !probes.is_empty() && !is_too_slow {
            self.runner.until(&mut probes.into_iter(), &mut |input, run| {
                // A crash is another bug, which says nothing for or against a mistake.
                if run.is_finished() {
                    inquiry.observe(&input, run.output());
                }
                is_too_slow = !run.is_finished() && run.crash().is_none();
                is_too_slow || !inquiry.has_suspects()
            })?;
            probes = inquiry.next_probe(FAILURES_TO_CONFIRM).into_iter().collect();
        }
        Ok(inquiry.diagnosis().filter(|_| probes.is_empty()))
    }
}
