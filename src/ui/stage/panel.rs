//! One figure with its heading, drawn at the size that it is given.

use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::{
    Shown, Spotlight,
    canvas::{Canvas, Painted},
    gestures::Gestures,
    marks,
};
use crate::{
    figure::{Camera, Focus, Size, Thing, text_width, write::number},
    scenario::{Panel, View},
    ui::widgets::{toggle, use_node_event},
};

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub panel: Panel,
    pub view: View,
    pub views: Vec<View>,
    pub on_view: Callback<View>,
    pub scene: Shown,
    pub pointed: Option<Thing>,
    pub chosen: Option<Thing>,
    pub on_point: Callback<Option<Thing>>,
    pub on_choose: Callback<Option<Thing>>,
    pub on_act: Option<Callback<Thing>>,
    pub embedded: bool,
}

/// An element's size in figure units, and the CSS pixels in one. A unit is 1/16 em, so figures grow with the type.
#[hook]
fn use_size(node: NodeRef) -> Option<(Size, f32)> {
    let size = use_state_eq(|| None);
    let setter = size.setter();
    use_effect_with((), move |()| {
        let element = node.cast::<Element>().expect("it has been drawn");
        let observed = element.clone();
        let measure = Closure::<dyn Fn()>::new(move || {
            let style = window().get_computed_style(&element).ok().flatten();
            let em = style.and_then(|style| style.get_property_value("font-size").ok());
            let unit = em.map_or(1.0, |em| js_sys::parse_float(&em) as f32 / 16.0);
            let (width, height) = (element.client_width() as f32 / unit, element.client_height() as f32 / unit);
            setter.set((width.min(height) >= 40.0).then_some((Size { width, height }, unit)));
        });
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).expect("every current browser has it");
        observer.observe(&observed);
        move || {
            observer.disconnect();
            drop(measure);
        }
    });
    *size
}

#[component]
pub fn PanelView(props: &PanelProps) -> Html {
    let &PanelProps { panel, view, pointed, chosen, ref views, ref scene, .. } = props;
    let (body, cameras, walked) = (use_node_ref(), use_state_eq(|| (view, Camera::default())), use_state_eq(|| 0));
    let (measured, camera) = (use_size(body.clone()), if cameras.0 == view { cameras.1 } else { Camera::default() });
    let (size, unit) = measured.unwrap_or_default();
    if let Some(spotlight) = use_context::<Spotlight>().filter(|_| panel == Panel::Main) {
        spotlight.aim(camera);
    }
    let focus = Focus { pointed, chosen, camera };
    let figure = Rc::new(measured.map(|_| scene.0.draw(view, size, &focus)).unwrap_or_default());
    let gestures = Rc::new(Gestures {
        figure: figure.clone(),
        focus,
        body: body.clone(),
        unit,
        embedded: props.embedded,
        press: use_mut_ref(Default::default),
        on_point: props.on_point.clone(),
        on_choose: props.on_choose.clone(),
        on_act: props.on_act.clone(),
        on_camera: Callback::from(move |camera| cameras.set((view, camera))),
        on_walk: {
            let walked = walked.setter();
            Callback::from(move |mark| walked.set(mark))
        },
    });
    use_node_event(body.clone(), "wheel", gestures.on(Gestures::wheel));

    let tabs = views.iter().map(|&other| toggle(other.title(), other == view, props.on_view.reform(move |()| other)));
    let taken: f32 = views.iter().map(|view| text_width(view.title(), 14.0) + 18.0).sum::<f32>()
        + if figure.zoomable.is_some() { 110.0 } else { 0.0 };
    let inspected = pointed.or(chosen).filter(|_| panel == Panel::Main).and_then(|thing| scene.0.inspect(thing));
    let note = inspected.unwrap_or_else(|| scene.0.note(view, ((size.width - taken) / text_width("n", 11.5)) as usize));
    let (described, zoomable) = (format!("about-{}", panel.name()), figure.zoomable.is_some());
    let zoom = |sign: &'static str, name: &'static str, factor: f32| {
        let gestures = gestures.clone();
        html! { <button type="button" aria-label={name} onclick={move |_| gestures.zoom(factor)}>{ sign }</button> }
    };
    let buttons = figure.marks.iter().any(|mark| mark.label.is_some());
    html! {
        <section class={classes!("panel", panel.name())} aria-label={view.title()}
            style={scene.0.stacked_height(view).map(|height| format!("--stacked:{}px", number(height)))}>
            <div class="heading">
                <h2 class={classes!((views.len() > 1).then_some("unseen"))}>{ view.title() }</h2>
                if views.len() > 1 {
                    <div class="tabs">{ for tabs }</div>
                }
                if zoomable {
                    <div class="zoom">{ zoom("+", "Zoom in", 2.0) }{ zoom("−", "Zoom out", 0.5) }{ zoom("Fit", "Fit", 0.0) }</div>
                }
                <p class="note">{ note }</p>
            </div>
            <div class={classes!("body", (camera.zoom > 1.0).then_some("zoomed"))} ref={body}>
                if !figure.cells.is_empty() {
                    <Canvas figure={Painted(figure.clone())} {unit} />
                }
                <svg viewBox={format!("0 0 {} {}", number(size.width.max(1.0)), number(size.height.max(1.0)))}
                    role={if zoomable { "application" } else if buttons { "group" } else { "img" }}
                    aria-label={format!("{} figure", view.title())} aria-describedby={described.clone()}
                    tabindex={zoomable.then_some("0")}
                    onpointerdown={gestures.on(Gestures::down)} onpointermove={gestures.on(Gestures::moved)}
                    onpointerup={gestures.on(Gestures::up)} onpointercancel={gestures.on(Gestures::up)}
                    onpointerleave={gestures.on(Gestures::leave)} onclick={gestures.on(Gestures::click)}
                    onmousedown={gestures.on(Gestures::keep_focus_off)} oncontextmenu={gestures.on(Gestures::context_menu)}
                    onkeydown={gestures.on(Gestures::key)}>
                    { marks::view(&figure, *walked) }
                </svg>
                <p class="unseen" id={described}>{ &figure.description }</p>
            </div>
        </section>
    }
}
