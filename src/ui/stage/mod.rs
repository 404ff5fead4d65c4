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
    component::{Hooks, component},
    host::Host,
    widgets::{problem, sentence},
};
use crate::{
    figure::{Findings, Scene, Thing},
    scenario::Panel,
};
use panel::PanelView;
pub use spotlight::OnStage;
pub use transport::{Jump, Tick, Timeline, Transport};

/// What a room puts around its scene.
#[derive(Default)]
pub struct Stage {
    pub findings: Rc<Findings>,
    /// The controls that set the scenario up. Presenting and embedding leave them out.
    pub toolbar: Html,
    /// Above the panels: a goal, or progress.
    pub banner: Html,
    /// Beside the sentence: the room's own move.
    pub actions: Html,
    pub controls: Html,
    /// A click on something in the main panel.
    pub on_act: Callback<Thing>,
    /// Singled out by the room, as when it is typed.
    pub chosen: Option<Thing>,
}

impl Stage {
    pub fn show(self, host: &Host, scene: Rc<dyn Scene>) -> Html {
        host.component("stage", move |hooks, host| self.view(hooks, host, &scene))
    }

    fn view(&self, hooks: &mut Hooks, host: &Host, scene: &Rc<dyn Scene>) -> Html {
        let (pointing, choosing, display) = (hooks.local(), hooks.local(), host.display());
        let (findings, camera) = (self.findings.clone(), Default::default());
        OnStage { host: host.clone(), scene: scene.clone(), findings, camera }.show();
        // What was pointed at may not exist in the next scenario.
        let main = display.view(&scene.views(Panel::Main)).expect("every room has a main figure");
        let current = |thing: Option<Thing>| thing.filter(|&thing| scene.inspect(main, thing).is_some());
        let (pointed, chosen) = (current(pointing.get()), self.chosen.or(current(choosing.get())));
        let panel = |panel: Panel| {
            let views = scene.views(panel);
            let view = display.view(&views).filter(|_| display.shows(panel))?;
            let (pointing, choosing, on_act) =
                (pointing.clone(), choosing.clone(), (panel == Panel::Main).then(|| self.on_act.clone()));
            let shown = PanelView {
                host: host.clone(),
                scene: scene.clone(),
                panel,
                view,
                views,
                pointed,
                chosen,
                pointing,
                choosing,
                on_act,
            };
            Some(component(panel.name(), move |hooks| shown.draw(hooks)))
        };
        let bare = display.present || display.is_embedded() || host.on_edge.is_some();
        html! {
            <div class={classes!("stage", host.room().name())}>
                <div class="top">
                    if !bare {
                        <div class="toolbar">{ self.toolbar.clone() }</div>
                    }
                    { problem(host) }
                </div>
                { self.banner.clone() }
                <div class="panels">{ for [Panel::Main, Panel::Side, Panel::Chart].map(|place| panel(place).unwrap_or_default()) }</div>
                <div class="telling" hidden={!display.shows(Panel::Narration)}>
                    <p role="status" class="narration">{ sentence(&scene.narration()) }</p>
                    if display.shows(Panel::Controls) {
                        { self.actions.clone() }
                    }
                </div>
                if display.shows(Panel::Controls) {
                    { self.controls.clone() }
                }
            </div>
        }
    }
}
