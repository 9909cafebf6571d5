use crate::exit::{Failure, Outcome};

/// Serve the web page on 127.0.0.1
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Outcome {
        Err(Failure::Message("the web page is not built yet".into()))
    }
}
