//! What each word of the cube is at the moment shown, and how a labelled word is drawn.

use std::cell::OnceCell;

use super::{
    super::seen::{MarkedSoFar, Said, Seen},
    MAX_LABELLED_LENGTH,
};
use crate::{
    engine::{
        cube::{Cube, Word},
        generation::{Knowledge, generators::Stack},
        language::Witness,
    },
    figure::{
        Anchor, Mark, Path, Point, Rect, Role, Shape, Thing,
        legend::{Swatch, tick_badge},
        text_width,
    },
    link::Detail,
    scenario::short_word,
    text::{counted, grouped},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Marked,
    Unmarked,
    Outside,
    Maxterm,
    /// Unmarked, with the language covered.
    Unknown,
}

impl State {
    pub fn name(self) -> &'static str {
        ["marked", "unmarked, in L", "outside L", "maxterm", "unmarked"][self as usize]
    }

    fn role(self) -> Role {
        [Role::Marked, Role::Unmarked, Role::Outside, Role::Maxterm, Role::Unknown][self as usize]
    }

    /// Words of L are round; the others are square.
    fn is_round(self) -> bool {
        matches!(self, State::Marked | State::Unmarked)
    }

    /// As a cell too small for an outline. The shades differ in lightness as well as hue.
    pub fn shade(self) -> Role {
        [Role::AccentFill, Role::WashFill, Role::MistFill, Role::TextFill, Role::MistFill][self as usize]
    }
}

pub struct Words<'a> {
    pub seen: &'a Seen,
    pub cube: Cube,
    pub marked: MarkedSoFar<'a>,
    /// Each word's shade as a cell, once a figure has needed them.
    pub shades: &'a OnceCell<Vec<Role>>,
}

impl<'a> Words<'a> {
    pub fn new(seen: &'a Seen, shades: &'a OnceCell<Vec<Role>>) -> Self {
        Words { seen, cube: seen.cube, marked: seen.marked(), shades }
    }

    pub fn printed_at(&self, word: Word) -> Option<u32> {
        self.marked.when(word)
    }

    pub fn state(&self, word: Word) -> State {
        match self.seen.language() {
            _ if self.printed_at(word).is_some() => State::Marked,
            None => State::Unknown,
            Some(language) if language.contains(word) => State::Unmarked,
            Some(language) if self.seen.shows(Detail::Maxterms) && language.is_maxterm(word) => State::Maxterm,
            Some(_) => State::Outside,
        }
    }

    /// The states that can occur, for a legend.
    pub fn states(&self) -> Vec<State> {
        let Some(language) = self.seen.language() else { return vec![State::Marked, State::Unknown] };
        let mut states = vec![State::Marked, State::Unmarked, State::Outside];
        if self.seen.shows(Detail::Maxterms) && language.classes().maxterms.is_ok_and(|count| count > 0) {
            states.push(State::Maxterm);
        }
        states
    }

    pub fn swatches(&self) -> Vec<(Swatch, &'static str)> {
        let swatch = |state: State| if state.is_round() { Swatch::Pill } else { Swatch::Box }(state.role());
        self.states().into_iter().map(|state| (swatch(state), state.name())).collect()
    }

    /// The maximal unmarked words, where the generator keeps them.
    pub fn stacks(&self) -> Option<impl Iterator<Item = &'a Stack> + use<'a>> {
        match &self.seen.knowledge {
            Knowledge::Stacks(stacks) if self.seen.shows(Detail::Counts) => {
                Some(stacks.listed.iter().filter(|stack| !stack.doomed))
            }
            _ => None,
        }
    }

    /// Whether `word` is unmarked, and all that lies directly above it is marked.
    fn is_maximal(&self, word: Word) -> bool {
        self.printed_at(word).is_none() && self.cube.covers(word).all(|cover| self.printed_at(cover).is_some())
    }

