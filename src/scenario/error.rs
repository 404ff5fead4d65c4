use crate::engine::language::FormulaError;

/// Why a link does not open. The message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct LinkError {
    pub message: String,
    /// The key at fault, if one is.
    pub key: Option<Box<str>>,
    /// Where the fault is in typed text, so that the page can show that text in its field.
    pub typed: Option<Box<Typed>>,
}

/// The text of one key, and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    pub key: &'static str,
    pub text: String,
    pub error: FormulaError,
}

impl LinkError {
    pub fn new(message: impl Into<String>) -> Self {
        LinkError { message: message.into(), key: None, typed: None }
    }

    pub fn in_key(key: &str, message: impl std::fmt::Display) -> Self {
        LinkError { key: Some(key.into()), ..Self::new(format!("In “{key}”: {message}")) }
    }

    pub fn in_text(key: &'static str, text: &str, error: FormulaError) -> Self {
        let mut message = error.located(text);
        if !error.readings.is_empty() {
            let readings = error.readings.iter().map(|reading| format!("“{}”", crate::text::clipped(reading, 200)));
            message += &format!(" Write {}.", crate::text::listed(readings, "or"));
        }
        LinkError { typed: Some(Box::new(Typed { key, text: text.into(), error })), ..Self::in_key(key, message) }
    }
}
