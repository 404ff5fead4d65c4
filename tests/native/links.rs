use unseen::{
    Link, Options,
    rooms::ROOMS,
    scenario::{Cache, Job, JsonLines, Reply, Timer, Unready, Workshop},
    worker,
};

use crate::support::*;

const PLAIN: &str = "#/generate?n=4&language=x1+or+%28x2+and+x3%29&words=1111.0111.1101&v=1";

#[test]
fn a_link_is_written_as_documented() {
    assert_eq!(Link::parse(PLAIN).unwrap().fragment(), PLAIN);
    let special = Link::parse("#/generate?language=~x_1 | x2&v=1").unwrap().fragment();
    assert_eq!(special, "#/generate?language=%7Ex%5F1+%7C+x2&v=1");
}

#[test]
fn links_open_as_people_paste_them() {
    let encoded =
        |text: &str| percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string();
    for link in [
        format!("https://example.org/a/b/?utm=1{PLAIN}"),
        format!("  <https://example.org/{PLAIN}>\r\n"),
        format!("{PLAIN})."),
        PLAIN.replace('&', "&amp;"),
        PLAIN.replace('&', "\\&").replace('%', "\\%"),
        PLAIN[1..].into(),
        format!("https://example.org/#{}", encoded(&PLAIN[1..])),
        format!("https://example.org/{}", encoded(PLAIN)),
        format!("#{}", encoded(&encoded(&PLAIN[1..]))),
        format!("#/generate{}", encoded(&PLAIN["#/generate".len()..])),
        "#/GENERATE?V=1&Words=1111, 0111 1101&language=x1 or (x2 and x3)&n=4&generator=Monotone&at=3".into(),
    ] {
        assert_eq!(rewritten(&link), PLAIN, "{link}");
    }
}

#[test]
fn a_link_cut_anywhere_in_its_query_is_refused() {
    for end in "#/generate?".len()..PLAIN.len() {
        assert!(refusal(&PLAIN[..end]).contains("cut off"), "{}", &PLAIN[..end]);
    }
}

#[test]
fn a_bad_link_names_the_cause_and_the_place() {
    for (link, message) in [
        ("#/nowhere?v=1", "no room “nowhere”"),
        ("#/generate?language=x1&v=2", "version v=2"),
        ("#/generate?langauge=x1&v=1", "unknown key, “langauge”"),
        ("#/generate?n=3&v=1", "no “language”"),
        ("#/generate?language=x1&n=2&n=3&v=1", "“n” twice"),
        ("#/generate?language=x1&n=65&v=1", "In “n”: “65” is not a whole number from 1 to 64"),
        ("#/generate?language=x1&generator=best&v=1", "“best” is unknown"),
        ("#/generate?example=none&v=1", "In “example”: “none” is unknown"),
        ("#/generate?language=x1&hide=all&v=1", "“all” is unknown"),
        ("#/generate?language=x1+or+or&v=1", "In “language”: At character 7"),
        ("#/generate?language=x1^x2&v=1", "Write “x1 and x2” or “x1 xor x2”"),
        ("#/generate?language=x1&n=3&words=111.10&v=1", "item 2: The word 10 has length 2"),
        ("#/generate?language=x1&n=3&words=111.011&v=1", "item 2: 011 is outside the language"),
        ("#/generate?language=x1&n=3&words=111.111&v=1", "item 2: 111 comes twice"),
        ("#/generate?language=x1&n=3&words=a5&v=1", "only 4 words"),
        ("#/generate?language=x1&n=3&at=5&v=1", "from 0 to 4"),
    ] {
        assert!(refusal(link).contains(message), "{link}: {}", refusal(link));
    }
    assert!(refusal(&format!("#/generate?words={}&v=1", "a1.".repeat(400_000))).contains("1 MB"));
}

#[test]
fn every_example_opens_and_survives_being_written() {
    for example in examples() {
        let link = Link::parse(&example).unwrap();
        assert_eq!(Link::parse(&link.fragment()).unwrap(), link);
        let written = Link::to(&prepared(&example), link.display);
        assert_eq!(prepared(&written.fragment()).spec(), written.spec);
        assert_eq!(rewritten(&written.fragment()), written.fragment());
    }
    for room in ROOMS {
        assert_eq!(room.home().spec.room().name, room.name);
    }
    for bare in ["", "#", "#/", "https://example.org/unseen/", "#/generate", "#/generate?v=1"] {
        assert_eq!(Link::parse(bare).unwrap(), Link::parse("#/generate?example=monotone&v=1").unwrap());
    }
}

#[test]
fn other_keys_override_an_example() {
    let link = Link::parse("#/generate?example=stubborn&generator=monotone&n=6&v=1").unwrap();
    assert_eq!(link.fragment(), "#/generate?n=6&language=x1&at=9&v=1");
}

#[test]
fn a_goal_is_marked() {
    let met = |words: &str| {
        let link = format!("#/generate?example=force-four&words={words}&v=1");
        lines(&link, Options { summary: true, moments: None })[0]["goal_met"].clone()
    };
    assert_eq!(met(""), false);
    assert_eq!(met("1111.0111.1110.1101.1100.1011.1001.1010.0110.1000"), true);
}

#[test]
fn what_is_too_heavy_for_the_page_gives_the_same_run_after_one_job_of_the_worker() {
    let brief = |link: &Link, cache| link.spec.prepare(link.at, &mut Workshop::brief(cache, Timer::ENDLESS));
    for room in ROOMS {
        assert!(brief(&room.home(), Cache::default()).is_ok(), "{}", room.name);
    }
    let pairs: Vec<String> = (1..=15).map(|i| format!("(x{i} and x{})", i + 15)).collect();
    for (text, is_heavy) in [
        (&*format!("#/generate?language={}&v=1", pairs.join(" or ")), true),
        ("#/generate?n=4&language=x1&generator=optimal&versus=weights&family=monotone(2);x1 xor x2&v=1", false),
        ("#/generate?n=6&language=x1&generator=optimal&family=conjunctions&v=1", true),
        ("#/limit?collection=multiples(i)&target=6&adversary=random&v=1", false),
        ("#/limit?collection=multiples(i)&target=6&adversary=random&rounds=2000&v=1", true),
    ] {
        let link = Link::parse(text).unwrap();
        assert_eq!(brief(&link, Cache::default()).err(), is_heavy.then_some(Unready::NeedsWorker), "{text}");

        let mut cache = Cache::default();
        worker::run(&Job::Prepare(link.fragment()), || 0.0, &mut |reply| match reply {
            Reply::Answers(answers) => cache.answers = answers.into(),
            other => panic!("{text}: {other:?}"),
        });
        let options = Options { moments: Some(16), ..Options::default() };
        let mut out = Vec::new();
        brief(&link, cache).unwrap().report(options, &mut JsonLines(&mut out)).unwrap();
        assert_eq!(parse_lines(&out), lines(text, options), "{text}");
    }
}
