//! The command line.

use std::{
    io::{self, BufWriter, ErrorKind, Read},
    process::ExitCode,
};

use clap::Parser;
use unseen::{Options, ReportError, link::MAX_LINK_BYTES};

/// A playground for the theory of language generation.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Run a link to its end and print JSON Lines.
    Run {
        /// A whole URL or its fragment; - reads it from standard input.
        link: String,
        /// Print the last line alone.
        #[arg(long)]
        summary: bool,
        /// Stop after moment K. A run of more than 2^24 moments needs it.
        #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(..=1 << 26))]
        moments: Option<u32>,
    },
}

fn run(Command::Run { link, summary, moments }: Command) -> Result<(), ReportError> {
    // Twice the limit is enough to tell that a link is past it.
    let link = if link == "-" { io::read_to_string(io::stdin().take(2 * MAX_LINK_BYTES as u64))? } else { link };
    let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    unseen::run(&link, Options { summary, moments }, out)
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(ReportError::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("unseen: {error}");
            ExitCode::from(2)
        }
    }
}
