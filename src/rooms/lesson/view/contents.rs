//! The sheet that lists the lessons, and the slides of this one.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::saved;
use crate::{
    link::LinkError,
    rooms::{
        Link, Spec,
        lesson::{COURSES, Lesson, Outline, text::SlideText},
    },
    scenario::Command,
    widgets::{
        Button, Same, SlideContext,
        browser::{fetch, go},
        files::FileButton,
        trusted, use_close, use_desk,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lesson: Lesson,
    pub outline: Same<Outline>,
    pub texts: Option<Same<Vec<SlideText>>>,
    pub at: u32,
    pub on_print: Callback<()>,
}

#[component]
pub fn Contents(Props { lesson, outline, texts, at, on_print }: &Props) -> Html {
    let (desk, send) = use_desk();
    let close = use_close();
    let print = {
        let close = close.clone();
        on_print.reform(move |()| close.emit(()))
    };
    let courses = COURSES.iter().map(|course| {
        let link = Link { display: desk.display.clone(), ..Spec::Lesson(Lesson::Course(course)).into() };
        html! { <a aria-current={(Lesson::Course(course) == *lesson).then_some("true")} href={link.fragment()}>{ course.title }</a> }
    });
    let slides = texts.iter().flat_map(|texts| texts.iter().enumerate()).map(|(slide, text)| {
        let current = (slide == outline.slide_at(*at)).then_some("true");
        let (start, close) = (outline.start_of(slide), close.clone());
        let onclick = send.reform(move |_| {
            close.emit(());
            Command::Seek(start)
        });
        html! { <button type="button" aria-current={current} {onclick}><span>{ format!("{}. ", slide + 1) }{ trusted(&text.heading) }</span></button> }
    });
    html! {
        <div class="contents">
            <div class="group">
                <h2>{ "Lessons" }</h2>
                { for courses }
                <Button name="Print a handout" on_press={print} />
                <div class="row narrow"><ScenarioTools /></div>
            </div>
            <Mine lesson={lesson.clone()} at={*at} />
            <div class="group slides"><h2>{ "Slides" }</h2>{ for slides }</div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct MineProps {
    lesson: Lesson,
    at: u32,
}

#[component]
fn Mine(&MineProps { ref lesson, at }: &MineProps) -> Html {
    let (_, send) = use_desk();
    let all = saved::all();
    let latest = all.first().map_or_else(saved::new_lesson, |saved| saved::in_the_editor(&saved.text));
    let open = Callback::from(move |(text, at): (Result<String, String>, Option<u32>)| {
        let lesson = text.map_err(LinkError::new).map(|text| Lesson::own(&text, true));
        let opened = lesson.and_then(|lesson| {
            lesson.fragment()?;
            // If it cannot be saved, the editor says so at the first edit.
            let _ = lesson.text().map(|text| saved::follow(text, text));
            go(&Link { at, ..Spec::Lesson(lesson).into() }.fragment());
            Ok(())
        });
        if let Err(error) = opened {
            send.emit(Command::Refuse(error.message));
        }
    });
    let copy = {
        let (lesson, open) = (lesson.clone(), open.clone());
        move |()| {
            let (lesson, open) = (lesson.clone(), open.clone());
            spawn_local(async move { open.emit((source(&lesson).await.map(|text| as_a_copy(&text)), Some(at))) });
        }
    };
    html! {
        <div class="group mine">
            <h2>{ "Yours" }</h2>
            <a href={latest}>{ "My own lesson…" }</a>
            { for all.iter().map(|saved| html! { <a href={saved::in_the_editor(&saved.text)}>{ saved::title(&saved.text) }</a> }) }
            if !all.is_empty() {
                <a href={saved::new_lesson()}>{ "A new lesson…" }</a>
            }
            <Button name="Edit a copy" on_press={copy} />
            <FileButton name="Import a .md file" on_text={open.reform(|text| (text, None))} />
        </div>
    }
}

async fn source(lesson: &Lesson) -> Result<String, String> {
    match lesson {
        Lesson::Own { text, .. } => Ok(text.to_string()),
        Lesson::Course(course) => fetch(&format!("{}-source.bin", course.id)).await.ok_or(super::MISSING.into()),
    }
}

/// With a title of its own, so that its edits leave the original alone.
fn as_a_copy(text: &str) -> String {
    match text.trim_start().strip_prefix("# ") {
        Some(rest) => format!("# Copy of {rest}"),
        None => format!("# Copy of a lesson\n\n{text}"),
    }
}

#[component]
pub fn ScenarioTools() -> Html {
    let close = use_close();
    let Some(SlideContext { link, reset, .. }) = use_context::<Option<SlideContext>>().flatten() else {
        return Html::default();
    };
    html! {
        <>
            <Button name="Reset the scenario" class="plain" on_press={reset.reform(move |()| close.emit(()))} />
            <a class="button plain" href={link}>{ "Open in its room" }</a>
        </>
    }
}
