use std::io::{self, Write};
use std::path::PathBuf;

use anstyle::AnsiColor;
use flipwise::{Limits, Reader, Settled, explain, say};

use super::extras::Extras;
use crate::exit::{Exit, Outcome, tell};
use crate::flags::{EncodingFlag, MemoryFlag};
use crate::input::for_each_file;
use crate::output::{BOLD, DIM, Output, name_prefix};

const EXAMPLES: &str = "\
In a table, 1 slides down, 2 slides up and 0 is empty.

Examples:
  flipwise magnets table.txt
  flipwise magnets --explain --svg table.svg table.txt
  flipwise magnets --count input.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files of tables; none or - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print only the deadlocks of each table, reading it as a stream
    #[arg(long, conflicts_with = "json")]
    count: bool,
    /// Print one line of JSON a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    extras: Extras,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    memory: MemoryFlag,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let setup = self.encoding.setup(Limits::new().memory(self.memory.bytes()))?;
        let mut deadlocks = Vec::new();
        let mut extras = self.extras.start(self.count || self.json)?;
        let exit = for_each_file(&self.files, out, &mut |file, out| {
            if self.count && extras.is_none() {
                for count in file.read(&setup, Reader::deadlock_counts)? {
                    writeln!(out, "{count}")?;
                    deadlocks.push(count);
                }
                return Ok(Exit::Yes);
            }
            // The tables take up to half of the reader's share. Settling holds one up to six times over,
            // and explaining twice that.
            let share = self.memory.bytes() / if extras.is_some() { 6 } else { 3 };
            let mut worst = Exit::Yes;
            for table in file.read(&setup, |reader| reader.memory_limit(share).tables())? {
                let settled = table.settle();
                match (self.count, self.json) {
                    (true, _) => writeln!(out, "{}", settled.deadlocks()),
                    (_, true) => out.json_line(&settled),
                    _ => print(out, &settled),
                }?;
                deadlocks.push(settled.deadlocks());
                // The extras settle the table for themselves.
                drop(settled);
                if let Some(extras) = &mut extras {
                    let steps = || explain::table_steps(&table);
                    worst = worst.max(extras.add(out, table.name(), steps, || explain::table_svg(&table))?);
                }
            }
            Ok(worst)
        })?;
        if deadlocks.len() > 1 {
            tell(&say!("cli-tables", tables = deadlocks.len(), deadlocks = deadlocks.iter().sum::<usize>()));
        }
        Ok(exit)
    }
}

fn print(out: &mut Output, settled: &Settled) -> io::Result<()> {
    let table = settled.table();
    out.start_block()?;
    let heading = name_prefix(table.name()) + &say!("count-deadlocks", deadlocks = settled.deadlocks());
    let fallen = say!("cli-fallen", north = settled.fallen_north(), south = settled.fallen_south());
    writeln!(out, "{}; {fallen}", out.styled(BOLD, heading))?;
    let symbols = [(DIM, 0), (AnsiColor::Red.on_default(), 1), (AnsiColor::Blue.on_default(), 2)]
        .map(|(style, kind)| format!(" {}", out.styled(style, kind)));
    let (rows, columns) = table.size();
    for row in 0..rows {
        for column in 0..columns {
            let spaced = symbols[usize::from(table.get(row, column))].as_bytes();
            out.write_all(&spaced[usize::from(column == 0)..])?;
        }
        writeln!(out)?;
    }
    Ok(())
}