    /// How often a maximal unmarked word has been used.
    fn count(&self, word: Word) -> Option<u32> {
        self.stacks().filter(|_| self.is_maximal(word))?.find(|stack| stack.word == word).map(|stack| stack.height)
    }

    /// Only on a cube small enough to label: it reads every marked word.
    fn is_safe(&self, word: Word) -> bool {
        self.seen.output.is_some()
            && self.cube.n() <= MAX_LABELLED_LENGTH
            && self.printed_at(word).is_none()
            && self.seen.knowledge.guarantees(word, self.marked.words())
    }

    fn has_tick(&self, word: Word) -> bool {
        self.seen.shows(Detail::Safe) && self.is_safe(word)
    }

    /// The names by which a link can light `word` up.
    fn names(&self, word: Word) -> Vec<String> {
        let state = self.state(word);
        let kinds = [
            ("marked", state == State::Marked),
            ("unseen", state == State::Unmarked),
            ("outside", matches!(state, State::Outside | State::Maxterm)),
            ("maxterms", state == State::Maxterm),
            ("maximal", self.is_maximal(word)),
            ("safe", self.is_safe(word)),
            ("printed", self.marked.printed(self.seen.index) == Some(word)),
            ("output", self.seen.output.is_some_and(|output| output.word == word)),
        ];
        let kinds = kinds.into_iter().filter(|(_, holds)| *holds).map(|(name, _)| name.into());
        kinds.chain([self.cube.show(word)]).collect()
    }

    /// The marked words that make the output safe.
    pub fn support(&self) -> &[Word] {
        if self.seen.shows(Detail::Safe) { self.seen.knowledge.support() } else { &[] }
    }

    /// The words that show L to be outside the generator's class.
    pub fn witnesses(&self) -> Vec<Word> {
        match self.seen.target.as_ref().and_then(|target| target.witness) {
            None => vec![],
            Some(Witness::Gap(word)) => vec![word],
            Some(Witness::NoZero) => vec![Word(0)],
            Some(Witness::Pair([a, b])) => vec![a, b, Word(a.0 ^ b.0)],
            Some(Witness::Sum([a, b, c])) => vec![a, b, c, Word(a.0 ^ b.0 ^ c.0)],
            Some(Witness::Above { inside, outside }) => vec![inside, outside],
        }
    }

    /// The word first, then all that is drawn of it.
    pub fn label(&self, word: Word, short: bool) -> String {
        let mut facts = vec![if short { short_word(self.cube, word) } else { self.cube.show(word) }];
        facts.push(self.state(word).name().into());
        facts.extend(self.printed_at(word).map(|moment| format!("word number {}", grouped(moment))));
        facts.extend(self.has_tick(word).then(|| "safe".into()));
        facts.extend(self.count(word).map(|count| format!("maximal, used {}", counted(count, "time"))));
        facts.extend(self.seen.output.filter(|output| output.word == word).map(|output| self.verdict(output).0.into()));
        facts.join(", ")
    }

    /// Its text, and the roles of its tag and its ring.
    fn verdict(&self, output: Said) -> (&'static str, Role, Role) {
        match output.mistake {
            None => ("output", Role::TextFill, Role::PlainRing),
            Some(true) => ("output: mistake", Role::BadFill, Role::BadRing),
            Some(false) => ("output: correct", Role::GoodFill, Role::GoodRing),
        }
    }

    /// The whole cube in a sentence.
    pub fn description(&self) -> String {
        let output = self.seen.output.map(|output| format!(" {}.", self.label(output.word, false)));
        let all = counted(self.cube.size(), "word");
        let marked = grouped(self.seen.index);
        format!("The {all} of length {}, of which {marked} marked.{}", self.cube.n(), output.unwrap_or_default())
    }

