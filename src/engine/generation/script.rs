use crate::engine::cube::Word;

/// At 64 bits a word, so many take a tenth of the longest link.
const MOST_SPELT: u32 = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A word printed by hand.
    Word(Word),
    /// So many of the adversary's words.
    Adversary(u32),
}

/// What is printed before the adversary takes over for good.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// The words printed by hand, each with the number of words printed before it.
    by_hand: Vec<(u32, Word)>,
    length: u32,
}

impl FromIterator<Item> for Script {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let mut script = Script::default();
        for item in items {
            match item {
                Item::Word(word) => {
                    script.by_hand.push((script.length, word));
                    script.length = script.length.saturating_add(1);
                }
                Item::Adversary(count) => script.length = script.length.saturating_add(count),
            }
        }
        script
    }
}

impl Script {
    /// How many words it prints.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// The words printed by hand, each with the number of words printed before it.
    pub fn by_hand(&self) -> &[(u32, Word)] {
        &self.by_hand
    }

    /// Those among the first `moment` words.
    pub fn by_hand_until(&self, moment: u32) -> &[(u32, Word)] {
        &self.by_hand[..self.by_hand.partition_point(|entry| entry.0 < moment)]
    }

    pub fn items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        let mut next = 0;
        for &(index, word) in &self.by_hand {
            items.extend((index > next).then(|| Item::Adversary(index - next)));
            items.push(Item::Word(word));
            next = index + 1;
        }
        items.extend((self.length > next).then(|| Item::Adversary(self.length - next)));
        items
    }

    /// Its items as a link has them.
    pub fn written(&self, show: impl Fn(Word) -> String) -> impl Iterator<Item = String> {
        self.items().into_iter().map(move |item| match item {
            Item::Word(word) => show(word),
            Item::Adversary(count) => format!("a{count}"),
        })
    }

    /// The same words whoever the adversary is. `printed` gives the word of a moment, from 1, if it is known. Those of
    /// the adversary's that are unknown, or too many to write out, are left out, and the rest move up.
    pub fn spelt_out(&self, printed: impl Fn(u32) -> Option<Word>) -> Script {
        let last = self.by_hand.last().map_or(0, |&(before, _)| before + 1);
        let all = (last <= MOST_SPELT).then(|| (1..=last).map(|moment| printed(moment).map(Item::Word)).collect());
        all.flatten().unwrap_or_else(|| self.by_hand.iter().map(|&(_, word)| Item::Word(word)).collect())
    }

    /// The same up to `moment`, and then `word`.
    pub fn fork(&self, moment: u32, word: Word) -> Script {
        Script { by_hand: [self.by_hand_until(moment), &[(moment, word)]].concat(), length: moment + 1 }
    }
}
