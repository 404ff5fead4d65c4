use gloo::utils::{document, document_element};
use yew::prelude::*;

use super::{
    address::Address,
    component::{Hooks, With},
    header,
    host::{Host, State},
    rooms, theme,
};
use crate::scenario::Room;

pub fn view(hooks: &mut Hooks) -> Html {
    let address = hooks.kept(Address::default).borrow().clone();
    let (follower, is_new) = (address.clone(), hooks.changed(()));
    let host =
        Host::new(hooks, || State::new(Room::ALL[0].home()), Callback::from(move |link| follower.follow(link)), None);
    let reader = address.clone();
    let open = host.opener(move |host, text| {
        if host.quietly(|state| state.open(text)) {
            address.complete(&host.link());
        }
    });
    let open = open.reform(move |()| reader.read().into());
    hooks.listen(None, &["hashchange"], open.with(()));
    if is_new {
        open.emit(());
        return Html::default();
    }
    host.component("page", page)
}

fn page(hooks: &mut Hooks, host: &Host) -> Html {
    let (switch_theme, display, room) = (theme::follow(hooks), host.display(), host.room());
    let mode = if display.is_embedded() {
        "embedded"
    } else if display.present {
        "presenting"
    } else {
        ""
    };
    if hooks.changed((mode, room)) {
        document_element().set_class_name(mode);
        document().set_title(&format!("{} · Unseen", room.title()));
    }
    html! { <>{ header::view(hooks, host, switch_theme) }<main>{ rooms::view(host) }</main></> }
}
