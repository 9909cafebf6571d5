//! boj-25376: search the states breadth-first, as bitmasks.

mod mistakes;
mod steps;

use rustc_hash::FxHashSet;

use super::{Course, or_minus_one};
use crate::judge::Grid;

const MOST_SWITCHES: usize = 20;

pub(super) const COURSE: Course = Course {
    problem: "boj-25376",
    fits: |case| case[0].rows <= MOST_SWITCHES,
    answer: |case| or_minus_one(Switches::of(case).search().fewest()),
    steps: steps::steps,
    most_work: (MOST_SWITCHES as u64) << MOST_SWITCHES,
    mistakes: mistakes::ALL,
    sources: [
        include_str!("../../../../examples/practice/boj_25376.py"),
        include_str!("../../../../examples/practice/boj_25376.cpp"),
        include_str!("../../../../examples/practice/boj_25376.java"),
    ],
};

/// Bit 0 of a state is the first switch, and is 1 while that is on.
struct Switches {
    start: u64,
    /// For each switch, those on its line of the input. A press flips them, and the switch itself.
    others: Vec<u64>,
}

impl Switches {
    fn of(case: &[Grid]) -> Self {
        let grid = &case[0];
        let mask = |has: &dyn Fn(usize) -> bool| (0..grid.rows).map(|switch| u64::from(has(switch)) << switch).sum();
        let others = |switch| mask(&|other| grid.at(switch, other) > u8::from(other == switch));
        Self { start: mask(&|switch| grid.at(switch, switch) & 1 == 0), others: (0..grid.rows).map(others).collect() }
    }

    fn all_on(&self) -> u64 {
        (1 << self.others.len()) - 1
    }

    /// The state after a press, if the rule allows it.
    fn press(&self, state: u64, switch: usize) -> Option<u64> {
        is_off(state, switch).then(|| state ^ self.others[switch] ^ (1 << switch))
    }

    fn search(&self) -> Search {
        self.search_with(&|state, switch| self.press(state, switch), &|state| state == self.all_on())
    }

    fn search_with(&self, press: &dyn Fn(u64, usize) -> Option<u64>, is_goal: &dyn Fn(u64) -> bool) -> Search {
        let mut seen = FxHashSet::from_iter([self.start]);
        let mut layers = Vec::new();
        let mut layer = vec![Visit { state: self.start, from: 0, switch: 0 }];
        while !layer.is_empty() {
            let goal = layer.iter().position(|visit| is_goal(visit.state));
            if goal.is_some() {
                layers.push(layer);
                return Search { layers, goal };
            }
            let mut next = Vec::new();
            for (from, visit) in layer.iter().enumerate() {
                for switch in 0..self.others.len() {
                    let new_state = press(visit.state, switch).filter(|&state| seen.insert(state));
                    next.extend(new_state.map(|state| Visit { state, from, switch }));
                }
            }
            layers.push(std::mem::replace(&mut layer, next));
        }
        Search { layers, goal: None }
    }
}

fn is_off(state: u64, switch: usize) -> bool {
    state >> switch & 1 == 0
}

struct Visit {
    state: u64,
    /// The place in the layer before of the state in which `switch` was pressed.
    from: usize,
    switch: usize,
}

struct Search {
    /// For each number of presses, the states that it is the first to reach.
    layers: Vec<Vec<Visit>>,
    /// The goal's place in the last layer.
    goal: Option<usize>,
}

impl Search {
    fn fewest(&self) -> Option<u32> {
        self.goal.map(|_| self.layers.len() as u32 - 1)
    }
}
