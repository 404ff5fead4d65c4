//! Where a spec is prepared: with what was worked out before, and within a budget.

use std::{any::Any, rc::Rc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{engine::Effort, link::LinkError};

/// A scenario asks the worker a few questions, and these last for some edits and their undoing.
const MOST_ANSWERS: usize = 16;

/// In milliseconds.
pub type Clock = fn() -> f64;

/// Why a scenario cannot be shown now. Only the first is an error.
#[derive(Clone, Debug, PartialEq)]
pub enum Unready {
    Invalid(LinkError),
    /// The worker must prepare it first.
    NeedsWorker,
    /// It has been prepared only for the moments before this one, and must be prepared again to get there.
    Beyond(u32),
    /// Call again to go on.
    NeedsTime(Progress),
    /// The run can be shown up to `moment`, and no further.
    Ends {
        moment: u32,
        reason: LinkError,
    },
}

impl From<LinkError> for Unready {
    fn from(error: LinkError) -> Self {
        Unready::Invalid(error)
    }
}

impl Unready {
    /// The last moment that can be shown meanwhile, where that is known.
    pub fn moment_reached(&self) -> Option<u32> {
        match self {
            Unready::NeedsTime(progress) => progress.moments.map(|(reached, _)| reached),
            Unready::Ends { moment, .. } => Some(*moment),
            Unready::Invalid(_) | Unready::NeedsWorker | Unready::Beyond(_) => None,
        }
    }

    /// For a caller that set no limit, and so was never told to wait.
    pub fn into_error(self) -> LinkError {
        match self {
            Unready::Invalid(reason) | Unready::Ends { reason, .. } => reason,
            Unready::NeedsWorker | Unready::Beyond(_) | Unready::NeedsTime(_) => {
                unreachable!("without a limit nothing waits")
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub doing: String,
    /// The moment that has been reached, and the one that is wanted.
    pub moments: Option<(u32, u32)>,
}

/// The time that one slice of work may take.
#[derive(Clone, Copy)]
pub struct Timer {
    pub clock: Clock,
    deadline: f64,
}

impl Timer {
    pub const ENDLESS: Timer = Timer { clock: || 0.0, deadline: f64::INFINITY };

    pub fn new(clock: Clock, milliseconds: f64) -> Self {
        Timer { clock, deadline: clock() + milliseconds }
    }

    pub fn is_up(self) -> bool {
        (self.clock)() > self.deadline
    }

    pub fn is_endless(self) -> bool {
        self.deadline == f64::INFINITY
    }
}

/// A result of [`Workshop::shared`], on its way from the worker to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    question: String,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl Answer {
    pub fn new<T: Serialize>(question: String, outcome: Result<&T, LinkError>) -> Self {
        Answer { question, bytes: postcard::to_vec(&outcome).expect("an answer is plain data") }
    }
}

/// What went into one scenario. It lives as long as that does, and spares its next edit the same work.
#[derive(Clone, Default)]
pub struct Cache {
    /// Keys and values.
    entries: Vec<(Rc<dyn Any>, Rc<dyn Any>)>,
    pub answers: Rc<Vec<Answer>>,
    /// The question of [`Workshop::eventually`] that the scenario has done without.
    put_off: Option<String>,
}

impl Cache {
    fn get<K: PartialEq + 'static, T: 'static>(&self, key: &K) -> Option<Rc<T>> {
        let mut matching = self.entries.iter().filter(|(known, _)| known.downcast_ref() == Some(key));
        matching.find_map(|(_, value)| value.clone().downcast().ok())
    }

    /// Keeps only what `newer` has, and the worker's answers.
    pub fn replace(&mut self, newer: Cache) {
        *self = Cache { answers: self.answers.clone(), ..newer };
    }

    /// Whether the answer has come that the scenario has done without. It says so once.
    pub fn take_news(&mut self) -> bool {
        self.put_off.take_if(|question| self.answers.iter().any(|answer| answer.question == *question)).is_some()
    }

    /// The latest come first, and the oldest go.
    pub fn learn(&mut self, answers: Vec<Answer>) {
        let earlier = self.answers.iter().take(MOST_ANSWERS).cloned();
        self.answers = Rc::new(answers.into_iter().chain(earlier).collect());
    }

    /// Adds what `newer` has, ahead of its own.
    pub fn absorb(&mut self, newer: Cache) {
        self.entries.retain(|(_, old)| !newer.entries.iter().any(|(_, new)| Rc::ptr_eq(old, new)));
        self.entries.splice(0..0, newer.entries);
    }
}

pub struct Workshop {
    effort: Effort,
    /// Whether it waits for what a scenario can start without.
    is_patient: bool,
    pub timer: Timer,
    /// The moment that is wanted, unless it is the usual one.
    pub at: Option<u32>,
    earlier: Cache,
    used: Cache,
    /// In the worker: the answers so far.
    answers: Option<Vec<Answer>>,
}

impl Workshop {
    /// For the page, which must not wait.
    pub fn brief(earlier: Cache, timer: Timer) -> Self {
        Workshop { effort: Effort::Brief, timer, earlier, ..Self::prompt() }
    }

    /// Without a limit, but it puts off whatever the first moment does not need.
    pub fn prompt() -> Self {
        Workshop { is_patient: false, ..Self::unlimited() }
    }

    pub fn unlimited() -> Self {
        Workshop {
            effort: Effort::Full,
            is_patient: true,
            timer: Timer::ENDLESS,
            at: None,
            earlier: Cache::default(),
            used: Cache::default(),
            answers: None,
        }
    }

    /// For the worker: runs `prepare` without limit, and returns all that the page would have to ask for.
    pub fn answers(prepare: impl FnOnce(&mut Workshop)) -> Vec<Answer> {
        let mut workshop = Workshop { answers: Some(Vec::new()), ..Self::prompt() };
        prepare(&mut workshop);
        workshop.answers.unwrap_or_default()
    }

    /// Whether the scenario is for the page, which can run no user's code.
    pub fn serves_the_page(&self) -> bool {
        self.effort == Effort::Brief || self.answers.is_some()
    }

    /// Goes on to another scenario, and keeps only what the last one used.
    pub fn renew(&mut self) {
        self.earlier = std::mem::take(&mut self.used);
    }

    /// What has been used.
    pub fn into_cache(self) -> Cache {
        self.used
    }

    /// The value that was made for an equal `key`, or else a new one. `make` must be quick.
    pub fn kept<K: PartialEq + 'static, T: 'static>(
        &mut self,
        key: K,
        make: impl FnOnce() -> Result<T, Unready>,
    ) -> Result<Rc<T>, Unready> {
        self.kept_if(key, |_| true, make)
    }

    /// The same, but an old value must also be `usable`.
    pub fn kept_if<K: PartialEq + 'static, T: 'static>(
        &mut self,
        key: K,
        usable: impl FnOnce(&T) -> bool,
        make: impl FnOnce() -> Result<T, Unready>,
    ) -> Result<Rc<T>, Unready> {
        let known = self.used.get(&key).or_else(|| self.earlier.get(&key));
        let value = match known.filter(|value| usable(value)) {
            Some(value) => value,
            None => Rc::new(make()?),
        };
        self.used.entries.push((Rc::new(key), value.clone()));
        Ok(value)
    }

    /// What a study has worked out ahead, if it has by now. A scenario must be the same without it.
    pub fn foreseen<T: Serialize + DeserializeOwned + 'static>(&mut self, question: String) -> Option<Rc<T>> {
        if self.effort == Effort::Full { None } else { self.shared(question, |_| Ok(None)).ok() }
    }

    /// Long work that the first moment does not need. None while it is put off. On the page the room's study must
    /// then give the answer, and the scenario is prepared again.
    pub fn eventually<T: Serialize + DeserializeOwned + 'static>(
        &mut self,
        question: String,
        work: impl FnOnce() -> T,
    ) -> Option<Rc<T>> {
        if self.is_patient {
            return self.in_the_worker(question, || Ok(work())).ok();
        }
        let answer = self.foreseen(question.clone());
        if answer.is_none() {
            self.used.put_off = Some(question);
        }
        answer
    }

    /// [`shared`](Self::shared), for work that the page never attempts. So its code is not in the first download.
    pub fn in_the_worker<T: Serialize + DeserializeOwned + 'static>(
        &mut self,
        question: String,
        work: impl FnOnce() -> Result<T, LinkError>,
    ) -> Result<Rc<T>, Unready> {
        self.shared(
            question,
            |effort| if cfg!(feature = "ui") || effort == Effort::Brief { Ok(None) } else { work().map(Some) },
        )
    }

    /// [`kept`](Self::kept), for what may take long. If a brief `attempt` is not enough, the worker is asked, and the next try finds
    /// its answer. An error travels whole, so it reads the same wherever it was found.
    pub fn shared<T: Serialize + DeserializeOwned + 'static>(
        &mut self,
        question: String,
        attempt: impl FnOnce(Effort) -> Result<Option<T>, LinkError>,
    ) -> Result<Rc<T>, Unready> {
        let effort = self.effort;
        let answers = self.earlier.answers.clone();
        let result = self.kept(question.clone(), || {
            let outcome = match answers.iter().find(|answer| answer.question == question) {
                Some(answer) => postcard::from_bytes(&answer.bytes).expect("a page has the worker of its own release"),
                None => attempt(effort).transpose().ok_or(Unready::NeedsWorker)?,
            };
            Ok(outcome?)
        });
        if let Some(answers) = &mut self.answers {
            answers.push(Answer::new(question, result.as_deref().map_err(|unready| unready.clone().into_error())));
        }
        result
    }
}
