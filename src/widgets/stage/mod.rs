//! The frame that every room fills: set-up, three panels, a sentence and the controls.

mod canvas;
mod gestures;
mod line;
mod marks;
mod measure;
mod panel;

use yew::prelude::*;

use super::{Asking, Problem, Same, progress::StudyFailure, terms::with_terms, use_desk};
use crate::{
    figure::Thing,
    link::Panel,
    scenario::{SPEEDS, Scene, Sentence, Setting, Tone},
};
use panel::FigurePanel;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Same<dyn Scene>,
    /// The controls that set the scenario up. Presenting and embedding leave them out.
    pub toolbar: Html,
    /// Beside the panels, in a room of its own.
    #[prop_or_default]
    pub editor: Option<Html>,
    /// Above the panels, such as a goal.
    #[prop_or_default]
    pub banner: Html,
    /// Beside the sentence: the room's own move.
    #[prop_or_default]
    pub actions: Html,
    /// A click on something in the main panel.
    #[prop_or_default]
    pub on_act: Callback<Thing>,
    /// Singled out by the room, as when it is typed.
    #[prop_or_default]
    pub chosen: Option<Thing>,
    /// The controls under the sentence.
    pub children: Html,
}

#[component]
pub fn Stage(props: &Props) -> Html {
    let (desk, _) = use_desk();
    let pointing = use_state_eq(|| None);
    let choosing = use_state_eq(|| None);
    let narration = use_memo(props.scene.clone(), |scene| sentence(&scene.narration()));
    let scene = &props.scene;
    let display = &desk.display;

    // What was pointed at may not exist in the next scenario.
    let main = display.view(&scene.views(Panel::Main)).expect("every room has a main figure");
    let exists = |&thing: &Thing| scene.inspect(main, thing).is_some();
    let pointed = pointing.filter(exists);
    let chosen = props.chosen.or(choosing.filter(exists));
    let asking = use_context::<Option<Asking>>().flatten();
    let on_act = asking.as_ref().map_or(&props.on_act, |asking| &asking.on_tap);
    let lights = [&display.lit[..], asking.as_ref().map_or(&[], |asking| &asking.lights)].concat();
    let panel = |panel: Panel| {
        let views = scene.views(panel);
        let view = display.view(&views).filter(|_| display.shows(panel))?;
        let on_act = (scene.takes_clicks(view) || panel == Panel::Main && asking.is_some()).then(|| on_act.clone());
        Some(html! {
            <FigurePanel scene={scene.clone()} {panel} {view} {views} {pointed} {chosen} {on_act} lights={lights.clone()}
                point={pointing.setter()} choose={choosing.setter()} />
        })
    };
    // At speed, the three beats of a step must end before the next step.
    let beat =
        (desk.playing && SPEEDS[desk.speed] > 1.0).then(|| format!("--beat:{}ms", (300.0 / SPEEDS[desk.speed]) as u32));
    let is_bare = display.present || display.is_embedded() || desk.setting != Setting::Room;
    html! {
        <div class={classes!("stage", desk.room)} style={beat}>
            <div class="top">
                if !is_bare {
                    <div class="toolbar">{ props.toolbar.clone() }</div>
                }
                <Problem />
            </div>
            { props.banner.clone() }
            <StudyFailure />
            <div class="panels">
                { for Panel::FIGURES.map(|place| panel(place).unwrap_or_default()) }
                { props.editor.clone().filter(|_| !display.is_embedded() && desk.setting == Setting::Room) }
            </div>
            <div class="telling" hidden={!display.shows(Panel::Narration)}>
                <p role="status" class="narration">{ (*narration).clone() }</p>
                if display.shows(Panel::Controls) {
                    { props.actions.clone() }
                }
            </div>
            if display.shows(Panel::Controls) {
                { props.children.clone() }
            }
        </div>
    }
}

fn sentence(sentence: &Sentence) -> Html {
    let mut met = Vec::new();
    let run = |(tone, text): &(Tone, String)| {
        let class = match tone {
            Tone::Plain | Tone::Prompt => "",
            Tone::Strong => "strong",
            Tone::Code => "code",
            Tone::Bad => "strong bad",
            Tone::Good => "strong good",
        };
        match tone {
            Tone::Code => html! { <span {class} translate="no">{ text }</span> },
            _ => html! { <span {class}>{ with_terms(text, &mut met) }</span> },
        }
    };
    sentence.0.iter().map(run).collect()
}
