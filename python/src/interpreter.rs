//! Answers questions with Monty.

use std::{borrow::Cow, sync::Arc, sync::atomic::Ordering};

use monty::{MontyRun, RunProgress};
use monty_types::{
    BASELINE_MEMORY, CompileOptions, DateTimeSource, ExcType, LIVE_MEMORY, MontyException, MontyObject, ObjectRef,
    OsPolicy, PrintWriter, PrintWriterCallback, RandomStart, ResourceLimits, ResourceTracker, SleepMode,
};
use web_time::Instant;

use crate::{Answer, Failure, MAX_CALL_TIME, MAX_SOURCE_BYTES, Question, Turn, memory};

const FILE: &str = "generator.py";

/// The names that are set before the file runs. `__name__` keeps a block for running it as a script from running here.
const INPUTS: [&str; 4] = ["__name__", "__n__", "__marked__", "__memory__"];

/// Follows the source. Each run has a fresh heap, so only what this gives back survives.
const CALL: &str = "\n\n(choose(__n__, __marked__, __memory__), __memory__)";

/// What one call may allocate.
const MAX_CALL_BYTES: usize = 128_000_000;

const MAX_RECURSION: usize = 500;

/// Of what one call prints, and of a message.
const MOST_SHOWN_BYTES: usize = 2000;

#[derive(Default)]
pub struct Interpreter {
    /// The last source, which is nearly always the next.
    compiled: Option<(Arc<str>, MontyRun)>,
}

impl Interpreter {
    pub fn answer(&mut self, question: &Question) -> Result<Answer, Failure> {
        let started = Instant::now();
        let program = match &mut self.compiled {
            Some((source, program)) if *source == question.source => program,
            other => &mut other.insert((question.source.clone(), compile(&question.source)?)).1,
        };
        let inputs = || {
            vec![
                MontyObject::string("generator"),
                MontyObject::int(question.n.into()),
                MontyObject::set(question.marked.iter().map(|&word| integer(word))),
                memory::unpack(&question.memory),
            ]
        };
        let mut output = Output::default();
        let result = program.run(inputs(), limits(), PrintWriter::Callback(&mut output));
        let result = result.map_err(|exception| placed(exception, program, inputs));
        let printed = output.0;
        let with_output = |failure| Failure { printed: printed.clone(), ..failure };

        let result = result.map_err(|exception| with_output(failure(&exception, &question.source)))?;
        let pair = result.as_ref().items().expect("the call is a tuple");
        let word = word(pair[0], question.n).map_err(with_output)?;
        let memory = memory::pack(&pair[1].to_owned()).map_err(with_output)?;
        Ok(Answer { turn: Turn { word, entries: memory::entries(pair[1]), printed }, memory, took: started.elapsed() })
    }
}

fn compile(source: &str) -> Result<MontyRun, Failure> {
    if source.len() > MAX_SOURCE_BYTES {
        let message = format!("The code has {} bytes, past the limit of 8 kB.", source.len());
        return Err(Failure::new(message));
    }
    // Code that is copied from a list or a quotation comes with its indentation.
    let source = &textwrap::dedent(source);
    let options = CompileOptions { source_scan_threshold: 0, ..CompileOptions::default() };
    let compile = |text: String| {
        MontyRun::new(text, FILE, INPUTS.map(String::from).into(), options).map_err(|error| failure(&error, source))
    };
    // Alone first, or a bracket that is left open would be blamed on the call.
    compile(source.into())?;
    // There is no host to call, so each of these is an error.
    let policy = OsPolicy {
        datetime: DateTimeSource::CallHost,
        sleep: SleepMode::CallHost,
        random_start: RandomStart::CallHost,
        ..OsPolicy::default()
    };
    Ok(compile(format!("{source}{CALL}"))?.with_os_policy(policy))
}

/// Monty counts all that the process has allocated, so the count starts again at each call.
fn limits() -> ResourceTracker {
    BASELINE_MEMORY.store(LIVE_MEMORY.load(Ordering::Relaxed), Ordering::Relaxed);
    // This one ends the process, and is for what Monty's own checks miss. Tests run without the allocator.
    let _ = monty_alloc::set_hard_limit(Some(8 * MAX_CALL_BYTES));
    let limits = ResourceLimits::default().max_feed_duration(MAX_CALL_TIME).max_memory(MAX_CALL_BYTES);
    ResourceTracker::new(limits.max_recursion_depth(MAX_RECURSION))
}

