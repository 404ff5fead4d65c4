//! Figures, data and the scenario itself, as files.

use std::rc::Rc;

use gloo::file::Blob;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::png;
use crate::{
    export,
    link::{self, Panel, View},
    scenario::{Export, Format, Job, Reply},
    state::{Session, State},
    widgets::{
        Alert, Button, Heard, Same,
        browser::{go, url},
        files::{self, FileButton},
        use_close, use_worker,
    },
};

const NO_PNG: &str = "The browser could not turn the figure into a PNG. Take the SVG.";

#[derive(Clone, PartialEq)]
struct Wanted {
    /// None for the run's data.
    view: Option<View>,
    /// None for a PNG, which the page paints itself.
    format: Option<Format>,
    file: String,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Same<State>,
}

#[component]
pub fn ExportSheet(Props { state }: &Props) -> Html {
    let shown = state.on_stage();
    let wanted = use_state(|| None::<Wanted>);
    let failure = use_state(|| None::<String>);
    let finish = {
        let (wanted, failure) = (wanted.setter(), failure.setter());
        Callback::from(move |reason: Option<String>| {
            wanted.set(None);
            failure.set(reason);
        })
    };
    // A figure that is still filling in would be saved with parts missing.
    let is_unfinished = shown.study().next().is_some() || shown.desk().progress.is_some();
    let must_wait = wanted.as_ref().is_some_and(|wanted| wanted.view.is_some() && is_unfinished);
    use_export(wanted.as_ref().filter(|_| !must_wait).cloned(), state.clone(), finish.clone());

    let offer = |label: &'static str, view: Option<View>, format: Option<Format>, ending: &str| {
        let (name, title) = view.map_or((state.main.room().name, "Data"), |view| (view.name, view.title));
        let asked = Wanted { view, format, file: format!("unseen-{name}{ending}") };
        let (wanted, failure) = (wanted.setter(), failure.setter());
        let onclick = move |_| {
            failure.set(None);
            wanted.set(Some(asked.clone()));
        };
        html! { <button type="button" aria-label={format!("{title} as {label}")} {onclick}>{ label }</button> }
    };
    let figure = |(view, has_numbers): (View, bool)| {
        html! {
            <>
                <span>{ view.title }</span>
                <div class="row">
                    { offer("SVG", Some(view), Some(Format::Svg), ".svg") }
                    { offer("PNG", Some(view), None, ".png") }
                    { offer("TikZ", Some(view), Some(Format::Tikz), ".tex") }
                    { offer("Beamer overlays", Some(view), Some(Format::Beamer), "-frame.tex") }
                    if has_numbers {
                        { offer("CSV", Some(view), Some(Format::Csv), ".csv") }
                    }
                </div>
            </>
        }
    };
    let views = use_memo(shown.revision(), |_| {
        let scene = shown.scene().figures();
        let views = Panel::FIGURES.map(|panel| shown.display().view(&scene.views(panel)));
        views.map(|view| view.map(|view| (view, scene.numbers(view).is_some())))
    });
    let save = {
        let state = state.clone();
        move |()| {
            let line = format!("{}\n", url(&state.main.link().fragment()));
            files::save(&format!("{}.unseen", state.main.room().name), Blob::new(&*line));
        }
    };
    let close = use_close();
    let open = finish.reform(move |text: Result<String, String>| {
        let opened = text.and_then(|text| link::in_file(&text).map(go).map_err(|error| error.message));
        opened.map(|()| close.emit(())).err()
    });
    html! {
        <>
            <div class="exports">
                { for views.iter().flatten().copied().map(figure) }
                if !shown.has_secrets() && views.iter().any(Option::is_some) {
                    <span>{ "Data" }</span>
                    <div class="row">
                        { offer("CSV", None, Some(Format::Csv), ".csv") }
                        { offer("JSON Lines", None, Some(Format::JsonLines), ".jsonl") }
                    </div>
                }
                <span>{ "Scenario" }</span>
                <div class="row"><Button name="Save to a file" on_press={save} /><FileButton name="Open a file" on_text={open} /></div>
            </div>
            if wanted.is_some() {
                <div class="row">
                    <progress aria-label="Exporting" />
                    if must_wait {
                        <span class="hint">{ "Waiting until the figures are complete" }</span>
                    }
                    <Button name="Stop" on_press={finish.reform(|()| None)} />
                </div>
            }
            <Alert reason={(*failure).clone()} />
        </>
    }
}

/// Makes and saves the file that is `wanted`, of the scenario as it is then. `finish` is told of any failure.
#[hook]
fn use_export(wanted: Option<Wanted>, state: Same<State>, finish: Callback<Option<String>>) {
    let job = use_memo(wanted.clone(), |wanted| job(wanted.as_ref()?, state.on_stage()));
    let name = wanted.as_ref().map(|wanted| wanted.file.clone()).unwrap_or_default();
    use_worker(
        (*job).clone(),
        finish.reform(move |heard| match heard {
            Heard::File(file) => {
                files::save(&name, file.into());
                None
            }
            Heard::Reply(Reply::Failed(reason)) => Some(reason),
            _ => None,
        }),
    );
    use_effect_with(wanted, move |wanted| {
        let Some(Wanted { view: Some(view), format: None, file }) = wanted.clone() else { return };
        let shown = state.on_stage();
        let figure =
            export::figure(&*shown.scene().figures(), view, shown.desk().camera_of(view)).lit(&shown.display().lit);
        let link = url(&shown.link_as_shown().fragment());
        spawn_local(async move {
            let saved = png::paint(&figure, &link).await.map(|png| files::save(&file, png));
            finish.emit(saved.err().map(|_| NO_PNG.into()));
        });
    });
}

fn job(wanted: &Wanted, shown: &Session) -> Option<Rc<Job>> {
    Some(Rc::new(Job::Export(Export {
        url: url(&shown.link_as_shown().fragment()),
        format: wanted.format?,
        view: wanted.view.map(|view| view.name.into()),
        camera: wanted.view.map(|view| shown.desk().camera_of(view)).unwrap_or_default(),
        findings: shown.findings().clone(),
    })))
}
