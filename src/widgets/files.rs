//! Saving and opening files.

use gloo::{
    file::{Blob, ObjectUrl},
    timers::callback::Timeout,
    utils::document,
};
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{FileReader, HtmlAnchorElement, HtmlInputElement};
use yew::prelude::*;

/// More than any link or list that the page accepts.
const MAX_FILE_BYTES: f64 = 8e6;

// wasm-bindgen would copy a string one character at a time.
#[wasm_bindgen]
extern "C" {
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Vec<u8>;
}

pub fn save(name: &str, blob: Blob) {
    let url = ObjectUrl::from(blob);
    if let Ok(anchor) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) {
        anchor.set_href(&url);
        anchor.set_download(name);
        anchor.click();
    }
    // The browser reads it a little later.
    Timeout::new(60_000, move || drop(url)).forget();
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    pub on_text: Callback<Result<String, String>>,
}

/// A button that asks for a text file.
#[component]
pub fn FileButton(Props { name, on_text }: &Props) -> Html {
    let on_text = on_text.clone();
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let on_text = on_text.clone();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that the same file can be chosen again.
        input.set_value("");
        if file.size() > MAX_FILE_BYTES {
            return on_text.emit(Err("The file is past the limit of 8 MB.".into()));
        }
        spawn_local(async move { on_text.emit(text(&file).await.ok_or_else(|| "The file cannot be read.".into())) });
    };
    html! { <label class="button">{ *name }<input type="file" class="unseen" {onchange} /></label> }
}

/// A reader, unlike `Blob.text`, heeds the byte-order mark of UTF-16, which Excel writes.
async fn text(file: &web_sys::Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text(file).ok()?;
    JsFuture::from(Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)))).await.ok()?;
    String::from_utf8(TextEncoder::new().encode(&reader.result().ok().filter(|text| !text.is_null())?)).ok()
}
