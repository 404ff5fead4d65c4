use super::{Sentence, short_word};
use crate::{
    cube::Word,
    generation::{Knowledge, Moment, Output},
    language::{Language, Witness},
    scenario::{Generate, Hide},
    text::{brief, clipped, counted, listed},
};

pub fn narrate(scenario: &Generate, moment: &Moment, hide: Hide) -> Sentence {
    let teller = Teller { scenario, moment, hide };
    Sentence::marked_up(&match moment.output {
        None => teller.ending(),
        Some(_) if hide.output => teller.question(),
        Some(output) if output.crucial => {
            format!("«Crucial moment.» {} {}", teller.guess(output), teller.verdict(output))
        }
        Some(output) => {
            let lead = if output.mistake && !hide.verdict { "«Not safe after all.»" } else { "«Safe.»" };
            format!("{lead} {} {}", teller.guarantee(output), teller.verdict(output))
        }
    })
}

/// Such as `x₁ ∨ (x₂ ∧ x₃) · monotone · 10 words · 2 maxterms`, in about `room` characters.
pub fn describe(language: &Language, room: usize) -> String {
    let classes = language.classes();
    let mut facts = Vec::new();
    facts.extend(classes.literals.is_ok().then(|| "conjunction".into()));
    facts.extend(classes.affine.is_ok().then(|| if classes.linear.is_ok() { "subspace" } else { "affine" }.into()));
    facts.extend(classes.maxterms.is_ok().then(|| "monotone".into()));
    facts.push(counted(language.size(), "word"));
    facts.extend(classes.maxterms.map(|count| counted(count, "maxterm")));
    let facts = facts.join(" · ");
    let room = room.saturating_sub(facts.chars().count()).max(16);
    format!("{} · {facts}", clipped(&language.formula().typeset(language.cube(), 4 * room), room))
}

/// Why the language is outside a class.
pub fn objection(language: &Language, witness: Witness) -> String {
    let word = |word| format!("`{}`", short_word(language.cube(), word));
    match witness {
        Witness::Gap(gap) => format!("L is not a conjunction: it lacks {}, which fits its pattern", word(gap)),
        Witness::NoZero => format!("L is not a subspace: it lacks {}", word(Word(0))),
        Witness::Sum(three) => {
            let (sum, terms) = (Word(three[0].0 ^ three[1].0 ^ three[2].0), &three[usize::from(three[0].0 == 0)..]);
            let terms = listed(terms.iter().copied().map(word), "and");
            format!("L is not affine: it has {terms} but not their sum {}", word(sum))
        }
        Witness::Above { inside, outside } => {
            format!("L is not monotone: it has {} but not {} above it", word(inside), word(outside))
        }
    }
}

struct Teller<'a> {
    scenario: &'a Generate,
    moment: &'a Moment,
    hide: Hide,
}

impl Teller<'_> {
    fn word(&self, word: Word) -> String {
        format!("`{}`", short_word(self.scenario.cube(), word))
    }

    fn question(&self) -> String {
        let printed = match self.moment.printed {
            Some(word) => format!("The adversary has printed {}.", self.word(word)),
            None => "Nothing is printed yet.".into(),
        };
        format!("{printed} «What should the generator output now?»")
    }

    /// Why no word is safe, and what the generator does about it.
    fn guess(&self, output: Output) -> String {
        let word = self.word(output.word);
        let why = match &self.moment.knowledge {
            _ if self.moment.index == 0 => "Nothing is printed yet".into(),
            Knowledge::Stacks(_) => "The marked words are closed upwards".into(),
            Knowledge::Pattern(pattern) => {
                format!("Every word that fits `{}` is marked", self.pattern(pattern.show(self.scenario.cube())))
            }
            Knowledge::Span(span) => format!("The whole {}span is marked", if span.affine { "affine " } else { "" }),
        };
        let how = match &self.moment.knowledge {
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
    fn guarantee(&self, output: Output) -> String {
        let word = self.word(output.word);
        let why = match (&self.moment.knowledge, self.moment.knowledge.support()) {
            (Knowledge::Pattern(pattern), _) => {
                let pattern = self.pattern(pattern.show(self.scenario.cube()));
                format!("fits `{pattern}`, where all the printed words agree")
            }
            (Knowledge::Stacks(_), below) => {
                format!("lies above the marked word {}", listed(below.iter().map(|&word| self.word(word)), "and"))
            }
            (Knowledge::Span(_), []) => "is the empty sum, and every subspace has it".into(),
            (Knowledge::Span(_), summands) if summands.len() * self.scenario.cube().n() as usize > 48 => {
                format!("is the sum of {} printed words", summands.len())
            }
            (Knowledge::Span(span), summands) => {
                let sum = summands.iter().map(|&word| self.word(word)).collect::<Vec<_>>().join(" ⊕ ");
                format!("is {sum}, a sum of {}printed words", if span.affine { "an odd number of " } else { "" })
            }
        };
        format!("The generator outputs {word}, which is unmarked and {why}.")
    }

    fn verdict(&self, output: Output) -> String {
        let (language, witness) = (&self.scenario.language, self.scenario.witness());
        match output {
            _ if self.hide.verdict => "«Is it in L?»".into(),
            Output { mistake: false, crucial: true, .. } => {
                "It is in L: ⟨no mistake⟩, though it is never told so.".into()
            }
            Output { mistake: false, .. } if witness.is_some() => "It is in L: ⟨no mistake⟩.".into(),
            Output { mistake: false, .. } => "So it ⟨must be in L⟩.".into(),
            _ if self.hide.language => "That is ⟦a mistake⟧.".into(),
            _ => match witness {
                Some(witness) => format!("That is ⟦a mistake⟧, and {}.", objection(language, witness)),
                None if matches!(self.moment.knowledge, Knowledge::Stacks(_)) => {
                    "That is a maxterm of L: ⟦a mistake⟧.".into()
                }
                None => "That is outside L: ⟦a mistake⟧.".into(),
            },
        }
    }

    fn ending(&self) -> String {
        let score = counted(self.moment.mistakes, "mistake");
        let against = match (self.scenario.bound(), self.scenario.witness()) {
            _ if self.hide.language => String::new(),
            (Some(bound), _) => format!(", against a bound of {}", brief(bound)),
            (None, Some(witness)) => {
                format!(". No bound applies, since {}", objection(&self.scenario.language, witness))
            }
            (None, None) => ". No polynomial bound holds for it".into(),
        };
        format!("«Game over.» Every word of L is printed. The generator made «{score}»{against}.")
    }
}
