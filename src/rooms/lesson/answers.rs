//! Judging what is answered to a question.

use super::text::{Form, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    /// Right so far, with more words to find.
    Partly,
    Wrong,
    /// It is no answer of the question's form.
    Unread,
}

/// The answers to one question so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    /// The right values that have been given.
    pub found: Vec<String>,
    /// The value given last, if the question could read it.
    pub last: Option<String>,
    /// With its reason, in HTML.
    pub outcome: Option<(Outcome, String)>,
}

impl Attempt {
    /// Of several words, the first wrong one gets the reply.
    pub fn give(&mut self, question: &Question, text: &str) {
        match values(question, text) {
            Ok(values) => _ = values.into_iter().all(|value| self.judge(question, value)),
            Err(help) => {
                self.last = None;
                self.outcome = Some((Outcome::Unread, help));
            }
        }
    }

    /// Returns whether it is right.
    fn judge(&mut self, question: &Question, value: String) -> bool {
        let answer = question.answers.iter().find(|answer| answer.values.contains(&value));
        let is_right = answer.is_some_and(|answer| answer.is_right);
        if is_right && !self.found.contains(&value) {
            self.found.push(value.clone());
        }
        let missing = if question.form == Form::Words { question.right_values().count() - self.found.len() } else { 0 };
        let reason = answer.map_or(&question.otherwise, |answer| &answer.reason).clone();
        self.outcome = Some(match (is_right, missing) {
            (false, _) => (Outcome::Wrong, reason),
            (true, 0) => (Outcome::Right, reason),
            (true, _) => (Outcome::Partly, format!("Find {missing} more.")),
        });
        self.last = Some(value);
        is_right
    }
}

impl Question {
    fn right_values(&self) -> impl Iterator<Item = &String> {
        self.answers.iter().filter(|answer| answer.is_right).flat_map(|answer| &answer.values)
    }

    /// None unless it asks for words.
    pub fn word_length(&self) -> Option<usize> {
        self.right_values().next().map(String::len).filter(|_| self.form == Form::Words)
    }
}

/// What `text` says, or else what it should look like.
fn values(question: &Question, text: &str) -> Result<Vec<String>, String> {
    let pieces = text.split(|character: char| character.is_whitespace() || ",;.".contains(character));
    match question.form {
        Form::Choice => Ok(vec![text.into()]),
        Form::Number => {
            let number = text.trim().trim_end_matches('.').parse::<u64>();
            number.map(|number| vec![number.to_string()]).map_err(|_| "Type a whole number, in digits.".into())
        }
        Form::Words => {
            let n = question.word_length().unwrap_or(0);
            let words: Vec<String> =
                pieces.filter(|piece| !piece.is_empty() && *piece != "and").map(String::from).collect();
            let is_word = |word: &String| word.len() == n && word.chars().all(|digit| "01".contains(digit));
            let is_read = !words.is_empty() && words.iter().all(is_word);
            is_read.then_some(words).ok_or_else(|| format!("A word here has {n} digits, each 0 or 1."))
        }
    }
}
