//! Links are users' stored data. Each line of `frozen-links.jsonl` is a link, the last line of its run, and a checksum
//! of each field down its rows. A field or a named row that a later release adds is ignored.
//!
//! To freeze a link, add `{"link":"…"}` as a line and run this test with UNSEEN_FREEZE=1.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use unseen::{
    export,
    scenario::{Export, Format},
};

use crate::support::{examples, rewritten};

const PATH: &str = "tests/frozen-links.jsonl";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Frozen {
    link: String,
    last: BTreeMap<String, Value>,
    columns: BTreeMap<String, String>,
}

fn frozen() -> Vec<Frozen> {
    std::fs::read_to_string(PATH).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Visits each value that is no object, with a name such as `km.output`.
fn each_field(name: &str, value: &Value, visit: &mut impl FnMut(&str, &Value)) {
    let Value::Object(fields) = value else { return visit(name, value) };
    for (key, value) in fields {
        each_field(&if name.is_empty() { key.clone() } else { format!("{name}.{key}") }, value, visit);
    }
}

fn replay(link: &str) -> Frozen {
    let output = export::file(&Export::new(link, Format::JsonLines)).unwrap();
    let mut lines = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut last = BTreeMap::new();
    each_field("", &lines.next_back().unwrap(), &mut |name, value| _ = last.insert(name.into(), value.clone()));

    let mut columns = BTreeMap::<String, Sha256>::new();
    for row in lines {
        let row_name = row["generator"].as_str().or(row["algorithm"].as_str()).unwrap_or("");
        each_field(row_name, &row, &mut |name, value| {
            columns.entry(name.into()).or_default().update(format!("{value}\n"));
        });
    }
    let short = |hasher: Sha256| hasher.finalize()[..5].iter().map(|byte| format!("{byte:02x}")).collect();
    let columns = columns.into_iter().map(|(name, hasher)| (name, short(hasher))).collect();
    Frozen { link: link.into(), last, columns }
}

fn freeze_new_lines() {
    let line = |entry: Frozen| {
        let entry = if entry.last.is_empty() { replay(&entry.link) } else { entry };
        serde_json::to_string(&entry).unwrap() + "\n"
    };
    std::fs::write(PATH, frozen().into_iter().map(line).collect::<String>()).unwrap();
}

fn changed<'a, T: PartialEq>(then: &'a BTreeMap<String, T>, now: &BTreeMap<String, T>) -> Vec<&'a String> {
    then.iter().filter(|(name, value)| now.get(*name) != Some(value)).map(|(name, _)| name).collect()
}

#[test]
fn frozen_links_replay_unchanged() {
    if std::env::var_os("UNSEEN_FREEZE").is_some() {
        freeze_new_lines();
    }
    let mut faults = Vec::new();
    for entry in frozen().into_iter().filter(|entry| cfg!(feature = "python") || !entry.link.contains("&code=")) {
        assert!(!entry.last.is_empty(), "{} is not frozen yet", entry.link);
        // Written again by this release, it must be the same run too.
        for link in [entry.link.clone(), rewritten(&entry.link)] {
            let now = replay(&link);
            let fields = [changed(&entry.last, &now.last), changed(&entry.columns, &now.columns)].concat();
            if !fields.is_empty() {
                faults.push(format!("{link}: {fields:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_example_is_frozen() {
    let links: Vec<String> = frozen().into_iter().map(|entry| entry.link).collect();
    for example in examples() {
        assert!(links.contains(&example), "{example}");
    }
}
