use super::seen::{Said, Seen, Target};
use crate::{
    engine::{
        cube::Word,
        generation::{Knowledge, Promise, Trait},
        language::{Class, Language, Witness},
    },
    link::Detail,
    scenario::{Sentence, short_word},
    text::{brief, clipped, counted, listed},
};

pub fn narrate(seen: &Seen) -> Sentence {
    let teller = Teller { seen };
    Sentence::marked_up(&match seen.output {
        _ if seen.lineup.picks.is_some() => teller.by_hand(),
        None if seen.is_over => teller.ending(),
        None if seen.has_failed() => format!("{} ⟦The code has failed⟧, and outputs nothing more.", teller.printed()),
        Some(output) if matches!(seen.knowledge, Knowledge::Notes(_)) => {
            format!("{} Your code outputs {}. {}", teller.printed(), teller.word(output.word), teller.verdict(output))
        }
        None => format!("{} «What should the generator output now?»", teller.printed()),
        Some(output) if output.crucial => {
            format!("«Crucial moment.» {} {}", teller.guess(output), teller.verdict(output))
        }
        Some(output) => {
            let lead = if output.mistake == Some(true) { "«Not safe after all.»" } else { "«Safe.»" };
            format!("{lead} {} {}", teller.guarantee(output), teller.verdict(output))
        }
    })
}

/// Such as `x₁ ∨ (x₂ ∧ x₃) · monotone · 10 words · 2 maxterms`, in about `room` characters.
pub fn describe(Target { language, awaits_count, .. }: &Target, room: usize) -> String {
    let classes = language.classes();
    let mut facts = Vec::new();
    facts.extend(classes.literals.is_ok().then(|| "conjunction".into()));
    facts.extend(classes.affine.is_ok().then(|| if classes.linear.is_ok() { "subspace" } else { "affine" }.into()));
    facts.extend(classes.maxterms.is_ok().then(|| "monotone".into()));
    let uncounted = if *awaits_count { "not counted yet" } else { "too hard to count" };
    facts.push(language.count().map_or(uncounted.into(), |count| counted(count, "word")));
    facts.extend(classes.maxterms.map(|count| counted(count, "maxterm")));
    let facts = facts.join(" · ");
    let room = room.saturating_sub(facts.chars().count());
    let formula = language.formula().typeset(language.cube(), 4 * room.max(16));
    // Digits are wider than the average character, and the facts matter more than a formula that is cut anyway.
    let room = if formula.chars().count() > room.max(16) { (room * 2 / 3).max(8) } else { room.max(16) };
    format!("{} · {facts}", clipped(&formula, room))
}

/// Why the language is outside a class.
fn objection(language: &Language, witness: Witness) -> String {
    let word = |word| format!("`{}`", short_word(language.cube(), word));
    match witness {
        Witness::Gap(gap) => format!(
            "L is not a conjunction: it lacks {}, although each of those bits occurs at its place in some word of L",
            word(gap)
        ),
        Witness::NoZero => format!("L is not a subspace: it lacks {}", word(Word(0))),
        Witness::Pair([a, b]) => {
            format!(
                "L is not a subspace: it has {} and {} but not their sum {}",
                word(a),
                word(b),
                word(Word(a.0 ^ b.0))
            )
        }
        Witness::Sum([a, b, c]) => {
            let terms = listed([a, b, c].map(word), "and");
            format!("L is not affine: it has {terms} but not their sum {}", word(Word(a.0 ^ b.0 ^ c.0)))
        }
        Witness::Above { inside, outside } => {
            let (low, high) = (word(inside), word(outside));
            // Shortened words can hide the bit in which they differ.
            let index = language.cube().n() - (inside.0 ^ outside.0).trailing_zeros();
            match low.contains('…') {
                true => format!("L is not monotone: it has {low} but not the same word with x{index} = 1"),
                false => format!("L is not monotone: it has {low} but not {high} above it"),
            }
        }
    }
}

struct Teller<'a> {
    seen: &'a Seen,
}

