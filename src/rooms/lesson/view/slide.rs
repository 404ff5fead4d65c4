//! A slide: its text as far as the clicks have come, beside its figure.

use web_sys::Element;
use yew::prelude::*;

use super::question::{QuestionView, use_attempt};
use crate::{
    rooms::{
        Link,
        lesson::{Outline, text::SlideText},
    },
    widgets::{
        Asking, Same,
        browser::{go, within},
        trusted, use_desk,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub outline: Same<Outline>,
    pub texts: Option<Same<Vec<SlideText>>>,
    pub at: u32,
    /// The slide's scenario.
    pub children: Html,
}

#[component]
pub fn SlideView(&Props { ref outline, ref texts, at, ref children }: &Props) -> Html {
    let (desk, _) = use_desk();
    let slide = outline.slide_at(at);
    let step = (at - outline.start_of(slide)) as usize;
    let text = texts.as_ref().and_then(|texts| texts.get(slide));
    let steps = text.and_then(|text| text.steps.get(..=step)).unwrap_or_default();
    let question = steps.last().and_then(|step| step.question.as_ref());
    let (attempt, on_answer, asking) = use_attempt((desk.visit, desk.edits, at), question);

    // Where the text has outgrown its box, as on a phone, the newest part is the one to see.
    let prose = use_node_ref();
    use_effect_with((prose.clone(), at, steps.len(), attempt.clone()), |(prose, ..)| {
        if let Some(prose) = prose.cast::<Element>() {
            show_newest(&prose);
        }
    });
    // An exercise that is opened in a lecture stays on the whole screen.
    let is_presenting = desk.display.present;
    let onclick = move |event: MouseEvent| {
        let href = within(&event, "a").and_then(|anchor| anchor.get_attribute("href"));
        if let Some(mut link) =
            href.filter(|href| is_presenting && href.starts_with('#')).and_then(|href| Link::parse(&href).ok())
        {
            event.prevent_default();
            link.display.present = true;
            go(&link.fragment());
        }
    };
    let steps = steps.iter().enumerate().map(|(place, shown)| {
        let class = classes!("step", (place == step).then_some("newest"));
        html! { <div key={format!("{} {slide} {place}", desk.visit)} {class}>{ trusted(&shown.html) }</div> }
    });
    html! {
        <>
            <aside aria-label="Lesson">
                <p class="course">{ &outline.title }</p>
                if let Some(text) = text.filter(|text| !text.heading.is_empty()) {
                    <h2>{ trusted(&text.heading) }</h2>
                }
                <div class="prose" ref={prose} tabindex="0" role="group" aria-label="Slide" aria-live="polite" {onclick}>
                    <>{ for steps }</>
                    if let Some(question) = question {
                        <QuestionView key={at} question={question.clone()} {attempt} {on_answer} />
                    }
                </div>
            </aside>
            <ContextProvider<Option<Asking>> context={asking}>{ children.clone() }</ContextProvider<Option<Asking>>>
        </>
    }
}

/// Scrolls to the end, unless that would hide the start of a step that is not yet answered.
fn show_newest(prose: &Element) {
    prose.set_scroll_top(prose.scroll_height());
    if let (Ok(Some(newest)), Ok(None)) = (prose.query_selector(".newest"), prose.query_selector(".reply")) {
        let hidden = prose.get_bounding_client_rect().top() - newest.get_bounding_client_rect().top();
        prose.set_scroll_top(prose.scroll_top() - hidden.max(0.0) as i32);
    }
}
