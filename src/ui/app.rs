use gloo::utils::{document, document_element};
use yew::prelude::*;

use super::{
    address::Address,
    header::Header,
    host::{State, use_host},
    rooms,
    stage::Spotlight,
    theme::{Theme, use_theme},
    widgets::use_window_event,
};
use crate::scenario::Room;

#[component]
pub fn App() -> Html {
    let address = (*use_memo((), |()| Address::default())).clone();
    let open = {
        let address = address.clone();
        move |state: &mut State| {
            if state.open(&address.read()) {
                address.complete(&state.link);
            }
        }
    };
    let first = || {
        let mut state = State::new(Room::ALL[0].home());
        open(&mut state);
        state
    };
    let host = use_host(first, Callback::from(move |link| address.follow(link)));
    use_window_event("hashchange", host.callback(move |host, _: Event| host.quietly(&open)));

    let ((theme, switch_theme), display) = (use_theme(), host.display());
    let mode = if display.is_embedded() {
        "embedded"
    } else if display.present {
        "presenting"
    } else {
        ""
    };
    use_memo(mode, |mode| document_element().set_class_name(mode));
    use_memo(host.room(), |room| document().set_title(&format!("{} · Unseen", room.title())));
    let spotlight = use_memo((), |()| Spotlight::default());
    html! {
        <ContextProvider<Theme> context={theme}>
            <ContextProvider<Spotlight> context={(*spotlight).clone()}>
                <Header host={host.clone()} {switch_theme} />
                <main>{ rooms::view(&host) }</main>
            </ContextProvider<Spotlight>>
        </ContextProvider<Theme>>
    }
}
