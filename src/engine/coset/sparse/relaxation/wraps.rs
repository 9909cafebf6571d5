//! The equations without their moduli: each has one more variable, for how often its sum wraps round.

use super::program::{Program, Row};
use crate::engine::coset::sparse::Checks;

/// The moves, which cost 1 each, and then the wraps. A word has at most `most_moves`.
pub(super) fn program(checks: &Checks, sums: &[u8], most_moves: usize) -> Program {
    let most_moves = i64::try_from(most_moves).unwrap_or(i64::MAX).min(i32::MAX.into());
    let mut bounds: Vec<(i32, i32)> =
        checks.moves.iter().map(|one| (0, i64::from(one.most()).min(most_moves) as i32)).collect();
    let mut costs = vec![1; bounds.len()];
    let mut rows = Vec::new();
    for ((causes, &modulus), &sum) in checks.causes.iter().zip(&checks.moduli).zip(sums) {
        let modulus = i32::from(modulus);
        // The smaller an amount is, the more moves the relaxation needs.
        let centred = |amount: i32| if 2 * amount > modulus { amount - modulus } else { amount };
        let mut terms: Vec<(u32, i32)> =
            causes.iter().map(|&(cause, amount)| (cause, centred(amount.into()))).collect();
        let farthest = |sign: i64| {
            let amounts =
                terms.iter().map(|&(cause, amount)| ((sign * i64::from(amount)).max(0), bounds[cause as usize].1));
            let all: i64 = amounts.clone().map(|(amount, most)| amount * i64::from(most)).sum();
            let reach = all.min(amounts.map(|(amount, _)| amount).max().unwrap_or(0) * most_moves);
            (sign * (reach - sign * i64::from(sum)).div_euclid(modulus.into())) as i32
        };
        let wraps = (farthest(-1), farthest(1));
        terms.push((bounds.len() as u32, -modulus));
        bounds.push(wraps);
        costs.push(0);
        rows.push(Row { terms, right: sum.into(), is_equation: true });
    }
    Program { costs, bounds, rows }
}
