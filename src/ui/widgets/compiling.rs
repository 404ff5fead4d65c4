use yew::prelude::*;

use super::button;
use crate::{
    job::{Job, Reply},
    language::Language,
    ui::{host::Host, worker::use_job},
};

#[derive(Properties, PartialEq)]
pub struct CompilingProps {
    pub host: Host,
    pub source: String,
    pub n: Option<u32>,
}

/// Has the worker compile a formula that would have held the page up.
#[component]
pub fn Compiling(CompilingProps { host, source, n }: &CompilingProps) -> Html {
    let (work, waiting, source, n) =
        (use_job(Some(Job::Compile(source.clone(), *n))), host.clone(), source.clone(), *n);
    use_effect_with(work.reply.is_some(), move |_| match work.reply.as_deref() {
        Some(Reply::Compiled(compiled)) => match Language::from_compiled(&source, n, compiled) {
            Ok(language) => waiting.resume(language),
            Err(error) => waiting.refuse(error),
        },
        Some(Reply::Failed(reason)) => waiting.refuse(reason),
        _ => {}
    });
    let stop =
        host.callback(|host, ()| host.refuse("Stopped: the formula is not compiled, and the scenario is as it was."));
    html! { <div class="working below"><progress aria-label="Compiling" />{ "Compiling the formula" }{ button("Stop", "", stop) }</div> }
}
