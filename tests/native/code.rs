//! A user's generator in Python: the templates against their twins, the search against every order, and the sandbox.

use std::rc::Rc;

use serde_json::Value;
use unseen::{
    Cube, Family, Language, Link, Matchup, Options, Word,
    engine::{
        analysis::survey::{Limits, Survey, THOROUGH},
        code::{Fault, Program, TEMPLATES},
        generation::Item,
        random::Random,
    },
    export,
    rooms::{RoomScene, generate::Edit, solve},
    scenario::{Command, Export, Format, Landmark},
    state::{Input, Source},
};

use crate::{command_line::unseen, page::Page, support::*};

const STARTER: &str = TEMPLATES[0].source;
const THEOREM_5: &str = TEMPLATES[3].source;
const ELIMINATION: &str = TEMPLATES[4].source;

/// Its output depends on the order of printing, and is often marked.
const FORGETFUL: &str = "
def choose(n, marked, memory):
    memory['sum'] = (3 * memory.get('sum', 0) + sum(marked)) % 2**n
    return memory['sum']
";

const BRITTLE: &str = "
def choose(n, marked, memory):
    assert marked != {2, 5}
    return max(set(range(8)) - marked)
";

fn link(query: &str, source: &str) -> String {
    let room = if query.contains("language=") { "generate" } else { "solve" };
    Link::parse(&format!("#/{room}?{query}&v=1")).unwrap().with_code(source).unwrap().fragment()
}

/// A function with this `body`.
fn choose(body: &str) -> String {
    format!("def choose(n, marked, memory):\n    {}\n", body.replace('\n', "\n    "))
}

fn with_program(language: Language, program: &Program) -> Matchup {
    Matchup { generator: unseen::generator("code").unwrap(), program: Some(program.clone()), ..Matchup::new(language) }
}

fn fault(source: &str) -> Fault {
    let matchup = with_program(Language::parse("x1", Some(3)).unwrap(), &Program::new(source));
    finished(&matchup).fault().unwrap_or_else(|| panic!("{source} ran")).clone()
}

fn outputs(link: &str, moments: u32) -> Vec<Value> {
    lines(link, Options { summary: false, moments: Some(moments) }).iter().map(|row| row["output"].clone()).collect()
}

#[test]
fn the_papers_templates_agree_with_their_twins_output_for_output() {
    let mut random = Random::new(19);
    let small = (0..40).map(|case| {
        let cube = Cube::new(1 + case % 5);
        let words: Vec<u64> = (0..cube.size() as u64).filter(|&word| word == 0 || random.up_to(2) > 0).collect();
        format!("n={}&language=words({})", cube.n(), joined(cube, &words, ","))
    });
    let named = ["n=7&language=x1 or (x2 and x3)", "n=64&language=x1 or x2", "n=64&language=x1 xor x64 = 0"];
    for (language, seed) in small.chain(named.map(String::from)).zip(1..) {
        for (twin, template) in ["conjunction", "parity", "monotone"].into_iter().zip(&TEMPLATES[1..]) {
            for adversary in ["top-down", "bottom-up", "random"] {
                let query = format!("{language}&adversary={adversary}&seed={seed}");
                let built_in = outputs(&format!("#/generate?{query}&generator={twin}&v=1"), 70);
                assert_eq!(outputs(&link(&query, template.source), 70), built_in, "{twin} on {query}");
            }
        }
    }
}

#[test]
fn elimination_outputs_the_first_word_that_every_fitting_clause_has() {
    let clauses = Family::parse("clauses", 3).unwrap();
    for (member, seed) in clauses.members.iter().zip(1..) {
        let query = format!("n=3&language={}&adversary=random&seed={seed}", member.source);
        let run = finished(&generate(link(&query, ELIMINATION).split_once('?').unwrap().1.trim_end_matches("&v=1")));
        for moment in 0..run.reached() {
            let marked: Vec<u64> = run.marked().until(moment).map(|word| word.0).collect();
            let fitting =
                || clauses.members.iter().filter(|clause| marked.iter().all(|&word| clause.words.contains(word)));
            let unmarked = || (0..8).filter(|word| !marked.contains(word));
            let safe = unmarked().find(|&word| fitting().all(|clause| clause.words.contains(word)));
            assert_eq!(run.output(moment).map(|output| output.word.0), safe.or(unmarked().next()), "{query}");
        }
    }
}