    /// A word as a button that fills `frame`, showing `text` at `size`.
    pub fn button(&self, word: Word, frame: Rect, text: String, size: f32) -> Mark {
        let state = self.state(word);
        let body = Rect::around((0.0, 0.0), frame.width, frame.height);
        let thing = Some(Thing::Word(word));
        let label = Some(self.label(word, false));
        let mut mark = Mark { at: frame.centre(), thing, label, ..Mark::new(self.cube.show(word)) };
        mark.add(body.rounded(corner(state, body)), state.role());
        mark.spot(body, self.names(word));
        let ink = match state {
            State::Marked => Role::CodeReversed,
            State::Outside => Role::CodeMuted,
            _ => Role::Code,
        };
        mark.text((0.0, 0.0), size, Anchor::Middle, text, ink);
        mark
    }

    /// What is pinned to a word's corners: when it was printed, how often it was used, whether it is safe.
    pub fn badges(&self, mark: &mut Mark, word: Word, frame: Rect, size: f32) {
        let small = (0.64 * size).max(11.0);
        if let Some(moment) = self.printed_at(word) {
            mark.text((frame.x + 1.0, frame.y - 0.1 * small), small, Anchor::End, moment.to_string(), Role::AccentText);
        }
        let count = self.count(word);
        if let Some(count) = count {
            let centre = (frame.right() - 0.1 * small, frame.y);
            mark.add(Shape::circle(centre, 0.85 * small), Role::GoldSide);
            mark.text(centre, 1.08 * small, Anchor::Middle, count.to_string(), Role::Stamped);
        }
        if self.has_tick(word) && self.seen.output.is_some_and(|output| output.word != word) {
            let x = if count.is_some() { frame.x } else { frame.right() - 0.1 * small };
            tick_badge(mark, Point { x, y: frame.y + 1.0 }, 0.65 * small);
        }
    }

    /// A ring around `word`, drawn in `frame`.
    pub fn ring(&self, mark: &mut Mark, word: Word, frame: Rect, role: Role) {
        mark.add(frame.grown(4.0).rounded(corner(self.state(word), frame) + 4.0), role);
    }

    /// The ring around the output, and under it a tag with the verdict, kept inside `within`.
    pub fn flag(&self, mark: &mut Mark, output: Said, frame: Rect, size: f32, within: Rect) {
        let (verdict, fill, ring) = self.verdict(output);
        self.ring(mark, output.word, frame, ring);
        let text = verdict.trim_start_matches("output: ");
        let sign = if output.mistake.is_some() { size } else { 0.0 };
        let (width, height) = (text_width(text, size) + sign + 12.0, 1.45 * size);
        let x = (frame.centre().x - width / 2.0).min(within.right() - width).max(within.x);
        let below = frame.bottom() + 4.0 + height <= within.bottom();
        let tag = Rect::new(x, if below { frame.bottom() + 4.0 } else { frame.y - 4.0 - height }, width, height);
        mark.add(tag.rounded(4.0), fill);
        mark.text((tag.centre().x + sign / 2.0, tag.centre().y), size, Anchor::Middle, text, Role::Reversed);
        self.sign(mark, output, Point { x: x + 4.0 + size / 2.0, y: tag.centre().y }, size);
    }

    /// The ring around the output with the verdict on its corner, where a tag would hide a neighbour.
    pub fn stamp(&self, mark: &mut Mark, output: Said, frame: Rect) {
        let (_, fill, ring) = self.verdict(output);
        let corner = Point { x: frame.right() + 2.0, y: frame.bottom() + 1.0 };
        self.ring(mark, output.word, frame, ring);
        mark.add(Shape::circle(corner, 0.42 * frame.height), fill);
        self.sign(mark, output, corner, 0.7 * frame.height);
    }

    fn sign(&self, mark: &mut Mark, output: Said, at: Point, size: f32) {
        let mut path = Path::default();
        match output.mistake {
            None => {}
            Some(true) => path.cross(at, 0.22 * size),
            Some(false) => path.tick(at, 0.3 * size),
        }
        mark.add(path, Role::Sign);
    }
}

fn corner(state: State, frame: Rect) -> f32 {
    if state.is_round() { frame.height / 2.0 } else { 2.5 }
}
