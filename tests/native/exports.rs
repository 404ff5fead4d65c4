//! Files, as far as they can be judged without the programs that open them.

use unseen::{
    export,
    scenario::{Export, Format},
};

use crate::{page::Page, support::examples};

fn file(link: &str, format: Format) -> String {
    export::file(&Export::new(link, format)).unwrap_or_else(|error| panic!("{link}: {error}"))
}

/// The sentence under each overlay.
fn captions(frame: &str) -> Vec<&str> {
    frame.lines().filter(|line| line.starts_with("\\parbox")).collect()
}

#[test]
fn no_frame_tells_its_audience_what_to_click() {
    let small = examples().filter(|link| {
        !["million", "sixty-four", "threshold", "race", "spiteful"].iter().any(|name| link.contains(name))
    });
    let others = ["#/solve?example=parities&view=duel&v=1", "#/agnostic?example=noisy&at=0&v=1"].map(String::from);
    for link in small.chain(others) {
        let frame = file(&link, Format::Beamer);
        assert!(frame.contains("\\begin{frame}[fragile]") && !captions(&frame).is_empty(), "{link}");
        for prompt in ["click", "tap ", "press ", "go back", "undo", "step draws"] {
            assert!(
                captions(&frame).iter().all(|caption| !caption.to_lowercase().contains(prompt)),
                "{link}: {prompt}"
            );
        }
    }

    let link = "#/solve?n=2&family=x1;x2&v=1";
    let mut page = Page::open(link);
    page.study();
    let export = Export { findings: page.session().findings().clone(), ..Export::new(link, Format::Beamer) };
    let frame = export::file(&export).unwrap();
    assert!(page.sentence().contains("Click") && frame.contains("The optimum is") && !frame.contains("Click"));
}

#[test]
fn the_duels_frame_asks_without_answering() {
    let mut page = Page::open("#/solve?n=2&family=x1;x2;x1+xor+x2&v=1");
    page.study();
    // The worst cases are on the screen, and the duel is exported.
    let export = Export { findings: page.session().findings().clone(), ..Export::new(&page.link(), Format::Beamer) };
    let frame = export::file(&export.of(unseen::rooms::solve::views::DUEL)).unwrap();
    assert!(page.sentence().starts_with("The optimum is"));
    assert!(frame.contains("Your move.") && !frame.contains("optimum"), "{:?}", captions(&frame));
}

#[test]
fn a_frame_has_an_overlay_for_each_moment() {
    let frame = file("#/generate?n=3&language=x1&at=2&v=1", Format::Beamer);
    let captions = captions(&frame);
    assert_eq!(captions.len(), 5);
    assert!(captions[0].contains("Nothing is printed yet") && captions[4].contains("Game over."));
}

#[test]
fn a_picture_as_wide_as_the_line_is_not_indented() {
    let picture = file("#/generate?example=monotone&v=1", Format::Tikz);
    let first = picture.lines().find(|line| !line.starts_with('%')).unwrap();
    assert!(first.starts_with("\\noindent\\resizebox{\\linewidth}"), "{first}");
}

#[test]
fn no_cell_is_longer_than_a_spreadsheet_keeps() {
    let link_cell = |length: usize| {
        let link = format!("#/generate?n=2&language=x1{}&v=1", "+".repeat(length - 30));
        assert_eq!(link.len(), length);
        let table = file(&link, Format::Csv);
        let cell = table.lines().nth(1).unwrap().splitn(6, ',').last().unwrap();
        (cell == link, cell.starts_with("Too long"))
    };
    assert_eq!([32_766, 32_768].map(link_cell), [(true, false), (false, true)]);
}