#[test]
fn the_search_equals_trying_every_order_and_its_run_replays() {
    for source in [STARTER, THEOREM_5, FORGETFUL, &choose("return 0")] {
        for (family, n) in [("true; x1", 2), ("conjunctions", 3), ("x1 or x2; x1 xor x3", 3)] {
            let members = Rc::new(Family::parse(family, n).unwrap());
            let program = Program::new(source);
            let mut worst = 0;
            for member in members.members.iter().filter(|member| member.words.list().len() < 8) {
                let matchup = with_program(Language::parse(&member.source, Some(n)).unwrap(), &program);
                each_order(&mut member.words.list().into_iter().map(u64::from).collect::<Vec<_>>(), 0, &mut |order| {
                    let script = Rc::new(order.iter().map(|&word| Item::Word(Word(word))).collect());
                    worst = worst.max(finished(&Matchup { script, ..matchup.clone() }).mistakes().total());
                });
            }
            let small: Vec<&str> =
                members.members.iter().filter(|member| member.words.list().len() < 8).map(|m| &*m.source).collect();
            let rows = lines(&link(&format!("n={n}&family={}", small.join(";")), source), Options::default());
            let row = rows.iter().find(|row| row["generator"] == "code").unwrap();
            assert_eq!((&row["worst"], &row["exact"]), (&worst.into(), &true.into()), "{family}: {source}");
            assert_eq!(summary(row["run"].as_str().unwrap())["mistakes"], worst);
        }
    }
}

#[test]
fn a_rule_without_memory_is_asked_once_about_each_marked_set() {
    let program = Program::new(STARTER);
    let family = Rc::new(Family::parse("true; x1 or x2", 3).unwrap());
    let survey = Survey::of(&family.source, 3, Some(&family), Some(&program), THOROUGH, &mut |_| {});
    assert!(survey.own_case().unwrap().exact);
    assert_eq!(program.questions(), 255);
}

#[test]
fn a_search_that_cannot_end_gives_a_lower_bound_that_replays() {
    let family = Rc::new(Family::parse("x1 or x2; x3", 6).unwrap());
    let limits = Limits { steps: 1000, ..THOROUGH };
    let survey = Survey::of(&family.source, 6, Some(&family), Some(&Program::new(STARTER)), limits, &mut |_| {});
    let case = survey.own_case().unwrap();
    let unseen::rooms::Spec::Solve(spec) = Link::parse(&link("n=6&family=x3", STARTER)).unwrap().spec else { panic!() };
    assert!(!case.exact && case.mistakes > 0);
    assert_eq!(summary(&solve::run_link(&spec, &survey, case))["mistakes"], case.mistakes);
}

#[test]
fn the_code_is_told_nothing_of_the_order_and_keeps_nothing_but_memory() {
    let source = "calls = []\n".to_owned()
        + &choose(
            "calls.append(1)\nmemory['k'] = memory.get('k', 0) + 1\nprint(list(marked), len(calls), memory)\nreturn '000'",
        )
        + "if __name__ == '__main__':\n    print('as a script')\n";
    let rows = lines(&link("n=3&language=x1&words=110.100.111", &source), Options::default());
    assert_eq!(rows[3]["print"], "[4, 6, 7] 1 {'k': 4}\n");
}

#[test]
fn a_fault_has_its_line_moment_and_words() {
    let late = fault(&choose("x = 1\nreturn x // (2 - len(marked))")).to_string();
    assert!(late.starts_with("Line 3, at moment 2, with 111 and 101 marked: ZeroDivisionError"), "{late}");
    for (source, line, part) in [
        (choose("return (1 +"), Some(3), "SyntaxError"),
        ("def pick(n): return 0".into(), None, "must define a function choose"),
        ("def choose(n): return 0".into(), Some(1), "takes 1 positional argument"),
        (choose("return min([0, 1], key=memory.get)"), Some(2), "write lambda"),
        (choose("pass"), None, "returned None"),
        (choose("return 8"), None, "from 0 to 7"),
        (choose("return -1"), None, "from 0 to 7"),
        (choose("return True"), None, "returned True"),
        (choose("return '01'"), None, "string of 3 bits"),
        (choose("memory['f'] = lambda: 0\nreturn 0"), None, "plain data"),
        (choose("memory['m'] = memory\nreturn 0"), None, "plain data"),
        (choose("memory['big'] = list(range(500000))\nreturn 0"), None, "1 MB"),
        (choose("return choose(n, marked, memory)"), Some(2), "nested deeper"),
        (choose("return len([0] * 10**10)"), Some(2), "128 MB"),
        (format!("{STARTER}#{}", " ".repeat(8192)), None, "8 kB"),
        (choose("import time\nreturn int(time.time())"), Some(3), "no clock"),
        (choose("import random\nreturn random.randrange(8)"), Some(3), "no clock"),
        (choose("return len(open('Cargo.toml').read())"), Some(2), "no clock, files"),
        (choose("import os\nreturn len(os.getenv('PATH'))"), Some(3), "no clock, files"),
        (choose("import socket"), Some(2), "ModuleNotFoundError"),
    ] {
        let failure = fault(&source).failure;
        assert!(failure.line == line && failure.message.contains(part), "{source}: {failure:?}");
    }
}

