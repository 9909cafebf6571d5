//! Each method alone, and every bound, against breadth-first search. A switch is ready while it is on.

use std::collections::{HashSet, VecDeque};

use super::Sequencer;
use super::beam::Estimator;
use super::network::Network;
use super::part::Part;
use super::rule_free::RuleFree;
use super::set::Set;
use crate::engine::budget::unlimited;
use crate::engine::race::{Anytime, IMPOSSIBLE};
use crate::engine::random::Random;

#[derive(Clone, Debug)]
pub(crate) struct Case {
    /// A locked button flips nothing.
    pub buttons: Vec<Vec<usize>>,
    pub start: Vec<u8>,
    /// `None` for a free cell.
    pub goal: Vec<Option<u8>>,
}

/// Wirings of every kind: one-sided or mutual, sparse or dense, with or without self-flips.
fn random_wiring(size: usize, random: &mut Random) -> Vec<Vec<usize>> {
    let mutual = random.chance(50);
    let degree = random.within(1..=size.min(5));
    let own_percent = [0, 50, 100, 100, 100][random.below(5)];
    let mut buttons = vec![Vec::new(); size];
    for from in 0..size {
        if random.chance(own_percent) {
            buttons[from].push(from);
        }
        for to in (0..size).filter(|&to| if mutual { to > from } else { to != from }) {
            if random.below(size) < degree {
                buttons[from].push(to);
                if mutual {
                    buttons[to].push(from);
                }
            }
        }
    }
    buttons
}

fn cells(size: usize, state: usize) -> Vec<u8> {
    (0..size).map(|cell| (state >> cell & 1) as u8).collect()
}

impl Case {
    /// Some have locked buttons, some free cells, some both and some neither.
    pub fn random(size: usize, random: &mut Random) -> Self {
        let locked_percent = [0, 0, 20][random.below(3)];
        let free_percent = [0, 0, 20, 50][random.below(4)];
        Self::random_with(size, locked_percent, free_percent, random)
    }

    fn random_with(size: usize, locked_percent: usize, free_percent: usize, random: &mut Random) -> Self {
        let mut buttons = random_wiring(size, random);
        buttons.iter_mut().filter(|_| random.chance(locked_percent)).for_each(Vec::clear);
        let start = cells(size, random.below(1 << size));
        // Most goals could be reached but for the rule.
        let mut end = start.clone();
        buttons.iter().filter(|_| random.chance(50)).flatten().for_each(|&cell| end[cell] ^= 1);
        if random.chance(33) {
            end.fill(0);
        }
        let goal = end.into_iter().map(|state| (!random.chance(free_percent)).then_some(state)).collect();
        Self { buttons, start, goal }
    }

    /// The same puzzle on random switches out of `size`. The others are off, and wired to nothing.
    pub fn scattered(&self, size: usize, random: &mut Random) -> Self {
        let mut places: Vec<usize> = (0..size).collect();
        random.shuffle(&mut places);
        let mut wide = Self { buttons: vec![Vec::new(); size], start: vec![0; size], goal: vec![Some(0); size] };
        for (switch, &place) in places[..self.start.len()].iter().enumerate() {
            wide.buttons[place] = self.buttons[switch].iter().map(|&cell| places[cell]).collect();
            wide.start[place] = self.start[switch];
            wide.goal[place] = self.goal[switch];
        }
        wide
    }

    fn is_goal(&self, cells: &[u8]) -> bool {
        self.goal.iter().zip(cells).all(|(wanted, state)| wanted.is_none_or(|wanted| wanted == *state))
    }

    /// Breadth-first search that plays the rules literally, and shares nothing with a solver.
    fn fewest_when(&self, has_rule: bool) -> Option<u64> {
        let mut seen = HashSet::from([self.start.clone()]);
        let mut queue = VecDeque::from([(self.start.clone(), 0)]);
        while let Some((cells, presses)) = queue.pop_front() {
            if self.is_goal(&cells) {
                return Some(presses);
            }
            for (flips, _) in self.buttons.iter().zip(&cells).filter(|&(_, &state)| state == 1 || !has_rule) {
                let mut next = cells.clone();
                flips.iter().for_each(|&cell| next[cell] ^= 1);
                queue.extend(seen.insert(next.clone()).then_some((next, presses + 1)));
            }
        }
        None
    }

    pub fn fewest(&self) -> Option<u64> {
        self.fewest_when(true)
    }

