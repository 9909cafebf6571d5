//! Every method against a literal search, and the general method on numbers that no search reaches.

use std::collections::{BTreeMap, HashSet};

use super::counters::{Counters, Machine};
use super::sliders::{Sliders, Space};
use super::*;
use crate::engine::budget::{Limits, Resources, unlimited};
use crate::engine::race::{Aim, Anytime, Race};
use crate::engine::random::Random;
use crate::engine::simd::on_every_level;

fn between(random: &mut Random, least: i64, most: i64) -> i64 {
    least + (random.word() % (most - least + 1).unsigned_abs()) as i64
}

/// Runs a search to its end, or until a limit stops it.
fn finish(search: impl Anytime + AsRef<Findings>, budget: &Budget) -> (Findings, Option<Stop>) {
    let mut searches = [search];
    let standing = Race::new(Aim::Fewest).run(&mut searches, None, budget);
    let Findings { moves, lower_bound, refutation } = searches[0].as_ref();
    (Findings { moves: moves.clone(), lower_bound: *lower_bound, refutation: refutation.clone() }, standing.stopped)
}

fn slide(
    problem: &Problem,
    states: &[u8],
    most_in_table: usize,
    turn: usize,
    budget: &Budget,
) -> (Findings, Option<Stop>) {
    let space = Space::new(problem, states);
    let mut search = Sliders::new(&space);
    (search.most_in_table, search.turn) = (most_in_table, turn);
    finish(search, budget)
}

fn button(steps: &[i64], two_way: bool) -> Button {
    Button { steps: steps.iter().copied().enumerate().filter(|&(_, step)| step != 0).collect(), two_way }
}

fn from_zero(buttons: Vec<Button>, goal: &[i64]) -> Problem {
    Problem { buttons, start: vec![0; goal.len()], goals: vec![goal.iter().copied().map(Some).collect()] }
}

fn random_buttons(random: &mut Random, count: usize, cells: usize, steps: (i64, i64)) -> Vec<Button> {
    let two_way_percent = [0, 50, 100][random.below(3)];
    let one = |_| {
        let steps: Vec<i64> = (0..cells).map(|_| between(random, steps.0, steps.1)).collect();
        button(&steps, random.chance(two_way_percent))
    };
    (0..count).map(one).collect()
}

/// A start and goals among these states: all the same, or one goal with some free cells.
fn random_problem(random: &mut Random, buttons: Vec<Button>, states: &[u8]) -> Problem {
    let start = states.iter().map(|&states| random.below(states.into()) as i64).collect();
    let goals = if random.chance(25) {
        (0..*states.iter().min().unwrap()).map(|state| vec![Some(state.into()); states.len()]).collect()
    } else {
        vec![states.iter().map(|&states| random.chance(80).then(|| random.below(states.into()) as i64)).collect()]
    };
    Problem { buttons, start, goals }
}

fn pressed(problem: &Problem, cells: &[i128], (button, times): Move) -> Vec<i128> {
    let mut cells = cells.to_vec();
    problem.buttons[button].steps.iter().for_each(|&(cell, step)| cells[cell] += i128::from(step) * i128::from(times));
    cells
}

fn start(problem: &Problem) -> Vec<i128> {
    problem.start.iter().map(|&value| value.into()).collect()
}

fn is_goal(problem: &Problem, cells: &[i128]) -> bool {
    problem
        .goals
        .iter()
        .any(|goal| goal.iter().zip(cells).all(|(goal, &cell)| goal.is_none_or(|goal| cell == i128::from(goal))))
}

/// With no states given, the cells are counters.
fn is_legal(states: &[u8], cells: &[i128]) -> bool {
    states.iter().zip(cells).all(|(&states, cell)| (0..states.into()).contains(cell))
}