#[test]
fn code_may_be_pasted_with_its_indentation() {
    let indented = format!("   {}", THEOREM_5.replace('\n', "\n   "));
    assert_eq!(outputs(&link("n=3&language=x1", &indented), 4), outputs(&link("n=3&language=x1", THEOREM_5), 4));
}

#[test]
fn a_range_over_every_long_word_is_explained() {
    let program = Program::new(&choose("return max(range(2**n))"));
    let mut run = with_program(Language::parse("x1", Some(64)).unwrap(), &program).start().unwrap();
    run.advance_to(1).unwrap();
    let failure = &run.fault().unwrap().failure;
    assert!(failure.line == Some(2) && failure.message.contains("do not list every word"), "{failure:?}");
}

#[test]
fn the_command_line_ends_whatever_the_code_does_with_a_message() {
    let hogs = [
        "while True: pass".into(),
        "while True:\n    try:\n        while True: pass\n    except BaseException: pass".into(),
        "x = 3\nwhile True: x *= x".into(),
        "x = []\nwhile True: x.append([0] * 1000)".into(),
        "x = [0]\nfor i in range(100): x = [x, x]\nmemory['x'] = x\nreturn 0".into(),
        format!("return {}", "(".repeat(4000)),
    ];
    std::thread::scope(|scope| {
        for body in &hogs {
            scope.spawn(move || {
                let (status, out, error) = unseen(&["-"], &link("n=3&language=x1", &choose(body)));
                assert_eq!((status, out.as_str()), (2, ""), "{body}: {error}");
                assert!(error.contains("at moment 0") || error.contains("At moment 0"), "{body}: {error}");
            });
        }
    });
}

#[test]
fn a_file_plays_as_the_generator_or_as_the_rival() {
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("rule.py");
    std::fs::write(&file, format!("\u{feff}{}", THEOREM_5.replace('\n', "\r\n"))).unwrap();
    let run =
        |keys| unseen(&["--summary", "--code", file.to_str().unwrap(), "-"], &format!("#/generate?n=4&{keys}&v=1")).1;
    assert_eq!(run("language=x1"), "{\"mistakes\":2,\"bound\":null}\n");
    assert!(run("language=x1&versus=code").contains("\"bound\":4,\"versus\":{\"code\":{\"mistakes\":2"));
}

#[test]
fn the_page_keeps_code_that_fails_and_the_moment_that_was_shown() {
    let mut page = Page::open("#/generate?n=3&language=x1&at=3&v=1");
    page.edit(Edit::Generator(unseen::generator("code").unwrap()));
    assert!(page.sentence().contains("Your code outputs 100"), "{}", page.sentence());
    page.fill("code", "def choose(");
    assert_eq!((page.key("code"), page.desk().at, page.problem()), ("def choose(".into(), 3, None));
    assert!(page.sentence().contains("has failed"));
    assert_eq!(Page::open(&page.link()).key("code"), "def choose(");

    page.edit(Edit::Generator(unseen::generator("parity").unwrap()));
    page.edit(Edit::Race(unseen::generator("code").unwrap()));
    assert_eq!(page.key("code"), "def choose(");
}

