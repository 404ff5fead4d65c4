//! Small services of the browser. Each can be missing or throw in some frame or mode, and none panics if so.

use std::{cell::Cell, rc::Rc};

use gloo::utils::{document, window};
use js_sys::{Promise, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, MessageChannel, Response};

/// More than a frame: by then a change has been drawn.
pub const DRAWN_MS: f64 = 25.0;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds, for durations.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    // web-sys cannot catch the error where the page is not served securely and there is no clipboard.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<Promise, wasm_bindgen::JsValue>;
}

/// Whether `text` is now on the clipboard.
pub async fn copy(text: &str) -> bool {
    match write_clipboard(text) {
        Ok(written) => JsFuture::from(written).await.is_ok(),
        Err(_) => false,
    }
}

/// One that no other visitor is likely to get, and short enough for a link.
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}

pub fn recall(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

/// Whether it was stored. Storage may be full or blocked.
#[must_use]
pub fn remember(key: &str, value: &str) -> bool {
    window().local_storage().ok().flatten().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

/// Every key that starts so, with its value.
pub fn recall_all(start: &str) -> Vec<(String, String)> {
    let Ok(Some(storage)) = window().local_storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter(|key| key.starts_with(start)).filter_map(|key| recall(&key).map(|value| (key, value))).collect()
}

pub fn forget(key: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.remove_item(key);
    }
}

/// Whether this page is inside another, whose history it shares.
pub fn is_framed() -> bool {
    !window().top().is_ok_and(|top| top == Some(window()))
}

/// The whole URL of this page with another fragment.
pub fn url(fragment: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{fragment}", href.split('#').next().unwrap_or_default())
}

/// The path of a file that belongs to this page's release, in a folder that no other release has.
pub fn released(name: &str) -> String {
    let meta = document().query_selector("meta[name=release]").ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default() + name
}

#[wasm_bindgen]
extern "C" {
    /// In `static/page/boot.js`, since `import()` is no function.
    #[wasm_bindgen(js_name = importModule)]
    fn import_module(url: &str) -> js_sys::Promise;
}

/// How many workers to run at once. Each can take a hundred megabytes, so it is never many.
pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(1, 4)
}

/// A JavaScript module of this release.
pub fn import(name: &str) -> js_sys::Promise {
    import_module(&format!("./{}", released(name)))
}

/// A file of this release that the build has written.
pub async fn fetch<T: DeserializeOwned>(name: &str) -> Option<T> {
    let response: Response = JsFuture::from(window().fetch_with_str(&released(name))).await.ok()?.unchecked_into();
    let bytes = JsFuture::from(response.array_buffer().ok().filter(|_| response.ok())?).await.ok()?;
    postcard::from_bytes(&Uint8Array::new(&bytes).to_vec()).ok()
}

/// The nearest element around an event's target that matches `selector`.
pub fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The text of the field that an event came from.
pub fn typed(event: &Event) -> String {
    event.target().map(|target| target.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default()
}

/// Takes the focus off a field, which commits what was typed there.
pub fn blur() {
    document().active_element().map(|element| element.unchecked_into::<HtmlElement>().blur());
}

/// Lets the browser paint and take input. A message, unlike a timer, is neither delayed nor throttled.
async fn next_task() {
    let Ok(channel) = MessageChannel::new() else { return };
    let arrived = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    let _ = channel.port2().post_message(&0.into());
    let _ = JsFuture::from(arrived).await;
    channel.port1().close();
}

/// Work in slices, which stops when this is dropped.
pub struct Slices(Rc<Cell<bool>>);

impl Slices {
    /// Calls `slice` in one task after another, until it is dropped.
    pub fn start(slice: impl Fn() + 'static) -> Self {
        let wanted = Rc::new(Cell::new(true));
        let handle = Slices(wanted.clone());
        spawn_local(async move {
            next_task().await;
            while wanted.get() {
                slice();
                next_task().await;
            }
        });
        handle
    }
}

impl Drop for Slices {
    fn drop(&mut self) {
        self.0.set(false);
    }
}

/// Opens a fragment as if the user had followed a link to it.
pub fn go(fragment: &str) {
    let location = window().location();
    let _ = if is_framed() { location.replace(&url(fragment)) } else { location.set_hash(fragment) };
}
