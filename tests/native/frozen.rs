//! Links are users' stored data. Each line of the file is a link, the last line of its run, and the SHA-256 of all its
//! lines. Add lines; never change one. The browser tests replay the same file in wasm.

use sha2::{Digest, Sha256};
use unseen::{
    export::{Export, Format},
    scenario::{ADVERSARIES, GENERATORS, Link, Room, Scenario},
};

fn frozen() -> Vec<serde_json::Value> {
    include_str!("../frozen-links.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn frozen_links_replay_unchanged() {
    for entry in frozen() {
        let link = entry["link"].as_str().unwrap();
        for text in [link.into(), Link::parse(link).unwrap().fragment()] {
            let output = Export::new(&text, Format::JsonLines).file().unwrap();
            let digest: String = Sha256::digest(&output).iter().map(|byte| format!("{byte:02x}")).collect();
            assert_eq!(output.lines().last().unwrap(), entry["last"].to_string(), "{text}");
            assert_eq!(digest, entry["sha256"], "{text}");
        }
    }
}

#[test]
fn they_cover_every_room_generator_adversary_and_example() {
    let texts: Vec<String> = frozen().iter().map(|entry| entry["link"].as_str().unwrap().into()).collect();
    let scenarios: Vec<Scenario> = texts.iter().map(|text| Link::parse(text).unwrap().scenario).collect();
    for &room in Room::ALL {
        assert!(scenarios.iter().any(|scenario| scenario.room() == room), "{room:?}");
        room.examples().iter().for_each(|example| assert!(texts.contains(&example.fragment(room)), "{}", example.name));
    }
    let runs = || {
        scenarios.iter().filter_map(|scenario| if let Scenario::Generate(run) = scenario { Some(run) } else { None })
    };
    GENERATORS.iter().for_each(|kind| assert!(runs().any(|run| run.generator == kind), "{kind:?}"));
    ADVERSARIES.iter().for_each(|kind| assert!(runs().any(|run| run.adversary == kind), "{kind:?}"));
}