#[test]
fn a_fault_to_come_is_absent_while_the_language_is_covered() {
    let fault = |keys: &str| {
        let page = Page::open(&link(&format!("n=3&language=x1{keys}"), &choose("return 1 // (2 - len(marked))")));
        let RoomScene::Generate(scene) = page.session().scene() else { panic!() };
        scene.seen.fault.is_some()
    };
    assert_eq!(["", "&hide=language", "&hide=language&at=2"].map(fault), [true, false, true]);
}

#[test]
fn the_page_replays_a_long_run_as_the_command_line_plays_it() {
    let address =
        link("n=64&language=x1&adversary=random", &choose("return 0 if len(marked) % 300 == 256 else 2**64 - 1"));
    let mut page = Page::open(&address);
    for moment in [256, 556, 856, 1156] {
        page.command(Command::Find(Landmark::Mistake));
        assert_eq!((page.desk().at, page.problem(), page.desk().undo), (moment, None, None));
    }
    let alone = scene(&page.link());
    assert_eq!(page.scene().narration(), alone.narration());
    assert_eq!(page.scene().timeline().ticks, alone.timeline().ticks);
    assert!(refusal(&page.link().replace("at=1156", "at=4097")).contains("4,096"));
}

#[test]
fn the_worst_adversary_plays_against_code_and_finds_its_faults() {
    let worst = |keys: &str| format!("n=3&language=x1 or x2&adversary=worst{keys}");
    assert_eq!(outputs(&link(&worst(""), THEOREM_5), 9), outputs(&format!("#/generate?{}&v=1", worst("")), 9));
    let page = Page::open(&link(&worst(""), BRITTLE));
    let RoomScene::Generate(scene) = page.session().scene() else { panic!() };
    assert!(matches!(scene.seen.fault.as_ref().unwrap().1.words[..], [Word(2), Word(5)] | [Word(5), Word(2)]));
}

#[test]
fn the_solver_leads_to_the_moment_of_a_fault() {
    let mut page = Page::open("#/generate");
    page.go(&link("n=3&family=clauses", BRITTLE), Source::Page);
    page.study();
    let RoomScene::Solve(scene) = page.session().scene() else { panic!() };
    page.edit(solve::Edit::OpenRun(scene.run_link(scene.surveys[0].own_case().unwrap().generator).unwrap()));
    assert!(["010.101", "101.010"].contains(&&*page.key("words")) && page.desk().at == 2, "{}", page.link());
    assert!(page.sentence().contains("has failed"));
}

#[test]
fn what_it_prints_stays_text_in_every_export() {
    let address = link("n=2&language=x1", &choose("print('=1+1 <b>\\\\input{x}', chr(0))\nreturn 0"));
    let file = |format| export::file(&Export { view: Some("memory".into()), ..Export::new(&address, format) }).unwrap();
    assert!(file(Format::Svg).contains("&lt;b&gt;") && !file(Format::Svg).contains('\0'));
    assert!(!file(Format::Tikz).contains("\\input") && !file(Format::Beamer).contains("\\input"));
    assert!(file(Format::Csv).contains("'=1+1"));
}

#[test]
fn the_walk_through_has_the_results_that_it_states() {
    let walk = std::fs::read_to_string("docs/research.md").unwrap().replace("\n   ", "\n");
    let rules = walk.split("```python").skip(1).map(|block| block.split("```").next().unwrap());
    let worst = rules.map(|rule| lines(&link("n=3&family=clauses", rule), Options::default()).remove(0));
    let worst: Vec<_> = worst.map(|row| format!("{} on {}", row["worst"], row["language"])).collect();
    assert_eq!(worst, ["7 on \"x1 or x2 or x3\"", "3 on \"x1\""]);
}

#[test]
fn code_reaches_the_link_while_another_field_is_at_fault() {
    let mut page = Page::open(&link("n=3&language=x1", STARTER));
    page.fill("language", "x1 or");
    page.fill("code", BRITTLE);
    assert_eq!(page.key("code"), BRITTLE);
    assert_eq!(page.desk().drafts.get("language"), Some("x1 or"));
    assert!(page.problem().is_some());
}

#[test]
fn a_room_keeps_code_that_was_still_being_tried_when_it_was_left() {
    let mut page = Page::open(&link("n=3&language=x1&at=3", STARTER));
    page.send(Input::Command(Command::Set("code".into(), FORGETFUL.into())));
    page.go("#/board", Source::Page);
    assert_eq!(page.session().left("generate").unwrap().spec.query().get("code"), Some(FORGETFUL));
}
