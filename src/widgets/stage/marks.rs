//! A figure's marks as SVG in the page. Shapes become elements exactly as in an exported file.

use yew::{
    prelude::*,
    virtual_dom::{AttributeOrProperty, Attributes, VTag, VText},
};

use crate::{
    figure::{
        Figure, Mark, Motion, Part,
        write::{number, svg::Element},
    },
    widgets::Same,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub figure: Same<Figure>,
    /// The mark that the arrow keys have reached.
    pub walked: usize,
}

/// One button is in the tab order: mark number `walked` if that is one, or else the first. Arrows reach the others.
#[component]
pub fn Marks(Props { figure, walked }: &Props) -> Html {
    let is_button = |mark: &Mark| mark.label.is_some();
    let walked = Some(*walked).filter(|&index| figure.marks.get(index).is_some_and(is_button));
    let tab_stop = walked.or_else(|| figure.marks.iter().position(is_button));
    let view = |(index, mark): (usize, &Mark)| {
        html! { <MarkView key={mark.key.as_str()} figure={figure.clone()} {index} is_tab_stop={tab_stop == Some(index)} /> }
    };
    figure.marks.iter().enumerate().map(view).collect()
}

#[derive(Properties)]
struct MarkProps {
    figure: Same<Figure>,
    index: usize,
    is_tab_stop: bool,
}

/// Most marks do not change in a step, and comparing one is far cheaper than drawing it.
impl PartialEq for MarkProps {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
            && self.is_tab_stop == other.is_tab_stop
            && self.figure.marks[self.index] == other.figure.marks[other.index]
    }
}

fn motion(motion: Motion) -> &'static str {
    match motion {
        Motion::Still => "",
        Motion::Enter => "enter",
        Motion::Leave => "leave",
        Motion::Drop => "drop",
    }
}

/// A mark's first part is its outline, and is what takes the pointer and the focus.
#[component]
fn MarkView(&MarkProps { ref figure, index, is_tab_stop }: &MarkProps) -> Html {
    let mark = &figure.marks[index];
    let shapes = mark.parts.iter().enumerate().map(|(place, part)| {
        let mut attributes = Vec::new();
        if place == 0 && mark.thing.is_some() {
            attributes.push(("data-mark", index.to_string()));
            if let Some(label) = &mark.label {
                let tabindex = if is_tab_stop { "0" } else { "-1" };
                attributes.extend([
                    ("role", "button".into()),
                    ("aria-label", label.clone()),
                    ("tabindex", tabindex.into()),
                ]);
            }
            attributes.extend(mark.pressed.map(|pressed| ("aria-pressed", pressed.to_string())));
        }
        shape(part, place, attributes)
    });
    let style = format!("translate:{}px {}px", number(mark.at.x), number(mark.at.y));
    html! { <g {style} class={motion(mark.motion)}>{ for shapes }</g> }
}

/// All that a shape can have. Yew compares a fixed list place by place, and any other by hashing.
static NAMES: [&str; 18] = [
    "class",
    "d",
    "x",
    "y",
    "width",
    "height",
    "cx",
    "cy",
    "rx",
    "ry",
    "font-size",
    "text-anchor",
    "aria-hidden",
    "data-mark",
    "role",
    "aria-label",
    "tabindex",
    "aria-pressed",
];

fn shape(part: &Part, place: usize, mut more: Vec<(&'static str, String)>) -> Html {
    let Element { tag, attributes, text } = (&part.shape).into();
    let mut tag = VTag::new(tag);
    // Yew pairs unkeyed children from the end, so a new coin would redraw all those under it.
    tag.key = Some(place.into());
    more.push(("class", [part.role.name(), motion(part.motion)].join(" ").trim_end().into()));
    if let Some(text) = text {
        // The buttons' names and the figure's description say it better.
        more.push(("aria-hidden", "true".into()));
        tag.add_child(VText::new(text.to_owned()).into());
    }
    let mut values = vec![None; NAMES.len()];
    for (name, value) in attributes.into_iter().chain(more) {
        let place = NAMES.iter().position(|&known| known == name).expect("NAMES has every attribute");
        values[place] = Some(AttributeOrProperty::Attribute(value.into()));
    }
    tag.set_attributes(Attributes::Dynamic { keys: &NAMES, values: values.into() });
    tag.into()
}
