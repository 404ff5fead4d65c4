//! The Agnostic room.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    engine::{
        analysis::sample::{Sample, Sampler},
        countable::agnostic::{Construction, Law, Rate, Task},
    },
    figure::agnostic::AgnosticScene,
    job::{Job, Reply},
    scenario::{Agnostic, fragment_of},
    text::counted,
    ui::{
        browser::{Slices, now},
        component::Hooks,
        host::Host,
        stage::{Jump, Stage, Timeline, Transport},
        widgets::{Listed, examples, field, key_select, list_form, menu, progress, trouble, working},
        worker::Work,
    },
};

pub fn view(hooks: &mut Hooks, host: &Host, scenario: &Agnostic) -> Html {
    let (n, last) = (scenario.at, scenario.last_moment());
    let link = hooks.kept(String::new);
    if hooks.changed(scenario.experiment.clone()) {
        link.replace(fragment_of(Agnostic { sample: Rc::default(), at: 0, ..scenario.clone() }));
    }
    let (shown, sample, drawing) = sampled(hooks, host, scenario);
    let work = Work::on(hooks, Some(Job::Curves(link.borrow().clone())));
    let findings = work.findings();
    let scene = Rc::new(AgnosticScene::new(&shown, sample, findings.clone(), host.state().covered));
    let times = |factor: u32| host.callback(move |host, ()| host.seek(factor * host.at().max(1)));
    let jumps = vec![
        Jump { name: "× 2", key: "d", skips: false, act: times(2) },
        Jump { name: "× 10", key: "t", skips: false, act: times(10) },
    ];
    let timeline =
        Timeline { horizon: last.min(10u32.pow(n.max(9).ilog10() + 1)), ticks: Vec::new(), status: counted(n, "draw") };
    let controls = Transport { timeline, jumps, autoplay: None }.show(host);
    let done = findings.curves.progress;
    let actions = progress(&work, if done < 1.0 { "Sampling" } else { "Summing" }.into(), Some(done / 2.0));
    Stage {
        findings,
        toolbar: toolbar(host, scenario),
        banner: html! { <>{ drawing }{ trouble(&work) }</> },
        actions,
        controls,
        ..Stage::default()
    }
    .show(host, scene)
}

/// The sample, and the scenario that it is of. While a large one is being made: the last one, and a banner.
fn sampled(hooks: &mut Hooks, host: &Host, scenario: &Agnostic) -> (Agnostic, Rc<Sample>, Html) {
    let (sampler, redraw) = (hooks.kept(|| Sampler::new(scenario)), hooks.redraw.clone());
    sampler.borrow_mut().aim(scenario);
    let slice = move |milliseconds: f64| {
        let (sampler, deadline) = (&mut *sampler.borrow_mut(), now() + milliseconds);
        std::iter::repeat_with(|| (sampler.step(), now())).find(|step| step.0.is_some() || step.1 > deadline)?.0
    };
    let sample = slice(Slices::FIRST_MS);
    let busy = sample.is_none();
    hooks.effect((scenario.clone(), busy), move || {
        busy.then(|| Slices::start(move || slice(Slices::MS).map(|_| redraw.force_update()).is_none()))
    });
    let last = hooks.kept(|| (Agnostic { at: 0, ..scenario.clone() }, Rc::default()));
    match sample {
        Some(sample) => _ = last.replace((scenario.clone(), sample)),
        None if Rc::ptr_eq(&last.borrow().0.experiment, &scenario.experiment) => {}
        None => _ = last.replace((Agnostic { at: 0, ..scenario.clone() }, Rc::default())),
    }
    let (shown, sample) = last.borrow().clone();
    let size = shown.at;
    let banner = busy.then(|| working("Drawing the sample", None, host.callback(move |host, ()| host.seek(size))));
    (shown, sample, banner.unwrap_or_default())
}

fn toolbar(host: &Host, scenario: &Agnostic) -> Html {
    let experiment = &*scenario.experiment;
    let named = |title: &'static str| html! { <p class="field formula strong">{ title }</p> };
    let setup = match (experiment.construction, &experiment.laws[0]) {
        (None, Law::Written(law)) => html! {
            <>
                { key_select(host, "Task", "task", &["identify", "generate"], experiment.task as usize) }
                { field(host, "Collection", "collection", "formula", &experiment.collection.source) }
                if !host.state().covered.language {
                    { field(host, "Distribution", "distribution", "formula long", &law.source) }
                }
            </>
        },
        (Some(Construction::Signatures), _) => named("Theorem 2.2: two laws that differ only in their odds"),
        (Some(Construction::Slow(rate)), _) => html! {
            <>{ named("Theorem 2.3: the infimum is not attained") }{ key_select(host, "Rate: 1 over", "rate", &Rate::NAMES.map(|rate| rate.0), rate as usize) }</>
        },
        (Some(Construction::NoFreeLunch(labels)), _) => {
            html! { <>{ named("Theorem 3.1: no free lunch") }{ field(host, "Labels M", "labels", "number", &labels) }</> }
        }
        (Some(Construction::Shared(shared)), _) => html! {
            <>{ named("Theorem 3.4: two languages that share m strings") }{ field(host, "Shared m", "shared", "number", &shared) }</>
        },
        _ => named("Appendix A: the best candidate drifts"),
    };
    let shown = scenario.clone();
    html! { <>{ examples(host) }{ setup }{ menu(host, "More", "drop", move |host, close| more(host, &shown, close)) }</> }
}

fn more(host: &Host, scenario: &Agnostic, close: Callback<()>) -> Html {
    let experiment = &*scenario.experiment;
    let spaced =
        |numbers: &mut dyn Iterator<Item = u64>| numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" ");
    let data = host.clone();
    let use_data = Callback::from(move |(reply, _): Listed| {
        if let Reply::Counts(distribution) = &*reply {
            data.set_key("distribution", distribution);
            close.emit(());
        }
    });
    html! {
        <div class="more">
            <div class="row">
                if experiment.task == Task::Identify {
                    { field(host, "Window", "window", "wide", &experiment.window) }
                }
                { field(host, "Trials", "trials", "wide", &experiment.trials) }
                { field(host, "Seed", "seed", "wide", &experiment.seed) }
            </div>
            { field(host, "Sizes", "sizes", "formula", &spaced(&mut experiment.sizes.iter().map(|&size| size.into()))) }
            { field(host, "Sample by hand", "sample", "formula", &spaced(&mut scenario.sample.iter().copied())) }
            if experiment.construction.is_none() {
                <h2>{ "Your own data: a column of numbers, or numbers with counts" }</h2>
                { list_form("List of numbers", Callback::from(Job::Numbers), vec![("Use as the distribution", use_data)]) }
            }
        </div>
    }
}
