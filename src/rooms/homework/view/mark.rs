//! Marking in the page. The table is in no link, and goes nowhere but to the worker.

use std::rc::Rc;

use gloo::file::Blob;
use yew::prelude::*;

use crate::{
    rooms::homework::{
        Edit, Homework,
        marking::{COLUMNS, Marks, Row},
    },
    scenario::{Job, Reply},
    text::{clipped, counted},
    widgets::{
        Alert, Button, Entry, Heard, RoomProps,
        browser::url,
        files::{self, FileButton},
        use_worker,
    },
};

/// The file has them all.
const MOST_SHOWN: usize = 300;
const LONGEST_CELL: usize = 40;

/// With the marks as CSV.
type Outcome = Result<(String, Marks), String>;

#[component]
pub fn Marking(RoomProps { scene, on_edit, .. }: &RoomProps<Homework>) -> Html {
    let table = use_state(|| None::<Result<Rc<str>, String>>);
    let assignment = (!scene.tasks.is_empty()).then(|| url(&scene.homework.for_students().fragment()));
    let job = use_memo((assignment.clone(), (*table).clone()), |(assignment, table)| {
        Some(Rc::new(Job::Mark(assignment.clone()?, table.as_ref()?.as_ref().ok()?.to_string())))
    });
    let replied = use_state(|| None::<(Rc<Job>, Rc<Outcome>)>);
    use_worker((*job).clone(), {
        let (job, replied) = (job.clone(), replied.setter());
        Callback::from(move |heard| match heard {
            Heard::Reply(Reply::Marks(marks)) => replied.set((*job).clone().zip(Some(Rc::new(Ok(marks.get()))))),
            Heard::Reply(Reply::Failed(reason)) => replied.set((*job).clone().zip(Some(Rc::new(Err(reason))))),
            _ => {}
        })
    });
    let is_current = |asked: &Rc<Job>| job.as_ref().as_ref().is_some_and(|job| Rc::ptr_eq(job, asked));
    let outcome = replied.as_ref().filter(|(asked, _)| is_current(asked)).map(|(_, outcome)| outcome.clone());
    let unread = table.as_ref().and_then(|table| table.clone().err());
    let on_text = move |text: Result<String, String>| table.set(Some(text.map(Rc::from)));
    html! {
        <>
            <Entry name="Assignment's link" verb="Use it" on_enter={on_edit.reform(Edit::Mark)} is_text=true />
            if assignment.is_some() {
                <h2>{ &scene.homework.title }</h2>
                <ol class="problems">{ for scene.tasks.iter().map(|task| html! { <li>{ &task.goal }</li> }) }</ol>
                <div class="row">
                    <FileButton name="Load the CSV of answers" {on_text} />
                    <span class="hint">{ "It needs a header and a column of links. It stays in this browser." }</span>
                </div>
            }
            <Alert reason={unread} />
            { match outcome.as_deref() {
                Some(Ok((csv, marks))) => results(csv, marks),
                Some(Err(reason)) => html! { <Alert reason={reason.clone()} /> },
                None => html! { if job.is_some() { <progress aria-label="Marking" /> } },
            } }
        </>
    }
}

fn results(csv: &str, marks: &Marks) -> Html {
    // Without the byte-order mark, Excel misreads names with accents.
    let file = format!("\u{feff}{csv}");
    let own = |cells: &[String]| -> Vec<String> {
        let others = cells.iter().enumerate().filter(|&(column, _)| column != marks.links);
        others.map(|(_, cell)| clipped(cell, LONGEST_CELL)).collect()
    };
    let row = |row: &Row| {
        html! {
            <tr>
                { for own(&row.cells).into_iter().map(|cell| html! { <td>{ cell }</td> }) }
                <td class={if row.score == marks.problems { "good strong" } else { "bad strong" }}>{ row.score }</td>
                <td>{ &row.reason }</td>
                <td>{ row.group.map(|group| format!("group {group}")) }</td>
                <td>if !row.replay.is_empty() { <a href={row.replay.clone()} target="_blank">{ "Replay" }</a> }</td>
            </tr>
        }
    };
    let header = own(&marks.header).into_iter().chain(COLUMNS.map(String::from));
    let full = marks.rows.iter().filter(|row| row.score == marks.problems).count();
    let more = (marks.rows.len() > MOST_SHOWN).then(|| format!(" The first {MOST_SHOWN} are shown."));
    html! {
        <>
            <div class="row">
                <Button name="Download the marks" class="primary" on_press={move |()| files::save("marks.csv", Blob::new(&*file))} />
                <p role="status">{ format!("{}, {full} with full marks.", counted(marks.rows.len() as u32, "row")) }{ more }</p>
            </div>
            <div class="marks" tabindex="0" role="group" aria-label="Marks">
                <table>
                    <thead><tr>{ for header.map(|name| html! { <th>{ name }</th> }) }</tr></thead>
                    <tbody>{ for marks.rows.iter().take(MOST_SHOWN).map(row) }</tbody>
                </table>
            </div>
        </>
    }
}