/// The fewest presses up to `depth`, and the fewest moves with those.
fn breadth_first(problem: &Problem, states: &[u8], depth: u64) -> Option<(u64, usize)> {
    let senses =
        |(index, button): (usize, &Button)| [(index, 1), (index, -1)].into_iter().take(1 + usize::from(button.two_way));
    let all: Vec<Move> = problem.buttons.iter().enumerate().flat_map(senses).collect();
    let mut layer = BTreeMap::from([((start(problem), None), 0)]);
    let mut seen = HashSet::new();
    for presses in 0..=depth {
        if let Some(moves) =
            layer.iter().filter(|((cells, _), _)| is_goal(problem, cells)).map(|(_, &moves)| moves).min()
        {
            return Some((presses, moves));
        }
        seen.extend(layer.keys().map(|(cells, _)| cells.clone()));
        for ((cells, last), moves) in std::mem::take(&mut layer) {
            for &press in &all {
                let next = pressed(problem, &cells, press);
                if is_legal(states, &next) && !seen.contains(&next) {
                    let fewest = layer.entry((next, (!states.is_empty()).then_some(press))).or_insert(usize::MAX);
                    *fewest = (moves + usize::from(last != Some(press))).min(*fewest);
                }
            }
        }
    }
    None
}

fn replay(problem: &Problem, states: &[u8], moves: &[Move]) {
    let mut cells = start(problem);
    for &(button, times) in moves {
        cells = pressed(problem, &cells, (button, times));
        assert!(
            is_legal(states, &cells) && (times > 0 || (times < 0 && problem.buttons[button].two_way)),
            "{problem:?}"
        );
    }
    assert!(is_goal(problem, &cells), "{problem:?}");
}

fn verify(problem: &Problem, proof: &Invariants) {
    let vanishes = |sum: i128| sum.checked_rem(proof.modulus.into()).unwrap_or(sum) == 0;
    for weights in &proof.weights {
        let change = |button: &Button| button.steps.iter().map(|&(cell, step)| weights[cell] * i128::from(step)).sum();
        assert!(problem.buttons.iter().map(change).all(vanishes), "{problem:?}");
        assert!(weights.iter().zip(&problem.goals[0]).all(|(&weight, goal)| goal.is_some() || weight == 0));
    }
    for goal in &problem.goals {
        let gap = |cell: usize| goal[cell].map_or(0, |goal| i128::from(goal - problem.start[cell]));
        let separates = |weights: &Vec<i128>| !vanishes((0..goal.len()).map(|cell| weights[cell] * gap(cell)).sum());
        assert!(proof.weights.iter().any(separates), "{problem:?}");
    }
}

/// Checks a finished search's solution or proof, and gives its presses and moves.
fn checked(problem: &Problem, states: &[u8], (findings, stopped): (Findings, Option<Stop>)) -> Option<(u64, usize)> {
    assert_eq!(stopped, None, "{problem:?}");
    match findings.refutation {
        Some(Refutation::Invariants(proof)) => verify(problem, &proof),
        Some(Refutation::Monovariant(weights)) => {
            let sum = |cells: Vec<i128>| cells.iter().zip(&weights).map(|(cell, weight)| cell * weight).sum::<i128>();
            for (index, button) in problem.buttons.iter().enumerate() {
                let change = sum(pressed(problem, &vec![0; weights.len()], (index, 1)));
                assert!(change == 0 || (change > 0 && !button.two_way), "{problem:?}");
            }
            let goal = problem.goals[0].iter().map(|goal| goal.map_or(i128::from(i64::MAX), i128::from));
            assert!(sum(goal.collect()) < sum(start(problem)), "{problem:?}");
        }
        Some(Refutation::Exhausted(searched)) => assert!(searched > 0),
        None => {
            let moves = findings.moves.unwrap();
            replay(problem, states, &moves);
            assert_eq!(findings.lower_bound, presses(&moves), "{problem:?}");
            return Some((presses(&moves), moves.len()));
        }
    }
    None
}

fn fewest(problem: &Problem) -> Option<u64> {
    let mut search = Counters::new(problem);
    search.tries_machine = false;
    checked(problem, &[], finish(search, &unlimited())).map(|(presses, _)| presses)
}

