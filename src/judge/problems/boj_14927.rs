//! N, then N rows of N zeros and ones. The fewest presses that turn all off, or -1.

use crate::judge::case::size_for;
use crate::judge::{Bounds, Grid, Spec, Task, answer, boards, read};
use crate::random::Random;
use crate::{Error, Puzzle, Reader, Rules, Solver, Stop};

pub(super) const SPEC: Spec = Spec {
    name: "boj-14927",
    description: "Lights Out on a square board, up to 18x18",
    task: Task::Toggle { read, answer },
    bounds: Bounds { square: true, ..Bounds::board(2..=18, 2..=18) },
    generate,
    write,
};

fn read(reader: &mut Reader) -> Result<Vec<Puzzle>, Error> {
    let [side] = read::numbers(reader, [("the side of the board", read::SIZES)])?;
    let board = read::board(reader, (side, side), "01", "the board")?;
    read::end(reader, "the board")?;
    Ok(vec![Puzzle::new(board, &Rules::new())?])
}

fn answer(puzzle: &Puzzle, _: usize, solver: &mut Solver) -> Result<String, Stop> {
    answer::fewest_or("-1", puzzle, solver)
}

fn generate(random: &mut Random, round: usize) -> Vec<Grid> {
    let side = size_for(random, round, SPEC.bounds.rows);
    vec![boards::board(random, round, side, side)]
}

fn write(case: &[Grid]) -> String {
    format!("{}\n{}", case[0].rows, case[0].text("01", " "))
}
