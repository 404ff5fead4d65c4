//! A figure's marks as SVG in the page. Shapes become elements exactly as in an exported file.

use yew::{
    prelude::*,
    virtual_dom::{VTag, VText},
};

use crate::figure::{
    Figure, Mark, Motion, Part,
    write::{number, svg::Element},
};

/// One button is in the tab order: mark number `walked` if that is one, or else the first. Arrows reach the others.
pub fn view(figure: &Figure, walked: usize) -> Html {
    let is_button = |mark: &Mark| mark.label.is_some();
    let walked = Some(walked).filter(|&index| figure.marks.get(index).is_some_and(is_button));
    let tab_stop = walked.or_else(|| figure.marks.iter().position(is_button));
    figure.marks.iter().enumerate().map(|(index, mark)| group(mark, index, tab_stop == Some(index))).collect()
}

fn motion(motion: Motion) -> &'static str {
    ["", "enter", "leave", "drop"][motion as usize]
}

fn group(mark: &Mark, index: usize, tab_stop: bool) -> Html {
    let mut tag = VTag::new("g");
    tag.key = Some(mark.key.as_str().into());
    tag.add_attribute("style", format!("translate:{}px {}px", number(mark.at.x), number(mark.at.y)));
    tag.add_attribute("class", motion(mark.motion));
    if mark.thing.is_some() {
        tag.add_attribute("data-mark", index.to_string());
    }
    match &mark.label {
        Some(label) => {
            tag.add_attribute("role", "button");
            tag.add_attribute("aria-label", label.clone());
            tag.add_attribute("tabindex", if tab_stop { "0" } else { "-1" });
        }
        None => tag.add_attribute("aria-hidden", "true"),
    }
    if let Some(pressed) = mark.pressed {
        tag.add_attribute("aria-pressed", pressed.to_string());
    }
    // Keyed by place: Yew pairs unkeyed children from the end, so a new coin would redraw all those under it.
    tag.add_children(mark.parts.iter().enumerate().map(|(place, part)| shape(part, place)));
    tag.into()
}

fn shape(part: &Part, place: usize) -> Html {
    let Element { tag, attributes, text } = (&part.shape).into();
    let mut tag = VTag::new(tag);
    tag.key = Some(place.into());
    match part.motion {
        Motion::Still => tag.add_attribute("class", part.role.name()),
        moving => tag.add_attribute("class", format!("{} {}", part.role.name(), motion(moving))),
    }
    attributes.into_iter().for_each(|(name, value)| tag.add_attribute(name, value));
    tag.add_children(text.map(|text| VText::new(text.to_owned()).into()));
    tag.into()
}
