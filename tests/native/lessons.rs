//! The lessons say only what their figures show, and the clicker goes through them and back.

use serde_json::Value;
use unseen::{
    Link, Options,
    figure::{Figure, Focus, Shape, Size},
    link::Panel,
    rooms::{
        Scenario,
        lesson::{
            Attempt, COURSES, Course, Outcome,
            text::{Form, Question, SlideText},
        },
    },
    scenario::{Command, Landmark, Way, terms},
    state::{Action, Input},
};

use crate::{
    page::{FAST, Page, SLOW},
    support::*,
};

/// A value that a lesson states.
#[derive(Debug)]
struct Check {
    value: &'static str,
    place: &'static str,
    link: &'static str,
    is_shown: bool,
}

const CHECKS: &[Check] = include!(concat!(env!("OUT_DIR"), "/checks.rs"));

fn texts(course: &Course) -> Vec<SlideText> {
    postcard::from_bytes(&std::fs::read(format!("{}/{}.bin", env!("LESSON_TEXTS"), course.id)).unwrap()).unwrap()
}

fn questions(course: &Course) -> Vec<Question> {
    texts(course).into_iter().flat_map(|slide| slide.steps).filter_map(|step| step.question).collect()
}

/// The figures that a step shows, at the size that they have at 1024 × 768.
fn figures(link: &str) -> Vec<Figure> {
    let mut page = Page::open(link);
    let display = page.desk().display;
    let panels = Panel::FIGURES.into_iter().filter(|&panel| display.shows(panel));
    let views: Vec<_> = panels.filter_map(|panel| display.view(&page.scene().views(panel))).collect();
    // Only these figures name what their study finds.
    if link.starts_with("#/solve") || link.contains("tightness") {
        page.study();
    }
    views
        .into_iter()
        .map(|view| page.scene().draw(view, Size { width: 420.0, height: 480.0 }, &Focus::default()))
        .collect()
}

/// The key of each mark, once for each of its objects that has this name.
fn named(figures: &[Figure], name: &str) -> Vec<String> {
    let marks = figures.iter().flat_map(|figure| &figure.marks);
    let mut keys: Vec<String> = marks.flat_map(|mark| mark.spots_named(name).map(|_| mark.key.clone())).collect();
    keys.sort();
    keys
}

/// The words and numbers on the marks that have this name.
fn written_on(figures: &[Figure], name: &str) -> impl Iterator<Item = String> {
    let marks = figures.iter().flat_map(|figure| &figure.marks).filter(|mark| mark.spots_named(name).count() > 0);
    let texts = marks.flat_map(|mark| &mark.parts).map(|part| match &part.shape {
        Shape::Text { text, .. } => &**text,
        _ => "",
    });
    texts.flat_map(|text| text.split([' ', ','])).map(String::from)
}

/// docs/teaching.md lists the places.
fn actual(&Check { value, link, place, is_shown }: &Check) -> Value {
    let scenario = prepared(link);
    let at = scenario.at();
    let field =
        |line: Value, path: &str| line.pointer(&format!("/{}", path.replace('.', "/"))).cloned().unwrap_or_default();
    match (&scenario, place.split_once('.').unwrap_or((place, ""))) {
        (Scenario::Generate(run), ("size", _)) => (run.ready.matchup.language.size() as u64).into(),
        (Scenario::Generate(run), ("maxterms", _)) => run.ready.matchup.language.classes().maxterms.unwrap().into(),
        (_, ("lit", name)) => named(&figures(link), name).join(" ").into(),
        (_, ("drawn", name)) => written_on(&figures(link), name).find(|word| word == value).into(),
        (_, ("found", name)) => {
            let said = format!("{value} of {0} at n = {0}", name.trim_start_matches("n-"));
            figures(link)[0].description.contains(&said).then_some(value).into()
        }
        (_, ("count", name)) => named(&figures(link), name).len().into(),
        (_, ("now", path)) => field(lines(link, Options::default()).swap_remove(at as usize), path),
        (_, (row, _)) if row.parse::<u32>().is_ok() => field(lines(link, Options::default()).into(), place),
        _ => field(lines(link, Options { summary: false, moments: is_shown.then_some(at) }).pop().unwrap(), place),
    }
}

