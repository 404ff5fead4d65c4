//! Two scenarios that differ only in what is covered give the same page.

use unseen::{
    ADVERSARIES, Cube, GENERATORS, Word,
    engine::{
        countable::limit::Order,
        generation::{Method, Promise},
        language::List,
        random::Random,
    },
    rooms::{generate, limit},
    scenario::{Command, Landmark},
    state::Input,
};

use crate::{
    page::{Page, RoomEdit, assert_same_scene},
    support::{joined, shuffle},
};

fn assert_same_page([first, second]: &[Page; 2]) {
    assert_same_scene(first, second);
    assert_eq!(first.desk(), second.desk(), "{}\n{}", first.link(), second.link());
}

/// Each input in turn, from the same start.
fn assert_same_after(pages: &[Page; 2], inputs: impl IntoIterator<Item = Input>) {
    assert_same_page(pages);
    for input in inputs {
        let mut pages = pages.clone();
        for page in &mut pages {
            page.act(input.clone());
        }
        assert_eq!(pages[0].problem(), pages[1].problem(), "{input:?}");
        assert_same_page(&pages);
    }
}

fn set(key: &str, text: &str) -> Input {
    Input::Command(Command::Set(key.into(), text.into()))
}

/// Three words to print, and two languages of length 3 that have them and more.
fn two_languages(random: &mut Random) -> (String, [String; 2]) {
    let mut words: Vec<u64> = (0..8).collect();
    shuffle(&mut words, random);
    let printed = joined(Cube::new(3), &words[..3], ".");
    let language = |_| {
        shuffle(&mut words[3..], random);
        format!("words({})", joined(Cube::new(3), &words[..4 + random.up_to(4) as usize], ","))
    };
    (printed, [0, 1].map(language))
}

/// Those that must be refused, or else tell nothing.
fn probing_edits() -> Vec<Input> {
    use generate::Edit::*;
    let mut inputs = vec![set("n", "2"), set("n", "4"), set("n", ""), ToTheBoard.input()];
    inputs.extend((0..8).map(|word| ListedOrder(Cube::new(3), vec![Word(word)]).input()));
    inputs.push(Term(List::Maxterms, Word(1)).input());
    inputs.extend(GENERATORS.iter().map(|kind| Race(kind).input()));
    inputs
        .extend(ADVERSARIES.iter().filter(|kind| kind.method == Method::Searching).map(|kind| Adversary(kind).input()));
    inputs
}

#[test]
fn the_language_in_generate() {
    let mut random = Random::new(15);
    for kind in GENERATORS.iter().cycle().take(3 * GENERATORS.len()) {
        let (printed, languages) = two_languages(&mut random);
        let family = if kind.promise == Promise::Family { "&family=conjunctions" } else { "" };
        let code = "def choose(n, marked, memory): print(marked); return len(marked)";
        let players = format!("generator={}&versus=affine{family}&code={code}", kind.name);
        // Earlier verdicts are shown, so the two can be told apart once those differ.
        let open = |at: u32, language: &String| {
            Page::open(&format!(
                "#/generate?n=3&language={language}&{players}&words={printed}&at={at}&hide=language.verdict&v=1"
            ))
        };
        assert_same_after(&languages.each_ref().map(|language| open(0, language)), probing_edits());
    }
    for at in 0..4 {
        let pages = ["x1", "x1+or+words(0001)"].map(|language| {
            Page::open(&format!("#/generate?n=4&language={language}&words=1111.1011.1101&at={at}&hide=language&v=1"))
        });
        assert_same_page(&pages);
    }
}

#[test]
fn the_language_and_the_verdicts_when_the_user_is_the_generator() {
    let mut random = Random::new(16);
    for case in 0..24 {
        let (printed, languages) = two_languages(&mut random);
        let picks = joined(Cube::new(3), &[random.up_to(7), random.up_to(7)], ".");
        let game = format!("words={printed}&role=generator&outputs={picks}&at={}", case % 3);
        let pages = languages.map(|language| Page::open(&format!("#/generate?n=3&language={language}&{game}&v=1")));

        let mut inputs = probing_edits();
        inputs.extend((0..8).map(|word| generate::Edit::Play(Word(word)).input()));
        inputs.extend(GENERATORS.iter().map(|kind| generate::Edit::Generator(kind).input()));
        inputs.push(generate::Edit::BeTheAdversary.input());
        let commands = [Command::Find(Landmark::Mistake), Command::Find(Landmark::Crucial), Command::RevealLanguage];
        inputs.extend(commands.into_iter().chain([Command::Forward, Command::End]).map(Input::Command));
        assert_same_after(&pages, inputs);
    }
}

#[test]
fn the_target_in_the_limit() {
    // Every target has the numbers printed, and all that is output before the moment shown.
    for (game, targets) in [
        ("collection=multiples(i)&words=600.1200&at=0&hide=language.verdict", [2, 300]),
        ("collection=multiples(i)&words=600.1200&at=0&hide=language.output", [1, 6]),
        ("collection=multiples(4);multiples(2);all&words=4.8.12&hide=language", [2, 3]),
        ("collection=multiples(4);multiples(2);all&words=4.8.12&adversary=intersection&hide=language.verdict", [1, 2]),
    ] {
        let pages = targets.map(|target| Page::open(&format!("#/limit?{game}&target={target}&v=1")));
        let inputs =
            [set("collection", "multiples(1000001)"), set("rounds", "9"), limit::Edit::Order(Order::Random).input()];
        assert_same_after(&pages, inputs);
    }
    let pages = [2, 3].map(|target| {
        Page::open(&format!("#/limit?collection=multiples(i)&target={target}&hide=language.verdict&v=1"))
    });
    assert_same_after(&pages, [set("collection", "all")]);
}

#[test]
fn the_distribution_in_agnostic() {
    for (task, at) in ["identify", "generate"].into_iter().flat_map(|task| [0, 1, 4].map(|at| (task, at))) {
        let mut pages = ["geometric(multiples(2),0.5)", "counts(2:1,3:5,9:1)"].map(|distribution| {
            let subject =
                format!("task={task}&collection=multiples(3);multiples(2);from(i)&distribution={distribution}");
            Page::open(&format!(
                "#/agnostic?{subject}&sample=2.2.4.3&sizes=1.9&trials=20&at={at}&hide=language.verdict&v=1"
            ))
        });
        assert_same_page(&pages);
        pages.iter_mut().for_each(Page::study);
        assert_same_after(&pages, [set("window", "2")]);
    }
}

#[test]
fn a_covered_verdict_in_agnostic_hides_the_optimal_language() {
    let says = |hide: &str, text: &str| {
        let mut page = Page::open(&format!("#/agnostic?example=settles&sizes=5&trials=20&hide={hide}&v=1"));
        page.study();
        page.everything().iter().any(|line| line.contains(text))
    };
    for text in ["i* = 2", "(optimal)"] {
        assert!(says("", text) && !says("verdict", text) && !says("output", text), "{text}");
    }
}
