use std::io::Write;
use std::net::{Ipv4Addr, TcpListener};

use flipwise::say;

use crate::exit::{Exit, Outcome, tell};
use crate::flags::LimitFlags;
use crate::output::Output;
use crate::{interrupt, web};

const EXAMPLES: &str = "\
Only this computer can reach the page. Up to four searches run at once, and share the memory limit.

Examples:
  flipwise serve
  flipwise serve --port 0 --time-limit 10s";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 3547)]
    port: u16,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Outcome {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, self.port))
            .map_err(|error| say!("cli-cannot-listen", port = self.port, error))?;
        let failed = |error: std::io::Error| say!("cli-server-failed", error);
        let searches = web::Searches::new(self.limits.limits(), self.limits.memory.bytes());
        interrupt::while_waiting(|| {
            writeln!(out, "http://{}/", listener.local_addr().map_err(failed)?)?;
            out.flush()?;
            tell(&say!("cli-open-address"));
            web::serve(listener, searches).map_err(failed)?;
            Ok(Exit::Yes)
        })
    }
}
