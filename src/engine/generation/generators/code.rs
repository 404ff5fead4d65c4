use std::{rc::Rc, time::Duration};

use crate::engine::{
    code::{Fault, Known, MAX_CODE_MOMENTS, Program, Transcript, sandbox::Failure},
    cube::{Marked, Word},
    generation::{Choice, Generator, GeneratorKind, Knowledge, Past, Promise, Refusal, Rule, Trait},
};

pub const KIND: GeneratorKind = GeneratorKind {
    name: "code",
    title: "Your own, in Python",
    promise: Promise::Nothing,
    traits: &[Trait::RunsCode],
    pseudocode: &[],
    bound: |_, _| None,
    build: |setup| match (setup.transcript, setup.program) {
        (Some(transcript), _) => Ok(Box::new(Replay(transcript.clone()))),
        (None, Some(program)) => Ok(Box::new(Live::new(program.clone()))),
        (None, None) => Err(Refusal::NoCode),
    },
};

/// For all the calls of one run.
const MAX_RUN_TIME: Duration = Duration::from_secs(30);

/// The user's `choose`, called once a moment until it fails. Nothing is known to be safe, so every moment is crucial.
#[derive(Clone)]
struct Live {
    program: Program,
    latest: Option<Known>,
    transcript: Transcript,
}

impl Live {
    fn new(program: Program) -> Self {
        Live { program, latest: None, transcript: Transcript::default() }
    }

    fn call(&mut self, marked: &Marked) -> Result<(), Failure> {
        if marked.count() > MAX_CODE_MOMENTS {
            return Err(Failure::new(format!("A run of your own code is limited to {MAX_CODE_MOMENTS} moments.")));
        }
        if self.transcript.took > MAX_RUN_TIME {
            return Err(Failure::new(format!("The run is past the limit of {} seconds.", MAX_RUN_TIME.as_secs())));
        }
        let memory = self.latest.take().map(|known| known.memory).unwrap_or_default();
        let known = self.latest.insert(self.program.ask(marked, memory)?);
        self.transcript.took += known.took;
        self.transcript.turns.push(known.turn.clone());
        Ok(())
    }
}

impl Rule for Live {
    fn choose(&mut self, marked: &Marked) -> Choice {
        if self.transcript.fault.is_none() {
            self.transcript.fault = self.call(marked).err().map(|failure| Fault::new(failure, marked));
        }
        Choice { word: self.transcript.word(marked.count()), crucial: true }
    }

    fn observe(&mut self, _: Word, _: &Marked) {}
}

impl Generator for Live {
    fn knowledge(&self, past: &Past) -> Knowledge {
        Knowledge::Notes(self.transcript.notes(past.moment))
    }

    fn memory(&self, _: &Marked) -> Option<Vec<u8>> {
        self.latest.as_ref().map(|known| known.serial.to_le_bytes().into())
    }

    fn steps(&self) -> u64 {
        self.latest.as_ref().map_or(1, |known| known.steps)
    }

    fn transcript(&self) -> Option<&Transcript> {
        Some(&self.transcript)
    }
}

/// Says again what [`Live`] has said on the same words.
#[derive(Clone)]
struct Replay(Rc<Transcript>);

impl Rule for Replay {
    fn choose(&mut self, marked: &Marked) -> Choice {
        Choice { word: self.0.word(marked.count()), crucial: true }
    }

    fn observe(&mut self, _: Word, _: &Marked) {}
}

impl Generator for Replay {
    fn knowledge(&self, past: &Past) -> Knowledge {
        Knowledge::Notes(self.0.notes(past.moment))
    }

    fn transcript(&self) -> Option<&Transcript> {
        Some(&self.0)
    }
}
