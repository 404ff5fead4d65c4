//! The room on the page.

mod controls;
mod levels;
mod stars;

use yew::prelude::*;

use super::{Act, Difficulty, Edit, Play, Playing};
use crate::widgets::{Button, RoomProps, Stage, browser::fresh_seed};
use controls::{Ending, Moves};
use levels::Levels;

#[component]
pub fn RoomView(RoomProps { scene, on_edit, .. }: &RoomProps<Play>) -> Html {
    let difficulty = use_state(|| Difficulty::Easy);
    let chosen = *difficulty;
    let on_deal = on_edit.reform(move |()| Edit::Deal(chosen, fresh_seed()));
    stars::use_award(scene.playing.as_ref().and_then(|playing| Some((playing.level?.name, playing.stars()))));
    let Some(playing) = &scene.playing else {
        return html! { <Levels difficulty={chosen} on_choose={move |wanted| difficulty.set(wanted)} {on_deal} /> };
    };
    let on_act = on_edit.reform(Edit::Act);
    let on_restart = on_edit.reform(|()| Edit::Restart);
    html! {
        <Stage scene={scene.figures()} toolbar={Html::default()} banner={brief(playing, &on_restart)} on_act={on_act.reform(Act::Tap)}>
            if playing.standing.outcome.is_some() {
                <Ending level={playing.level} stars={playing.stars()} challenge={playing.challenge()} {on_act} {on_restart} {on_deal} />
            } else {
                <Moves standing={playing.standing.clone()} offers_hints={playing.offers_hints} {on_act} />
            }
        </Stage>
    }
}

/// Which puzzle it is, and its goal.
fn brief(playing: &Playing, on_restart: &Callback<()>) -> Html {
    let title = playing.level.map_or("A puzzle".into(), |level| format!("{}. {}", level.number(), level.title));
    html! {
        <div class="brief">
            <div class="row">
                if playing.offers_hints {
                    <a class="button plain" href="#/play">{ "Levels" }</a>
                }
                <h2>{ title }</h2>
                <Button name="Restart" class="plain" on_press={on_restart} />
            </div>
            if let Some(level) = playing.level {
                <p class="idea">{ level.text }</p>
            }
            <p class={classes!("goal", (playing.stars() > 0).then_some("met"))}>
                <strong>{ &playing.standing.goal }</strong>
                <span>{ &playing.standing.tally }</span>
                if let Some(friend) = playing.friend() {
                    <span class="friend">{ friend }</span>
                }
            </p>
        </div>
    }
}
