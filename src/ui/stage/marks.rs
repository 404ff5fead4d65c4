//! A figure's marks as SVG in the page. Shapes become elements exactly as in an exported file.

use std::rc::Rc;

use yew::{
    prelude::*,
    virtual_dom::{VTag, VText},
};

use crate::figure::{
    Figure, Mark, Motion, Part,
    write::{number, svg::Element},
};

/// One button is in the tab order: mark number `walked` if that is one, or else the first. Arrows reach the others.
pub fn view(figure: &Rc<Figure>, walked: usize) -> Html {
    let is_button = |mark: &Mark| mark.label.is_some();
    let walked = Some(walked).filter(|&index| figure.marks.get(index).is_some_and(is_button));
    let tab_stop = walked.or_else(|| figure.marks.iter().position(is_button));
    let group = |(index, mark): (usize, &Mark)| {
        html! { <Group key={mark.key.as_str()} figure={figure.clone()} {index} tab_stop={tab_stop == Some(index)} /> }
    };
    figure.marks.iter().enumerate().map(group).collect()
}

#[derive(Properties)]
struct GroupProps {
    figure: Rc<Figure>,
    index: usize,
    tab_stop: bool,
}

/// Most marks do not change in a step, and comparing one is far cheaper than drawing it.
impl PartialEq for GroupProps {
    fn eq(&self, other: &Self) -> bool {
        let same_place = (self.index, self.tab_stop) == (other.index, other.tab_stop);
        same_place && self.figure.marks[self.index] == other.figure.marks[other.index]
    }
}

fn motion(motion: Motion) -> &'static str {
    ["", "enter", "leave", "drop"][motion as usize]
}

/// A mark's first part is its outline, and is what takes the pointer and the focus.
#[component]
fn Group(&GroupProps { ref figure, index, tab_stop }: &GroupProps) -> Html {
    let mark = &figure.marks[index];
    let mut shapes: Vec<VTag> = mark.parts.iter().enumerate().map(|(place, part)| shape(part, place)).collect();
    if let Some(outline) = shapes.first_mut().filter(|_| mark.thing.is_some()) {
        outline.add_attribute("data-mark", index.to_string());
        if let Some(label) = &mark.label {
            outline.add_attribute("role", "button");
            outline.add_attribute("aria-label", label.clone());
            outline.add_attribute("tabindex", if tab_stop { "0" } else { "-1" });
        }
        mark.pressed.into_iter().for_each(|pressed| outline.add_attribute("aria-pressed", pressed.to_string()));
    }
    let style = format!("translate:{}px {}px", number(mark.at.x), number(mark.at.y));
    html! { <g {style} class={motion(mark.motion)}>{ for shapes.into_iter().map(Html::from) }</g> }
}

fn shape(part: &Part, place: usize) -> VTag {
    let Element { tag, attributes, text } = (&part.shape).into();
    let mut tag = VTag::new(tag);
    // Yew pairs unkeyed children from the end, so a new coin would redraw all those under it.
    tag.key = Some(place.into());
    match part.motion {
        Motion::Still => tag.add_attribute("class", part.role.name()),
        moving => tag.add_attribute("class", format!("{} {}", part.role.name(), motion(moving))),
    }
    attributes.into_iter().for_each(|(name, value)| tag.add_attribute(name, value));
    if let Some(text) = text {
        // The buttons' names and the figure's description say it better.
        tag.add_attribute("aria-hidden", "true");
        tag.add_child(VText::new(text.to_owned()).into());
    }
    tag
}
