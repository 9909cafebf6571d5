//! Shell completions and the manual page, both made from the definitions of the flags.

use std::io::Write;

use clap::CommandFactory;
use clap_mangen::Man;

use crate::Cli;
use crate::exit::{Exit, Outcome};
use crate::output::Output;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  flipwise completions bash > ~/.local/share/bash-completion/completions/flipwise")]
pub struct CompletionsArgs {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

impl CompletionsArgs {
    pub fn run(self, out: &mut Output) -> Outcome {
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "flipwise", &mut script);
        out.write_all(&script)?;
        Ok(Exit::Yes)
    }
}

/// One page, with a section for each command.
pub fn print_page(out: &mut Output) -> Outcome {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let overview = Man::new(cli.clone());
    overview.render_title(out)?;
    overview.render_name_section(out)?;
    overview.render_synopsis_section(out)?;
    write_verbatim(out, ".SH OVERVIEW", cli.get_after_help())?;
    for command in cli.get_subcommands() {
        let (man, mut part) = (Man::new(command.clone()), Vec::new());
        man.render_description_section(&mut part)?;
        man.render_synopsis_section(&mut part)?;
        man.render_options_section(&mut part)?;
        writeln!(out, ".SH \"FLIPWISE {}\"", command.get_name().to_uppercase())?;
        write!(out, "{}", String::from_utf8_lossy(&part).replace("\n.SH ", "\n.SS "))?;
        write_verbatim(out, ".PP", command.get_after_help())?;
    }
    Ok(Exit::Yes)
}

fn write_verbatim(out: &mut Output, opening: &str, text: Option<&clap::builder::StyledStr>) -> std::io::Result<()> {
    let Some(text) = text else { return Ok(()) };
    let escaped = text.to_string().replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n\\&");
    writeln!(out, "{opening}\n.nf\n{escaped}\n.fi")
}
