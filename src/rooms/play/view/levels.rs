//! The list of levels.

use strum::VariantArray;
use yew::prelude::*;

use super::stars;
use crate::{
    link::name_of,
    rooms::play::{CHAPTERS, Chapter, Difficulty, Level, levels},
    widgets::{Button, Problem, Toggle},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub difficulty: Difficulty,
    pub on_choose: Callback<Difficulty>,
    pub on_deal: Callback<()>,
}

#[component]
pub fn Levels(Props { difficulty, on_choose, on_deal }: &Props) -> Html {
    let earned = stars::earned();
    let stars_of = |level: &Level| earned.get(level.name).copied().unwrap_or(0);
    let next = levels().find(|level| stars_of(level) == 0);
    let level = |level: &'static Level| {
        html! {
            <a href={level.fragment()} class={(Some(level) == next).then_some("next")}>
                <span>{ format!("{}. {}", level.number(), level.title) }</span>
                { stars::row(stars_of(level)) }
            </a>
        }
    };
    let chapter = |chapter: &Chapter| {
        html! {
            <section>
                <h2>{ chapter.title }</h2>
                <p class="hint">{ chapter.about }</p>
                <div class="list">{ for chapter.levels.iter().map(level) }</div>
            </section>
        }
    };
    let choice = |&other: &Difficulty| {
        html! { <Toggle name={name_of(other)} is_on={other == *difficulty} on_press={on_choose.reform(move |()| other)} /> }
    };
    html! {
        <div class="levels">
            <div class="top"><Problem /></div>
            <div class="chapters">{ for CHAPTERS.iter().map(chapter) }</div>
            <section>
                <h2>{ "Always one more" }</h2>
                <div class="row">
                    <div class="row" role="group" aria-label="Difficulty">{ for Difficulty::VARIANTS.iter().map(choice) }</div>
                    <Button name="New puzzle" class="primary" on_press={on_deal} />
                </div>
            </section>
        </div>
    }
}