    pub fn is_solved_by(&self, sequence: &[u32]) -> bool {
        let mut cells = self.start.clone();
        for button in sequence.iter().map(|&button| button as usize) {
            if cells[button] == 0 || self.buttons[button].is_empty() {
                return false;
            }
            self.buttons[button].iter().for_each(|&cell| cells[cell] ^= 1);
        }
        self.is_goal(&cells)
    }

    fn network<const W: usize>(&self) -> Network<W> {
        let switches =
            |test: &dyn Fn(usize) -> bool| -> Set<W> { (0..self.start.len()).filter(|&s| test(s)).collect() };
        Network::new(
            self.buttons.iter().map(|cells| cells.iter().copied().collect()).collect(),
            switches(&|switch| self.start[switch] == 1),
            switches(&|switch| self.goal[switch] == Some(1)),
            switches(&|switch| self.goal[switch].is_none()),
        )
    }
}

#[derive(Clone, Copy, Debug)]
enum Method {
    Deepening,
    Beam,
    Exhaustive,
    Repair,
    ClosedSets,
    All,
}

/// Runs one method until it finishes or has had much effort, and checks all that it claims on the way.
fn run<const W: usize>(method: Method, case: &Case, fewest: Option<u64>) -> Part<W> {
    let budget = unlimited();
    let size = case.start.len();
    let mut part = Part::new((0..size as u32).collect(), case.network(), &budget).unwrap();
    let most_effort = match method {
        Method::Deepening | Method::ClosedSets => 1e7,
        Method::Repair => 1e5 * W as f64,
        Method::Beam | Method::Exhaustive | Method::All => 1e15,
    };
    let mut effort = 1e3;
    while !part.is_finished() && effort < most_effort {
        match method {
            Method::Deepening => part.deepen(effort, &budget),
            Method::Beam => part.widen_beam(effort, &budget),
            Method::Exhaustive => part.search_all_states(&budget),
            Method::Repair => part.repair(effort, &budget),
            Method::ClosedSets => part.search_closed_sets(effort, &budget),
            Method::All => part.advance(effort, &budget),
        }
        .unwrap();
        assert!(part.lower_bound() <= fewest.unwrap_or(IMPOSSIBLE), "{method:?}: {case:?}");
        assert!(part.best().is_none() || case.is_solved_by(&part.sequence()), "{method:?}: {case:?}");
        effort *= 2.0;
    }
    assert!(!part.is_finished() || part.best() == fewest, "{method:?}: {case:?}");
    part
}

/// Deepening cannot always refute, and repair proves nothing. They must not pass by doing nothing.
#[derive(Debug, Default)]
struct Tally {
    solvable: usize,
    proved_by_deepening: usize,
    found_by_repair: usize,
    shortest_by_repair: usize,
}

impl Tally {
    fn run_methods<const W: usize>(&mut self, case: &Case, fewest: Option<u64>) {
        assert!(run::<W>(Method::Beam, case, fewest).is_finished(), "{case:?}");
        assert!(run::<W>(Method::All, case, fewest).is_finished(), "{case:?}");
        run::<W>(Method::ClosedSets, case, fewest);
        let deepened = run::<W>(Method::Deepening, case, fewest);
        let repaired = run::<W>(Method::Repair, case, fewest);
        if fewest > Some(0) {
            self.solvable += 1;
            self.proved_by_deepening += usize::from(deepened.is_finished());
            self.found_by_repair += usize::from(repaired.best().is_some());
            self.shortest_by_repair += usize::from(repaired.best() == fewest);
        }
    }

    fn check(&self, least_solvable: usize) {
        let percent = |count: usize| 100 * count / self.solvable;
        assert!(self.solvable >= least_solvable, "{self:?}");
        assert!(percent(self.proved_by_deepening) >= 95, "{self:?}");
        assert!(percent(self.found_by_repair) >= 95 && percent(self.shortest_by_repair) >= 90, "{self:?}");
    }
}

#[test]
fn every_bound_is_admissible_from_every_state() {
    let mut random = Random::new(8);
    let mut above_the_rule_free_minimum = 0;
    for round in 0..400 {
        let size = if round % 80 == 0 { 8 } else { random.within(2..=6) };
        let mut case = Case::random(size, &mut random);
        if round % 160 == 0 {
            case.buttons = vec![(0..size).collect(); size];
        }
        for state in 0..1 << size {
            case.start = cells(size, state);
            let Some(fewest) = case.fewest() else { continue };
            let rule_free_minimum = case.fewest_when(false);
            let forward = case.network::<1>();
            for network in forward.reversed().into_iter().chain([forward]) {
                let RuleFree { mut solution, quiet } = RuleFree::new(&network).expect("no needed button is dropped");
                let estimate = Estimator::new(&network, &quiet).estimate(network.start, &mut solution);
                let lower_bound = estimate.expect("a solvable state is no dead end").lower_bound as u64;
                assert!(lower_bound <= fewest, "{case:?}: {lower_bound} > {fewest}");
                above_the_rule_free_minimum += usize::from(Some(lower_bound) > rule_free_minimum);
            }
        }
    }
    assert!(above_the_rule_free_minimum > 500, "{above_the_rule_free_minimum}");
}

