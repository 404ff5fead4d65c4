use yew::prelude::*;

const KEYS: &[(&str, &str)] = &[
    ("→  PageDown", "Reveal, step, or go to the next slide"),
    ("←  PageUp", "Take one such click back"),
    ("Shift + PageDown / PageUp", "Next or previous slide at once"),
    ("Space", "Play or pause"),
    ("]  [", "Faster, slower"),
    ("Home  End", "First and last moment"),
    ("M  C", "Next mistake, next crucial moment"),
    ("Z  Y", "Undo, redo"),
    ("Tab, then arrows and Enter", "Walk a figure, and print a word or pick a stack"),
    ("Shift + click, long press", "Look at a word without printing it"),
    ("+  -", "Zoom the figure that has the focus"),
    ("D  H", "Board game and puzzles: done with the step, hint"),
    ("0 … 9", "Board game: the zeros to add"),
    ("P  F5  Esc", "Present, or stop presenting"),
    ("↓  ↑", "In a lesson or presenting: the same as PageDown and PageUp"),
    (".  B", "In a lesson or presenting: blank the screen"),
    ("?", "This list"),
];

#[component]
pub fn Keys() -> Html {
    let row = |&(keys, action): &(&'static str, &'static str)| html! { <><dt>{ keys }</dt><dd>{ action }</dd></> };
    html! { <dl class="keys" tabindex="0">{ for KEYS.iter().map(row) }</dl> }
}
