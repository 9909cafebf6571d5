//! Ten rows of ten `#` or `O`. The fewest presses that turn all off, or -1.

use crate::judge::{Bounds, Grid, Spec, Task, answer, boards, read};
use crate::random::Random;
use crate::{Error, Puzzle, Reader, Rules, Solver, Stop};

const SIDE: usize = 10;

pub(super) const SPEC: Spec = Spec {
    name: "boj-14939",
    description: "Lights Out on a 10x10 board",
    task: Task::Toggle { read, answer },
    bounds: Bounds::board(SIDE..=SIDE, SIDE..=SIDE),
    generate,
    write,
};

fn read(reader: &mut Reader) -> Result<Vec<Puzzle>, Error> {
    let board = read::board(reader, (SIDE, SIDE), "#O", "the board")?;
    read::end(reader, "the 10 rows of the board")?;
    Ok(vec![Puzzle::new(board, &Rules::new())?])
}

fn answer(puzzle: &Puzzle, _: usize, solver: &mut Solver) -> Result<String, Stop> {
    answer::fewest_or("-1", puzzle, solver)
}

fn generate(random: &mut Random, round: usize) -> Vec<Grid> {
    vec![boards::board(random, round, SIDE, SIDE)]
}

fn write(case: &[Grid]) -> String {
    case[0].text("#O", "")
}
