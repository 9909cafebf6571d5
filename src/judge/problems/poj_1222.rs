//! A count, then boards of five rows of six zeros and ones. For each, `PUZZLE #k` and its presses.

use crate::error::counted;
use crate::judge::{Bounds, Grid, Spec, Task, answer, boards, read};
use crate::random::Random;
use crate::{Error, Puzzle, Reader, Rules, Solver, Stop};

const SIZE: (usize, usize) = (5, 6);
/// The judge names no limit.
const MOST_BOARDS: usize = 14;

pub(super) const SPEC: Spec = Spec {
    name: "poj-1222",
    description: "Extended Lights Out: the presses for 5x6 boards",
    task: Task::Toggle { read, answer },
    bounds: Bounds { grids: 1..=MOST_BOARDS, ..Bounds::board(SIZE.0..=SIZE.0, SIZE.1..=SIZE.1) },
    generate,
    write,
};

fn read(reader: &mut Reader) -> Result<Vec<Puzzle>, Error> {
    let [count] = read::numbers(reader, [("the number of boards", read::SIZES)])?;
    let mut puzzles = Vec::new();
    for number in 1..=count {
        let board = read::board(reader, SIZE, "01", &format!("board {number}"))?;
        puzzles.push(Puzzle::new(board, &Rules::new())?);
        read::pack_fits(reader, number)?;
    }
    read::end(reader, &counted(count, "board")).map(|()| puzzles)
}

fn answer(puzzle: &Puzzle, number: usize, solver: &mut Solver) -> Result<String, Stop> {
    let solution = answer::shortest(puzzle, solver)?.expect("every 5x6 board has one solution");
    Ok(format!("PUZZLE #{number}\n{}", answer::press_grid(puzzle, solution.buttons())))
}

fn generate(random: &mut Random, round: usize) -> Vec<Grid> {
    boards::several(random, round, MOST_BOARDS, SIZE)
}

fn write(case: &[Grid]) -> String {
    let boards: String = case.iter().map(|board| board.text("01", " ")).collect();
    format!("{}\n{boards}", case.len())
}
