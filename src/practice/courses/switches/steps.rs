//! The search, layer by layer.

use super::{Search, Switches, is_off};
use crate::judge::{Grid, listed};
use crate::practice::courses::{Frame, Reached, Step};
use crate::words::say;

const MOST_STATES_SHOWN: usize = 6;
/// A wiring may be made to need thousands of presses.
const MOST_LAYERS_SHOWN: usize = 60;

pub(super) fn steps(case: &[Grid], _: Option<u16>) -> (Vec<Step>, u64) {
    let switches = Switches::of(case);
    let count = switches.others.len();
    let search = switches.search();
    let path = path(&search);
    let shown = 0..search.layers.len().min(MOST_LAYERS_SHOWN);
    let mut steps: Vec<Step> = shown.map(|depth| layer(&search, count, depth, path.get(depth).copied())).collect();

    let states: usize = search.layers.iter().map(Vec::len).sum();
    let pressed: Vec<usize> = path.iter().zip(&search.layers).skip(1).map(|(&place, all)| all[place].switch).collect();
    let text = match search.fewest() {
        Some(presses) => {
            say!(
                "method-switches-found",
                presses,
                list = listed(&mut pressed.iter().map(|switch| (switch + 1).to_string()))
            )
        }
        None => say!("method-switches-none", states),
    };
    steps.push(Step { text, drawing: None, frame: Frame::Path { switches: search.goal.map(|_| pressed) } });
    // The layer with the goal is not gone through.
    let unexpanded = search.goal.and(search.layers.last()).map_or(0, Vec::len);
    (steps, (states - unexpanded) as u64 * count as u64)
}

/// The place in each layer of the state on the way to the goal. It is empty if there is no way.
fn path(search: &Search) -> Vec<usize> {
    let Some(mut place) = search.goal else { return Vec::new() };
    let mut places = vec![0; search.layers.len()];
    for (depth, layer) in search.layers.iter().enumerate().rev() {
        places[depth] = place;
        place = layer[place].from;
    }
    places
}

fn layer(search: &Search, count: usize, depth: usize, on_path: Option<usize>) -> Step {
    let digits = |state| (0..count).map(|switch| if is_off(state, switch) { '0' } else { '1' }).collect::<String>();
    let layer = &search.layers[depth];
    let mut places: Vec<usize> = (0..layer.len().min(MOST_STATES_SHOWN)).collect();
    if let Some(place @ MOST_STATES_SHOWN..) = on_path {
        places[MOST_STATES_SHOWN - 1] = place;
    }
    let reached = |place: usize| {
        let visit = &layer[place];
        let from = depth.checked_sub(1).map(|before| (digits(search.layers[before][visit.from].state), visit.switch));
        Reached { state: digits(visit.state), from, on_path: on_path == Some(place) }
    };
    let states: Vec<Reached> = places.into_iter().map(reached).collect();
    let line = |reached: &Reached| match &reached.from {
        Some((before, switch)) => format!("{before} --{}--> {}\n", switch + 1, reached.state),
        None => format!("{}\n", reached.state),
    };
    let drawing = states.iter().map(line).chain((layer.len() > states.len()).then(|| "...\n".into())).collect();
    let text = match depth {
        0 => say!("method-switches-start"),
        _ => say!("method-switches-layer", presses = depth, states = layer.len()),
    };
    Step { text, drawing: Some(drawing), frame: Frame::Layer { depth, size: layer.len(), states } }
}
