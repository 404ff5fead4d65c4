//! A figure's marks as SVG in the page. Shapes become elements exactly as in an exported file.

use std::rc::Rc;

use yew::{
    prelude::*,
    virtual_dom::{AttributeOrProperty, Attributes, VList, VTag, VText},
};

use crate::{
    figure::{
        Figure, Mark, Motion, Part,
        write::{number, svg::Element},
    },
    ui::component::{Hooks, keyed},
};
/// The last drawing, with the number of the drawing at which each mark last changed.
#[derive(Default)]
struct Drawn {
    figure: Rc<Figure>,
    tab_stop: Option<usize>,
    count: u32,
    versions: Vec<u32>,
}

/// One button is in the tab order: mark number `walked` if that is one, or else the first. Arrows reach the others.
pub fn view(hooks: &mut Hooks, figure: &Rc<Figure>, walked: usize) -> Html {
    let is_button = |mark: &Mark| mark.label.is_some();
    let walked = Some(walked).filter(|&index| figure.marks.get(index).is_some_and(is_button));
    let (tab_stop, kept) = (walked.or_else(|| figure.marks.iter().position(is_button)), hooks.kept(Drawn::default));
    let (before, mut versions) = (kept.take(), Vec::new());
    let mut groups = Vec::new();
    for (index, mark) in figure.marks.iter().enumerate() {
        // Most marks do not change in a step, and comparing one is far cheaper than drawing it.
        let (figure, is_stop) = (figure.clone(), tab_stop == Some(index));
        let same = before.figure.marks.get(index) == Some(mark) && is_stop == (before.tab_stop == Some(index));
        versions.push(if same { before.versions[index] } else { before.count });
        groups.push(keyed(
            &mark.key,
            Some(versions[index]),
            Rc::new(move |_| group(&figure.marks[index], index, is_stop)),
        ));
    }
    kept.replace(Drawn { figure: figure.clone(), tab_stop, count: before.count + 1, versions });
    VList::with_children(groups, None).into()
}

fn motion(motion: Motion) -> &'static str {
    ["", "enter", "leave", "drop"][motion as usize]
}

/// A mark's first part is its outline, and is what takes the pointer and the focus.
fn group(mark: &Mark, index: usize, tab_stop: bool) -> Html {
    let shapes = mark.parts.iter().enumerate().map(|(place, part)| {
        let mut attributes = Vec::new();
        if place == 0 && mark.thing.is_some() {
            attributes.push(("data-mark", index.to_string()));
            if let Some(label) = &mark.label {
                let tabindex = if tab_stop { "0" } else { "-1" };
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
