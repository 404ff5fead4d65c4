//! The interpreter outside a browser: on a thread of its own, so that a call that never ends can be left behind.

use std::{
    cell::RefCell,
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::{Duration, Instant},
};

use crate::{Answer, Failure, Interpreter, PATIENCE, Question};

/// Room for any nesting that the limits allow. Pages that are never touched cost nothing.
const STACK_BYTES: usize = 256 << 20;

struct Line {
    questions: Sender<Question>,
    answers: Receiver<Result<Answer, Failure>>,
}

thread_local!(static LINE: RefCell<Option<Line>> = const { RefCell::new(None) });

/// Waking a thread takes longer than most calls do, so each side stays awake for a moment first.
fn receive<T>(receiver: &Receiver<T>, patience: Duration) -> Result<T, RecvTimeoutError> {
    let start = Instant::now();
    while start.elapsed() < Duration::from_micros(300) {
        if let Ok(message) = receiver.try_recv() {
            return Ok(message);
        }
        thread::yield_now();
    }
    receiver.recv_timeout(patience)
}

fn connect() -> Line {
    let (questions, asked) = channel();
    let (answered, answers) = channel();
    let serve = move || {
        let mut interpreter = Interpreter::default();
        while let Ok(question) = receive(&asked, Duration::MAX) {
            let _ = answered.send(interpreter.answer(&question));
        }
    };
    thread::Builder::new().stack_size(STACK_BYTES).spawn(serve).expect("a thread can be started");
    Line { questions, answers }
}

pub fn ask(question: Question) -> Result<Answer, Failure> {
    let line = LINE.take().unwrap_or_else(connect);
    line.questions.send(question).map_err(|_| Failure::crash())?;
    let outcome = receive(&line.answers, PATIENCE).map_err(|error| match error {
        RecvTimeoutError::Timeout => Failure::too_slow(),
        RecvTimeoutError::Disconnected => Failure::crash(),
    })?;
    LINE.set(Some(line));
    outcome
}
