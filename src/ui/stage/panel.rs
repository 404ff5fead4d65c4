//! One figure with its heading, drawn at the size that it is given.

use std::rc::Rc;

use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver, SvgElement};
use yew::prelude::*;

use super::{OnStage, canvas::canvas, gestures::Gestures, marks};
use crate::{
    figure::{Camera, Focus, Scene, Size, Thing, text_width, write::number},
    scenario::{Panel, View},
    ui::{
        component::{Hooks, Local, With, steady},
        host::Host,
        widgets::toggle,
    },
};

pub struct PanelView {
    pub host: Host,
    pub scene: Rc<dyn Scene>,
    pub panel: Panel,
    pub view: View,
    pub views: Vec<View>,
    pub pointed: Option<Thing>,
    pub chosen: Option<Thing>,
    /// The stage's own record of those two.
    pub pointing: Local<Option<Thing>>,
    pub choosing: Local<Option<Thing>>,
    pub on_act: Option<Callback<Thing>>,
}

struct Observing(ResizeObserver, #[expect(dead_code, reason = "the observer calls it")] Closure<dyn Fn()>);

impl Drop for Observing {
    fn drop(&mut self) {
        self.0.disconnect();
    }
}

/// An element's size in figure units, and the CSS pixels in one. A unit is 1/16 em, so figures grow with the type.
fn measured(hooks: &mut Hooks, node: NodeRef) -> Option<(Size, f32)> {
    let size = hooks.local();
    let known = size.get();
    hooks.effect((), move || {
        let element = node.cast::<Element>().expect("it has been drawn");
        let observed = element.clone();
        let measure = Closure::<dyn Fn()>::new(move || {
            let style = window().get_computed_style(&element).ok().flatten();
            let em = style.and_then(|style| style.get_property_value("font-size").ok());
            let unit = em.map_or(1.0, |em| js_sys::parse_float(&em) as f32 / 16.0);
            let (width, height) = (element.client_width() as f32 / unit, element.client_height() as f32 / unit);
            size.set((width.min(height) >= 40.0).then_some((Size { width, height }, unit)));
        });
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).expect("every current browser has it");
        observer.observe(&observed);
        Observing(observer, measure)
    });
    known
}

/// Where a drawing takes away the button that has the focus, gives that to another.
fn keep_focus(hooks: &mut Hooks, body: NodeRef) {
    let focused = || document().active_element().filter(|element| element.has_attribute("data-mark"));
    let inside = focused().is_some_and(|mark| body.get().is_some_and(|body| body.contains(Some(&mark))));
    hooks.after_drawing(move || {
        let body = body.cast::<Element>().filter(|_| inside && focused().is_none());
        body.and_then(|body| body.query_selector("[tabindex='0']").ok()??.unchecked_into::<SvgElement>().focus().ok());
    });
}

impl PanelView {
    pub fn draw(&self, hooks: &mut Hooks) -> Html {
        let &PanelView { panel, view, pointed, chosen, ref views, ref scene, .. } = self;
        let (body, cameras, walked) = (hooks.node(), hooks.local::<Option<(View, Camera)>>(), hooks.local());
        let camera = cameras.get().filter(|kept| kept.0 == view).map_or_else(Camera::default, |kept| kept.1);
        let (measured, focus) = (measured(hooks, body.clone()), Focus { pointed, chosen, camera });
        let (size, unit) = measured.unwrap_or_default();
        if panel == Panel::Main {
            OnStage::aim(camera);
            keep_focus(hooks, body.clone());
        }
        let figure = Rc::new(measured.map(|_| scene.draw(view, size, &focus)).unwrap_or_default());
        let gestures = hooks.kept(|| None);
        gestures.replace(Some(Rc::new(Gestures {
            figure: figure.clone(),
            focus,
            body: body.clone(),
            unit,
            embedded: self.host.display().is_embedded(),
            press: hooks.kept(Default::default),
            pointing: self.pointing.clone(),
            choosing: self.choosing.clone(),
            on_act: self.on_act.clone(),
            on_camera: Callback::from(move |camera| cameras.set(Some((view, camera)))),
            walked: walked.clone(),
        })));
        let latest = move || gestures.borrow().clone().expect("it was just set");
        let (listener, zoomable) = (latest.clone(), figure.zoomable.is_some());
        hooks.listen(Some(body.clone()), Gestures::EVENTS, Callback::from(move |event| listener().handle(event)));

        let taken: f32 = views.iter().map(|view| text_width(view.title(), 14.0) + 18.0).sum::<f32>()
            + if zoomable { 110.0 } else { 0.0 };
        let inspected = pointed
            .or(chosen)
            .filter(|_| panel == Panel::Main || view == View::Wrong)
            .and_then(|thing| scene.inspect(view, thing));
        let note =
            inspected.unwrap_or_else(|| scene.note(view, ((size.width - taken) / text_width("n", 11.5)) as usize));
        let (host, views, zoom) =
            (self.host.clone(), views.clone(), Callback::from(move |factor| latest().zoom(factor)));
        // It names the views on offer and the one shown, so a step leaves the tabs alone.
        let version =
            views.iter().chain([&view]).fold(u32::from(zoomable), |code, &view| code << 6 | (view as u32 + 1));
        let tabs = steady("tabs", Some(version), move |_| tabs(&host, view, &views, zoomable.then_some(&zoom)));
        let (described, buttons) =
            (format!("about-{}", panel.name()), figure.marks.iter().any(|mark| mark.label.is_some()));
        html! {
            <section class={classes!("panel", panel.name())} aria-label={view.title()}
                style={scene.stacked_height(view).map(|height| format!("--stacked:{}px", number(height)))}>
                <div class="heading">{ tabs }<p class="note">{ note }</p></div>
                <div class={if camera.zoom > 1.0 { "body zoomed" } else { "body" }} ref={body}>
                    if !figure.cells.is_empty() {
                        { canvas(figure.clone(), unit) }
                    }
                    <svg viewBox={format!("0 0 {} {}", number(size.width.max(1.0)), number(size.height.max(1.0)))}
                        role={if zoomable { "application" } else if buttons { "group" } else { "img" }}
                        aria-label={format!("{} figure", view.title())} aria-describedby={described.clone()}
                        tabindex={zoomable.then_some("0")}>
                        { marks::view(hooks, &figure, walked.get()) }
                    </svg>
                    <p hidden=true id={described}>{ &figure.description }</p>
                </div>
            </section>
        }
    }
}

fn tabs(host: &Host, view: View, views: &[View], zoom: Option<&Callback<f32>>) -> Html {
    let tab = |&other: &View| {
        let views = views.to_vec();
        toggle(
            other.title(),
            other == view,
            host.callback(move |host, ()| host.restyle(|display| display.choose(other, &views))),
        )
    };
    let zooms = zoom.map(|zoom| {
        [("+", "Zoom in", 2.0), ("−", "Zoom out", 0.5), ("Fit", "Fit", 0.0)].into_iter().map(|(sign, name, factor)| {
            html! { <button type="button" aria-label={name} onclick={zoom.with(factor)}>{ sign }</button> }
        })
    });
    html! {
        <>
            <h2 class={if views.len() > 1 { "unseen" } else { "" }}>{ view.title() }</h2>
            if views.len() > 1 {
                <div class="tabs">{ for views.iter().map(tab) }</div>
            }
            if let Some(zooms) = zooms {
                <div class="zoom">{ for zooms }</div>
            }
        </>
    }
}