#[test]
fn every_puzzle_of_two_switches_gets_the_right_answer() {
    let flips = |set: usize| (0..2).filter(|cell| set >> cell & 1 == 1).collect();
    let wanted = [Some(0), Some(1), None];
    for wiring in 0..16 {
        for state in 0..4 {
            for goal in 0..9 {
                let buttons = vec![flips(wiring % 4), flips(wiring / 4)];
                let case = Case { buttons, start: cells(2, state), goal: vec![wanted[goal % 3], wanted[goal / 3]] };
                for method in [Method::Beam, Method::Exhaustive, Method::All] {
                    assert!(run::<1>(method, &case, case.fewest()).is_finished());
                }
            }
        }
    }
}

#[test]
fn each_method_alone_agrees_with_breadth_first_search() {
    let mut random = Random::new(9);
    let mut with_one_goal = Tally::default();
    let mut with_free_cells = Tally::default();
    for _ in 0..2000 {
        let case = Case::random(random.within(3..=10), &mut random);
        let fewest = case.fewest();
        assert!(run::<1>(Method::Exhaustive, &case, fewest).is_finished());
        let tally = if case.goal.contains(&None) { &mut with_free_cells } else { &mut with_one_goal };
        tally.run_methods::<1>(&case, fewest);
    }
    with_one_goal.check(300);
    with_free_cells.check(300);
}

#[test]
fn each_method_agrees_on_switches_in_every_word() {
    fn scatter_over<const W: usize>(size: usize, rounds: usize, tally: &mut Tally) {
        let mut random = Random::new(size as u64);
        for _ in 0..rounds {
            let case = Case::random(random.within(5..=10), &mut random);
            tally.run_methods::<W>(&case.scattered(size, &mut random), case.fewest());
        }
    }
    let mut tally = Tally::default();
    scatter_over::<1>(64, 40, &mut tally);
    scatter_over::<2>(65, 40, &mut tally);
    scatter_over::<2>(128, 80, &mut tally);
    scatter_over::<4>(256, 60, &mut tally);
    scatter_over::<16>(1024, 30, &mut tally);
    tally.check(80);
}

#[test]
fn each_method_agrees_when_there_are_too_many_rule_free_solutions_to_list() {
    let mut random = Random::new(10);
    let mut tally = Tally::default();
    while tally.solvable < 12 {
        let case = Case::random_with(14, 0, 80, &mut random);
        let network = case.network::<1>();
        // No single press will do.
        let is_far = |&flips: &Set<1>| !network.wrong(network.start ^ flips).is_empty();
        let nullity = RuleFree::new(&network).map_or(0, |rule_free| rule_free.quiet.len());
        if nullity > super::part::LISTED_NULLITY && network.flips.iter().all(is_far) {
            tally.run_methods::<1>(&case, case.fewest());
        }
    }
    // Repair alone only samples the solutions here.
    assert!(tally.proved_by_deepening == 12 && tally.found_by_repair >= 9, "{tally:?}");
}

#[test]
fn a_closed_set_refutes_a_part_that_is_too_large_to_search() {
    let mut random = Random::new(11);
    let mut refuted = 0;
    for _ in 0..600 {
        let small = Case::random(random.within(3..=7), &mut random);
        let fewest = small.fewest();
        // A row of switches hangs off the first. Each clears itself whenever it is on, so all solve alone.
        let mut case = small.clone();
        for switch in small.start.len()..40 {
            case.buttons.push(vec![switch]);
            case.start.push(1);
            case.goal.push(Some(0));
            if !case.buttons[0].is_empty() {
                case.buttons[0].push(switch);
            }
        }
        let is_open = RuleFree::new(&case.network::<1>()).is_some();
        // The presses of the row have no bound here, but whether there is a solution is the same.
        let part = run::<1>(Method::ClosedSets, &case, fewest.map(|_| IMPOSSIBLE - 1));
        if is_open && part.lower_bound() == IMPOSSIBLE {
            assert!((2..=512).contains(&part.states_searched()));
            refuted += 1;
        }
    }
    assert!(refuted >= 10, "{refuted}");
}
