//! The page. Only this module knows the browser.

mod address;
mod app;
mod browser;
mod component;
mod files;
mod header;
mod host;
mod my_lesson;
mod rooms;
mod sheets;
mod stage;
mod theme;
mod widgets;
mod worker;

use gloo::utils::{document, head};

pub fn start() {
    if let Ok(style) = document().create_element("style") {
        style.set_text_content(Some(&crate::figure::style::stylesheet()));
        let _ = head().append_child(&style);
    }
    let root = document().get_element_by_id("app").expect("index.html has it");
    root.set_inner_html("");
    component::start(root, app::view);
}
