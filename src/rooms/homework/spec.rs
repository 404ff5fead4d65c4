//! What a link of this room says.

use strum::{IntoStaticStr, VariantArray};

use super::{Problem, variants::Order};
use crate::{
    link::{LinkError, Query, name_of},
    rooms::{Link, Spec},
};

/// More than a week's work.
const MAX_PROBLEMS: usize = 20;

/// An assignment, and one student's answers to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Homework {
    pub title: String,
    pub problems: Vec<Problem>,
    /// Whether each student gets the variant of their ID.
    pub varies: bool,
    /// Whether a goal on the board must be reached at par.
    pub par_only: bool,
    pub mode: Mode,
    pub id: String,
    /// The moves on each problem, as its own link has them.
    pub answers: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    #[default]
    Set,
    Solve,
    Mark,
}

impl Homework {
    /// From a homework's link, or from that of one problem.
    pub fn of(link: &str) -> Result<Self, LinkError> {
        match Link::parse(link)?.spec {
            Spec::Homework(homework) => Ok(homework),
            _ => Homework::default().with(Problem::new(link)?),
        }
    }

    pub fn with(mut self, problem: Problem) -> Result<Self, LinkError> {
        if self.problems.len() == MAX_PROBLEMS {
            return Err(LinkError::new(format!("A homework is limited to {MAX_PROBLEMS} problems.")));
        }
        self.problems.push(problem);
        self.answers.push(String::new());
        Ok(self)
    }

    /// With nobody's ID or answers.
    pub fn for_students(&self) -> Self {
        let answers = vec![String::new(); self.problems.len()];
        Homework { mode: Mode::Solve, id: String::new(), answers, ..self.clone() }
    }

    /// Whether a student has a problem in front of them.
    pub fn is_under_way(&self) -> bool {
        self.mode == Mode::Solve && !(self.varies && self.id.is_empty())
    }

    pub fn fragment(&self) -> String {
        Link::from(Spec::Homework(self.clone())).fragment()
    }
}

pub fn read(query: &mut Query) -> Result<Homework, LinkError> {
    let mut homework = Homework::default();
    for number in 1.. {
        let key = format!("problem{number}");
        let Some(link) = query.take(&key) else { break };
        let mut problem = Problem::new(&link).map_err(|error| LinkError::in_key(&key, error))?;
        problem.variants = query.list(&format!("variants{number}"), Order::read)?;
        homework = homework.with(problem)?;
        homework.answers[number - 1] = query.take(&format!("answer{number}")).unwrap_or_default();
    }
    query.allow(&["title", "problem1", "variants1", "vary", "par", "mode", "id", "answer1", "problem"])?;
    let usual = if homework.problems.is_empty() { Mode::Set } else { Mode::Solve };
    Ok(Homework {
        title: query.take("title").unwrap_or_default(),
        varies: query.number("vary", 0..=1u32)? == Some(1),
        par_only: query.number("par", 0..=1u32)? == Some(1),
        mode: query.variant("mode")?.unwrap_or(usual),
        id: query.take("id").unwrap_or_default().trim().into(),
        ..homework
    })
}

pub fn write(spec: &Homework, query: &mut Query) {
    query.put_unless("title", spec.title.as_str(), "");
    for (problem, number) in spec.problems.iter().zip(1..) {
        query.put(&format!("problem{number}"), problem.link().fragment().trim_start_matches('#'));
        query.put_list(&format!("variants{number}"), &problem.variants);
    }
    query.put_some("vary", spec.varies.then_some(1));
    query.put_some("par", spec.par_only.then_some(1));
    query.put_some("mode", (spec.mode != Mode::Solve || spec.problems.is_empty()).then(|| name_of(spec.mode)));
    query.put_unless("id", spec.id.as_str(), "");
    for (answer, number) in spec.answers.iter().zip(1..) {
        query.put_unless(&format!("answer{number}"), answer.as_str(), "");
    }
}
