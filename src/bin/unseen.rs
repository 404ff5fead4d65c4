//! The command line.

use std::{
    fs,
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::LazyLock,
    time::Instant,
};

use clap::{Args, Parser, ValueEnum};
use serde_json::json;
use unseen::{
    Link, LinkError, Options, ReportError,
    export::chart,
    link::MAX_LINK_BYTES,
    rooms::{generate::worse_order, homework::marking, solve},
    scenario::{Csv, Integer, JsonLines, Table, Timer},
};

/// It counts what a user's code allocates.
#[cfg(feature = "python")]
#[global_allocator]
static ALLOCATOR: unseen_python::LimitedAllocator = unseen_python::LimitedAllocator;

/// A playground for the theory of language generation.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Run a link to its end and print its rows.
    Run {
        #[command(flatten)]
        scenario: Scenario,
        /// Print the last line alone.
        #[arg(long)]
        summary: bool,
        /// Stop after moment K. A run of more than 2^24 moments needs it.
        #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(..=1 << 26))]
        moments: Option<u32>,
        /// Print what this chart plots at the link's moment, such as mistakes, tightness or risk.
        #[arg(long, value_name = "NAME", conflicts_with_all = ["summary", "moments"])]
        chart: Option<String>,
        #[arg(long, default_value = "json", ignore_case = true)]
        format: Format,
    },
    /// Find the worst order for the language and the generator of a generate link.
    Search {
        #[command(flatten)]
        scenario: Scenario,
        /// Stop after S seconds, unless the result is proved sooner.
        #[arg(long, value_name = "S", default_value_t = 10.0, value_parser = positive)]
        seconds: f64,
    },
    /// Print each generator's worst case at each length, for a solve link.
    Sweep {
        #[command(flatten)]
        scenario: Scenario,
        #[arg(long, default_value = "json", ignore_case = true)]
        format: Format,
    },
    /// Replay what students have handed in, and print their marks as CSV.
    Mark {
        /// The link of a homework, or of one puzzle or goal.
        assignment: String,
        /// A CSV file with a header and a column of links.
        file: PathBuf,
    },
}

#[derive(Args)]
struct Scenario {
    /// A whole URL or its fragment; - reads it from standard input.
    link: String,
    /// Play the generator in this Python file. It needs the Cargo feature `python`.
    #[arg(long, value_name = "FILE")]
    code: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// JSON Lines.
    Json,
    Csv,
}

impl Format {
    fn write(self, table: &Table, out: impl Write) -> Result<(), ReportError> {
        match self {
            Format::Json => Ok(table.write_json_lines(out)?),
            Format::Csv => Ok(table.write_csv(out)?),
        }
    }
}

fn positive(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&seconds: &f64| seconds > 0.0 && seconds.is_finite())
        .ok_or("it must be a positive number")
}

fn read(file: &Path) -> Result<String, LinkError> {
    let bytes = fs::read(file).map_err(|error| LinkError::new(format!("{}: {error}", file.display())))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

impl Scenario {
    fn link(self) -> Result<Link, ReportError> {
        // Twice the limit is enough to tell that a link is past it.
        let piped = || io::read_to_string(io::stdin().take(2 * MAX_LINK_BYTES as u64));
        let link = Link::parse(&if self.link == "-" { piped()? } else { self.link })?;
        Ok(if let Some(file) = self.code { link.with_code(&read(&file)?)? } else { link })
    }
}

fn milliseconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    1000.0 * START.elapsed().as_secs_f64()
}

fn search(link: Link, seconds: f64, mut out: impl Write) -> Result<(), ReportError> {
    let (found, link) =
        worse_order::search(link, Timer::new(milliseconds, worse_order::allowed_ms(seconds)), &mut |_| {})?;
    if found.fails {
        // Its run has the message.
        link.report(Options { summary: true, moments: link.at.or(found.cut_at) }, &mut JsonLines(io::sink()))?;
    }
    let bound = found.bound.map(Integer);
    let mut line = json!({ "mistakes": found.mistakes, "exact": found.exact, "bound": bound, "link": link.fragment() });
    if let Some(moments) = found.cut_at {
        line["moments"] = moments.into();
    }
    writeln!(out, "{line}")?;
    Ok(out.flush()?)
}

fn obey(command: Command) -> Result<(), ReportError> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match command {
        Command::Run { scenario, chart: Some(name), format, .. } => {
            format.write(&chart::numbers(scenario.link()?, &name, milliseconds)?, out)
        }
        Command::Run { scenario, chart: None, summary, moments, format } => {
            let link = scenario.link()?;
            let options = Options { summary, moments };
            match format {
                Format::Json => link.report(options, &mut JsonLines(out)),
                Format::Csv => link.report(options, &mut Csv::new(out, &link.fragment())),
            }
        }
        Command::Search { scenario, seconds } => search(scenario.link()?, seconds, out),
        Command::Sweep { scenario, format } => format.write(&solve::study::sweep(&scenario.link()?)?, out),
        Command::Mark { assignment, file } => {
            out.write_all(marking::mark(&assignment, &read(&file)?)?.csv().as_bytes())?;
            Ok(out.flush()?)
        }
    }
}

fn main() -> ExitCode {
    match obey(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(ReportError::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("unseen: {error}");
            ExitCode::from(2)
        }
    }
}
