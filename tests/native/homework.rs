//! Setting homework, solving it honestly and not, and marking both.

use std::collections::BTreeSet;

use unseen::{
    GENERATORS, Word,
    figure::Thing,
    rooms::{
        Scenario, board, generate,
        homework::{
            Edit, Homework,
            marking::{Marks, mark},
        },
        play,
    },
    scenario::Command,
    state::Input,
};

use crate::{
    page::{FAST, Page, RoomEdit, SLOW},
    support::*,
};

const FORCE: &str = "#/generate?n=4&language=x1+or+(x2+and+x3)&goal=4&assist=off&v=1";
const BOARD: &str = "#/board?goal=3&assist=off&v=1";
const DUEL: &str = "#/solve?n=3&family=x1;x2+and+x3;x2+xor+x3&play=1&v=1";

/// The students' link.
fn set(problems: &[&str], varies: bool) -> String {
    let mut page = Page::open("#/homework");
    for &problem in problems {
        page.edit(Edit::Add(problem.into()));
    }
    page.edit(Edit::Varies(varies));
    assert_eq!(page.problem(), None);
    Homework::of(&page.link()).unwrap().for_students().fragment()
}

fn with(link: &str, keys: &str) -> String {
    link.replace("&v=1", &format!("&{keys}&v=1"))
}

/// An order that forces the most mistakes.
fn worst_order(link: &str) -> Vec<String> {
    let rows = lines(&with(link, "adversary=worst"), Default::default());
    rows.iter().filter_map(|row| row["printed"].as_str().map(String::from)).collect()
}

fn solve_by_hand(page: &mut Page) {
    page.settle_slide();
    for word in worst_order(&page.0.on_stage().link().fragment()) {
        page.act_inside(generate::Edit::PlayTyped(word).input());
    }
}

fn marks(assignment: &str, rows: &[(&str, &str)]) -> Marks {
    let rows: String = rows.iter().map(|(id, link)| format!("{id},{link}\n")).collect();
    mark(assignment, &format!("ID,Link\n{rows}")).unwrap()
}

fn scores(marks: &Marks) -> Vec<usize> {
    marks.rows.iter().map(|row| row.score).collect()
}

#[test]
fn a_student_solves_each_problem_and_hands_in_one_link() {
    let assignment = set(&[FORCE, BOARD, DUEL], false);
    for clock in [FAST, SLOW] {
        let mut page = Page::open_with(clock, &assignment);
        solve_by_hand(&mut page);
        page.command(Command::Seek(1));
        for (place, zeros) in [(1, 2), (2, 0), (1, 0)] {
            for edit in [board::Edit::Tap(place), board::Edit::Add(zeros), board::Edit::Done] {
                page.act_inside(edit.input());
            }
        }
        let two = page.link();
        page.command(Command::Seek(2));
        page.act_inside(play::Edit::Act(play::Act::Hint).input());
        assert!(page.0.on_stage().desk().problem.unwrap().message.contains("help turned off"));
        page.act_inside(play::Edit::Act(play::Act::Tap(Thing::Word(Word(7)))).input());
        page.act_inside(play::Edit::Act(play::Act::Done).input());
        assert_eq!((page.key("answer2"), page.key("answer3")), ("e0z2.e0.e1.r".into(), "111".into()));

        page.command(Command::Seek(0));
        page.settle_slide();
        assert_eq!(page.0.on_stage().at(), 10);
        assert_eq!(Page::open(&page.link()).link(), page.link());
        assert_eq!(summary(&two)["score"], 2);
        let marks = marks(&assignment, &[("a", &two), ("b", &assignment)]);
        assert_eq!(scores(&marks), [2, 0]);
        assert_eq!(marks.rows[0].reason, "Problem 3: No moves were made.");
        assert_eq!(summary(&marks.rows[0].replay)["score"], 2);
    }
}

#[test]
fn the_fields_of_a_problem_are_fixed_and_the_board_gives_no_help() {
    let mut page = Page::open(FORCE);
    page.edit(generate::Edit::Generator(&GENERATORS[2]));
    assert!(page.problem().unwrap().contains("cannot be changed"));
    page.fill("language", "x1");
    assert_eq!((page.key("generator"), page.key("language")), ("".into(), "x1 or (x2 and x3)".into()));

    let mut page = Page::open(&with(BOARD, "moves=e1z1&view=counter"));
    page.edit(board::Edit::Goal(Some(2)));
    assert_eq!(page.key("goal"), "3");
    assert!(!page.everything().iter().any(|text| text.contains("reach") || text.contains("best play")));
}

