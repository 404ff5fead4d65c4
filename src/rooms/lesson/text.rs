//! A lesson once its Markdown has been read. The build writes a course's, and the worker a user's.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// After the backticks of a fenced block, it asks for the whole room, with its controls, and not for a figure.
pub const ROOM: &str = "room";

/// One click of a lesson.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub slide: usize,
    /// Empty for text alone.
    pub link: String,
    pub is_room: bool,
    /// Where it is in the Markdown, and where its fenced block is.
    pub source: Range<usize>,
    pub block: Option<Range<usize>>,
}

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