#[test]
fn counters_agree_with_breadth_first_search() {
    const DEPTH: u64 = 7;
    let mut random = Random::new(1);
    let mut solved = 0;
    for _ in 0..1200 {
        let (count, cells) = (random.below(6), random.within(1..=3));
        let buttons = random_buttons(&mut random, count, cells, (-3, 4));
        let mut problem = random_problem(&mut random, buttons, &vec![9; cells]);
        problem.goals.truncate(1);
        let expected = breadth_first(&problem, &[], DEPTH).map(|(presses, _)| presses);
        assert_eq!(fewest(&problem).filter(|&presses| presses <= DEPTH), expected, "{problem:?}");
        solved += usize::from(expected.is_some());
    }
    assert!(solved > 400);
}

/// Steps with no common pattern leave few short solutions, so the search must branch and reduce.
#[test]
fn one_counter_with_long_steps_agrees_with_a_dynamic_programme() {
    let mut random = Random::new(2);
    for _ in 0..150 {
        let coins: Vec<i64> = (0..random.within(2..=6)).map(|_| between(&mut random, 100, 900)).collect();
        let sum = random.within(500..=30_000) as i64;
        let steps: Vec<Vec<i64>> = coins.iter().map(|&coin| vec![coin]).collect();
        let problem = from_zero(steps.iter().map(|steps| button(steps, false)).collect(), &[sum]);
        assert_eq!(fewest(&problem), by_dynamic_programme(&steps, &[sum]), "{problem:?}");
    }
}

/// The fewest presses to every point of a box, for buttons that lower nothing.
fn by_dynamic_programme(steps: &[Vec<i64>], goal: &[i64]) -> Option<u64> {
    let index =
        |point: &[i64]| point.iter().zip(goal).fold(0, |index, (place, last)| index * (last + 1) + place) as usize;
    let mut table = vec![None; index(goal) + 1];
    table[0] = Some(0);
    let mut point = vec![0; goal.len()];
    for here in 1..table.len() {
        let rising = point.iter().zip(goal).rposition(|(place, last)| place < last).unwrap();
        point[rising] += 1;
        point[rising + 1..].fill(0);
        let fitting = steps.iter().filter(|step| step.iter().zip(&point).all(|(step, place)| step <= place));
        table[here] = fitting.filter_map(|step| table[here - index(step)]).min().map(|presses: u64| presses + 1);
    }
    table[index(goal)]
}

#[test]
fn two_and_three_counters_with_many_presses_or_many_buttons_agree_with_a_dynamic_programme() {
    let mut random = Random::new(8);
    let (mut long, mut shortlisted, mut unsolvable) = (0, 0, 0);
    for round in 0..160 {
        let (cells, farthest) = [(2, 130), (3, 30)][round % 2];
        let (count, longest) = if round % 4 < 2 { (random.within(3..=7), 4) } else { (random.within(24..=50), 12) };
        let least = i64::from(round % 3 == 0);
        let mut draw = |least, most| (0..cells).map(|_| between(&mut random, least, most)).collect::<Vec<_>>();
        let steps: Vec<Vec<i64>> = (0..count).map(|_| draw(least, longest)).collect();
        let goal = draw(farthest / 3, farthest);
        let problem = from_zero(steps.iter().map(|steps| button(steps, false)).collect(), &goal);
        let expected = by_dynamic_programme(&steps, &goal);
        assert_eq!(fewest(&problem), expected, "{problem:?}");
        long += usize::from(expected > Some(15));
        shortlisted += usize::from(expected.is_some() && count >= 24);
        unsolvable += usize::from(expected.is_none());
    }
    assert!(long > 15 && shortlisted > 40 && unsolvable > 15, "{long} {shortlisted} {unsolvable}");
}

#[test]
fn a_shortlist_of_buttons_of_either_sign_agrees_with_breadth_first_search() {
    let mut random = Random::new(9);
    for round in 0..30 {
        let mut buttons = random_buttons(&mut random, 24, 2, (-6, 9));
        // Some have an invariant, and some only seem to until the last button is seen.
        let even = [0, 23, 24][round % 3];
        buttons[..even].iter_mut().flat_map(|button| &mut button.steps).for_each(|(_, step)| *step &= !1);
        let problem = from_zero(buttons, &[between(&mut random, -15, 25), between(&mut random, -15, 25)]);
        let expected = breadth_first(&problem, &[], 4).map(|(presses, _)| presses);
        assert_eq!(fewest(&problem).filter(|&presses| presses <= 4), expected, "{problem:?}");
    }
}