impl Teller<'_> {
    fn word(&self, word: Word) -> String {
        format!("`{}`", short_word(self.seen.cube, word))
    }

    fn printed(&self) -> String {
        match self.seen.printed() {
            Some(word) => format!("The adversary has printed {}.", self.word(word)),
            None => "Nothing is printed yet.".into(),
        }
    }

    /// Why no word is safe, and what the generator does about it.
    fn guess(&self, output: Said) -> String {
        let word = self.word(output.word);
        let why = match &self.seen.knowledge {
            Knowledge::Nothing if self.seen.lineup.generator.has(Trait::DrawsLots) => {
                return format!("The generator draws an unmarked word at random, {word}.");
            }
            Knowledge::Nothing | Knowledge::Notes(_) => return format!("No word is safe. The generator takes {word}."),
            Knowledge::Accounts(accounts) => {
                let (part, all) = accounts.share(output.word);
                let how = match accounts.optimum {
                    _ if all == 0 => return format!("No language of the family fits, so the generator takes {word}."),
                    Some(optimum) => format!("the first that keeps it within {}", counted(optimum, "mistake")),
                    None => format!("which lies in the most weight: {} of {}", brief(part), brief(all)),
                };
                return format!("No unmarked word is in every language that fits. The generator takes {word}, {how}.");
            }
            _ if self.seen.index == 0 => "Nothing is printed yet".into(),
            Knowledge::Stacks(_) => "The marked words are closed upwards".into(),
            Knowledge::Pattern(pattern) => {
                format!("Every word that fits `{}` is marked", self.pattern(pattern.show(self.seen.cube)))
            }
            Knowledge::Span(span) => format!("The whole {}span is marked", if span.affine { "affine " } else { "" }),
        };
        let how = match &self.seen.knowledge {
            Knowledge::Stacks(stacks) if stacks.legal => "a least-used maximal unmarked word",
            Knowledge::Stacks(_) => "the first maximal unmarked word, however often used",
            _ => "the first unmarked word",
        };
        format!("{why}, so no word is safe. The generator takes {how}, {word}.")
    }

    fn pattern(&self, pattern: Option<String>) -> String {
        clipped(&pattern.unwrap_or_default(), 24)
    }

    /// Why the output is safe.
    fn guarantee(&self, output: Said) -> String {
        let word = self.word(output.word);
        let why = match (&self.seen.knowledge, self.seen.knowledge.support()) {
            (Knowledge::Pattern(pattern), _) => {
                let pattern = self.pattern(pattern.show(self.seen.cube));
                format!("fits `{pattern}`, where all the printed words agree")
            }
            (Knowledge::Stacks(_), below) => {
                format!("lies above the marked word {}", listed(below.iter().map(|&word| self.word(word)), "and"))
            }
            (Knowledge::Accounts(_), _) => "is in every language that still fits".into(),
            (Knowledge::Nothing | Knowledge::Notes(_), _) => "is one that its rule guarantees".into(),
            (Knowledge::Span(_), []) => "is the empty sum, and every subspace has it".into(),
            (Knowledge::Span(_), summands) if summands.len() * self.seen.cube.n() as usize > 48 => {
                format!("is the sum of {} printed words", summands.len())
            }
            (Knowledge::Span(span), summands) => {
                let sum = summands.iter().map(|&word| self.word(word)).collect::<Vec<_>>().join(" ⊕ ");
                format!("is {sum}, a sum of {}printed words", if span.affine { "an odd number of " } else { "" })
            }
        };
        format!("The generator outputs {word}, which is unmarked and {why}.")
    }

    fn verdict(&self, output: Said) -> String {
        let Some(mistake) = output.mistake else { return "«Is it in L?»".into() };
        let target = self.seen.target.as_ref();
        if !mistake {
            return match target {
                _ if output.crucial => "It is in L: ⟨no mistake⟩, though it is never told so.".into(),
                Some(target) if target.keeps_promise => "So it ⟨must be in L⟩.".into(),
                _ => "It is in L: ⟨no mistake⟩.".into(),
            };
        }
        if self.seen.marked().when(output.word).is_some() {
            return "That is marked already: ⟦a mistake⟧.".into();
        }
        let Some(target) = target else { return "That is ⟦a mistake⟧.".into() };
        match target.witness {
            Some(witness) => format!("That is ⟦a mistake⟧, and {}.", objection(&target.language, witness)),
            None if !target.keeps_promise => "That is ⟦a mistake⟧, and L is not in the family.".into(),
            None if matches!(self.seen.knowledge, Knowledge::Stacks(_)) => {
                "That is a maxterm of L: ⟦a mistake⟧.".into()
            }
            None => "That is outside L: ⟦a mistake⟧.".into(),
        }
    }

    /// The user is the generator.
    fn by_hand(&self) -> String {
        let rival = self.seen.lineup.generator;
        let printed = self.printed();
        if self.seen.is_over {
            let made = counted(self.seen.record.mistakes(), "mistake");
            let by_rival = self.seen.records().get(1).map_or(0, |record| record.mistakes());
            return format!(
                "«Game over.» You made «{made}». On the same words, `{}` made «{by_rival}».⟪ Go back to see where.⟫",
                rival.name
            );
        }
        let Some(output) = self.seen.output else {
            // Whether the rival is right about that would tell something of L.
            let assumed = match rival.promise {
                Promise::Class(Class::Conjunction) => "is a conjunction",
                Promise::Class(Class::Linear) => "is a subspace",
                Promise::Class(Class::Affine) => "is an affine subspace",
                Promise::Class(Class::Monotone) => "is monotone",
                Promise::Family => "is in the family",
                Promise::Nothing => "could be any language",
            };
            return format!(
                "«You are the generator.» L is hidden, and your rival assumes that it {assumed}. \
                 {printed}⟪ Click an unmarked word to output it.⟫"
            );
        };
        let word = self.word(output.word);
        match output.mistake {
            None => format!("{printed} You output {word}, and got no verdict."),
            Some(true) => format!("{printed} You output {word}: ⟦a mistake⟧."),
            Some(false) => format!("{printed} You output {word}: ⟨no mistake⟩."),
        }
    }

    fn ending(&self) -> String {
        let score = counted(self.seen.record.mistakes(), "mistake");
        let against = self.seen.target.as_ref().map(|target| match (&target.bound, target.witness) {
            (Some(bound), _) => format!(", against a bound of {}", brief(bound.mistakes)),
            _ if !self.seen.shows(Detail::Bound) => String::new(),
            (None, Some(witness)) => format!(". No bound applies, since {}", objection(&target.language, witness)),
            (None, None) if !target.keeps_promise => ". No bound applies, since L is not in the family".into(),
            _ if self.seen.has_failed() => " before it failed".into(),
            _ if self.seen.lineup.generator.has(Trait::RunsCode) => String::new(),
            (None, None) => ". No polynomial bound holds for it".into(),
        });
        format!("«Game over.» Every word of L is printed. The generator made «{score}»{}.", against.unwrap_or_default())
    }
}
