//! The command line.

use std::{
    fs,
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use unseen::{LinkError, Options, ReportError, link::MAX_LINK_BYTES, rooms::homework::marking};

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
    /// Replay what students have handed in, and print their marks as CSV.
    Mark {
        /// The link of a homework, or of one puzzle or goal.
        assignment: String,
        /// A CSV file with a header and a column of links.
        file: PathBuf,
    },
}

fn run(link: String, options: Options) -> Result<(), ReportError> {
    // Twice the limit is enough to tell that a link is past it.
    let link = if link == "-" { io::read_to_string(io::stdin().take(2 * MAX_LINK_BYTES as u64))? } else { link };
    let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    unseen::run(&link, options, out)
}

fn mark(assignment: &str, file: &Path) -> Result<(), ReportError> {
    let bytes = fs::read(file).map_err(|error| LinkError::new(format!("{}: {error}", file.display())))?;
    let marks = marking::mark(assignment, &String::from_utf8_lossy(&bytes))?;
    Ok(io::stdout().write_all(marks.csv().as_bytes())?)
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Run { link, summary, moments } => run(link, Options { summary, moments }),
        Command::Mark { assignment, file } => mark(&assignment, &file),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(ReportError::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("unseen: {error}");
            ExitCode::from(2)
        }
    }
}
