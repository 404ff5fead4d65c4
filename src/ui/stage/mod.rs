//! The frame that every room fills: set-up, three panels, a sentence and the controls.

mod canvas;
mod gestures;
mod marks;
mod panel;
mod spotlight;
mod transport;

use std::rc::Rc;

use yew::prelude::*;

use super::{
    host::Host,
    widgets::{problem, sentence},
};
use crate::{
    figure::{Findings, Scene, Thing},
    scenario::Panel,
};
use panel::PanelView;
pub use spotlight::Spotlight;
pub use transport::{Jump, Tick, Timeline, Transport};

/// A scene, equal only to itself.
#[derive(Clone)]
pub struct Shown(pub Rc<dyn Scene>);

impl PartialEq for Shown {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub host: Host,
    pub scene: Shown,
    #[prop_or_default]
    pub findings: Rc<Findings>,
    /// The controls that set the scenario up. Presenting and embedding leave them out.
    pub toolbar: Html,
    /// Above the panels: a goal, or progress.
    #[prop_or_default]
    pub banner: Html,
    /// Beside the sentence: the room's own move.
    #[prop_or_default]
    pub actions: Html,
    pub controls: Html,
    /// A click on something in the main panel.
    #[prop_or_default]
    pub on_act: Callback<Thing>,
    /// Singled out by the room, as when it is typed.
    #[prop_or_default]
    pub chosen: Option<Thing>,
}

#[component]
pub fn Stage(props: &StageProps) -> Html {
    let StageProps { host, scene, .. } = props;
    let (pointed, chosen) = (use_state_eq(|| None), use_state_eq(|| None));
    let (display, on_point, on_choose) = (host.display(), pointed.setter(), chosen.setter());
    let shown = spotlight::OnStage { host: host.clone(), scene: scene.clone(), findings: props.findings.clone() };
    use_context::<Spotlight>().unwrap_or_default().show(Some(shown));
    // What was pointed at may not exist in the next scenario.
    let current = |thing: Option<Thing>| thing.filter(|&thing| scene.0.inspect(thing).is_some());
    let (pointed, chosen) = (current(*pointed), props.chosen.or(current(*chosen)));
    let (on_point, on_choose) = (Callback::from(move |t| on_point.set(t)), Callback::from(move |t| on_choose.set(t)));
    let panel = |panel: Panel| {
        let views = scene.0.views(panel);
        let view = display.view(&views).filter(|_| display.shows(panel))?;
        let on_view = {
            let views = views.clone();
            host.callback(move |host, view| host.restyle(|display| display.choose(view, &views)))
        };
        Some(html! {
            <PanelView key={panel.name()} {panel} {view} {views} {on_view} scene={scene.clone()} {pointed} {chosen}
                on_point={&on_point} on_choose={&on_choose} on_act={(panel == Panel::Main).then(|| props.on_act.clone())}
                embedded={display.is_embedded()} />
        })
    };
    let bare = display.present || display.is_embedded() || host.on_edge.is_some();
    html! {
        <div class={classes!("stage", host.room().name())}>
            <div class="top">
                if !bare {
                    <div class="toolbar">{ props.toolbar.clone() }</div>
                }
                { problem(host) }
            </div>
            { props.banner.clone() }
            <div class="panels">{ for [Panel::Main, Panel::Side, Panel::Chart].into_iter().filter_map(panel) }</div>
            <div class="telling" hidden={!display.shows(Panel::Narration)}>
                <p role="status" class="narration">{ sentence(&scene.0.narration()) }</p>
                if display.shows(Panel::Controls) {
                    { props.actions.clone() }
                }
            </div>
            if display.shows(Panel::Controls) {
                { props.controls.clone() }
            }
        </div>
    }
}
