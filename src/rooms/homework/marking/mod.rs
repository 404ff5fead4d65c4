//! Marking a table of what students have handed in.

mod cell;
mod table;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::{Homework, Verdict, judge::Extent, variants::plain_id};
use crate::{
    link::{self, LinkError, Query},
    rooms::Link,
    scenario::{Room, Unready, Workshop, as_text},
    text::{excerpt, listed},
};
use cell::{has_moves, link_in};
use table::Table;

/// After the table's own.
pub const COLUMNS: [&str; 4] = ["score", "reason", "identical", "replay"];

/// The keys in which a student's link may differ from its problem without that being worth a word.
const UNIMPORTANT: [&str; 5] = ["words", "moves", "outputs", "versus", "hinted"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub header: Vec<String>,
    /// The column of links.
    pub links: usize,
    pub rows: Vec<Row>,
    pub problems: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub cells: Vec<String>,
    /// The problems that are solved.
    pub score: usize,
    /// Why each of the others is not.
    pub reason: String,
    /// Rows with the same answers have the same number, from 1.
    pub group: Option<usize>,
    /// The link of the answers on the assignment's own problems. Empty if none could be read.
    pub replay: String,
}

/// All that is taken from a student's link.
struct HandIn {
    id: String,
    answers: Vec<String>,
    /// How its problems differ from those that were set.
    remark: Option<String>,
}

/// `assignment` is a homework's link, or that of one problem. Only a fault in it, or a table without links, is an error.
pub fn mark(assignment: &str, csv: &str) -> Result<Marks, LinkError> {
    let mut homework = Homework::of(assignment)?.for_students();
    homework.settle(&mut Workshop::unlimited()).map_err(Unready::into_error)?;
    if homework.problems.is_empty() {
        return Err(LinkError::new("The assignment has no problems."));
    }
    let is_one_problem = Link::keys(assignment)?.0.name != Homework::NAME;
    let site = assignment.trim().split_once('#').map_or("", |(site, _)| site);
    let Table { header, links, rows } = Table::read(csv)?;
    let hand_ins: Vec<_> = rows.iter().map(|cells| HandIn::read(handed_in(cells, links), &homework)).collect();
    let ids = id_column(&rows, &hand_ins).filter(|_| homework.varies);

    let mut marker = Marker { homework, is_one_problem, site, workshop: Workshop::unlimited() };
    let groups = groups(&hand_ins);
    let row = |((cells, hand_in), group): ((Vec<String>, Result<HandIn, String>), _)| match hand_in {
        Ok(hand_in) => {
            let own_id = ids.map(|column| cells[column].clone()).filter(|id| !id.trim().is_empty());
            Row { cells, group, ..marker.row(hand_in, own_id) }
        }
        Err(reason) => Row { cells, score: 0, reason, group, replay: String::new() },
    };
    let rows = rows.into_iter().zip(hand_ins).zip(groups).map(row).collect();
    Ok(Marks { header, links, rows, problems: marker.homework.problems.len() })
}

/// A separator in an earlier cell may have pushed the link to the right.
fn handed_in(cells: &[String], links: usize) -> &str {
    let later = cells[links..].iter().find(|cell| has_moves(cell));
    later.filter(|_| link_in(&cells[links]).is_none()).unwrap_or(&cells[links])
}

impl HandIn {
    fn read(cell: &str, homework: &Homework) -> Result<Self, String> {
        let missing = if cell.trim().is_empty() { "No link was handed in." } else { "That is no link of Unseen." };
        let (room, mut keys) = Link::keys(&link_in(cell).ok_or(missing)?).map_err(|error| error.message)?;
        let numbers = 1..=homework.problems.len();
        if room.name == Homework::NAME {
            let set = Link::keys(&homework.fragment()).map_err(|error| error.message)?.1;
            let is_changed =
                numbers.clone().map(|number| format!("problem{number}")).any(|key| set.get(&key) != keys.get(&key));
            let answers = numbers.map(|number| keys.take(&format!("answer{number}")).unwrap_or_default()).collect();
            let remark = is_changed.then(|| "The link has other problems than those set.".into());
            return Ok(HandIn { id: keys.take("id").unwrap_or_default(), answers, remark });
        }
        let [problem] = &homework.problems[..] else { return Err("That is no link from “Hand in”.".into()) };
        let remark = changes(&problem.puzzle.game.spec().query(), &keys);
        Ok(HandIn { id: String::new(), answers: vec![problem.answer_in(&keys)], remark })
    }
}

/// Names the keys that a student has changed.
fn changes(set: &Query, theirs: &Query) -> Option<String> {
    let defaults = ["generator", "adversary", "family", "seed"].into_iter().filter(|key| set.get(key).is_none());
    let keys = set.keys().chain(defaults).filter(|key| !UNIMPORTANT.contains(key));
    let is_changed = |key: &&str| theirs.get(key).is_some_and(|value| Some(value) != set.get(key));
    let changed: Vec<&str> = keys.filter(is_changed).collect();
    (!changed.is_empty()).then(|| format!("The link has another {}.", listed(changed, "and")))
}

