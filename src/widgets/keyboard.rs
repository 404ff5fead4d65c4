//! What a key press means, on any layout.

use js_sys::Reflect;
use web_sys::{Event, KeyboardEvent};

use super::browser::within;

/// Past Latin Extended, letters are those of another script.
const LAST_LATIN: char = '\u{24f}';

/// In lower case. Where the layout has another script, it is the Latin key in that place. Empty for the `keydown` that
/// autofill sends.
pub fn key(event: &Event) -> String {
    let text =
        |name: &str| Reflect::get(event, &name.into()).ok().and_then(|value| value.as_string()).unwrap_or_default();
    let key = text("key");
    if !key.starts_with(|c: char| c > LAST_LATIN) {
        return key.to_ascii_lowercase();
    }
    match &*text("code") {
        "BracketLeft" => "[".into(),
        "BracketRight" => "]".into(),
        "Period" => ".".into(),
        code => code.strip_prefix("Key").map_or(key, str::to_ascii_lowercase),
    }
}

/// Whether Option or AltGr only serves to type a sign. Windows reports AltGr as Ctrl with Alt.
fn types_a_sign(event: &KeyboardEvent) -> bool {
    event.alt_key() && matches!(key(event).as_bytes(), [sign] if sign.is_ascii_punctuation())
}

pub fn has_alt(event: &KeyboardEvent) -> bool {
    event.alt_key() && !types_a_sign(event)
}

/// Ctrl or Command.
pub fn has_control(event: &KeyboardEvent) -> bool {
    event.meta_key() || event.ctrl_key() && !types_a_sign(event)
}

/// A [`key`] without Ctrl or Command that is meant for the page.
pub fn shortcut(event: &KeyboardEvent) -> Option<String> {
    (!is_taken(event) && !has_control(event)).then(|| key(event))
}

/// Whether a key press belongs to a field or to the browser, and so is no shortcut.
pub fn is_taken(event: &KeyboardEvent) -> bool {
    let typing = within(event, "input:not([type=range], [type=checkbox]), textarea, python-editor").is_some();
    event.default_prevented() || has_alt(event) || typing
}

/// The same for Space, which also presses whatever has the focus.
pub fn takes_space(event: &KeyboardEvent) -> bool {
    is_taken(event) || within(event, "button, .term, a, select, input[type=checkbox]").is_some()
}
