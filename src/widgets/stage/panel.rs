//! One figure with its heading, drawn at the size that it is given.

use std::rc::Rc;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};
use yew::prelude::*;

use super::{
    canvas::Canvas,
    gestures::Gestures,
    line::{LineButtons, use_line},
    marks::Marks,
    measure::use_measure,
};
use crate::{
    figure::{Figure, Focus, Thing, text_width, write::number},
    link::{Light, Panel, View, name_of},
    scenario::{Command, Scene, Setting},
    widgets::{Same, Toggle, hooks::use_events, use_desk},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Same<dyn Scene>,
    pub panel: Panel,
    pub view: View,
    pub views: Vec<View>,
    pub pointed: Option<Thing>,
    pub chosen: Option<Thing>,
    pub lights: Vec<Light>,
    /// These tell the stage, which lights the thing up in every panel.
    pub point: UseStateSetter<Option<Thing>>,
    pub choose: UseStateSetter<Option<Thing>>,
    pub on_act: Option<Callback<Thing>>,
}

/// Where a drawing takes away the button that has the focus, gives that to another.
#[hook]
fn use_kept_focus(body: NodeRef) {
    let focused = || document().active_element().filter(|element| element.has_attribute("data-mark"));
    let had_focus = focused().is_some_and(|mark| body.get().is_some_and(|body| body.contains(Some(&mark))));
    use_effect(move || {
        if had_focus
            && focused().is_none()
            && let Some(Ok(Some(next))) = body.cast::<Element>().map(|body| body.query_selector("[tabindex='0']"))
        {
            let _ = next.unchecked_into::<SvgElement>().focus();
        }
    });
}

#[component]
pub fn FigurePanel(props: &Props) -> Html {
    let &Props { panel, view, pointed, chosen, ref views, ref scene, ref lights, .. } = props;
    let (desk, send) = use_desk();
    let body = use_node_ref();
    let measured = use_measure(body.clone());
    let (size, unit) = measured.unwrap_or_default();
    let line = use_line(body.clone(), (desk.visit, view));
    let focus = Focus { pointed, chosen, camera: desk.camera_of(view), columns: line.columns() };
    let figure = use_memo((scene.clone(), view, measured, focus.clone(), lights.clone()), |_| match measured {
        Some(_) => scene.draw(view, size, &focus).lit(lights),
        None => Figure::default(),
    });
    use_kept_focus(body.clone());

    let is_zoomed = focus.camera.zoom > 1.0;
    let walked = use_state_eq(|| 0);
    let gestures = Rc::new(Gestures {
        figure: figure.clone(),
        view,
        focus,
        body: body.clone(),
        unit,
        embedded: desk.display.is_embedded(),
        press: use_mut_ref(Default::default),
        pointing: props.point.clone(),
        choosing: props.choose.clone(),
        walked: walked.setter(),
        line: line.clone(),
        on_act: props.on_act.clone(),
        send: send.clone(),
    });
    use_events(Some(body.clone()), Gestures::EVENTS.into(), {
        let gestures = gestures.clone();
        Callback::from(move |event| gestures.handle(event))
    });

    let is_zoomable = figure.zoomable.is_some();
    let zoom = |(sign, name, factor): (&'static str, &'static str, f32)| {
        let gestures = gestures.clone();
        html! { <button type="button" aria-label={name} onclick={move |_| gestures.zoom(factor)}>{ sign }</button> }
    };
    let inspected = pointed.or(chosen).filter(|_| panel == Panel::Main);
    let note = inspected.and_then(|thing| scene.inspect(view, thing)).unwrap_or_else(|| match desk.setting {
        Setting::Illustration => scene.caption(view),
        _ => scene.note(view, room_for_note(size.width, views, is_zoomable || figure.columns.is_some())),
    });
    let role = match figure.marks.iter().any(|mark| mark.label.is_some()) {
        _ if is_zoomable => "application",
        true => "group",
        false => "img",
    };
    let described = format!("about-{}", name_of(panel));
    html! {
        <section class={classes!("panel", name_of(panel))} aria-label={view.title}
            style={scene.stacked_height(view).map(|height| format!("--stacked:{}px", number(height)))}>
            <div class="heading">
                <Tabs {view} views={views.clone()} {send} />
                if is_zoomable {
                    <div class="zoom">{ for [("+", "Zoom in", 2.0), ("−", "Zoom out", 0.5), ("Fit", "Fit", 0.0)].map(zoom) }</div>
                }
                if let Some(columns) = &figure.columns {
                    <LineButtons columns={columns.clone()} {line} />
                }
                <p class="note" translate="no">{ note }</p>
            </div>
            <div class={classes!("body", is_zoomed.then_some("zoomed"), figure.columns.as_ref().map(|_| "line"))} ref={body} translate="no">
                if !figure.cells.is_empty() {
                    <Canvas figure={Same(figure.clone())} {unit} />
                }
                <svg viewBox={format!("0 0 {} {}", number(size.width.max(1.0)), number(size.height.max(1.0)))} {role}
                    aria-label={format!("{} figure", view.title)} aria-describedby={described.clone()}
                    tabindex={is_zoomable.then_some("0")}>
                    <Marks figure={Same(figure.clone())} walked={*walked} />
                </svg>
                <p hidden=true id={described}>{ &figure.description }</p>
            </div>
        </section>
    }
}

/// In characters, beside the tabs and the zoom buttons.
fn room_for_note(width: f32, views: &[View], is_zoomable: bool) -> usize {
    let tabs: f32 = views.iter().map(|view| text_width(view.title, 14.0) + 18.0).sum();
    let zoom = if is_zoomable { 110.0 } else { 0.0 };
    ((width - tabs - zoom) / text_width("n", 11.5)) as usize
}

#[derive(Properties, PartialEq)]
struct TabsProps {
    view: View,
    views: Vec<View>,
    send: Callback<Command>,
}

#[component]
fn Tabs(TabsProps { view, views, send }: &TabsProps) -> Html {
    let tab = |&other: &View| html! { <Toggle name={other.title} is_on={other == *view} on_press={send.reform(move |()| Command::Show(other))} /> };
    html! {
        <>
            <h2 class={(views.len() > 1).then_some("unseen")}>{ view.title }</h2>
            if views.len() > 1 {
                <div class="tabs">{ for views.iter().map(tab) }</div>
            }
        </>
    }
}
