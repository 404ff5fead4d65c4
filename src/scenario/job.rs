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
    /// These two take a link.
    Prepare(String),
    Study(String),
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
    Findings(Findings),
    File(String),
    /// HTML, for each URL.
    Figures(Vec<String>),
    List(Result<Box<Reading>, ListError>),
    /// The CSV, and the Homework room's `Marks`.
    Marks(Findings),
    /// The modules a side, and the dark ones as path data. None if the link is too long.
    QrCode(Option<(u32, String)>),
    Failed(String),
}

/// Some room's [`Findings`](super::Room::Findings), as they travel. Empty until there are any.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings(Rc<[u8]>);

impl Findings {
    pub fn new(findings: &impl Serialize) -> Self {
        Findings(postcard::to_allocvec(findings).expect("findings are plain data").into())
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
