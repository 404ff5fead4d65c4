//! What the page asks of the worker, and what it hears back.

use std::rc::Rc;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Answer;
use crate::{
    figure::Camera,
    link::View,
    lists::{ListError, Reading, Request},
};

/// Work that is too heavy or too rare for the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// These three take a link, and a study the number of its part.
    Prepare(String),
    Study(String, usize),
    WorseOrder(String),
    Export(Export),
    /// The figures of these URLs, for a handout.
    Figures(Vec<String>),
    List(Request),
    /// The URL of an assignment, and a table of what was handed in.
    Mark(String, String),
    /// Of a URL.
    QrCode(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Answers(Vec<Answer>),
    /// Each replaces the one before.
    Findings(Packed),
    File(String),
    /// HTML, for each URL.
    Figures(Vec<String>),
    List(Result<Box<Reading>, ListError>),
    /// The CSV, and the Homework room's `Marks`.
    Marks(Packed),
    /// The modules a side, and the dark ones as path data. None if the link is too long.
    QrCode(Option<(u32, String)>),
    Failed(String),
}

/// What each part of a study has found, if anything.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings(pub Vec<Option<Packed>>);

/// A value of some room's own type, as it travels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Packed(Rc<[u8]>);

impl Packed {
    pub fn new(value: &impl Serialize) -> Self {
        Packed(postcard::to_vec(value).expect("it is plain data").into())
    }

    pub fn get<T: DeserializeOwned + Default>(&self) -> T {
        postcard::from_bytes(&self.0).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Svg,
    Tikz,
    /// The run, one overlay a moment.
    Beamer,
    /// The numbers of the figure that is named, if it has its own, or else the run's rows.
    Csv,
    JsonLines,
}

/// A link as a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Export {
    /// The whole URL, which the file carries.
    pub url: String,
    pub format: Format,
    /// The name of the figure's view. Without one it is the main figure.
    pub view: Option<String>,
    pub camera: Camera,
    pub findings: Findings,
}

impl Export {
    pub fn new(url: &str, format: Format) -> Self {
        Export { url: url.into(), format, view: None, camera: Camera::default(), findings: Findings::default() }
    }

    pub fn of(self, view: View) -> Self {
        Export { view: Some(view.name.into()), ..self }
    }
}
