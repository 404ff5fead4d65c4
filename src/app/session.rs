//! One session on the page: its room's view, and the timers and workers that it asks for.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use crate::{
    link::Display,
    rooms::Link,
    scenario::{Command, Job, SPEEDS},
    state::{Action, Input, Session, State, Ticket},
    widgets::{
        DeskContext, Heard, Problem, Same, SlideContext,
        browser::{Slices, cores, now},
        use_worker,
    },
};

/// A screen shows no more.
const FRAME_MS: f64 = 16.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Which {
    Main,
    Slide,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Same<State>,
    pub which: Which,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn SessionView(&Props { ref state, which, ref dispatch }: &Props) -> Html {
    let session = if which == Which::Main { &state.main } else { state.on_stage() };
    let input = use_callback((dispatch.clone(), which), |input, (dispatch, which)| {
        dispatch.emit(if *which == Which::Main { Action::Main(input) } else { Action::Slide(input) });
    });
    let send = use_callback(input.clone(), |command, input| input.emit(Input::Command(command)));
    let on_edit = use_callback(input.clone(), |edit, input| input.emit(Input::Edit(edit)));
    let desk = Rc::new(session.desk());
    let scene = use_memo(session.revision(), |_| session.scene());

    use_job(session.preparation(), input.clone());
    let studying = session.study().take(cores()).map(|(ticket, job)| {
        html! { <Studying key={ticket.0} {ticket} job={Same(job)} input={&input} /> }
    });
    let studying: Html = studying.collect();
    use_effect_with(session.needs_time(), move |&needs_time| {
        let slices = needs_time.then(|| Slices::start(move || input.emit(Input::Work)));
        move || drop(slices)
    });
    use_play(desk.playing.then_some(SPEEDS[desk.speed]), send.clone());

    let slide = state.slide.as_ref().filter(|_| which == Which::Main);
    let context = slide.map(|slide| SlideContext {
        link: in_its_room(slide, desk.display.present).into(),
        played: (!slide.is_stand_in()).then(|| slide.link().fragment().into()),
        send: dispatch.reform(|command| Action::Slide(Input::Command(command))),
        reset: dispatch.reform(|()| Action::ResetSlide),
    });
    let inner = html! { if slide.is_some() { <SessionView state={state.clone()} which={Which::Slide} {dispatch} /> } };
    let view = if session.is_blank() {
        html! { <div class="stage"><div class="top"><Problem /></div></div> }
    } else {
        html! { <ContextProvider<Option<SlideContext>> {context}>{ scene.view(&on_edit, inner) }</ContextProvider<Option<SlideContext>>> }
    };
    html! { <ContextProvider<DeskContext> context={DeskContext { desk, send }}>{ view }{ studying }</ContextProvider<DeskContext>> }
}

fn in_its_room(slide: &Session, present: bool) -> String {
    let link = slide.link();
    Link {
        display: Display {
            panels: Vec::new(),
            until: None,
            omit: Vec::new(),
            lit: Vec::new(),
            present,
            ..link.display
        },
        ..link
    }
    .fragment()
}

#[derive(Properties, PartialEq)]
struct StudyingProps {
    ticket: Ticket,
    job: Same<Job>,
    input: Callback<Input>,
}

/// One part of a study runs for as long as this is in the page.
#[component]
fn Studying(StudyingProps { ticket, job, input }: &StudyingProps) -> Html {
    use_job(Some((*ticket, job.0.clone())), input.clone());
    Html::default()
}

#[hook]
fn use_job(job: Option<(Ticket, Rc<Job>)>, input: Callback<Input>) {
    let (ticket, job) = job.unzip();
    use_worker(
        job,
        input.reform(move |heard| {
            Input::Reply(ticket.unwrap_or_default(), if let Heard::Reply(reply) = heard { Some(reply) } else { None })
        }),
    );
}

/// Ticks for as long as there is a `speed`, in moments a second.
#[hook]
fn use_play(speed: Option<f64>, send: Callback<Command>) {
    use_effect_with(speed, move |speed| {
        let mut last = now();
        let tick = move || {
            let elapsed = now() - last;
            last = now();
            send.emit(Command::Tick(elapsed));
        };
        let interval = speed.map(|speed| Interval::new((1000.0 / speed).max(FRAME_MS) as u32, tick));
        move || drop(interval)
    });
}
