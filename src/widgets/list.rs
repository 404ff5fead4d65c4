//! A list that is pasted or loaded. The worker reads it, as it may have megabytes.

use std::rc::Rc;

use yew::prelude::*;

use super::{Alert, Button, Heard, browser::typed, files::FileButton, preview::Preview, use_worker};
use crate::{
    lists::{Layout, List, Reading, Request, Separator, Wanted},
    scenario::{Job, Reply},
    text::grouped,
};

/// A browser takes seconds to lay out a field with megabytes in it, so a longer list is kept out of sight.
const MOST_SHOWN_BYTES: usize = 10_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    pub wanted: Wanted,
    /// The room keeps it, so that it outlasts the sheet.
    pub text: UseStateHandle<AttrValue>,
    /// Each button's name, and what it does with the list.
    pub uses: Vec<(&'static str, Callback<List>)>,
    /// A button for text that is no list.
    #[prop_or_default]
    pub children: Html,
}

/// A question to the worker.
#[derive(Clone)]
struct Asked {
    job: Rc<Job>,
    /// What to do with the list if it has one reading only.
    if_plain: Option<Callback<List>>,
}

/// A plain list is used at a press. Any other is shown first, and used at the next.
#[component]
pub fn ListForm(&Props { name, wanted, ref text, ref uses, ref children }: &Props) -> Html {
    let asked = use_state(|| None::<Asked>);
    let outcome = use_state(|| None::<Result<Rc<Reading>, String>>);
    use_worker(asked.as_ref().map(|asked| asked.job.clone()), {
        let (asked, outcome) = (asked.clone(), outcome.clone());
        Callback::from(move |heard| {
            let Heard::Reply(reply) = heard else { return };
            let if_plain = asked.as_ref().and_then(|asked| asked.if_plain.clone());
            asked.set(None);
            match (reply, if_plain) {
                (Reply::List(Ok(reading)), Some(use_it)) if reading.is_plain => {
                    reading.list.into_iter().for_each(|list| use_it.emit(list))
                }
                (Reply::List(read), _) => outcome.set(Some(read.map(Rc::from).map_err(|error| error.to_string()))),
                (Reply::Failed(reason), _) => outcome.set(Some(Err(reason))),
                _ => {}
            }
        })
    });
    let ask = {
        let (text, asked) = (text.clone(), asked.setter());
        move |separator: Option<Separator>, layout: Option<Layout>, if_plain| {
            let request = Request { separator, layout, ..Request::new(text.as_str(), wanted) };
            asked.set(Some(Asked { job: Rc::new(Job::List(request)), if_plain }));
        }
    };
    let set_text = {
        let (text, asked, outcome) = (text.setter(), asked.setter(), outcome.setter());
        Callback::from(move |loaded: Result<String, String>| {
            asked.set(None);
            outcome.set(loaded.map(|new| text.set(new.into())).err().map(Err));
        })
    };

    let reading = outcome.as_ref().and_then(|outcome| outcome.clone().ok());
    let offer = |(name, use_it): &(&'static str, Callback<List>)| {
        let is_off = asked.is_some() || reading.as_ref().is_some_and(|reading| reading.list.is_err());
        let (reading, ask, use_it) = (reading.clone(), ask.clone(), use_it.clone());
        let on_press = move |()| match reading.as_ref().map(|reading| &reading.list) {
            Some(Ok(list)) => use_it.emit(list.clone()),
            _ => ask(None, None, Some(use_it.clone())),
        };
        html! { <Button name={*name} {is_off} {on_press} /> }
    };
    let offers: Html = uses.iter().map(offer).collect();
    let on_change = move |(separator, layout)| ask(separator, layout, None);
    let stop = {
        let asked = asked.setter();
        move |()| asked.set(None)
    };
    let placeholder =
        (text.len() > MOST_SHOWN_BYTES).then(|| format!("A list of {} bytes is loaded.", grouped(text.len() as u64)));
    let value = if placeholder.is_some() { AttrValue::default() } else { (**text).clone() };
    let oninput = set_text.reform(|event: InputEvent| Ok(typed(&event)));
    html! {
        <>
            <textarea aria-label={name} class="code" rows="2" {value} {placeholder} {oninput}
                autocapitalize="off" autocorrect="off" spellcheck="false" translate="no" />
            if let Some(reading) = reading {
                <Preview {reading} {wanted} {on_change} />
            }
            <div class="row">
                <FileButton name="Load a file" on_text={set_text} />
                { offers }
                { children.clone() }
                if asked.is_some() {
                    <progress aria-label="Reading" /><Button name="Stop" on_press={stop} />
                }
            </div>
            <Alert reason={outcome.as_ref().and_then(|outcome| outcome.clone().err())} />
        </>
    }
}
