//! Text in fields, on its way to being part of the scenario.

use crate::link::{LinkError, Query};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    Untried,
    /// It is being prepared, or was refused.
    Tried,
    /// The scenario has it, perhaps in another spelling. It stays as typed until its field is left.
    Applied,
}

#[derive(Clone, Debug)]
struct Draft {
    key: String,
    text: String,
    standing: Standing,
    is_left: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Drafts {
    all: Vec<Draft>,
    /// Why they were refused. It lasts as long as they do.
    pub problem: Option<LinkError>,
}

impl Drafts {
    /// The keys of a link that did not open.
    pub fn refused(keys: &Query, problem: LinkError) -> Self {
        let draft = |(key, text): (&str, &str)| Draft {
            key: key.into(),
            text: text.into(),
            standing: Standing::Tried,
            is_left: true,
        };
        Drafts { all: keys.pairs().map(draft).collect(), problem: Some(problem) }
    }

    pub fn put(&mut self, key: String, text: String) {
        self.all.retain(|draft| draft.key != key);
        self.all.push(Draft { key, text, standing: Standing::Untried, is_left: false });
        self.problem = None;
    }

    pub fn has_untried(&self) -> bool {
        self.all.iter().any(|draft| draft.standing == Standing::Untried)
    }

    /// Whether the user has typed something for `key` that the scenario lacks.
    pub fn is_open(&self, key: &str) -> bool {
        self.all.iter().any(|draft| draft.key == key && draft.standing != Standing::Applied)
    }

    /// What was typed for `key`, if it was refused only for a fault in another field.
    pub fn held_back(&self, key: &str) -> Option<&str> {
        let problem = self.problem.as_ref()?;
        let tried = || self.all.iter().filter(|draft| draft.standing == Standing::Tried);
        let is_blameless = tried().any(|draft| draft.key != key && problem.is_in(&draft.key));
        tried().find(|draft| draft.key == key && is_blameless).map(|draft| &*draft.text)
    }

    /// All that the scenario lacks. They are tried together, because one may mend another.
    pub fn start_trying(&mut self) -> Query {
        let mut tried = Query::default();
        for draft in self.all.iter_mut().filter(|draft| draft.standing != Standing::Applied) {
            draft.standing = Standing::Tried;
            tried.put(&draft.key, &draft.text);
        }
        tried
    }

    pub fn accept(&mut self) {
        for draft in self.all.iter_mut().filter(|draft| draft.standing == Standing::Tried) {
            draft.standing = Standing::Applied;
        }
        self.problem = None;
        self.drop_finished();
    }

    /// No field has the focus any more.
    pub fn leave(&mut self) {
        for draft in &mut self.all {
            draft.is_left = true;
        }
        self.drop_finished();
    }

    fn drop_finished(&mut self) {
        self.all.retain(|draft| !(draft.is_left && draft.standing == Standing::Applied));
    }

    /// After the scenario has gone from the keys `before` to those `after` by other means. Text stays only beside the
    /// value that it was typed over.
    pub fn outdate(&mut self, before: &Query, after: &Query) {
        let is_current = |key: &str| before.get(key).is_some() && before.get(key) == after.get(key);
        self.all.retain(|draft| {
            draft.standing == Standing::Untried || draft.standing == Standing::Tried && is_current(&draft.key)
        });
        if !self.all.iter().any(|draft| draft.standing == Standing::Tried) {
            self.problem = None;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn texts(&self) -> Query {
        let mut texts = Query::default();
        for draft in &self.all {
            texts.put(&draft.key, &draft.text);
        }
        texts
    }
}
