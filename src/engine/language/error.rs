use std::ops::Range;

/// What is wrong with a typed formula, where, and how it might be mended.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[error("{message}")]
pub struct FormulaError {
    pub message: String,
    /// The bytes at fault.
    pub place: Option<Range<usize>>,
    /// Whole formulas, one for each thing that may have been meant.
    pub readings: Vec<String>,
    /// A length at which this fault would be gone.
    pub length: Option<u32>,
    /// Whether the fault is that it is past a limit on work, and not in what was typed.
    pub out_of_work: bool,
}

impl FormulaError {
    pub fn new(message: impl Into<String>) -> Self {
        FormulaError { message: message.into(), ..Default::default() }
    }

    pub fn at(place: Range<usize>, message: impl Into<String>) -> Self {
        FormulaError { place: Some(place), ..Self::new(message) }
    }

    /// The same error in the whole of `source`, where it was found in the `part` of it.
    pub fn within(self, source: &str, part: &Range<usize>) -> Self {
        let place = self.place.map_or(part.clone(), |place| part.start + place.start..part.start + place.end);
        let readings =
            self.readings.iter().map(|reading| [&source[..part.start], reading, &source[part.end..]].concat());
        FormulaError { place: Some(place), readings: readings.collect(), ..self }
    }

    /// The message with its place counted in characters, for where nothing can be underlined.
    pub fn located(&self, source: &str) -> String {
        match &self.place {
            Some(place) => format!("At character {}: {}", source[..place.start].chars().count() + 1, self.message),
            None => self.message.clone(),
        }
    }
}
