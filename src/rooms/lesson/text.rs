//! What a course says. The build writes it, and the page fetches it when the course is opened.

use serde::{Deserialize, Serialize};

/// Every string here is HTML, except an answer's `values`.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct SlideText {
    pub heading: String,
    pub steps: Vec<StepText>,
}

/// What one click adds.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct StepText {
    pub html: String,
    pub question: Option<Question>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub prompt: String,
    pub form: Form,
    pub answers: Vec<Answer>,
    /// Why anything else that is typed is wrong.
    pub otherwise: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    /// All the right words, typed or tapped.
    Words,
    Number,
    Choice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub label: String,
    /// The words or the number, or else the choice's place.
    pub values: Vec<String>,
    pub is_right: bool,
    pub reason: String,
}