#[test]
fn only_the_moves_of_a_link_count() {
    let words = format!("words={}", worst_order(FORCE).join("."));
    let honest = with(FORCE, &words);
    let cut_off = &honest[..honest.len() - 9];
    let rows = [
        ("honest", &*format!("https://example.org/unseen/{honest}")),
        ("generator", &with(FORCE, "generator=parity&at=10")),
        ("adversary", &with(FORCE, "adversary=worst&at=10")),
        ("goal", &with(&FORCE.replace("goal=4", "goal=1"), "words=1111")),
        ("cut", cut_off),
        ("blank", ""),
        ("prose", "see my email"),
        ("outside", &with(FORCE, "words=0000")),
        ("twice", &with(FORCE, "words=a1.1111")),
        ("room", &with(BOARD, "moves=e0")),
        ("copy", &with(&honest, "generator=parity")),
    ];
    let marks = marks(FORCE, &rows);
    assert_eq!(scores(&marks), [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
    let reasons = [
        "",
        "Forces 2 of 4 mistakes. The link has another generator.",
        "another adversary",
        "another goal",
        "cut off",
        "No link",
        "no link",
        "0000",
        "already marked",
        "No moves",
        "",
    ];
    for (row, reason) in marks.rows.iter().zip(reasons) {
        assert!(row.reason.contains(reason) && row.reason.is_empty() == reason.is_empty(), "{row:?}");
    }
    assert_eq!(marks.rows[0].group, marks.rows[10].group);
    assert!(marks.rows[0].group.is_some() && marks.rows[3].group.is_none());
    assert_eq!(summary(&marks.rows[10].replay), summary(&honest));

    let long = with(BOARD, "moves=e1z1.e0z2.e0.e1");
    let rows = [("a", &*long), ("b", &with(BOARD, "zeros=500&moves=e0x9"))];
    assert_eq!(scores(&self::marks(BOARD, &rows)), [1, 0]);
    assert_eq!(
        self::marks(&with(&set(&[BOARD], false), "par=1"), &rows).rows[0].reason,
        "Makes a 3 in 5 steps; par is 4."
    );

    let given = "#/board?zeros=7&goal=3&moves=e0.e0&given=2&play=1&v=1";
    let rows = [("a", &*given.replace("e0.e0", "e0.e0.e1-0x2.e1")), ("b", &given.replace("e0.e0", "e0x5z1.e0.e1"))];
    assert_eq!(scores(&self::marks(given, &rows)), [1, 0]);
}

#[test]
fn every_variant_is_as_hard_and_a_borrowed_link_fails() {
    let conjunction = "#/generate?n=4&language=x1+and+not+x3&generator=conjunction&goal=2&v=1";
    for problem in [FORCE, conjunction, "#/generate?n=5&language=maxterms(10111,11110)&play=1&v=1"] {
        let assignment = set(&[problem], true);
        let worst = |link: &str| summary(&with(link, "adversary=worst"))["mistakes"].clone();
        let mut seen = BTreeSet::new();
        for id in 0..30 {
            let variant = Page::open(&with(&assignment, &format!("id=s{id}"))).0.on_stage().link().fragment();
            if seen.insert(variant.clone()) {
                assert_eq!(worst(&variant), worst(problem), "{variant}");
            }
        }
        assert!(seen.len() > 1, "{assignment}");
    }

    let assignment = set(&[FORCE], true);
    let mut page = Page::open(&assignment);
    assert!(page.0.slide.is_none());
    page.edit(Edit::Id(" 00A 17".into()));
    solve_by_hand(&mut page);
    let link = page.link();
    let ids = ["a17", "b1", "b2", "b3", "b4", "b5"];
    let marks = marks(&assignment, &ids.map(|id| (id, &*link)));
    assert_eq!((marks.rows[0].score, &*marks.rows[0].reason), (1, ""));
    assert!(scores(&marks).contains(&0) && marks.rows[1..].iter().all(|row| row.reason.contains("made for the ID")));
}

#[test]
fn one_name_typed_as_an_id_does_not_make_the_names_ids() {
    let assignment = set(&[FORCE], true);
    let links = ["s1", "s2", "s3", "flo"].map(|id| {
        let mut page = Page::open(&with(&assignment, &format!("id={id}")));
        solve_by_hand(&mut page);
        page.link()
    });
    let rows: Vec<_> = ["Ann", "Bob", "Cy", "Flo"].into_iter().zip(links.iter().map(String::as_str)).collect();
    assert_eq!(scores(&marks(&assignment, &rows)), [1; 4]);
}

#[test]
fn the_mark_is_what_the_student_saw_and_looking_back_changes_nothing() {
    let assignment = set(&[&FORCE.replace("goal=4", "goal=2")], false);
    let mut page = Page::open(&assignment);
    page.act_inside(generate::Edit::Play(Word(15)).input());
    let begun = page.link();
    for command in [Command::End, Command::Seek(0)] {
        page.act_inside(Input::Command(command));
    }
    assert_eq!(page.key("answer1"), "1111.a9");
    assert_eq!(scores(&marks(&assignment, &[("a", &begun), ("b", &page.link())])), [0, 1]);
}

#[test]
fn the_lecturer_is_told_of_a_problem_that_is_impossible_or_free() {
    let flaw = |goal: &str| {
        let Scenario::Homework(homework) = prepared(&with(&set(&[&FORCE.replace("goal=4", goal)], false), "mode=set"))
        else {
            unreachable!()
        };
        homework.ready[0].flaw
    };
    assert_eq!(
        ["goal=2", "goal=4", "goal=5"].map(flaw),
        [Some("Pressing End solves it."), None, Some("No order reaches this goal.")]
    );
}

/// Students' links depend on it.
#[test]
fn an_id_draws_the_same_variant_in_every_release() {
    let assignment =
        "#/homework?problem1=%2Fgenerate%3Fn%3D3%26language%3Dx1%26goal%3D1%26v%3D1&variants1=123.213.231&vary=1&v=1";
    let language = |id| {
        Page::open(&with(assignment, &format!("id={id}"))).0.on_stage().link().spec.query().take("language").unwrap()
    };
    assert_eq!(
        ["s1", "s2", "s3", "s4"].map(language),
        ["maxterms(110)", "maxterms(011)", "maxterms(011)", "maxterms(011)"]
    );
}

#[test]
fn a_table_is_read_as_forms_and_spreadsheets_save_it() {
    let link = with(BOARD, "moves=e0z2.e0.e1");
    let clean = format!("Name,Link,Note\nZoë,,\"late, ill\"\nAl,{link},\"two\nlines\"\nBo,{BOARD},\n");
    let expected = mark(BOARD, &clean).unwrap();
    assert_eq!(scores(&expected), [0, 1, 0]);
    let semicolons = format!("Name;Link;Note\nZoë;;late, ill\nAl;{link};\"two\nlines\"\nBo;{BOARD}\n");
    for saved in [
        format!("\u{feff}{}", clean.replace(",\n", ",\r\n\r\n,,\r\n")),
        format!("Week 3, links\n\n{clean}"),
        format!("Week 3,,\n{clean}"),
        format!("sep=;\n{semicolons}"),
        semicolons.replace(';', "\t"),
    ] {
        assert_eq!(mark(BOARD, &saved).unwrap(), expected, "{saved}");
    }
    assert_eq!(scores(&mark(BOARD, &format!("{link}\n{BOARD}")).unwrap()), [1, 0]);
    assert_eq!(scores(&mark(BOARD, &format!("a,b\n\"Al,{link}\nBo,\"{link}\"\nCy,{link}\n")).unwrap()), [1, 1, 1]);
    assert_eq!(scores(&mark(BOARD, &format!("a,b,c\nAl,{},x\n", link.replace('.', ","))).unwrap()), [1]);
    for (table, expected) in [
        (format!("Name,Answer\nAnn,I lost my link\nBob,{link}"), vec![0, 1]),
        (format!(",Name,Answer\n1,Ann,I was ill\n2,Bob,{link}"), vec![0, 1]),
        (format!("Week 3\nLink\nnone\n{link}"), vec![0, 1]),
        (format!("Name,Question,Response\nAnn,Solve {BOARD} now,{link}"), vec![1]),
        (format!("Name,Solve {BOARD} now\nAnn,{link}"), vec![1]),
        (format!("a,b,c\nA,{link},\"oops\nB,{link},fine\nC,{link},\"hm\nD,{link},x"), vec![1; 4]),
        (format!("a,b\nAl,{link}\nBo,{link}\nSmith, Cy,{link}"), vec![1; 3]),
    ] {
        assert_eq!(scores(&mark(BOARD, &table).unwrap()), expected, "{table}");
    }
    let wrapped = format!(
        "https://example.org/?url={}&data=1",
        String::from_iter(form_urlencoded::byte_serialize(link.as_bytes()))
    );
    let pasted = [
        format!("Here: {link} thanks"),
        format!("<p>{}</p>", link.replace('&', "&amp;")),
        link.repeat(2),
        link.replace('#', "%23"),
        link.replace('%', "%25").replace('/', "%2F").replace('?', "%3F").replace('=', "%3D").replace('&', "%26"),
        wrapped,
    ];
    assert_eq!(scores(&marks(BOARD, &pasted.each_ref().map(|cell| ("a", cell.as_str())))), [1; 6]);
    assert!(mark(BOARD, "a,b\n1,2").unwrap_err().message.contains("no column of links"));
    assert!(mark("#/limit", &clean).unwrap_err().message.contains("has a goal"));
}

#[test]
fn what_students_wrote_stays_text() {
    let csv = marks(BOARD, &[("=1+1", "@SUM(A1)"), (" +cmd", "-2"), ("10", &with(BOARD, "moves=e0z2.e0.e1"))]).csv();
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines[0], "ID,Link,score,reason,identical,replay");
    assert!(lines[1].starts_with("'=1+1,'@SUM(A1),0,") && lines[2].starts_with("' +cmd,'-2,0,"));
    assert!(lines[3].starts_with("10,#/board") && lines[3].contains("&v=1,1,,,#/board"));
}
