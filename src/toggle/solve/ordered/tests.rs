//! Each method alone, and every bound, against exact distances.

use super::beam::Estimator;
use super::network::RuleFree;
use super::*;
use crate::budget::unlimited;
use crate::random::Random;
use crate::toggle::oracle::distances;

/// Wirings of every kind: one-way or two-way, sparse or dense, with or without self-flips.
fn random_wiring(size: usize, random: &mut Random) -> Vec<Vec<usize>> {
    let (two_way, degree, own_in_four) =
        (random.below(2) == 0, 1 + random.below(size.min(5)), [0, 2, 4, 4, 4][random.below(5)]);
    let mut buttons = vec![Vec::new(); size];
    for from in 0..size {
        if random.below(4) < own_in_four {
            buttons[from].push(from);
        }
        for to in (0..size).filter(|&to| if two_way { to > from } else { to != from }) {
            if random.below(size) < degree {
                buttons[from].push(to);
                if two_way {
                    buttons[to].push(from);
                }
            }
        }
    }
    buttons
}

fn network<const W: usize>(buttons: &[Vec<usize>], start: &[u8], goal: &[u8]) -> Network<W> {
    let lit = |cells: &[u8]| (0..cells.len()).filter(|&cell| cells[cell] == 1).collect();
    Network::new(buttons.iter().map(|cells| cells.iter().copied().collect()).collect(), lit(start), lit(goal))
}

fn cells(size: usize, state: usize) -> Vec<u8> {
    (0..size).map(|cell| (state >> cell & 1) as u8).collect()
}

fn replays(buttons: &[Vec<usize>], start: &[u8], goal: &[u8], sequence: &[u32]) -> bool {
    let mut cells = start.to_vec();
    let mut press =
        |button: usize| cells[button] == 1 && buttons[button].iter().map(|&cell| cells[cell] ^= 1).count() > 0;
    sequence.iter().all(|&button| press(button as usize)) && cells == goal
}

#[test]
fn every_bound_is_admissible_from_every_state() {
    let mut random = Random::new(8);
    let mut above_the_rule_free_minimum = 0;
    for round in 0..400 {
        let size = if round % 40 == 0 { 9 } else { 2 + random.below(6) };
        let mut buttons = random_wiring(size, &mut random);
        if round % 80 == 0 {
            buttons = vec![(0..size).collect(); size];
        }
        let goal = cells(size, if round % 2 == 0 { 0 } else { random.below(1 << size) });
        let rule_free_distances = distances(&goal, &buttons, 2, None);
        for start in (0..1 << size).map(|state| cells(size, state)) {
            let Some(&exact) = distances(&start, &buttons, 2, Some(1)).get(&goal) else { continue };
            let forward = network::<1>(&buttons, &start, &goal);
            for network in [forward.reversed(), forward] {
                let mut rule_free = RuleFree::new(&network).expect("no needed button is dropped");
                let estimate =
                    Estimator::new(&network, &rule_free.quiet).estimate(network.start, &mut rule_free.solution);
                let (bound, _) = estimate.expect("a solvable state is no dead end");
                assert!(bound <= exact, "{buttons:?} from {start:?} to {goal:?}: {bound} > {exact}");
                above_the_rule_free_minimum += usize::from(bound > rule_free_distances[&start]);
            }
        }
    }
    assert!(above_the_rule_free_minimum > 1000);
}

/// Runs one method until it finishes or has had much effort, and says whether it finished.
fn agrees<const W: usize>(
    method: usize,
    buttons: &[Vec<usize>],
    start: &[u8],
    goal: &[u8],
    exact: Option<usize>,
) -> bool {
    let budget = unlimited();
    let mut part = Part::<W>::new((0..start.len() as u32).collect(), network(buttons, start, goal), &budget).unwrap();
    let mut effort = 1e3;
    while !part.is_finished() && effort < [1e7, 1e12, 1e12, 1e5][method] {
        match method {
            0 => part.deepen(effort, &budget),
            1 => part.widen_beam(effort, &budget),
            2 => part.search_all_states(&budget),
            _ => part.repair(effort, &budget),
        }
        .unwrap();
        assert!(
            part.lower_bound() <= exact.unwrap_or(IMPOSSIBLE),
            "method {method}: {buttons:?} from {start:?} to {goal:?}"
        );
        assert!(part.best().is_none() || replays(buttons, start, goal, &part.sequence()));
        effort *= 2.0;
    }
    assert!(!part.is_finished() || part.best() == exact);
    part.is_finished()
}

#[test]
fn each_method_alone_agrees_with_breadth_first_search() {
    let mut random = Random::new(9);
    let (mut solvable, mut deepened) = (0, 0);
    for round in 0..1500 {
        let size = 2 + random.below(10);
        let (buttons, start) = (random_wiring(size, &mut random), cells(size, random.below(1 << size)));
        let exact = distances(&start, &buttons, 2, Some(1));
        let mut goal = start.clone();
        buttons.iter().filter(|_| random.below(2) == 0).flatten().for_each(|&cell| goal[cell] ^= 1);
        if round % 3 == 0 {
            goal.fill(0);
        }
        if goal == start {
            continue;
        }
        let exact = exact.get(&goal).copied();
        let run = if round % 10 == 0 { agrees::<2> } else { agrees::<1> };
        let finished = [0, 1, 2, 3].map(|method| run(method, &buttons, &start, &goal, exact));
        assert!(finished[1] && finished[2]);
        solvable += usize::from(exact.is_some());
        deepened += usize::from(exact.is_some() && finished[0]);
    }
    // Deepening cannot always refute, but it must not pass this test by never finishing.
    assert!(solvable > 400 && deepened * 100 > solvable * 95, "{deepened} of {solvable}");
}