#[test]
fn huge_counters_end_with_a_proof_and_beat_the_presses_that_made_them() {
    let mut random = Random::new(3);
    for round in 0..200 {
        let step = 10i64.pow(1 + round % 14);
        let (count, cells) = (random.within(2..=5), random.within(1..=3));
        let least = if random.chance(50) { 0 } else { -step };
        let mut problem = from_zero(random_buttons(&mut random, count, cells, (least, step)), &vec![0; cells]);
        let made: Vec<Move> =
            (0..count).map(|button| (button, between(&mut random, 0, 10i64.pow(14) / step))).collect();
        let goal = made.iter().fold(start(&problem), |cells, &one| pressed(&problem, &cells, one));
        problem.goals = vec![goal.iter().map(|&value| Some(value as i64)).collect()];
        let found = fewest(&problem).unwrap();
        assert!(found <= presses(&made), "{problem:?}");
        problem.buttons.reverse();
        assert_eq!(fewest(&problem), Some(found), "{problem:?}");
    }
}

#[test]
fn a_thin_lattice_is_not_walked() {
    // Sylvester: the largest sum that two coprime steps miss is their product less their sum.
    let (a, b) = (30_000_001, 30_000_002);
    let coins = || vec![button(&[a], false), button(&[b], false), button(&[a + b], false)];
    assert_eq!(fewest(&from_zero(coins(), &[a * b - a - b])), None);
    assert!(fewest(&from_zero(coins(), &[a * b - a - b + 1])).is_some());
    // The last two buttons undo each other for ever, and the first two can never make 1.
    let endless = [[2, 1], [3, 0], [0, 1], [0, -1]].map(|steps| button(&steps, false));
    assert_eq!(fewest(&from_zero(endless.to_vec(), &[1, 5])), None);
}

#[test]
fn too_many_presses_for_a_report_stop_the_search() {
    let far = 10i64.pow(15);
    let problem = from_zero(vec![button(&[1, -far], false), button(&[0, 1], false)], &[far, 0]);
    let (findings, stopped) = finish(Counters::new(&problem), &unlimited());
    assert_eq!((findings.moves, stopped), (None, Some(Stop::Size)));
}

#[test]
fn an_invariant_with_huge_weights_is_given_modulo_a_small_number() {
    let far = 10i64.pow(15);
    let buttons = [[far, 1, 0, 0], [0, far - 1, 1, 0], [0, 0, far - 3, 1]].map(|steps| button(&steps, true));
    assert_eq!(fewest(&from_zero(buttons.to_vec(), &[5, 0, 0, 1])), None);
}

/// If the general method solves a machine with these buttons, says whether it is solved without it too.
/// The two must agree.
fn machine_is_solved(masks: Vec<u64>, cells: usize, most_presses: i64, random: &mut Random) -> Option<bool> {
    let counts: Vec<i64> = masks.iter().map(|_| between(random, 0, most_presses)).collect();
    let steps = |mask: u64| (0..cells).map(|cell| (mask >> cell & 1) as i64).collect::<Vec<_>>();
    let mut gaps: Vec<i64> = (0..cells)
        .map(|cell| masks.iter().zip(&counts).map(|(&mask, count)| steps(mask)[cell] * count).sum())
        .collect();
    gaps[0] += i64::from(random.chance(20));
    let expected = fewest(&from_zero(masks.iter().map(|&mask| button(&steps(mask), false)).collect(), &gaps));
    let machine = Machine::new(&masks, &gaps).unwrap();
    let total = || machine.fewest().map(|counts| counts.into_iter().map(u64::from).sum::<u64>());
    let found = total();
    assert!(found.is_none() || found == expected, "{masks:?} {gaps:?}");
    on_every_level(|| assert_eq!(total(), found));
    expected.map(|_| found.is_some())
}

