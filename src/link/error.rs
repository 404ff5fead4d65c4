use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::{
    engine::language::FormulaError,
    text::{clipped, listed},
};

/// Why a link does not open, or an edit of it is refused. The message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{message}")]
pub struct LinkError {
    pub message: String,
    /// The key at fault, if one is.
    pub key: Option<Box<str>>,
    /// Where the fault is in that key's text, and how it might be mended.
    pub typed: Option<Box<Typed>>,
}

/// The text of one key, and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Typed {
    pub text: String,
    pub error: FormulaError,
}

impl LinkError {
    pub fn new(message: impl Display) -> Self {
        LinkError { message: message.to_string(), key: None, typed: None }
    }

    /// See [`Display::fixes`](super::Display::fixes).
    pub fn fixed() -> Self {
        LinkError::new("This link is homework, so its problem cannot be changed.")
    }

    pub fn in_key(key: &str, message: impl Display) -> Self {
        LinkError { key: Some(key.into()), ..Self::new(format!("In “{key}”: {message}")) }
    }

    /// In the item at `index`, from 0, of a list.
    pub fn in_item(key: &str, index: usize, message: impl Display) -> Self {
        LinkError { key: Some(key.into()), ..Self::new(format!("In “{key}”, item {}: {message}", index + 1)) }
    }

    pub fn in_text(key: &str, text: &str, error: FormulaError) -> Self {
        let mut message = error.located(text);
        if !error.readings.is_empty() {
            let readings = error.readings.iter().map(|reading| format!("“{}”", clipped(reading, 200)));
            let length = error.length.map(|n| format!(", with n={n}")).unwrap_or_default();
            message += &format!(" Write {}{length}.", listed(readings, "or"));
        }
        LinkError { typed: Some(Box::new(Typed { text: text.into(), error })), ..Self::in_key(key, message) }
    }

    pub fn is_in(&self, key: &str) -> bool {
        self.key.as_deref() == Some(key)
    }
}
