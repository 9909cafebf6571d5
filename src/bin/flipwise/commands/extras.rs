//! `--explain` and `--svg`, which `solve` and `magnets` share.

use std::io::Write;
use std::path::PathBuf;

use flipwise::say;

use crate::exit::{Exit, Failure, Outcome, note, reported, tell};
use crate::files;
use crate::output::{Output, name_prefix};

#[derive(clap::Args)]
pub struct Extras {
    /// Explain the answer step by step; beside --count or --json, on standard error
    #[arg(long)]
    explain: bool,
    /// Draw the answer in this file; of a pack, the first answer
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Standard output is for programs, so words must go elsewhere.
    #[arg(skip)]
    is_machine_readable: bool,
    #[arg(skip)]
    answers: usize,
}

impl Extras {
    /// `None` if neither flag is given.
    pub fn start(self, is_machine_readable: bool) -> Result<Option<Self>, Failure> {
        files::check_svg_destination(self.svg.as_deref())?;
        Ok((self.explain || self.svg.is_some()).then_some(Self { is_machine_readable, ..self }))
    }

    /// Follows an answer. A picture that fails is reported, and the other answers still come.
    pub fn add(
        &mut self,
        out: &mut Output,
        name: Option<&str>,
        steps: impl FnOnce() -> String,
        picture: impl FnOnce() -> Result<String, flipwise::Error>,
    ) -> Outcome {
        self.answers += 1;
        out.flush()?;
        if self.explain && self.is_machine_readable {
            tell(&format!("{}{}\n\n{}", name_prefix(name), say!("cli-explained", number = self.answers), steps()));
        } else if self.explain {
            write!(out, "\n{}", steps())?;
            out.flush()?;
        }
        match (&self.svg, self.answers) {
            (Some(path), 1) => {
                let written = picture().map_err(Failure::from).and_then(|svg| files::write_whole(path, &svg, true));
                return Ok(reported(written.map(|()| Exit::Yes), out)?);
            }
            (Some(_), 2) => note(&say!("cli-svg-first")),
            _ => {}
        }
        Ok(Exit::Yes)
    }
}