#[test]
fn machines_agree_with_the_general_method_on_every_level() {
    let mut random = Random::new(4);
    let mut solved = Vec::new();
    for round in 0..400 {
        let cells = random.within(1..=15);
        let count = random.within(cells.max(3) - 2..=(cells + 4).min(15));
        let masks = (0..count).map(|_| random.word() % (1 << cells)).collect();
        solved.extend(machine_is_solved(masks, cells, [2, 20, 270][round % 3], &mut random));
    }
    let given_up = solved.iter().filter(|&&is_solved| !is_solved).count();
    assert!(solved.len() > 300 && given_up < 10, "{given_up} of {}", solved.len());
}

#[test]
fn machines_with_the_largest_determinants_give_up_and_do_not_overflow() {
    // From Sylvester's Hadamard matrix: no 15 buttons have a larger determinant.
    let raises = |button: u64, cell: usize| u64::from((button & (cell as u64 + 1)).count_ones() % 2);
    let mut random = Random::new(7);
    let mut solved = Vec::new();
    for round in 0..300 {
        let cells = random.within(11..=15);
        let mut masks: Vec<u64> =
            (1..=15).map(|button| (0..cells).map(|cell| raises(button, cell) << cell).sum()).collect();
        for _ in 0..random.below(8) {
            masks[random.below(15)] ^= 1 << random.below(cells);
        }
        solved.extend(machine_is_solved(masks, cells, [2, 20, 270][round % 3], &mut random));
    }
    let given_up = solved.iter().filter(|&&is_solved| !is_solved).count();
    assert!(given_up > 10 && solved.len() - given_up > 50, "{given_up} of {}", solved.len());
}

#[test]
fn sliders_agree_with_breadth_first_search_by_every_method() {
    let mut random = Random::new(5);
    let (mut solved, mut blocked) = (0, 0);
    for _ in 0..1500 {
        let states: Vec<u8> = (0..random.within(1..=4)).map(|_| random.within(2..=7) as u8).collect();
        let (count, longest) = (random.below(states.len() + 4), between(&mut random, 1, 2));
        let buttons = random_buttons(&mut random, count, states.len(), (-longest, longest));
        let problem = random_problem(&mut random, buttons, &states);
        let expected = breadth_first(&problem, &states, 7u64.pow(4));
        for (most_in_table, turn) in [(1 << 20, 1 << 20), (1 << 20, 1), (0, 1), (0, 1 << 20)] {
            let outcome = slide(&problem, &states, most_in_table, turn, &unlimited());
            blocked += usize::from(matches!(outcome.0.refutation, Some(Refutation::Exhausted(2..))));
            let found = checked(&problem, &states, outcome);
            assert_eq!(found.unzip().0, expected.unzip().0, "{problem:?} {states:?}");
            assert!(most_in_table == 0 || found == expected, "{problem:?} {states:?}");
        }
        solved += usize::from(expected.is_some());
    }
    assert!(solved > 400 && blocked > 200, "{solved} {blocked}");
}

#[test]
fn a_search_that_runs_out_of_memory_has_true_bounds() {
    let mut random = Random::new(6);
    let mut stops = 0;
    for round in 0..300 {
        let states = if round % 2 == 0 { &[7; 5][..] } else { &[] };
        let buttons = random_buttons(&mut random, 7, 5, (-1, 1));
        let mut problem = random_problem(&mut random, buttons, &[7; 5]);
        if states.is_empty() {
            problem.goals.truncate(1);
        }
        let solve = |budget: &_| match states {
            [] => finish(Counters::new(&problem), budget),
            _ => slide(&problem, states, 1 << 20, 8, budget),
        };
        let expected = checked(&problem, states, solve(&unlimited())).map(|(presses, _)| presses);
        let resources = Resources::new(Limits::new().memory(random.within(10_000..=100_000) as u64));
        match solve(&resources.budget()) {
            (Findings { moves, lower_bound, .. }, Some(stop)) => {
                assert!(stop == Stop::Memory && lower_bound <= expected.unwrap_or(u64::MAX), "{problem:?}");
                moves.inspect(|moves| replay(&problem, states, moves));
                stops += 1;
            }
            outcome => assert_eq!(checked(&problem, states, outcome).map(|(presses, _)| presses), expected),
        }
    }
    assert!(stops > 30, "{stops}");
}
