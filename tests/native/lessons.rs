//! The lessons say only what their scenarios do.

use serde_json::Value;
use unseen::{
    Link, Options,
    figure::{Focus, Size},
    link::Panel,
    rooms::{Scenario, lesson::COURSES},
};

use crate::support::*;

/// Each number that a lesson states: the link, the place in its output, and the text.
const CLAIMS: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/claims.rs"));

/// `size` and `maxterms` are the language's. `3.output` is in line 3, and `mistakes` in the last line.
fn actual(link: &str, place: &str) -> Value {
    match (prepared(link), place) {
        (Scenario::Generate(scenario), "size") => (scenario.ready.matchup.language.size() as u64).into(),
        (Scenario::Generate(scenario), "maxterms") => {
            scenario.ready.matchup.language.classes().maxterms.unwrap().into()
        }
        _ => {
            let mut lines = lines(link, Options::default());
            let numbered = place.starts_with(|c: char| c.is_ascii_digit());
            let output = if numbered { lines.into() } else { lines.pop().unwrap() };
            output.pointer(&format!("/{}", place.replace('.', "/"))).cloned().unwrap_or_default()
        }
    }
}

#[test]
fn every_stated_number_is_true() {
    assert!(CLAIMS.len() > 30);
    let holds = |&&(link, place, text): &&(&str, &str, &str)| match actual(link, place) {
        Value::String(word) => word == text,
        Value::Number(number) => {
            // Right to as many decimals as are stated.
            let decimals = text.split_once('.').map_or(0, |parts| parts.1.len());
            format!("{:.decimals$}", number.as_f64().unwrap()) == text.replace(',', "")
        }
        _ => false,
    };
    let wrong: Vec<_> = CLAIMS
        .iter()
        .filter(|claim| !holds(claim))
        .map(|claim| format!("{claim:?}: {}", actual(claim.0, claim.1)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_slide_and_exercise_opens_and_draws() {
    for course in COURSES {
        let page = std::fs::read_to_string(format!("{}/{}.html", env!("LESSON_PAGES"), course.id)).unwrap();
        let exercises = page.rsplit("<hr>").next().unwrap();
        assert_eq!(page.split("<hr>").count(), course.slides.len());
        assert!(exercises.starts_with("<h2>Exercises") && exercises.contains("href=\"#/"), "{}", course.id);
        assert!(page.contains("Predict."), "{}", course.id);
        let linked = page.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next());
        for text in course.slides.iter().copied().chain(linked) {
            assert!(text.starts_with("#/"), "{}: a slide has no scenario", course.id);
            let link = Link::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
            let scene = scene(text);
            let view = link.display.view(&scene.views(Panel::Main)).unwrap();
            assert!(!scene.draw(view, Size { width: 560.0, height: 440.0 }, &Focus::default()).marks.is_empty());
            assert!(!scene.narration().plain().is_empty());
        }
    }
}

#[test]
fn a_lecturers_own_lesson_keeps_its_text_and_runs_its_slide() {
    let link = "#/lesson?title=%3Cb%3E&scenario1=%2Fboard%3Fv%3D1&caption1=a+%26+b%0A%24c%24&scenario2=%2Fgenerate%3Flanguage%3Dx1%26v%3D1&slide=2&v=1";
    assert_eq!(Link::parse(link).unwrap().fragment(), link);
    assert_eq!(lines(link, Options::default()), lines("#/generate?language=x1&v=1", Options::default()));
    assert!(refusal("#/lesson?scenario1=%2Flesson&v=1").contains("cannot be a lesson"));
    assert!(refusal("#/lesson?scenario1=%2Fboard%3Fzeros%3D2&v=1").contains("In “scenario1”"));
    assert!(refusal("#/lesson?id=game&slide=99&v=1").contains("from 1 to"));
}
