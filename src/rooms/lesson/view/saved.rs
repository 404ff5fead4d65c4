//! The lessons that the browser keeps, each under a key of its own.
//!
//! An edit replaces the lesson that has exactly the text from before it, and otherwise makes a new one. So it never
//! overwrites what another tab has written, nor one of mine with an old version or a stranger's.

use std::cmp::Reverse;

use js_sys::Date;

use crate::{
    link::LinkError,
    rooms::{
        Link, Spec,
        lesson::{Lesson, outline::UNTITLED, slide_of},
    },
    widgets::browser::{forget, fresh_seed, recall, recall_all, remember},
};

/// A value is the time of the last edit, a line break, and the Markdown.
const KEYS: &str = "unseen.lessons.";

/// Release 0.1.0 kept one lesson, as its link.
const LINK_KEY: &str = "unseen.lesson";

const NOT_STORED: &str =
    "The lesson was not saved: this browser's storage is full or blocked. Keep its link, or download its file.";

const TITLE: &str = "# My lesson\n";

const FIRST_SLIDE: &str = "
## A first slide

> **Claim.** A word above a marked one is in $L$.

Tap a word to print it.

```
#/generate?n=3&language=x1+or+x2&words=100&hide=output
```

---

Three dashes are a click. This one lights up the safe words.

```
hide=&lit=safe
```
";

pub struct Saved {
    key: String,
    time: u64,
    pub text: String,
}

/// The first line, if that is a title.
pub fn title(text: &str) -> String {
    let title = text.trim_start().lines().next().and_then(|line| line.strip_prefix("# ")).unwrap_or(UNTITLED);
    title.replace('\\', "")
}

/// The one that was edited last comes first.
pub fn all() -> Vec<Saved> {
    let read = |(key, value): (String, String)| {
        let (time, text) = value.split_once('\n')?;
        Some(Saved { key, time: time.parse().ok()?, text: text.into() })
    };
    let mut all: Vec<Saved> = recall_all(KEYS).into_iter().filter_map(read).chain(kept_as_a_link()).collect();
    all.sort_by_key(|saved| Reverse(saved.time));
    all
}

fn kept_as_a_link() -> Option<Saved> {
    let Spec::Lesson(lesson) = Link::parse(&recall(LINK_KEY)?).ok()?.spec else { return None };
    Some(Saved { key: LINK_KEY.into(), time: 0, text: lesson.text()?.to_string() })
}

/// Saves the edit that made `after` of `before`.
pub fn follow(before: &str, after: &str) -> Result<(), LinkError> {
    let all = all();
    let old = all.iter().find(|saved| saved.text == before).or(all.iter().find(|saved| saved.text == after));
    let now = Date::now() as u64;
    let key = old.map(|old| old.key.clone()).filter(|key| key != LINK_KEY);
    let key = key.unwrap_or_else(|| format!("{KEYS}{now}-{}", fresh_seed()));
    if !remember(&key, &format!("{now}\n{after}")) {
        return Err(LinkError::new(NOT_STORED));
    }
    if old.is_some_and(|old| old.key == LINK_KEY) {
        forget(LINK_KEY);
    }
    Ok(())
}

pub fn remove(text: &str) {
    all().iter().filter(|saved| saved.text == text).for_each(|saved| forget(&saved.key));
}

/// Adds a slide to the lesson that was edited last, and returns that lesson's title.
pub fn add(link: &Link) -> Result<String, LinkError> {
    let before = all().into_iter().next().map_or(TITLE.into(), |saved| saved.text);
    let after = format!("{before}{}{}", if before.ends_with('\n') { "" } else { "\n" }, slide_of(link)?);
    Lesson::own(&after, true).fragment()?;
    follow(&before, &after).map(|()| title(&after))
}

/// The link of a new lesson in the editor.
pub fn new_lesson() -> String {
    in_the_editor(&[TITLE, FIRST_SLIDE].concat())
}

/// Whether it is that lesson, untouched.
pub fn is_new(text: &str) -> bool {
    text.strip_prefix(TITLE) == Some(FIRST_SLIDE)
}

pub fn in_the_editor(text: &str) -> String {
    Link::from(Spec::Lesson(Lesson::own(text, true))).fragment()
}
