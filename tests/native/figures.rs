//! Figures through the SVG writer, and what must hold of all of them.

use unseen::{
    engine::analysis::survey::Survey,
    export,
    figure::{
        Figure, Focus, Size,
        write::{svg, tex},
    },
    link::{Display, View},
    rooms::{agnostic, board, feedback, generate, limit, solve},
    scenario::{Export, Findings, Format, Packed, Scene, Timer},
};

use crate::{
    page::Page,
    support::{SIZE, all_views, examples, prepared, scene},
};

fn drawn(scene: &dyn Scene, view: View, size: Size) -> String {
    svg::document(&scene.draw(view, size, &Focus::default()), view.title, "", "")
}

/// To accept a change, look at the new SVG and run with INSTA_UPDATE=always.
#[test]
fn snapshots() {
    for (link, view) in [
        ("generate?example=monotone", generate::views::LATTICE),
        ("generate?example=monotone", generate::views::BOARD),
        ("generate?example=monotone", generate::views::MISTAKES),
        ("generate?example=conjunction", generate::views::PATTERN),
        ("generate?example=parity", generate::views::BASIS),
        ("generate?n=7&language=x1+or+x2&at=20", generate::views::HASSE),
        ("generate?n=8&language=x1+or+x2&at=20", generate::views::LAYERS),
        ("board?example=best-4&at=5", board::views::COINS),
        ("board?example=best-4&at=5", board::views::PROOF),
        ("board?example=best-4&at=5", board::views::GOLD),
    ] {
        insta::assert_snapshot!(view.name, drawn(&*scene(&format!("#/{link}&v=1")), view, SIZE));
    }
}

/// The snapshots show these alone, so that a new generator changes none.
const RELEASED: [&str; 8] = ["monotone", "conjunction", "parity", "affine", "stubborn", "weights", "optimal", "random"];

#[test]
fn snapshots_of_the_solver() {
    let mut page = Page::open("#/solve?n=3&family=parities&outputs=000.011&v=1");
    page.study();
    let mut surveys: Vec<Survey> =
        page.session().findings().0.iter().flatten().flat_map(Packed::get::<Vec<_>>).collect();
    for survey in &mut surveys {
        survey.cases.retain(|case| RELEASED.contains(&case.kind().name));
    }
    assert!(surveys.len() > 1 && surveys[0].cases.len() == 7);

    let scene = page
        .session()
        .scenario()
        .scene((&Display::default()).into(), &Findings(vec![Some(Packed::new(&surveys))]))
        .figures();
    for &view in solve::views::ALL {
        insta::assert_snapshot!(format!("solve-{}", view.name), drawn(&*scene, view, SIZE));
    }
}

#[test]
fn snapshots_of_the_number_rooms() {
    use agnostic::views::{CONDITIONS, DRIFT, ERROR, SAMPLE, TAIL, WRONG};
    for (name, link, views) in [
        ("limit", "limit?example=multiples", limit::views::ALL),
        (
            "online",
            "feedback?example=conjunctions&words=000.011",
            &[feedback::views::ONLINE, feedback::views::STANDING, feedback::views::HALVING],
        ),
        (
            "pac",
            "feedback?n=3&family=monotone&language=x1&draws=3&view=pac",
            &[feedback::views::PAC, feedback::views::RISK],
        ),
        ("theorem-5", "generate?language=x1&view=tightness", &[unseen::rooms::generate::views::TIGHTNESS]),
        ("identify", "agnostic?example=settles&sizes=1.10.100.1000&trials=200", &[SAMPLE, ERROR, WRONG, CONDITIONS]),
        ("generate", "agnostic?example=witness&sizes=1.10.100&trials=200", &[SAMPLE, TAIL]),
        ("odds", "agnostic?example=theorem-2.2&sizes=1&trials=1", &[agnostic::views::WHY]),
        ("blocks", "agnostic?example=theorem-2.3&sizes=1&trials=1&at=8", &[agnostic::views::WHY]),
        ("labels", "agnostic?example=theorem-3.1&sizes=1&trials=1", &[agnostic::views::WHY]),
        ("shared", "agnostic?example=three-shared&sizes=1&trials=1", &[agnostic::views::WHY]),
        ("appendix", "agnostic?example=appendix-a", &[DRIFT]),
    ] {
        let mut page = Page::open(&format!("#/{link}&v=1"));
        page.study();
        for &view in views {
            insta::assert_snapshot!(format!("{name}-{}", view.name), drawn(&*page.scene(), view, SIZE));
        }
    }
}

