//! What the room's fields, menus and clicks do.

use std::rc::Rc;

use super::{
    exits::{board_link, solver_link},
    spec::{FamilyChoice, Generate},
    worse_order::Found,
};
use crate::{
    engine::{
        code::TEMPLATES,
        cube::{Cube, MAX_LENGTH, Word},
        generation::{ADVERSARIES, AdversaryKind, GeneratorKind, Item, Method, Promise, Refusal, Trait},
        language::{Class, Kind, List, MAX_FORMULA_BYTES, check_typed},
        random::Random,
    },
    link::{LinkError, MAX_LINK_BYTES, Query},
    scenario::{self, Room},
    text::grouped,
};

/// Clicking a language together lists its cube.
pub const MAX_CLICKED_LENGTH: u32 = 14;

#[derive(Clone, Debug)]
pub enum Edit {
    Language(String),
    Length(Option<u32>),
    Family(String),
    Code(String),
    Seed(u64),
    Generator(&'static GeneratorKind),
    Adversary(&'static AdversaryKind),
    /// Adds a rival, or takes it out.
    Race(&'static GeneratorKind),

    /// Prints the word, or outputs it where the user is the generator.
    Play(Word),
    PlayTyped(String),

    /// Adds a word to the language's maxterms or minterms, or takes it out.
    Term(List, Word),
    Draw(Kind),
    ListedLanguage(Cube, Vec<Word>),
    ListedOrder(Cube, Vec<Word>),
    /// What a search on this spec has found.
    WorseOrder(Box<(Generate, Found)>),

    BeTheGenerator,
    /// The same, on a member of the generator's class that is drawn with this seed.
    HiddenMember(u64),
    BeTheAdversary,
    Resign,
    ToTheBoard,
    /// To the worst case of the user's code, on a family that is like this language.
    ToTheSolver,
}

pub type Change<'a> = scenario::Change<'a, Generate>;
type Done = Result<(), LinkError>;

pub fn typed(key: &str, text: &str) -> Result<Edit, LinkError> {
    let mut field = Query::of_field(key, text);
    Ok(match key {
        "n" => Edit::Length(field.number("n", 1..=MAX_LENGTH)?),
        "seed" => Edit::Seed(field.seed()?),
        "family" => Edit::Family(text.into()),
        "code" => Edit::Code(text.into()),
        "adversary" => {
            let kinds = ADVERSARIES.iter().map(|kind| (kind.name, kind));
            Edit::Adversary(field.choice(key, kinds)?.unwrap_or(&ADVERSARIES[0]))
        }
        _ => {
            check_typed(text).map_err(|error| LinkError::in_text(key, text, error))?;
            Edit::Language(text.into())
        }
    })
}

pub fn apply(change: &mut Change, edit: Edit) -> Done {
    if change.look.display.fixes(change.spec.goal)
        && !matches!(edit, Edit::Play(_) | Edit::PlayTyped(_) | Edit::ToTheBoard)
    {
        return Err(LinkError::fixed());
    }
    if let Some(what) = would_tell(change, &edit).filter(|_| is_hidden(change)) {
        return Err(LinkError::new(format!("{what} would give the hidden language away. Reveal it first.")));
    }
    match edit {
        Edit::Language(source) => set_formula(change, &source),
        Edit::Length(length) => set_length(change, length),
        Edit::Family(source) => change.spec.family = Some(FamilyChoice::Given(source.into())),
        Edit::Code(source) => set_code(change, &source),
        Edit::Seed(seed) if seed == change.spec.seed => {}
        Edit::Seed(seed) => change_order(change, |spec| spec.seed = seed),
        Edit::Adversary(kind) if kind == change.spec.adversary => {}
        Edit::Adversary(kind) => change_order(change, |spec| spec.adversary = kind),
        Edit::Generator(kind) => set_generator(change, kind)?,
        Edit::Race(kind) => race(change, kind)?,
        Edit::Play(word) => play(change, word)?,
        Edit::PlayTyped(text) => {
            // A long word may be typed in groups.
            let word = change.spec.cube.parse(&String::from_iter(text.split_whitespace())).map_err(LinkError::new)?;
            play(change, word)?;
        }
        Edit::Term(list, word) => toggle_term(change, list, word)?,
        Edit::Draw(kind) => draw(change, kind)?,
        Edit::ListedLanguage(cube, words) => listed_language(change, cube, &words)?,
        Edit::ListedOrder(cube, words) => listed_order(change, cube, words)?,
        Edit::WorseOrder(result) => worse_order(change, &result.0, &result.1),
        Edit::BeTheGenerator => be_the_generator(change),
        Edit::HiddenMember(seed) => hidden_member(change, seed)?,
        Edit::BeTheAdversary => {
            change.spec.picks = None;
            change.spec.resigned = false;
        }
        Edit::Resign => change.spec.resigned = change.spec.picks.is_some(),
        Edit::ToTheBoard => change.effects.go = Some(board_link(change)?),
        Edit::ToTheSolver => change.effects.go = Some(solver_link(change)),
    }
    Ok(())
}

fn is_hidden(change: &Change) -> bool {
    change.look.covered.language || change.shown.spec.is_blind(&change.shown.ready)
}

/// What to call an edit whose success or result depends on the language.
fn would_tell(change: &Change, edit: &Edit) -> Option<&'static str> {
    match edit {
        Edit::Length(length) if *length != Some(change.spec.cube.n()) => Some("Another length"),
        Edit::Adversary(kind) if kind.method == Method::Searching => Some("A search for the worst order"),
        Edit::WorseOrder(_) => Some("A search for a worse order"),
        Edit::ListedOrder(..) => Some("An order of your own"),
        Edit::Term(..) => Some("Clicking its terms"),
        Edit::ToTheBoard => Some("The board's link"),
        Edit::ToTheSolver => Some("The choice of a family"),
        Edit::BeTheAdversary if !change.look.covered.language => Some("Being the adversary"),
        _ => None,
    }
}

fn forget_play(change: &mut Change) {
    change.spec.script = Rc::default();
    change.spec.goal = None;
    forget_picks(change);
    change.at = Some(0);
}

fn forget_picks(change: &mut Change) {
    if let Some(picks) = &mut change.spec.picks {
        *picks = Rc::default();
        change.spec.resigned = false;
    }
}

/// The same formula in another spelling keeps what has been played.
fn set_formula(change: &mut Change, source: &str) {
    if !change.shown.ready.matchup.language.is_written(source) {
        forget_play(change);
        change.spec.picks = None;
    }
    change.spec.language = source.into();
}

fn set_length(change: &mut Change, length: Option<u32>) {
    if length != change.spec.length && length != Some(change.spec.cube.n()) {
        forget_play(change);
    }
    change.spec.length = length;
}

/// Makes a change after which the adversary prints other words. Those that led up to a word by hand are kept as they
/// were. The user's picks answered the old words, and go.
fn change_order(change: &mut Change, edit: impl FnOnce(&mut Generate)) {
    spell_out(change);
    forget_picks(change);
    edit(&mut change.spec);
}

fn spell_out(change: &mut Change) {
    let run = change.shown.ready.run.borrow();
    let printed = |moment| (moment <= run.reached()).then(|| run.marked().printed(moment));
    change.spec.script = Rc::new(change.spec.script.spelt_out(printed));
}

fn set_generator(change: &mut Change, kind: &'static GeneratorKind) -> Done {
    if change.spec.adversary.is_cunning() {
        spell_out(change);
    }
    change.spec.generator = kind;
    change.spec.versus.retain(|&rival| rival != kind);
    settle_code(change, kind);
    settle_family(change, false)
}

fn set_code(change: &mut Change, source: &str) {
    if change.spec.adversary.is_cunning() {
        spell_out(change);
    }
    change.spec.code = Some(source.into());
}

/// Gives a generator that runs code something to start from.
fn settle_code(change: &mut Change, kind: &GeneratorKind) {
    if kind.has(Trait::RunsCode) {
        change.spec.code.get_or_insert_with(|| TEMPLATES[0].source.into());
    }
}

fn race(change: &mut Change, kind: &'static GeneratorKind) -> Done {
    if change.spec.players().any(|player| player == kind) {
        change.spec.versus.retain(|&rival| rival != kind);
    } else {
        change.spec.versus.push(kind);
        settle_code(change, kind);
    }
    settle_family(change, false)
}

/// Leaves the spec with a family exactly if a player needs one. With `refit`, that must have the language.
fn settle_family(change: &mut Change, refit: bool) -> Done {
    if !change.spec.players().any(|kind| kind.promise == Promise::Family) {
        change.spec.family = None;
        change.spec.long_search = false;
    } else if refit || change.spec.family.is_none() {
        if is_hidden(change) {
            return Err(LinkError::new(
                "That needs a family, which would give the hidden language away. Reveal it first.",
            ));
        }
        let preferred = change.spec.family.as_ref().map(|family| family.source().clone());
        change.spec.family = Some(FamilyChoice::Fitting(preferred.unwrap_or_default()));
    }
    Ok(())
}

/// What came after the moment shown is dropped, and undo brings it back.
fn play(change: &mut Change, word: Word) -> Done {
    let at = change.shown.at;
    if word > change.spec.cube.top() {
        return Err(LinkError::new("That word is longer than those of this language."));
    }
    let run = change.shown.ready.run.borrow();
    match (&mut change.spec.picks, run.check(word, at)) {
        (Some(_), _) if change.spec.resigned => {
            return Err(LinkError::new("You gave up this game. Undo to go on with it."));
        }
        (Some(_), _) if run.output(at).is_none() => {
            return Err(LinkError::new("The game is over. Go back to try another word."));
        }
        (Some(_), Err(Refusal::Marked { word, .. })) => {
            return Err(LinkError::new(format!("{word} is marked, so it would be a mistake for certain.")));
        }
        (Some(picks), _) => *picks = Rc::new([&picks[..at as usize], &[word]].concat()),
        (None, Err(refusal)) => return Err(LinkError::new(refusal)),
        (None, Ok(())) if at == change.shown.moments().last => {
            return Err(LinkError::new(format!("A run stops at moment {}.", grouped(at))));
        }
        (None, Ok(())) => change.spec.script = Rc::new(change.spec.script.fork(at, word)),
    }
    change.at = Some(at + 1);
    Ok(())
}

/// With a language that was not typed, and nothing played.
fn replace_language(change: &mut Change, source: &str, cube: Cube) {
    forget_play(change);
    change.spec.language = source.into();
    change.spec.length = Some(cube.n());
}

/// The terms that the new one makes needless go.
fn toggle_term(change: &mut Change, list: List, word: Word) -> Done {
    let language = &change.shown.ready.matchup.language;
    let cube = language.cube();
    if cube.n() > MAX_CLICKED_LENGTH || word > cube.top() {
        return Err(LinkError::new(format!("Clicking is limited to words of length {MAX_CLICKED_LENGTH}.")));
    }
    let is_term = |&word: &Word| match list {
        List::Maxterms => language.is_maxterm(word),
        _ => language.is_minterm(word),
    };
    let others = cube.words().filter(is_term).filter(|&other| !other.is_below(word) && !word.is_below(other));
    let mut terms: Vec<Word> = others.chain((!is_term(&word)).then_some(word)).collect();
    terms.sort_unstable();
    replace_language(change, &list.source(cube, &terms), cube);
    settle_family(change, true)
}

/// From the next seed, so that each press gives another member and the link's seed gives it again.
fn next_draws(change: &mut Change) -> Random {
    change.spec.seed = change.spec.seed.wrapping_add(1);
    Random::new(change.spec.seed)
}

fn draw(change: &mut Change, kind: Kind) -> Done {
    let cube = change.spec.cube;
    let source = kind.draw(cube, &mut next_draws(change));
    replace_language(change, &source, cube);
    settle_family(change, true)
}

fn listed_language(change: &mut Change, cube: Cube, words: &[Word]) -> Done {
    let most = (MAX_FORMULA_BYTES - "words".len()) / (cube.n() as usize + 2);
    if words.len() > most {
        return Err(LinkError::new(format!(
            "A listed language is limited to {} words of this length.",
            grouped(most as u64)
        )));
    }
    replace_language(change, &List::Words.source(cube, words), cube);
    settle_family(change, true)
}

fn listed_order(change: &mut Change, cube: Cube, words: Vec<Word>) -> Done {
    if cube != change.spec.cube {
        let n = change.spec.cube.n();
        return Err(LinkError::new(format!("The words have length {}, but the length n is {n}.", cube.n())));
    }
    if words.len() * (cube.n() as usize + 1) > MAX_LINK_BYTES {
        return Err(LinkError::new(format!(
            "{} words are past the limit of 1 MB for a link.",
            grouped(words.len() as u64)
        )));
    }
    change.spec.script = Rc::new(words.into_iter().map(Item::Word).collect());
    change.spec.picks = None;
    change.spec.resigned = false;
    change.at = Some(0);
    Ok(())
}

fn worse_order(change: &mut Change, searched: &Generate, found: &Found) {
    if change.spec.is_the_same_matchup(searched) {
        change.at = Some(found.apply(&mut change.spec));
    }
}

fn be_the_generator(change: &mut Change) {
    change.spec.picks = Some(Rc::default());
    change.spec.resigned = false;
    change.spec.goal = None;
}

fn hidden_member(change: &mut Change, seed: u64) -> Done {
    change.spec.seed = seed;
    change.spec.versus.clear();
    be_the_generator(change);
    let kind = match (change.spec.generator.promise, &change.shown.ready.matchup.family) {
        (Promise::Family, Some(family)) => {
            let member = next_draws(change).up_to(family.members.len() as u64 - 1);
            replace_language(change, &family.members[member as usize].source, family.cube);
            return Ok(());
        }
        (Promise::Class(Class::Conjunction), _) => Kind::Conjunctions,
        (Promise::Class(Class::Linear), _) => Kind::Parities(false),
        (Promise::Class(Class::Affine), _) => Kind::Parities(change.spec.seed % 2 == 1),
        _ => Kind::Monotone(u32::MAX),
    };
    draw(change, kind)
}
