//! The problems that are Lights Out in another size, other symbols or with another goal.

use crate::engine::random::Random;
use crate::judge::input::{Heading, Input, Layout, Target};
use crate::judge::limits::{Allowance, MB};
use crate::judge::output::{self, Lines, Output};
use crate::judge::{Bounds, Grid, Spec, Stamp, boards, read, reason};
use crate::model::{Board, Goal, Puzzle, Rules};
use crate::solve::Solver;

/// The fewest presses that turn all off, or -1.
pub(super) const BOJ_14939: Spec = Spec {
    name: "boj-14939",
    sample: "\
        #OO###OOO#\n\
        ###OO##O##\n\
        ###O######\n\
        #####O####\n\
        ####OOO###\n\
        #####O####\n\
        #O########\n\
        OOO#######\n\
        #O########\n\
        ##########\n",
    limits: Allowance::published(1, 128 * MB),
    bounds: Bounds::board(10..=10, 10..=10, Stamp::Plus),
    input: Input::Boards(Layout::new(Heading::Nothing, "#O")),
    output: Output::FEWEST,
    aimed: boards::aimed,
    typical: boards::typical,
};

/// The same on a square of any side.
pub(super) const BOJ_14927: Spec = Spec {
    name: "boj-14927",
    sample: "3\n0 1 1\n1 1 0\n0 0 0\n",
    limits: Allowance::published(4, 512 * MB),
    bounds: Bounds { square: true, ..Bounds::board(2..=18, 2..=18, Stamp::Plus) },
    input: Input::Boards(Layout::digits(Heading::Side(read::MAX_SIZE))),
    output: Output::FEWEST,
    aimed: aimed_square,
    typical: boards::typical,
};

fn aimed_square(random: &mut Random, bounds: &Bounds, round: usize) -> Vec<Grid> {
    // Only these sides have boards with several solutions, or none.
    const WITH_QUIET_PATTERNS: [usize; 7] = [4, 5, 9, 11, 14, 16, 17];
    if round < 20 || round % 5 != 2 {
        return boards::aimed(random, bounds, round);
    }
    let side = WITH_QUIET_PATTERNS[round % WITH_QUIET_PATTERNS.len()];
    vec![boards::board(random, round, (side, side), Stamp::Plus)]
}

/// For each board, the fewest presses that make it from all off, which are those that undo it.
pub(super) const BOJ_10472: Spec = Spec {
    name: "boj-10472",
    sample: "2\n.*.\n***\n.*.\n**.\n*.*\n.**\n",
    limits: Allowance::published(1, 256 * MB),
    bounds: Bounds { grids: 1..=50, ..Bounds::board(3..=3, 3..=3, Stamp::Plus) },
    input: Input::Boards(Layout::new(Heading::Count, ".*")),
    output: Output::FEWEST,
    aimed: boards::aimed,
    typical: boards::typical,
};

/// For each board, `PUZZLE #k` and its presses.
pub(super) const POJ_1222: Spec = Spec {
    name: "poj-1222",
    sample: "1\n1 1 0 0 0 0\n1 0 0 1 0 0\n0 0 1 1 1 0\n0 0 0 1 0 0\n0 0 0 0 0 0\n",
    limits: Allowance::published(1, 10_000 << 10),
    // The judge names no most boards, and its own input has 14.
    bounds: Bounds { grids: 1..=14, ..Bounds::board(5..=5, 6..=6, Stamp::Plus) },
    input: Input::Boards(Layout::digits(Heading::Count)),
    output: Output::Each { answer: numbered_press_grid, reason: reason::press_grid },
    aimed: boards::aimed,
    typical: boards::typical,
};

fn numbered_press_grid(puzzle: &Puzzle, number: usize, solver: &mut Solver) -> Lines {
    let buttons = output::shortest_buttons(puzzle, solver)?.expect("every 5x6 board has one solution");
    Ok(format!("PUZZLE #{number}\n{}", output::press_grid(puzzle, &buttons)))
}

/// For each board, its name and the fewest presses.
pub(super) const UVA_10309: Spec = Spec {
    name: "uva-10309",
    sample: "\
        corners\n\
        OO########\n\
        O#########\n\
        ##########\n\
        ##########\n\
        ##########\n\
        ##########\n\
        ##########\n\
        ##########\n\
        #########O\n\
        ########OO\n\
        end\n",
    limits: Allowance::ours(3, 128 * MB),
    bounds: Bounds {
        // The judge names no most boards.
        grids: 1..=10,
        legal: |board| !["", "end"].contains(&board.name.trim()),
        ..Bounds::board(10..=10, 10..=10, Stamp::Plus)
    },
    input: Input::Boards(Layout::new(Heading::Names, "#O")),
    output: Output::FEWEST,
    aimed: |random, bounds, round| named(boards::aimed(random, bounds, round), &|number| aimed_name(round, number)),
    typical: |random, bounds| named(boards::typical(random, bounds), &|number| format!("case_{number}")),
};