fn integer(word: u64) -> MontyObject {
    i64::try_from(word).map_or_else(|_| MontyObject::bigint(word.into()), MontyObject::int)
}

/// An int of n bits, or a string of them.
fn word(returned: ObjectRef, n: u32) -> Result<u64, Failure> {
    let top = u64::MAX >> (64 - n);
    let is_binary = |text: &&str| text.len() == n as usize && text.bytes().all(|digit| matches!(digit, b'0' | b'1'));
    let word = match returned.type_name() {
        "int" => returned.py_repr().parse().ok().filter(|&word| word <= top),
        _ => returned.as_str().filter(is_binary).and_then(|text| u64::from_str_radix(text, 2).ok()),
    };
    word.ok_or_else(|| {
        let returned = memory::cut(returned.py_repr(), 80);
        Failure::new(format!("choose returned {returned}. A word is an int from 0 to {top}, or a string of {n} bits."))
    })
}

fn asks_the_host(exception: &MontyException) -> bool {
    exception.exc_type() == ExcType::NotImplementedError && exception.summary().contains("OS function")
}

/// A plain run does not say where the code asked for a clock or a file. One that can be suspended does.
fn placed(exception: MontyException, program: &MontyRun, inputs: impl Fn() -> Vec<MontyObject>) -> MontyException {
    if asks_the_host(&exception)
        && let Ok(RunProgress::OsCall(call)) = program.clone().start(inputs(), limits(), PrintWriter::Disabled)
        && let Err(placed) = call.abort(exception.clone(), PrintWriter::Disabled)
    {
        return placed;
    }
    exception
}

/// With the innermost line of the user's own.
fn failure(exception: &MontyException, source: &str) -> Failure {
    let lines = exception.traceback().iter().filter(|frame| frame.filename == FILE).map(|frame| frame.start.line);
    let line = lines.rev().find(|&line| line as usize <= source.split('\n').count());
    let summary = memory::cut(exception.summary(), MOST_SHOWN_BYTES);
    let message = match exception.exc_type() {
        ExcType::TimeoutError if summary.contains("time limit exceeded") => Failure::too_slow().message,
        ExcType::MemoryError => format!("One call needs more than the limit of {} MB.", MAX_CALL_BYTES / 1_000_000),
        ExcType::RecursionError => format!("Calls are nested deeper than the limit of {MAX_RECURSION}."),
        _ if asks_the_host(exception) => {
            "A generator has no clock, files or system randomness. For lots, call random.seed first.".into()
        }
        ExcType::OverflowError if line.is_some_and(|line| text_of(source, line).contains("range(")) => {
            format!("{summary}. A range must end below 2**63. Count with while, and do not list every word.")
        }
        ExcType::AttributeError if line.is_some_and(|line| passes_a_method(&summary, source, line)) => {
            format!("{summary}. This Python cannot pass a method around: write lambda x: d.get(x), and not d.get.")
        }
        ExcType::NameError | ExcType::NotImplementedError if line.is_none() => {
            "The code must define a function choose(n, marked, memory).".into()
        }
        _ => summary,
    };
    Failure { line, ..Failure::new(message) }
}

/// Whether the attribute that `message` ends with stands on that line without a call, as in `key=counts.get`.
fn passes_a_method(message: &str, source: &str, line: u32) -> bool {
    let name = message.rsplit('\'').nth(1).unwrap_or_default();
    !text_of(source, line).contains(&format!(".{name}("))
}

fn text_of(source: &str, line: u32) -> &str {
    source.lines().nth(line as usize - 1).unwrap_or_default()
}

/// Keeps the start of what is printed. Printing a lot is no error.
#[derive(Default)]
struct Output(String);

impl PrintWriterCallback for Output {
    fn stdout_write(&mut self, text: Cow<'_, str>) -> Result<(), MontyException> {
        if self.0.len() <= MOST_SHOWN_BYTES {
            self.0 = memory::cut(std::mem::take(&mut self.0) + &text, MOST_SHOWN_BYTES);
        }
        Ok(())
    }

    fn stdout_push(&mut self, end: char) -> Result<(), MontyException> {
        self.stdout_write(end.to_string().into())
    }
}
