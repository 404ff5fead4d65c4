//! Work that is too heavy or too rare for the page. The worker runs it, and only the worker links its code.

use serde::{Deserialize, Serialize};

use crate::{
    export::{Export, qr_code},
    figure::Findings,
    generation::cost,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Export(Export),
    /// Of a URL.
    QrCode(String),
    Costs,
}

/// Each replaces the one before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    File(String),
    QrCode(Option<(u32, String)>),
    Findings(Findings),
    Failed(String),
}

impl Job {
    /// `clock` is in milliseconds.
    pub fn run(&self, clock: &dyn Fn() -> f64, reply: &mut dyn FnMut(Reply)) {
        let mut findings = Findings::default();
        match self {
            Job::Export(export) => reply(export.file().map_or_else(Reply::Failed, Reply::File)),
            Job::QrCode(url) => reply(Reply::QrCode(qr_code(url))),
            Job::Costs => cost::measure(clock, |cost| {
                findings.costs.push(cost);
                reply(Reply::Findings(findings.clone()));
            }),
        }
    }
}
