//! The set-up that is always in view.

use yew::prelude::*;

use super::{more::More, syntax::SyntaxCard};
use crate::{
    engine::{
        generation::{ADVERSARIES, AdversaryKind, GENERATORS, Method, Trait},
        language::List,
    },
    rooms::generate::{Edit, edits::MAX_CLICKED_LENGTH, seen::Lineup},
    scenario::Command,
    widgets::{Button, Examples, Field, Menu, Select, use_desk},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub n: u32,
    /// None while it is covered.
    pub language: Option<AttrValue>,
    pub lineup: Lineup,
    pub on_edit: Callback<Edit>,
    pub on_clicking: Callback<Option<List>>,
}

#[component]
pub fn Toolbar(&Props { n, ref language, ref lineup, ref on_edit, ref on_clicking }: &Props) -> Html {
    let (desk, send) = use_desk();
    let list = use_state(AttrValue::default);

    let generators: Vec<AttrValue> = GENERATORS.iter().map(|kind| kind.title.into()).collect();
    let generator = GENERATORS.iter().position(|kind| kind == lineup.generator).unwrap_or(0);
    // "Find a worse order" does all that an adversary that searches does, so that is here only for a link that has it.
    let is_offered = |&kind: &&AdversaryKind| {
        kind == lineup.adversary || kind.method != Method::Searching && !(desk.display.unassisted && kind.is_cunning())
    };
    let offered: Vec<&AdversaryKind> = ADVERSARIES.iter().filter(is_offered).collect();
    let adversaries: Vec<AttrValue> = offered.iter().map(|kind| kind.title.into()).collect();
    let adversary = offered.iter().position(|&kind| kind == lineup.adversary).unwrap_or(0);
    let has_seed = lineup.adversary.method == Method::Seeded || lineup.players().any(|kind| kind.has(Trait::DrawsLots));
    let can_click = language.is_some() && n <= MAX_CLICKED_LENGTH;
    html! {
        <>
            <Examples />
            <Field name="Length" link_key="n" class="number" value={n.to_string()} readonly={language.is_none()} />
            if let Some(language) = language {
                <Field name="Language" link_key="language" class="formula" value={language} keeps_lines=true>
                    <Menu name="Syntax"><SyntaxCard /></Menu>
                </Field>
            } else if lineup.is_blind {
                <div class="field formula"><Button name="Give up, and see it" on_press={on_edit.reform(|()| Edit::Resign)} /></div>
            } else {
                <div class="field formula"><Button name="Reveal the language" on_press={send.reform(|()| Command::RevealLanguage)} /></div>
            }
            if let Some(family) = &lineup.family {
                <Field name="Family" link_key="family" class="formula short" value={family.clone()} />
            }
            if lineup.picks.is_some() && !lineup.is_blind {
                <Button name="Be the adversary" on_press={on_edit.reform(|()| Edit::BeTheAdversary)} />
            }
            <Select name="Generator" options={generators} chosen={generator}
                on_choose={on_edit.reform(|index: usize| Edit::Generator(&GENERATORS[index]))} />
            <Select name="Adversary" options={adversaries} chosen={adversary}
                on_choose={on_edit.reform(move |index: usize| Edit::Adversary(offered[index]))} />
            if has_seed {
                <Field name="Seed" link_key="seed" class="number" value={lineup.seed.to_string()} />
            }
            <Menu name="More"><More {n} lineup={lineup.clone()} {can_click} {list} {on_edit} {on_clicking} /></Menu>
        </>
    }
}
