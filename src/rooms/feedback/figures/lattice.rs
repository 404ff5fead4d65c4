//! Every word, with its label once that has been told, and the vote on it.

use crate::{
    engine::{cube::Word, feedback::has},
    figure::{
        Anchor, Figure, Mark, Path, Rect, Role, Size, Thing,
        lattice::Layout,
        legend::{Legend, Swatch},
    },
    rooms::feedback::FeedbackScene,
};

pub fn draw(scene: &FeedbackScene, size: Size, pointed: Option<Word>) -> Figure {
    let cube = scene.cube();
    let labelled = scene.labelled();
    let guess = scene.ready.languages[scene.guess()];
    let is_wrong = |word: Word| match scene.is_pac {
        true => has(guess ^ scene.target(), word),
        false => scene.rounds.iter().any(|round| round.word == word && round.is_mistake()),
    };

    let mut key = vec![(Swatch::Pill(Role::Unmarked), "in L"), (Swatch::Box(Role::Outside), "outside L")];
    if labelled.iter().any(|&word| has(scene.target(), word)) {
        key.push((Swatch::Pill(Role::Marked), if scene.is_pac { "drawn, in L" } else { "asked, in L" }));
    }
    if labelled.iter().any(|&word| !has(scene.target(), word)) {
        key.push((Swatch::Box(Role::TextFill), if scene.is_pac { "drawn, outside" } else { "asked, outside" }));
    }
    if cube.words().any(is_wrong) {
        key.push((Swatch::Pill(Role::BadRing), if scene.is_pac { "the first fit is wrong" } else { "mistake" }));
    }
    if !scene.is_pac {
        key.push((Swatch::Line(Role::HeavyLine), "share of the vote for “in L”"));
    }
    let legend = Legend::new(key, size);
    let layout = Layout::new(cube, legend.rest());

    let mut figure = Figure::new(size, format!("{} words, {} of them labelled.", cube.size(), labelled.len()));
    let mut words: Vec<Word> = cube.words().rev().collect();
    words.sort_by_key(|word| word.0.count_zeros());
    for word in words {
        let place = layout.frame(word);
        let frame = Rect::around((0.0, 0.0), place.width, place.height);
        let is_in = has(scene.target(), word);
        let is_told = labelled.contains(&word);
        let shape = |frame: Rect| frame.rounded(if is_in { frame.height / 2.0 } else { 3.0 });
        let (fill, ink) = match (is_told, is_in) {
            (true, true) => (Role::Marked, Role::CodeReversed),
            (true, false) => (Role::TextFill, Role::CodeReversed),
            (false, true) => (Role::Unmarked, Role::Code),
            (false, false) => (Role::Outside, Role::CodeMuted),
        };
        let name = cube.show(word);
        let label = (!scene.is_pac).then(|| scene.describe(word));
        let mut mark = Mark { at: place.centre(), thing: Some(Thing::Word(word)), label, ..Mark::new(&name) };
        mark.add(shape(frame), fill);
        mark.text((0.0, 0.0), layout.type_size, Anchor::Middle, &name, ink);
        if !scene.is_pac && !is_told {
            vote(&mut mark, frame, scene.in_favour(word) as f32 / scene.standing.len() as f32);
        }
        if pointed == Some(word) || is_wrong(word) {
            mark.add(shape(frame.grown(3.5)), if pointed == Some(word) { Role::Pointed } else { Role::BadRing });
        }
        let kinds = [("told", is_told), ("wrong", is_wrong(word))].into_iter().filter(|(_, holds)| *holds);
        mark.spot(frame, kinds.map(|(kind, _)| kind).chain([&*name]));
        figure.marks.push(mark);
    }
    legend.draw(&mut figure);
    figure
}

/// A bar under a word, with a notch at the half that decides.
fn vote(mark: &mut Mark, word: Rect, share: f32) {
    let bar = Rect::new(word.x, word.bottom() + 0.12 * word.height, word.width, 0.16 * word.height);
    mark.add(bar, Role::MistFill);
    mark.add(Rect { width: share * bar.width, ..bar }, Role::GoldFill);
    mark.add(Path::through([(0.0, bar.y - 1.0), (0.0, bar.bottom() + 1.0)]), Role::TextLine);
}
