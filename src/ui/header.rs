use yew::prelude::*;

use super::{
    browser,
    host::Host,
    widgets::{Menu, button},
};
use crate::scenario::{Link, Room};

#[derive(Properties, PartialEq)]
pub struct HeaderProps {
    pub host: Host,
    pub switch_theme: Callback<()>,
}

#[component]
pub fn Header(HeaderProps { host, switch_theme }: &HeaderProps) -> Html {
    // Each room's tab leads back to where it was left.
    let left = use_mut_ref(|| vec![None::<Link>; Room::ALL.len()]);
    left.borrow_mut()[host.room() as usize] = Some(host.link());
    let tab = |&room: &Room| {
        let left = left.clone();
        let onclick = move |event: MouseEvent| {
            if let Some(link) = left.borrow()[room as usize].as_ref().filter(|_| !event.ctrl_key() && !event.meta_key())
            {
                event.prevent_default();
                browser::go(&link.fragment());
            }
        };
        let current = (room == host.room()).then_some("page");
        html! { <a href={format!("#/{}", room.name())} aria-current={current} {onclick}>{ room.title() }</a> }
    };
    let share = host.clone();
    let share = Callback::from(move |_| {
        let url = browser::url(&share.link().fragment());
        let shown = url.clone();
        wasm_bindgen_futures::spawn_local(async move { _ = browser::copy(&url).await });
        html! { <p>{ shown }</p> }
    });
    html! {
        <header>
            <h1>{ "Unseen" }</h1>
            <nav aria-label="Rooms">{ for Room::ALL.iter().map(tab) }</nav>
            <div class="tools">
                { button("Theme", "plain", switch_theme.clone()) }
                <Menu name="Share" class="primary" content={share} />
            </div>
        </header>
    }
}
