//! The command line.

use std::{
    fs,
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use unseen::{
    Link, LinkError, Options, ReportError, link::MAX_LINK_BYTES, rooms::homework::marking, scenario::JsonLines,
};

/// It counts what a user's code allocates.
#[cfg(feature = "python")]
#[global_allocator]
static ALLOCATOR: unseen_python::LimitedAllocator = unseen_python::LimitedAllocator;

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
        /// Play the generator in this Python file. It needs the Cargo feature `python`.
        #[arg(long, value_name = "FILE")]
        code: Option<PathBuf>,
    },
    /// Replay what students have handed in, and print their marks as CSV.
    Mark {
        /// The link of a homework, or of one puzzle or goal.
        assignment: String,
        /// A CSV file with a header and a column of links.
        file: PathBuf,
    },
}

fn read(file: &Path) -> Result<String, LinkError> {
    let bytes = fs::read(file).map_err(|error| LinkError::new(format!("{}: {error}", file.display())))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn read_link(link: String, code: Option<PathBuf>) -> Result<Link, ReportError> {
    // Twice the limit is enough to tell that a link is past it.
    let link = if link == "-" { io::read_to_string(io::stdin().take(2 * MAX_LINK_BYTES as u64))? } else { link };
    let link = Link::parse(&link)?;
    Ok(if let Some(file) = code { link.with_code(&read(&file)?)? } else { link })
}

fn run(link: Link, options: Options) -> Result<(), ReportError> {
    let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    link.prepare()?.report(options, &mut JsonLines(out))
}

fn mark(assignment: &str, file: &Path) -> Result<(), ReportError> {
    let marks = marking::mark(assignment, &read(file)?)?;
    Ok(io::stdout().write_all(marks.csv().as_bytes())?)
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Run { link, summary, moments, code } => {
            read_link(link, code).and_then(|link| run(link, Options { summary, moments }))
        }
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
