//! Four rows of four `b` or `w`. The fewest presses that leave one colour, or `Impossible`.

use crate::judge::{Bounds, Grid, Spec, Task, answer, boards, read};
use crate::random::Random;
use crate::{Error, Goal, Puzzle, Reader, Rules, Solver, Stop};

const SIDE: usize = 4;

pub(super) const SPEC: Spec = Spec {
    name: "poj-1753",
    description: "Flip Game: a 4x4 board to either colour",
    task: Task::Toggle { read, answer },
    bounds: Bounds::board(SIDE..=SIDE, SIDE..=SIDE),
    generate,
    write,
};

fn read(reader: &mut Reader) -> Result<Vec<Puzzle>, Error> {
    let board = read::board(reader, (SIDE, SIDE), "wb", "the board")?;
    read::end(reader, "the 4 rows of the board")?;
    Ok(vec![Puzzle::new(board, &Rules::new().goal(Goal::same()))?])
}

fn answer(puzzle: &Puzzle, _: usize, solver: &mut Solver) -> Result<String, Stop> {
    answer::fewest_or("Impossible", puzzle, solver)
}

fn generate(random: &mut Random, round: usize) -> Vec<Grid> {
    let mut board = boards::board(random, round, SIDE, SIDE);
    // Either colour may be the nearer goal.
    if round >= 2 && random.chance(50) {
        board.cells.iter_mut().for_each(|cell| *cell ^= 1);
    }
    vec![board]
}

fn write(case: &[Grid]) -> String {
    case[0].text("wb", "")
}
