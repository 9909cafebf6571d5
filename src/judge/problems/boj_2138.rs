//! N, a string of N zeros and ones, and the string to make of it; a press flips a bulb and those
//! beside it. The fewest presses, or -1.
//!
//! A case has two rows: the start and the goal.

use crate::judge::case::size_for;
use crate::judge::{Bounds, Grid, Spec, Task, answer, boards, read};
use crate::random::Random;
use crate::{Error, Goal, Puzzle, Reader, Rules, Solver, Stop};

pub(super) const SPEC: Spec = Spec {
    name: "boj-2138",
    description: "a row of up to 100,000 bulbs, from one picture to another",
    task: Task::Toggle { read, answer },
    bounds: Bounds::grid(2..=2, 2..=100_000),
    generate,
    write,
};

fn read(reader: &mut Reader) -> Result<Vec<Puzzle>, Error> {
    let [bulbs] = read::numbers(reader, [("the number of bulbs", read::SIZES)])?;
    let start = read::board(reader, (1, bulbs), "01", "the start")?;
    let goal = read::board(reader, (1, bulbs), "01", "the goal")?;
    read::end(reader, "the goal")?;
    Ok(vec![Puzzle::new(start, &Rules::new().goal(Goal::picture(goal)))?])
}

fn answer(puzzle: &Puzzle, _: usize, solver: &mut Solver) -> Result<String, Stop> {
    answer::fewest_or("-1", puzzle, solver)
}

fn generate(random: &mut Random, round: usize) -> Vec<Grid> {
    let mut bulbs = size_for(random, round, SPEC.bounds.columns);
    // Only a row of 3k + 2 bulbs can have two solutions, or none.
    if round > 20 && random.chance(40) {
        bulbs -= (bulbs - 2) % 3;
    }
    // As a column, the kinds that are about the first row are about the first bulb.
    let change = boards::board(random, round, bulbs, 1).cells;
    let start: Vec<u8> = (0..bulbs).map(|_| (round > 1 && random.chance(50)).into()).collect();
    vec![Grid::from_fn(2, bulbs, |row, bulb| start[bulb] ^ (row as u8 & change[bulb]))]
}

fn write(case: &[Grid]) -> String {
    format!("{}\n{}", case[0].columns, case[0].text("01", ""))
}
