//! The lower bounds' figures and their game, and what the Agnostic room's charts say.

use unseen::{
    Link, Word,
    engine::countable::agnostic::Task,
    figure::{Figure, Focus, Shape, Thing},
    link::View,
    rooms::agnostic::{Edit, views},
};

use crate::{page::Page, support::*};

fn studied(query: &str) -> Page {
    let mut page = Page::open(&format!("#/agnostic?{query}&v=1"));
    page.study();
    page
}

fn drawn(page: &Page, view: View, pointed: Option<Thing>) -> Figure {
    page.scene().draw(view, SIZE, &Focus { pointed, ..Focus::default() })
}

pub fn texts(figure: &Figure) -> String {
    let parts = figure.marks.iter().flat_map(|mark| &mark.parts);
    let texts = parts.filter_map(|part| if let Shape::Text { text, .. } = &part.shape { Some(&**text) } else { None });
    Vec::from_iter(texts).join("|")
}

#[test]
fn each_sentence_gives_its_floor() {
    for (query, floor) in [
        ("construction=2.2&at=1", "0.125"),
        ("construction=2.2&at=3", "0.0781"),
        ("construction=2.3&at=16", "0.149"),
        ("construction=3.1&labels=3", "1 − 1/3 = 0.667"),
        ("construction=3.4&at=3", "0.0625"),
    ] {
        let sentence = Page::open(&format!("#/agnostic?{query}&v=1")).sentence();
        assert!(sentence.contains(floor), "{sentence}");
    }
    for example in ["disjoint", "three-shared"] {
        let page = Page::open(&format!("#/agnostic?example={example}&v=1"));
        assert!(texts(&drawn(&page, views::WHY, None)).contains("fits both laws"));
    }
    let conditions = drawn(&studied("construction=2.2&trials=1"), views::CONDITIONS, None).description;
    assert!(
        conditions.contains("law A: The infimum, 0.25, is attained: i* = 1")
            && conditions.contains("law B: The infimum, 0.25, is attained: i* = 2")
    );
}

/// Whether each of the guesses on offer is right, for one deal.
fn verdicts(query: &str, seed: u64) -> (Page, Vec<bool>) {
    let mut page = Page::open(&format!("#/agnostic?{query}&v=1"));
    page.edit(Edit::BeTheAlgorithm(seed));
    let verdict = |thing| {
        let Thing::Word(Word(number)) = thing else { panic!() };
        let mut page = page.clone();
        page.edit(Edit::Guess(number));
        page.sentence().contains("You were right.")
    };
    let verdicts = drawn(&page, views::WHY, None).marks.iter().filter_map(|mark| mark.thing).map(verdict).collect();
    (page, verdicts)
}

#[test]
fn a_fixed_guess_fails_as_often_as_the_floor_says_and_nothing_shows_the_answer() {
    for (query, right) in [
        ("construction=2.2", 100),
        ("construction=2.3", 100),
        ("construction=3.1&labels=4", 50),
        ("construction=3.4&shared=2", 100),
    ] {
        let deals: Vec<_> = (0..200).map(|seed| verdicts(query, seed)).collect();
        assert!(deals.iter().all(|(_, verdicts)| verdicts.contains(&true) && verdicts.contains(&false)));
        let wins = deals.iter().filter(|(_, verdicts)| verdicts[0]).count();
        assert!(wins.abs_diff(right) < 25, "{query}: {wins}");

        // Two deals with one sample and different answers look the same.
        let other = deals.iter().find(|deal| deal.1[0] != deals[0].1[0]).unwrap();
        let [first, second] = [&deals[0], other].map(|(page, _)| {
            let mut page = page.clone();
            page.command(unseen::scenario::Command::Seek(0));
            page.everything()
        });
        assert!(first == second, "{query}");
    }
}

#[test]
fn a_sample_of_pairs_is_read_as_it_is_shown() {
    let mut page = Page::open("#/agnostic?construction=3.1&labels=3&v=1");
    for typed in ["(3, 2) (1, 1)", "(3,2),(1,1)", "3,2 1,1", " (3, 2); (1, 1) "] {
        page.fill("sample", typed);
        assert_eq!((page.key("sample"), page.problem()), ("8.1".into(), None), "{typed}");
        assert_eq!(page.scene().inspect(views::SAMPLE, Thing::Word(Word(8))).unwrap()[..20], *"(3, 2): drawn 1 time");
    }
    for typed in ["3 2", "(3, 4)", "(0, 1)", "(3, 2) 5"] {
        page.fill("sample", typed);
        assert!(page.problem().unwrap().contains("a point with its label"), "{typed}");
    }
    let spec = |sample| Link::parse(&format!("#/agnostic?construction=2.3&sample={sample}&v=1")).unwrap().spec;
    assert_eq!(spec("(1, 0) (2, -)"), spec("1.6"));
}

#[test]
fn no_point_of_a_later_block_gets_a_column() {
    for at in 200..255 {
        let page = Page::open(&format!("#/agnostic?example=theorem-2.3-log&at={at}&v=1"));
        assert!(drawn(&page, views::SAMPLE, None).columns.unwrap().numbers.iter().all(|&number| number < 30_000));
    }
}

#[test]
fn pointing_at_a_size_gives_all_its_values_in_every_tab() {
    let page = studied("example=witness&trials=500");
    for view in [views::ERROR, views::TAIL, views::CURVES] {
        let said = texts(&drawn(&page, view, Some(Thing::Moment(10))));
        assert!(said.contains("witness: exactly 0.0563|sampled 0.0") && said.contains("|bound 0.0563"), "{said}");
    }
    assert!(
        texts(&drawn(&studied("construction=2.2&trials=9"), views::ERROR, Some(Thing::Moment(1))))
            .contains("floor 0.125")
    );
    assert!(texts(&drawn(&studied("example=theorem-2.3&trials=9"), views::ERROR, None)).contains("R(n)|R(n)/8"));
}

#[test]
fn a_chart_says_why_a_line_is_missing_and_a_lone_value_has_a_dot() {
    let description = |query| drawn(&studied(query), views::ERROR, None).description;
    assert!(description("example=settles&trials=9").contains("on: its sum is too long."));
    assert!(description("collection=all&distribution=point(1)&trials=9").contains("margin is exactly 0 at these n."));
    let lone = drawn(&studied("example=witness&sizes=5000&trials=9"), views::ERROR, None);
    let plot = lone.marks.iter().find(|mark| mark.key == "plot").unwrap();
    assert!(plot.parts.iter().any(|part| matches!(part.shape, Shape::Ellipse { .. })));
}

#[test]
fn generating_on_a_finite_language_is_refused_once_and_for_all() {
    let mut page = Page::open("#/agnostic?collection={3};all&distribution=point(1)&v=1");
    page.edit(Edit::Task(Task::Generate));
    assert!(page.problem().unwrap().contains("Language 1 is finite"));
    page.fill("collection", "from(3); all");
    assert_eq!((page.key("task"), page.problem()), (String::new(), None));
}