#[test]
fn every_stated_value_is_true_at_the_moment_shown() {
    assert!(CHECKS.len() > 60);
    let holds = |check: &Check, actual: &Value| match actual {
        Value::String(words) => words == check.value,
        Value::Number(number) => {
            // Right to as many decimals as are stated.
            let decimals = check.value.split_once('.').map_or(0, |parts| parts.1.len());
            format!("{:.decimals$}", number.as_f64().unwrap()) == check.value.replace(',', "")
        }
        _ => false,
    };
    let results = CHECKS.iter().map(|check| (check, actual(check)));
    let wrong: Vec<_> =
        results.filter(|(check, actual)| !holds(check, actual)).map(|result| format!("{result:?}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_step_draws_and_every_light_finds_its_object() {
    let mut dark = Vec::new();
    for link in COURSES.iter().flat_map(Course::links).filter(|link| !link.is_empty()) {
        let figures = figures(link);
        assert!(figures.iter().any(|figure| !figure.marks.is_empty()), "{link}");
        let lights = Link::parse(link).unwrap().display.lit;
        let missing = lights.into_iter().filter(|light| named(&figures, &light.name).is_empty());
        dark.extend(missing.map(|light| format!("{light} in {link}")));
    }
    assert!(dark.is_empty(), "{}", dark.join("\n"));
}

#[test]
fn every_course_asks_a_question_and_ends_with_exercises_that_open() {
    for course in COURSES {
        let texts = texts(course);
        let steps = texts.iter().map(|slide| slide.steps.len());
        assert!(steps.eq(course.slides.iter().map(|slide| slide.links.len())));
        assert!(!questions(course).is_empty(), "{}", course.id);
        let exercises = texts.last().unwrap();
        let links: Vec<&str> =
            exercises.steps[0].html.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
        assert!(exercises.heading == "Exercises" && links.len() >= 3, "{}", course.id);
        links.into_iter().for_each(|link| assert!(!scene(link).narration().plain().is_empty()));
    }
}

#[test]
fn nothing_is_drawn_before_it_is_introduced() {
    let all = |link: &&str| format!("{:?}", figures(link).iter().map(|figure| &figure.marks).collect::<Vec<_>>());
    let firsts =
        [("maxterm\"", "monotone", "maxterms"), ("times used", "monotone", "counts"), ("bound", "board", "tightness")];
    for (text, id, name) in firsts {
        let slides = COURSES.iter().flat_map(|course| course.slides.iter().map(move |slide| (course.id, slide)));
        let earlier =
            slides.take_while(|(own, slide)| (*own, slide.name) != (id, name)).flat_map(|(_, slide)| slide.links);
        let early: Vec<_> = earlier.filter(|link| !link.is_empty() && all(link).contains(text)).collect();
        assert!(early.is_empty(), "{text}: {early:?}");
    }
}

fn outcome(question: &Question, texts: &[&str]) -> (Outcome, String) {
    let mut attempt = Attempt::default();
    texts.iter().for_each(|text| attempt.give(question, text));
    attempt.outcome.unwrap()
}

#[test]
fn every_answer_gets_its_reason() {
    for question in COURSES.iter().flat_map(questions) {
        for answer in &question.answers {
            let (outcome, reason) = outcome(&question, &Vec::from_iter(answer.values.iter().map(String::as_str)));
            assert_eq!(outcome, if answer.is_right { Outcome::Right } else { Outcome::Wrong }, "{}", question.prompt);
            assert!(reason == answer.reason && reason.len() > 10);
        }
        assert_eq!(question.otherwise.is_empty(), question.form == Form::Choice);
    }
}

#[test]
fn words_are_found_in_any_order_and_as_people_type_them() {
    let question = &questions(&COURSES[0])[0];
    for typed in [&["111, 101 and 110."][..], &[" 110", "110", "011", "101;111"]] {
        assert_eq!(outcome(question, typed).0, Outcome::Right);
    }
    assert_eq!(outcome(question, &["110", "110"]), (Outcome::Partly, "Find 2 more.".into()));
    assert_eq!(outcome(question, &["101 011 110 111"]), (Outcome::Wrong, question.otherwise.clone()));
    for typed in ["", "1010", "12", "<b>"] {
        assert_eq!(outcome(question, &[typed]), (Outcome::Unread, "A word here has 3 digits, each 0 or 1.".into()));
    }
}

#[test]
fn a_term_is_a_whole_word_and_is_marked_once() {
    let spellings = [("maximal unmarked", 0), ("unmarked", 1), ("marked", 2), ("Gold", 3), ("gold", 4)];
    let text = "Marked, maximal unmarked, remarked, marked, golds, golden, Gold, unmarked";
    let pieces = terms::split(text, &spellings, &mut Vec::new());
    assert_eq!(pieces.iter().map(|piece| piece.0).collect::<String>(), text);
    let found: Vec<_> = pieces.into_iter().filter_map(|(text, entry)| Some((text, entry?))).collect();
    assert_eq!(found, [("Marked", 2), ("maximal unmarked", 0), ("golds", 4), ("Gold", 3), ("unmarked", 1)]);
}

/// The address, and the scenario as it is on the screen.
fn screen(page: &Page) -> (String, String) {
    let slide = page.0.on_stage();
    (page.link(), slide.link_as_shown().fragment())
}

/// Clicks forward until nothing changes, or `most` times, and then back. Returns the screens on the way.
fn there_and_back(mut page: Page, most: usize) -> Vec<(String, String)> {
    let mut screens = vec![screen(&page)];
    while screens.len() <= most {
        page.click(Way::Forward);
        if screens.last() == Some(&screen(&page)) {
            break;
        }
        screens.push(screen(&page));
    }
    for earlier in screens.iter().rev().skip(1) {
        page.click(Way::Backward);
        assert_eq!(screen(&page), *earlier);
    }
    screens
}

#[test]
fn the_clicker_goes_through_every_course_and_page_up_undoes_each_press() {
    let screens = there_and_back(Page::open("#/lesson?present=1&v=1"), 1000);
    assert_eq!(screens.len(), COURSES.iter().flat_map(Course::links).count());
    assert_eq!(screens.last().unwrap().0, "#/lesson?id=feedback&slide=exercises&present=1&v=1");
}

#[test]
fn page_up_undoes_reveals_in_a_room_and_on_a_lecturers_own_slides() {
    let covered = "/generate?n=3&language=x1&at=1&hide=language.output.verdict&v=1";
    let slides =
        [covered, "/agnostic", "/limit?collection=all&hide=output&until=2&v=1", "/solve", "/board?example=best-4&v=1"];
    let keys = slides.iter().zip(1..).map(|(link, number)| {
        format!("scenario{number}={}&", form_urlencoded::byte_serialize(link.as_bytes()).collect::<String>())
    });
    let lesson = format!("#/lesson?{}v=1", keys.collect::<String>());
    for clock in [FAST, SLOW] {
        assert_eq!(there_and_back(Page::open_with(clock, covered), 100).len(), 11);
        let screens = there_and_back(Page::open_with(clock, &lesson), 100);
        assert_eq!(screens.iter().filter(|screen| screen.0.contains("&at=1&")).count(), 4);
        assert!(screens.last().unwrap().0.contains("&at=4&"));
    }
}

#[test]
fn turning_back_finds_what_was_played_on_the_slide() {
    let mut page = Page::open("#/lesson?id=game&slide=exercises&v=1");
    page.click(Way::Backward);
    page.click(Way::Forward);
    page.0.apply(Action::Slide(Input::Command(Command::Seek(3))));
    let played = screen(&page);
    page.click(Way::Backward);
    page.click(Way::Forward);
    assert_eq!(screen(&page), played);
    page.0.apply(Action::ResetSlide);
    assert_eq!(page.0.on_stage().at(), 0);
}

#[test]
fn a_slide_opens_by_its_name_or_by_its_released_number() {
    for (course, slides) in COURSES.iter().zip([7, 7, 8, 7, 7, 7, 9]) {
        let mut numbers: Vec<u32> = course.slides.iter().filter_map(|slide| slide.number).collect();
        numbers.sort_unstable();
        assert_eq!(numbers, Vec::from_iter(1..=slides), "{}", course.id);
        assert_eq!(course.slides[0].number, Some(1));
    }
    assert_eq!(rewritten("#/lesson?id=monotone&slide=6&v=1"), "#/lesson?id=monotone&slide=theorem-5&v=1");
    assert_eq!(
        rewritten("#/lesson?id=Monotone&slide=CLAIM-1&step=9&v=1"),
        "#/lesson?id=monotone&slide=claim-1&step=3&v=1"
    );
    assert!(refusal("#/lesson?id=game&slide=99&v=1").contains("from 1 to 7"));
    assert!(refusal("#/lesson?id=game&slide=claim-1&v=1").contains("definition-2"));

    let mut page = Page::open("#/lesson?id=monotone&slide=claim-1&step=2&v=1");
    page.command(Command::Find(Landmark::Slide(Way::Backward)));
    assert_eq!(page.link(), "#/lesson?id=monotone&slide=best-guess&v=1");
}

#[test]
fn the_front_door_has_the_colours_of_the_palette() {
    let palette = unseen::figure::style::stylesheet();
    let door = std::fs::read_to_string("static/css/door.css").unwrap();
    let themes = door.lines().filter(|line| line.contains(":root:not([data-theme])"));
    for (own, whole) in themes.zip(palette.split('}')) {
        let colours: Vec<String> =
            own.split(['{', ';']).filter(|part| part.contains("--")).map(|part| part.replace(' ', "")).collect();
        assert!(colours.len() > 5 && colours.iter().all(|colour| whole.contains(colour)), "{own}");
    }
}
