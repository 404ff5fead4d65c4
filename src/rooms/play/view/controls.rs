//! The buttons under a puzzle, during its game and after.

use yew::prelude::*;

use super::stars;
use crate::{
    rooms::play::{Act, Level, Standing},
    scenario::Setting,
    widgets::{
        Button, CopyLink,
        keyboard::{is_taken, key, shortcut},
        use_desk, use_key,
    },
};

/// The best play never adds more than two.
const MOST_ZEROS: u64 = 3;

#[hook]
fn use_keys(on_act: Callback<Act>) {
    use_key(Callback::from(move |event: KeyboardEvent| match shortcut(&event).as_deref() {
        Some("h") => on_act.emit(Act::Hint),
        Some("d") => on_act.emit(Act::Done),
        _ if key(&event) == "z" && !is_taken(&event) => on_act.emit(Act::Undo),
        Some(key) => key.parse().into_iter().for_each(|zeros| on_act.emit(Act::Add(zeros))),
        None => {}
    }));
}

#[derive(Properties, PartialEq)]
pub struct MovesProps {
    pub standing: Standing,
    pub offers_hints: bool,
    pub on_act: Callback<Act>,
}

#[component]
pub fn Moves(MovesProps { standing, offers_hints, on_act }: &MovesProps) -> Html {
    use_keys(on_act.clone());
    let press = |act: Act| on_act.reform(move |()| act);
    let is_off = !standing.can_finish;
    let add = |zeros: u64| html! { <Button name={format!("+{zeros}")} class="add" {is_off} on_press={press(Act::Add(zeros))} /> };
    html! {
        <div class="moves">
            <Button name="Undo" is_off={!standing.can_undo} on_press={press(Act::Undo)} />
            if *offers_hints {
                <Button name="Hint" on_press={press(Act::Hint)} />
            }
            if standing.offers_zeros {
                { for (1..=MOST_ZEROS).map(add) }
            }
            <Button name="Done" class="primary" {is_off} on_press={press(Act::Done)} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct EndingProps {
    pub level: Option<&'static Level>,
    pub stars: u8,
    /// A fragment.
    pub challenge: AttrValue,
    pub on_act: Callback<Act>,
    pub on_restart: Callback<()>,
    pub on_deal: Callback<()>,
}

#[component]
pub fn Ending(EndingProps { level, stars, challenge, on_act, on_restart, on_deal }: &EndingProps) -> Html {
    use_keys(on_act.clone());
    let (desk, _) = use_desk();
    // The last tap of the game may be a double one, and these buttons stand where Done did.
    let onclick = |event: MouseEvent| {
        if event.detail() > 1 {
            event.prevent_default();
        }
    };
    // Homework leads nowhere else.
    if *stars == 0 || desk.display.unassisted {
        return html! {
            <div class="moves">
                if *stars > 0 && desk.setting == Setting::Room {
                    <p class="good">{ "Share the link to hand it in." }</p>
                }
                <Button name="Try again" on_press={on_restart} />
                <Button name="Undo" class={if *stars == 0 { "primary" } else { "" }} on_press={on_act.reform(|()| Act::Undo)} />
            </div>
        };
    }
    let advice = ["Reach par for another star.", "Do it without a hint for the third.", "Par, without a hint."];
    html! {
        <div class="ending">
            <p>{ stars::row(*stars) }{ advice[*stars as usize - 1] }</p>
            <div class="moves">
                <CopyLink name="Challenge a friend" fragment={challenge} />
                if let Some(next) = level.and_then(Level::next) {
                    <a class="button primary" href={next.fragment()} {onclick}>{ "Next level" }</a>
                } else {
                    <Button name="New puzzle" class="primary" on_press={on_deal} />
                }
            </div>
        </div>
    }
}
