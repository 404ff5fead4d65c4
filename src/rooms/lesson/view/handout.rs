//! A lesson on paper. The browser cannot wait once it is asked to print, so the worker draws the figures beforehand.

use std::{fmt::Write, rc::Rc};

use gloo::utils::{document, window};
use html_escape::encode_text;
use yew::prelude::*;

use crate::{
    rooms::lesson::{
        Outline,
        text::{Form, SlideText, StepText},
    },
    scenario::{Job, Reply},
    widgets::{Heard, Same, browser::url, use_window_event, use_worker},
};

const NOT_DRAWN: &str = "<p>The figure was not ready. Choose “Print a handout” under Lessons.</p>";

/// The HTML of each scenario's figures, by its URL.
type Figures = Vec<(String, String)>;

/// Puts the handout in the page whenever that is printed. Returns a callback that prints once the figures are drawn,
/// and whether it is waiting for them.
#[hook]
pub fn use_handout(outline: Same<Outline>, texts: Option<Same<Vec<SlideText>>>) -> (Callback<()>, bool) {
    let links = outline.steps.iter().map(|step| &step.link).filter(|link| !link.is_empty());
    let job: Rc<Job> = use_memo(outline.clone(), |_| Job::Figures(links.map(|link| url(link)).collect()));
    let drawn = use_state(|| None::<(Rc<Job>, Figures)>);
    let is_asked = use_state_eq(|| false);
    let is_drawn = drawn.as_ref().is_some_and(|(done, _)| Rc::ptr_eq(done, &job));
    // A lecturer's own slides can take minutes, so they wait to be asked for.
    let is_wanted = *is_asked || outline.texts.is_none() && texts.is_some();
    use_worker((is_wanted && !is_drawn).then(|| job.clone()), {
        let drawn = drawn.setter();
        Callback::from(move |heard| match (heard, &*job) {
            (Heard::Reply(Reply::Figures(figures)), Job::Figures(urls)) => {
                drawn.set(Some((job.clone(), urls.iter().cloned().zip(figures).collect())))
            }
            (Heard::Reply(_), _) => drawn.set(Some((job.clone(), Vec::new()))),
            _ => {}
        })
    });
    use_effect_with(*is_asked && is_drawn, {
        let is_asked = is_asked.setter();
        move |&is_due| {
            if is_due {
                is_asked.set(false);
                let _ = window().print();
            }
        }
    });

    let fill = {
        Callback::from(move |is_printing: bool| {
            let figures = drawn.as_ref().map_or(&[][..], |(_, figures)| figures);
            let texts = texts.as_deref().map_or(&[][..], Vec::as_slice);
            if let Some(sheet) = document().get_element_by_id("handout") {
                sheet.set_inner_html(&if is_printing { html(&outline, texts, figures) } else { String::new() });
            }
        })
    };
    use_window_event("beforeprint", fill.reform(|_| true));
    use_window_event("afterprint", fill.reform(|_| false));
    let ask = is_asked.setter();
    (Callback::from(move |()| ask.set(true)), *is_asked)
}

/// A row for each step, with its figure unless the step before had the same.
fn html(outline: &Outline, texts: &[SlideText], figures: &[(String, String)]) -> String {
    let mut page = format!("<h1>{}</h1>", encode_text(&outline.title));
    for (slide, text) in texts.iter().enumerate() {
        let steps = &outline.steps[outline.start_of(slide) as usize..];
        for (place, prose) in text.steps.iter().map(step).enumerate() {
            let link = &steps[place].link;
            let is_new = !link.is_empty() && (place == 0 || steps[place - 1].link != *link);
            let figure = figures.iter().find(|(known, _)| *known == url(link)).map_or(NOT_DRAWN, |(_, html)| html);
            let heading = if place == 0 { format!("<h2>{}. {}</h2>", slide + 1, text.heading) } else { String::new() };
            let figure = if is_new { format!("<div>{figure}</div>") } else { String::new() };
            let _ = write!(page, "<section>{heading}<div class=\"prose\">{prose}</div>{figure}</section>");
        }
    }
    page
}

/// A question has its choices and no answer, which the next step gives.
fn step(StepText { html, question }: &StepText) -> String {
    let Some(question) = question else { return html.clone() };
    let choices = question.answers.iter().filter(|_| question.form == Form::Choice);
    let choices: String = choices.map(|answer| format!("<li>{}</li>", answer.label)).collect();
    format!("{html}<div class=\"question\">{}<ul>{choices}</ul></div>", question.prompt)
}
