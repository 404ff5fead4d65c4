//! The sheet that lists the lessons, and the slides of this one.

use yew::prelude::*;

use super::saved;
use crate::{
    rooms::{
        Link, Spec,
        lesson::{COURSES, Deck, Lesson, text::SlideText},
    },
    widgets::{Button, Same, SlideContext, trusted, use_close, use_desk},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lesson: Lesson,
    pub texts: Option<Same<Vec<SlideText>>>,
    pub at: u32,
    pub on_own: Callback<()>,
    pub on_print: Callback<()>,
}

#[component]
pub fn Contents(Props { lesson, texts, at, on_own, on_print }: &Props) -> Html {
    let (desk, _) = use_desk();
    let close = use_close();
    let href = |lesson: Lesson, at: u32| {
        Link { spec: Spec::Lesson(lesson), at: Some(at).filter(|&at| at > 0), display: desk.display.clone() }.fragment()
    };
    let courses = COURSES.iter().map(|course| {
        let other = Lesson { deck: Deck::Course(course) };
        html! { <a aria-current={(other == *lesson).then_some("true")} href={href(other, 0)}>{ course.title }</a> }
    });
    let slides = texts.iter().flat_map(|texts| texts.iter().enumerate()).map(|(slide, text)| {
        let current = (slide == lesson.slide_at(*at)).then_some("true");
        html! { <a aria-current={current} href={href(lesson.clone(), lesson.start_of(slide))}>{ trusted(&text.heading) }</a> }
    });
    html! {
        <div class="contents">
            <div class="group">
                <h2>{ "Lessons" }</h2>
                { for courses }
                <a href={saved::fragment()} onclick={on_own.reform(drop)}>{ "My own lesson…" }</a>
                <Button name="Print a handout" on_press={on_print.reform(move |()| close.emit(()))} />
                <div class="row narrow"><ScenarioTools /></div>
            </div>
            if texts.is_some() {
                <div class="group"><h2>{ "Slides" }</h2>{ for slides }</div>
            }
        </div>
    }
}

#[component]
pub fn ScenarioTools() -> Html {
    let close = use_close();
    let Some(SlideContext { link, reset }) = use_context::<Option<SlideContext>>().flatten() else {
        return Html::default();
    };
    html! {
        <>
            <Button name="Reset the scenario" class="plain" on_press={reset.reform(move |()| close.emit(()))} />
            <a class="button plain" href={link}>{ "Open in its room" }</a>
        </>
    }
}