fn named(boards: Vec<Grid>, name: &dyn Fn(usize) -> String) -> Vec<Grid> {
    boards.into_iter().zip(1..).map(|(board, number)| Grid { name: name(number), ..board }).collect()
}

fn aimed_name(round: usize, number: usize) -> String {
    const LONGEST_NAME: usize = 100;
    match (round % 7 + number) % 7 {
        // A name that only begins with `end` does not end the input.
        3 => format!("endgame_{number}"),
        5 => ('a'..='z').cycle().take(LONGEST_NAME).collect(),
        6 => "e".into(),
        _ => format!("board_{number}"),
    }
}

/// The fewest presses that leave one colour, or `Impossible`.
pub(super) const POJ_1753: Spec = Spec {
    name: "poj-1753",
    sample: "wwbb\nwbbb\nbbbw\nbbww\n",
    limits: Allowance::published(1, 64 * MB),
    bounds: Bounds::board(4..=4, 4..=4, Stamp::Plus),
    input: Input::Boards(Layout { target: Target::Same, ..Layout::new(Heading::Nothing, "wb") }),
    output: Output::Each {
        answer: |puzzle, _, solver| output::fewest_or("Impossible", puzzle, solver),
        reason: reason::presses,
    },
    aimed: aimed_at_one_colour,
    typical: boards::typical,
};

fn aimed_at_one_colour(random: &mut Random, bounds: &Bounds, round: usize) -> Vec<Grid> {
    let mut solver = Solver::new();
    let presses = |case: &Vec<Grid>| {
        let board = Board::blank(4, 4).ok()?.with_states(&case[0].cells);
        solver.solve(&Puzzle::new(board, &Rules::new().goal(Goal::same())).ok()?).presses()
    };
    let mut case = match round % 13 {
        12 => (0..40).map(|_| boards::typical(random, bounds)).max_by_key(presses).expect("there are many"),
        _ => boards::aimed(random, bounds, round),
    };
    // Either colour may be the nearer goal.
    if round >= 2 && random.chance(50) {
        case[0].cells.iter_mut().for_each(|cell| *cell ^= 1);
    }
    case
}

/// A press flips a bulb and the eight around it. The fewest presses that turn all on, or -1.
pub(super) const BOJ_1505: Spec = Spec {
    name: "boj-1505",
    sample: "3 4\n..**\n....\n**..\n",
    limits: Allowance::published(2, 128 * MB),
    bounds: Bounds::board(1..=8, 1..=8, Stamp::Block),
    input: Input::Boards(Layout {
        target: Target::On,
        rules: |_, _| Rules::new().pattern("block".parse().expect("a built-in pattern")),
        ..Layout::new(Heading::RowsAndColumns, ".*")
    }),
    output: Output::FEWEST,
    aimed: |random, bounds, round| match round {
        // The largest size with no quiet pattern has the longest answer.
        20.. if round % (2 * boards::KINDS) == boards::ALL_PRESSED => {
            vec![boards::board(random, round, (7, 7), Stamp::Block)]
        }
        _ => boards::aimed(random, bounds, round),
    },
    typical: boards::typical,
};

/// A row of bulbs, and the row to make of it. The fewest presses, or -1.
pub(super) const BOJ_2138: Spec = Spec {
    name: "boj-2138",
    sample: "5\n00100\n11011\n",
    limits: Allowance::published(2, 128 * MB),
    bounds: Bounds::grid(1..=1, 2..=100_000),
    input: Input::Boards(Layout { part: "start", target: Target::Given("goal"), ..Layout::new(Heading::Length, "01") }),
    output: Output::FEWEST,
    aimed: aimed_row,
    typical: |random, bounds| {
        let size = bounds.typical_size(random);
        vec![boards::half_lit(random, size, Stamp::Plus).change(random)]
    },
};

fn aimed_row(random: &mut Random, bounds: &Bounds, round: usize) -> Vec<Grid> {
    let (_, mut bulbs) = bounds.aimed_size(random, round);
    // Only a row of 3k + 2 bulbs can have two solutions, or none.
    if round > 20 && round % 7 > 3 {
        bulbs -= (bulbs - 2) % 3;
    }
    // As a column, the kinds that are about the first row are about the first bulb.
    let column = boards::board(random, round, (bulbs, 1), Stamp::Plus);
    let difference = Grid { rows: 1, columns: bulbs, ..column };
    vec![if round > 1 { difference.change(random) } else { difference }]
}
