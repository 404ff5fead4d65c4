use gloo::utils::window;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use crate::figure::Size;

/// No figure is drawn in less, in figure units.
const LEAST_SIDE: f32 = 40.0;

/// An element's size in figure units, and the CSS pixels in one. A unit is 1/16 em, so figures grow with the type.
#[hook]
pub fn use_measure(node: NodeRef) -> Option<(Size, f32)> {
    let measured = use_state_eq(|| None);
    let setter = measured.setter();
    use_effect_with(node, move |node| {
        let element = node.cast::<Element>().expect("it has been drawn");
        let on_resize = Closure::<dyn Fn()>::new({
            let element = element.clone();
            move || setter.set(measure(&element))
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).expect("every current browser has it");
        observer.observe(&element);
        move || {
            observer.disconnect();
            drop(on_resize);
        }
    });
    *measured
}

fn measure(element: &Element) -> Option<(Size, f32)> {
    let em = window().get_computed_style(element).ok()??.get_property_value("font-size").ok()?;
    let unit = js_sys::parse_float(&em) as f32 / 16.0;
    let size = Size { width: element.client_width() as f32 / unit, height: element.client_height() as f32 / unit };
    (size.width.min(size.height) >= LEAST_SIDE).then_some((size, unit))
}
