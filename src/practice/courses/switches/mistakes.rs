//! The usual mistakes in searching the states of switches.

use super::{MOST_SWITCHES, Switches, is_off};
use crate::judge::Grid;
use crate::practice::courses::{Mistake, or_minus_one};

pub(super) const ALL: &[Mistake] = &[
    Mistake { id: "pressed-once", programs: &[pressed_once], example: || "3\n1 1 0\n2 2 3\n1 1\n1 2\n".into() },
    Mistake {
        id: "own-flip-forgotten",
        programs: &[|case| pressing(case, |state, own, others| (state & own == 0).then_some(state ^ others))],
        example: || "3\n0 1 1\n0\n0\n0\n".into(),
    },
    Mistake {
        id: "pressed-while-on",
        programs: &[
            |case| pressing(case, |state, own, others| Some(state ^ own ^ others)),
            |case| pressing(case, |state, own, others| Some((state | own) ^ others)),
        ],
        example: || "3\n0 1 1\n1 3\n1 3\n2 1 2\n".into(),
    },
    Mistake {
        id: "others-turned-on",
        programs: &[|case| pressing(case, |state, own, others| (state & own == 0).then_some(state | own | others))],
        example: || "3\n0 1 1\n1 2\n0\n0\n".into(),
    },
    Mistake {
        id: "numbers-from-zero",
        programs: &[
            |case| pressing(case, |state, own, others| (state & own == 0).then_some(state ^ own ^ (others << 1))),
            |case| pressing(case, |state, own, others| (state & own == 0).then_some(state ^ (own | (others << 1)))),
        ],
        example: || "3\n0 0 1\n1 2\n0\n0\n".into(),
    },
    Mistake {
        id: "states-reversed",
        programs: &[|case| {
            let mut switches = Switches::of(case);
            switches.start = switches.start.reverse_bits() >> (u64::BITS as usize - switches.others.len());
            or_minus_one(switches.search().fewest())
        }],
        example: || "3\n0 1 1\n1 2\n0\n0\n".into(),
    },
    Mistake {
        id: "start-not-checked",
        programs: &[|case| or_minus_one(Switches::of(case).search().fewest().filter(|&presses| presses > 0))],
        example: || "3\n1 1 1\n0\n0\n0\n".into(),
    },
];

/// A search with another idea of a press, which is given the state, the switch's own bit and those of its others.
fn pressing(case: &[Grid], press: fn(u64, u64, u64) -> Option<u64>) -> String {
    let switches = Switches::of(case);
    let press = |state, switch: usize| press(state, 1 << switch, switches.others[switch]);
    or_minus_one(switches.search_with(&press, &|state| state == switches.all_on()).fewest())
}

/// The bits above those of the switches say which have been pressed.
fn pressed_once(case: &[Grid]) -> String {
    let switches = Switches::of(case);
    let press = |state, switch| {
        let used = MOST_SWITCHES + switch;
        switches.press(state, switch).filter(|_| is_off(state, used)).map(|next| next | (1 << used))
    };
    or_minus_one(switches.search_with(&press, &|state| state & switches.all_on() == switches.all_on()).fewest())
}
