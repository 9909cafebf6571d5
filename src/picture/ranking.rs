//! Ordering by a floating-point score.

/// From the highest score to the lowest. Equal ones keep their order.
pub fn ranked<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f64) -> Vec<T> {
    let (scores, mut items): (Vec<f64>, Vec<Option<T>>) =
        items.into_iter().map(|item| (score(&item), Some(item))).unzip();
    ranks(&scores).into_iter().filter_map(|index| items[index].take()).collect()
}

/// A sort is much code, so it is kept out of the generic function and compiled only once.
fn ranks(scores: &[f64]) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..scores.len()).collect();
    indices.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));
    indices
}