#[test]
fn every_example_draws_every_view_at_any_size_with_a_text_equivalent() {
    for link in examples() {
        let mut scenario = prepared(&link);
        for moment in [0, scenario.at(), scenario.moments().last.min(5000)] {
            scenario.seek(moment);
            scenario.reach(Timer::ENDLESS).unwrap();
            let scene = scenario.scene((&Display::default()).into(), &Findings::default()).figures();
            for (view, (width, height)) in all_views(&*scene)
                .into_iter()
                .flat_map(|v| [(v, (40.0, 40.0)), (v, (330.0, 200.0)), (v, (900.0, 500.0))])
            {
                let figure: Figure = scene.draw(view, Size { width, height }, &Focus::default());
                let mut keys: Vec<&String> = figure.marks.iter().map(|mark| &mark.key).collect();
                keys.sort();
                assert!(keys.windows(2).all(|pair| pair[0] != pair[1]), "{link} {view:?}: a key twice");
                assert!(!figure.description.is_empty(), "{link} {view:?} at {moment}");
            }
        }
    }
}

/// All that the page would show or say.
fn everything(link: &str) -> String {
    let scene = scene(link);
    let labels = |view| {
        scene.draw(view, SIZE, &Focus::default()).marks.into_iter().filter_map(|mark| mark.label).collect::<String>()
    };
    let each =
        all_views(&*scene).into_iter().map(|view| drawn(&*scene, view, SIZE) + &scene.note(view, 80) + &labels(view));
    each.collect::<String>() + &scene.narration().plain()
}

#[test]
fn a_covered_language_or_verdict_changes_nothing_that_is_shown() {
    for generator in ["monotone", "conjunction", "affine"] {
        let shown = |language: &str, hide: &str| {
            everything(&format!("#/generate?n=3&language={language}&generator={generator}&words=111&hide={hide}&v=1"))
        };
        // The verdicts at moment 0 agree, and those at moment 1 do not.
        let (a, b) = if generator == "monotone" { ("x1", "x2") } else { ("words(111,000,001)", "true") };
        assert_eq!(shown(a, "language.verdict"), shown(b, "language.verdict"));
        assert_ne!(shown(a, "verdict"), shown(b, "verdict"));
    }
}

#[test]
fn a_covered_output_is_in_no_figure() {
    let shown =
        |generator: &str| everything(&format!("#/generate?n=4&language=x1&generator={generator}&at=1&hide=output&v=1"));
    assert!(!shown("monotone").contains("output:") && !shown("monotone").contains('→'));
    assert!(!shown("conjunction").contains("output:") && !shown("parity").contains("= output"));
}

#[test]
fn the_number_rooms_keep_their_covers_and_name_an_impossible_sample() {
    let shown = |query: &str| everything(&format!("#/agnostic?{query}&v=1"));
    let pointers = |hide: &str| {
        scene(&format!("#/agnostic?example=witness&sample=1.2.4&hide={hide}&v=1"))
            .draw(agnostic::views::SAMPLE, SIZE, &Focus::default())
            .description
    };
    assert!(pointers("").contains("3 stuck") && !pointers("language").contains("stuck"));
    assert!(
        shown("example=appendix-a").contains("best: 7") && !shown("example=appendix-a&hide=output").contains("best: ")
    );
    assert!(shown("example=witness&sample=2.3").contains("3 has probability 0"));
    assert!(!everything("#/limit?example=multiples&hide=output&v=1").contains("unchanged since"));
}

#[test]
fn a_language_outside_the_class_is_given_a_true_reason() {
    let sentence = |query: &str| scene(&format!("#/generate?{query}&v=1")).narration().plain();
    let affine = sentence("n=4&language=not+x1+or+not+x2&generator=affine&at=3");
    assert!(affine.ends_with("L is not affine: it has 0000, 1000 and 0100 but not their sum 1100."), "{affine}");

    // The pattern on the screen is the generator's, 0111, which the missing word need not fit.
    let conjunction = sentence("n=4&language=x1+xor+x2+%3D+1&generator=conjunction&at=1");
    let reason = "it lacks 0000, although each of those bits occurs at its place in some word of L.";
    assert!(conjunction.ends_with(reason) && !conjunction.contains("fits its pattern"), "{conjunction}");
}

#[test]
fn a_table_without_rows_has_the_summary() {
    let file = export::file(&Export::new("#/board?v=1&zeros=1", Format::Csv)).unwrap();
    assert_eq!(file, "steps,board,highest,gold,link\n0,[0],0,0,#/board?v=1&zeros=1\n");
}

#[test]
fn users_text_stays_text() {
    let url = "https://example.org/\"><script>&$%\\/#/generate?language=%24x_%7B1%7D%5Clor+x2%24&v=1";
    let file = |format| export::file(&Export::new(url, format).of(generate::views::LATTICE)).unwrap();
    assert!(!file(Format::Svg).contains("<script"));
    assert!(file(Format::Tikz).lines().all(|line| !line.contains("script>") || line.starts_with('%')));
    assert!(file(Format::Csv).starts_with("i,printed,output,crucial,mistake,link\n0,,0b11,true,false,\"https://"));
    assert_eq!(tex::escape("=50% of $x_1$ \\a{#}"), r"=50\% of \$x\_1\$ ${\backslash}$a\{\#\}");
}
