//! One puzzle of each kind, through the library.

use std::time::Duration;

use flipwise::{Board, Goal, Limits, PressRule, Puzzle, Rules, Solver, Table};

fn main() -> Result<(), flipwise::Error> {
    let mut solver = Solver::with_limits(Limits::new().time(Duration::from_secs(10)));

    let lights = Puzzle::new(Board::grid(39, 39, vec![1; 39 * 39])?, &Rules::new())?.named("39x39, all on".to_owned());

    let rules = Rules::new().buttons([vec![0, 2], vec![1, 2], vec![2, 0, 1]]).goal(Goal::on()).press(PressRule::Off);
    let switches = Puzzle::new(Board::list([0, 1, 1])?, &rules)?.named("three switches".to_owned());

    for puzzle in [lights, switches] {
        let report = solver.solve(&puzzle);
        print!("{}: {}", puzzle.name().unwrap_or_default(), report.status());
        match report.solution() {
            Some(solution) => {
                println!(", {} presses from {:?}", solution.len(), solution.buttons().next())
            }
            None => println!(),
        }
    }

    let table: Table = "1 0 2\n0 1 0\n2 2 1".parse()?;
    let settled = table.settle();
    print!("magnets: {} deadlocks\n{}", settled.deadlocks(), settled.table());
    Ok(())
}
