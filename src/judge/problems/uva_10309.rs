//! A name and ten rows of ten `#` or `O`, until `end`. For each, its name and the fewest presses.

use crate::judge::{Bounds, Grid, Spec, Task, answer, boards, read};
use crate::random::Random;
use crate::{Error, Puzzle, Reader, Rules, Solver, Stop, printable};

const SIDE: usize = 10;
/// The judge names no limit.
const MOST_BOARDS: usize = 10;

pub(super) const SPEC: Spec = Spec {
    name: "uva-10309",
    description: "Turn the Lights Off: named 10x10 boards",
    task: Task::Toggle { read, answer },
    bounds: Bounds { grids: 1..=MOST_BOARDS, ..Bounds::board(SIDE..=SIDE, SIDE..=SIDE) },
    generate,
    write,
};

fn read(reader: &mut Reader) -> Result<Vec<Puzzle>, Error> {
    let (mut puzzles, mut name_bytes) = (Vec::new(), 0);
    loop {
        let line = reader.scanner.expect_line("the name of a board, or `end`")?;
        if line.words().map(|word| word.is("end")).eq([true]) {
            return read::end(reader, "`end`").map(|()| puzzles);
        }
        let (name, what) = (line.to_text(), format!("board {}", puzzles.len() + 1));
        name_bytes += name.len();
        let board = read::board(reader, (SIDE, SIDE), "#O", &what)?;
        puzzles.push(Puzzle::new(board, &Rules::new())?.named(name));
        read::pack_fits(reader, puzzles.len())?;
        read::fits(reader, name_bytes)?;
    }
}

fn answer(puzzle: &Puzzle, _: usize, solver: &mut Solver) -> Result<String, Stop> {
    let name = printable(puzzle.name().unwrap_or_default());
    Ok(format!("{name} {}", answer::fewest_or("-1", puzzle, solver)?))
}

fn generate(random: &mut Random, round: usize) -> Vec<Grid> {
    boards::several(random, round, MOST_BOARDS, (SIDE, SIDE))
}

fn write(case: &[Grid]) -> String {
    let named = |(board, number): (&Grid, usize)| {
        // A name that only begins with `end` does not end the input.
        let name = if number % 3 == 0 { "endgame" } else { "board" };
        format!("{name}_{number}\n{}", board.text("#O", ""))
    };
    case.iter().zip(1..).map(named).collect::<String>() + "end\n"
}