/// The column in which most of the links' IDs stand beside their link. A chance match makes no such column.
fn id_column(rows: &[Vec<String>], hand_ins: &[Result<HandIn, String>]) -> Option<usize> {
    let ids =
        rows.iter().zip(hand_ins).filter_map(|(cells, hand_in)| Some((cells, plain_id(&hand_in.as_ref().ok()?.id))));
    let ids: Vec<_> = ids.filter(|(_, id)| !id.is_empty()).collect();
    // Each once, since a link that was passed round has the same ID in many rows.
    let count = |column: Option<usize>| {
        let found = ids.iter().filter(|(cells, id)| column.is_none_or(|column| plain_id(&cells[column]) == *id));
        found.map(|(_, id)| id).collect::<FxHashSet<_>>().len()
    };
    let best = (0..rows.first()?.len()).rev().max_by_key(|&column| count(Some(column)))?;
    (2 * count(Some(best)) > count(None)).then_some(best)
}

/// A number for each row whose answers another row has too.
fn groups(hand_ins: &[Result<HandIn, String>]) -> Vec<Option<usize>> {
    let answers = |hand_in: &Result<HandIn, String>| {
        let answers = hand_in.as_ref().ok()?.answers.iter().map(|answer| answer.trim_end_matches(".r").to_lowercase());
        Some(Vec::from_iter(answers)).filter(|answers| answers.iter().any(|answer| !answer.is_empty()))
    };
    let mut counts = FxHashMap::<Vec<String>, usize>::default();
    for answers in hand_ins.iter().filter_map(answers) {
        *counts.entry(answers).or_default() += 1;
    }
    let mut numbers = FxHashMap::default();
    let number = |hand_in| {
        let next = numbers.len() + 1;
        answers(hand_in).filter(|answers| counts[answers] > 1).map(|answers| *numbers.entry(answers).or_insert(next))
    };
    hand_ins.iter().map(number).collect()
}

struct Marker<'a> {
    homework: Homework,
    is_one_problem: bool,
    /// What stands before the fragment of a replay's link.
    site: &'a str,
    workshop: Workshop,
}

impl Marker<'_> {
    /// On the variants of the ID that the table has for the student, if it has one.
    fn row(&mut self, HandIn { id, answers, remark }: HandIn, own_id: Option<String>) -> Row {
        let is_anothers = own_id.as_ref().is_some_and(|own| plain_id(own) != plain_id(&id));
        let whose = is_anothers.then(|| format!("The link was made for the ID “{}”.", excerpt(&id)));
        let id = own_id.unwrap_or(id);
        self.workshop.renew();
        let extent = if self.is_one_problem { Extent::ToTheEnd } else { Extent::AsPlayed };
        let verdicts = self.homework.mark(&id, &answers, extent, &mut self.workshop);
        let zero = |(verdict, number): (&Verdict, usize)| match verdicts.len() {
            _ if verdict.is_solved => None,
            1 => Some(verdict.result.clone()),
            _ => Some(format!("Problem {number}: {}", verdict.result)),
        };
        let zeros: Vec<String> = verdicts.iter().zip(1..).filter_map(zero).collect();
        let score = verdicts.len() - zeros.len();
        let remark = remark.filter(|_| !zeros.is_empty());
        let reason = Vec::from_iter(zeros.into_iter().chain(remark).chain(whose)).join(" ");
        Row { cells: Vec::new(), score, reason, group: None, replay: self.replay(id, answers) }
    }

    fn replay(&self, id: String, answers: Vec<String>) -> String {
        let fragment = if self.is_one_problem {
            self.homework.problems[0].answered(&answers[0]).ok().map(|problem| problem.link().fragment())
        } else {
            Some(Homework { id, answers, ..self.homework.clone() }.fragment())
        };
        let fragment = fragment.filter(|fragment| fragment.len() <= link::MAX_LINK_BYTES);
        fragment.map(|fragment| format!("{}{fragment}", self.site)).unwrap_or_default()
    }
}

impl Marks {
    pub fn csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let mut write = |own: &[String], more: [String; 4]| {
            writer
                .write_record(own.iter().chain(&more).map(|cell| as_text(cell)))
                .expect("every row is as long as the header");
        };
        write(&self.header, COLUMNS.map(String::from));
        for row in &self.rows {
            let group = row.group.map(|group| format!("group {group}")).unwrap_or_default();
            write(&row.cells, [row.score.to_string(), row.reason.clone(), group, row.replay.clone()]);
        }
        String::from_utf8(writer.into_inner().expect("memory takes it")).expect("it was written from text")
    }
}
