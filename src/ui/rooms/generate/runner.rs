//! Extends the run to the moment that the link shows, a slice at a time.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use crate::{
    engine::{
        cube::FlagColumn,
        generation::{Refusal, Run},
    },
    figure::{Findings, generate::GenerateScene},
    scenario::{Generate, Hide},
    text::grouped,
    ui::{
        browser::{Slices, now},
        component::Hooks,
        host::Host,
    },
};

/// How often the picture catches up with a long computation.
const REDRAW_MS: f64 = 250.0;

/// A computation that is done by then shows no progress, which would only flicker.
const UNNOTICED_MS: f64 = 100.0;

/// A table that doubles holds the old and the new at once, so this keeps a tab under about a gigabyte.
const MAX_RUN_BYTES: usize = 500_000_000;

/// The next moment of some kind.
#[derive(Clone, Copy, PartialEq)]
pub enum Search {
    Mistake,
    Crucial,
}

impl Search {
    fn flags(self, run: &Run) -> &FlagColumn {
        match self {
            Search::Mistake => run.mistakes(),
            Search::Crucial => run.crucial(),
        }
    }
}

/// One slice of work towards `scenario.at`, or towards what is searched for after it.
/// The result is the moment to show, or why the run goes no further; None if there is more to do.
fn pursue(run: &mut Run, scenario: &Generate, search: Option<Search>, deadline: f64) -> Option<Result<u32, String>> {
    let mut stride = 1;
    let last = if search.is_some() { scenario.last_moment() } else { scenario.at };
    loop {
        let found = search.and_then(|search| search.flags(run).next_after(scenario.at));
        if found.is_some() || run.reached() >= last {
            return Some(Ok(found.unwrap_or(last)));
        }
        if run.bytes() > MAX_RUN_BYTES {
            let moment = grouped(run.reached());
            return Some(Err(format!("The run stops at moment {moment}, where it fills the page's limit of 500 MB.")));
        }
        let start = now();
        if start > deadline {
            return None;
        }
        match run.prepare().and_then(|ready| run.advance_to(last.min(run.reached() + stride * u32::from(ready)))) {
            Err(refusal @ Refusal::TooHard(_)) => return Some(Err(refusal.to_string())),
            Err(refusal) => return Some(Err(format!("The link's words cannot all be printed. {refusal}"))),
            Ok(()) => {}
        }
        stride = if now() - start < 1.0 { (2 * stride).min(1 << 14) } else { stride.div_ceil(2) };
    }
}

struct Kept {
    /// What the scene shows, and when it was made.
    shown: (Generate, Hide, *const Findings),
    made: f64,
    /// When the computation in progress began.
    began: Option<f64>,
    run: Rc<RefCell<Run>>,
    scene: Option<Rc<GenerateScene>>,
}

pub struct Runner {
    pub run: Rc<RefCell<Run>>,
    pub scene: Rc<GenerateScene>,
    /// Whether it has been computing for a noticeable time.
    pub busy: bool,
    pub search: Callback<Search>,
    pub stop: Callback<()>,
}

impl Runner {
    pub fn new(hooks: &mut Hooks, host: &Host, scenario: &Generate, findings: &Rc<Findings>) -> Runner {
        let (hide, redraw, searching) = (host.state().covered, hooks.redraw.clone(), hooks.local::<Option<Search>>());
        let deadline = now() + Slices::FIRST_MS;
        let start = || Kept {
            shown: (scenario.clone(), hide, Rc::as_ptr(findings)),
            made: 0.0,
            began: None,
            run: Rc::new(scenario.start().into()),
            scene: None,
        };
        let kept = hooks.kept(start);
        let kept = &mut *kept.borrow_mut();
        let before = &kept.shown.0;
        if !before.same_game(scenario)
            || before.script != scenario.script && !kept.run.borrow_mut().rescript(&scenario.script)
        {
            *kept = start();
        }
        let run = kept.run.clone();
        let busy = pursue(&mut run.borrow_mut(), scenario, None, deadline).is_none_or(|result| result.is_err());
        let search = searching.get();
        kept.began = (busy || search.is_some()).then(|| kept.began.unwrap_or_else(now));
        let noticed = kept.began.is_some_and(|began| now() > began + UNNOTICED_MS);
        let shown =
            (Generate { at: scenario.at.min(run.borrow().reached()), ..scenario.clone() }, hide, Rc::as_ptr(findings));
        let fresh = kept.shown == shown || busy && (!noticed || now() < kept.made + REDRAW_MS);
        let scene = kept.scene.take().filter(|_| fresh).unwrap_or_else(|| {
            (kept.shown, kept.made) = (shown, now());
            Rc::new(GenerateScene::new(&kept.shown.0, run.clone(), hide, findings.clone()))
        });
        (kept.scene, kept.shown.0.script) = (Some(scene.clone()), scenario.script.clone());

        let job = (scenario.clone(), host.clone(), run.clone(), searching.clone());
        hooks.effect((scenario.clone(), search, busy), move || {
            let ((scenario, host, run, searching), mut due) = (job, now() + UNNOTICED_MS);
            let slice = move || {
                let Some(result) = pursue(&mut run.borrow_mut(), &scenario, search, now() + Slices::MS) else {
                    if now() > due {
                        due = now() + REDRAW_MS;
                        redraw.force_update();
                    }
                    return true;
                };
                searching.set(None);
                let reached = run.borrow().reached();
                match result {
                    Ok(_) if search.is_none() => redraw.force_update(),
                    Ok(moment) => host.seek(moment),
                    Err(reason) => {
                        host.seek(reached);
                        host.refuse(reason);
                    }
                }
                false
            };
            (busy || search.is_some()).then(|| Slices::start(slice))
        });

        let (stopped, set_search, unset_search) = (run.clone(), searching.clone(), searching);
        let stop = host.callback(move |host, ()| {
            unset_search.set(None);
            let reached = stopped.borrow().reached();
            host.seek(reached.min(if search.is_some() { u32::MAX } else { host.at() }));
        });
        let (searched, from) = (run.clone(), scenario.clone());
        let on_search = host.callback(move |host, search| {
            let result = pursue(
                &mut searched.borrow_mut(),
                &Generate { at: host.at(), ..from.clone() },
                Some(search),
                now() + Slices::MS,
            );
            match result {
                Some(Ok(moment)) => host.seek(moment),
                _ => set_search.set(Some(search)),
            }
        });
        Runner { run, scene, busy: noticed, search: on_search, stop }
    }
}
