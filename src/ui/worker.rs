//! Runs a job in a worker of its own. Stopping it is terminating the worker.

use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, MessageEvent, Worker};
use yew::prelude::*;

use super::{browser::released, component::Hooks};
use crate::{
    figure::Findings,
    job::{Job, Reply},
};

const DIED: &str =
    "The worker stopped: it ran out of memory, or could not be loaded. Your link is kept; try reloading.";

thread_local! {
    /// One value, so that findings can be told apart by their address.
    static NOTHING: Rc<Findings> = Rc::default();
}

struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// `on_reply` gets None at the end.
fn start(job: &[u8], on_reply: Callback<Option<Reply>>, on_file: Callback<Blob>) -> Option<Running> {
    let (worker, job) = (Worker::new(&released("start.js")).ok()?, Uint8Array::from(job));
    let (receiver, on_error) = (worker.clone(), on_reply.clone());
    let message = EventListener::new(&worker, "message", move |event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        match data.as_bool() {
            Some(true) => _ = receiver.post_message(&job),
            Some(false) => on_reply.emit(None),
            None if data.is_instance_of::<Blob>() => on_file.emit(data.unchecked_into()),
            None => {
                let reply = postcard::from_bytes(&Uint8Array::new(&data).to_vec());
                on_reply.emit(Some(reply.unwrap_or_else(|_| Reply::Failed(DIED.into()))));
            }
        }
    });
    let error = EventListener::new(&worker, "error", move |_| on_error.emit(Some(Reply::Failed(DIED.into()))));
    Some(Running { worker, _listeners: [message, error] })
}

#[derive(Default)]
struct State {
    /// As it was sent.
    job: Option<Vec<u8>>,
    running: Option<Running>,
    reply: Option<Rc<Reply>>,
    stopped: bool,
}

pub struct Work {
    /// The latest.
    pub reply: Option<Rc<Reply>>,
    pub running: bool,
    pub stopped: bool,
    /// Stops it, or starts it again if it is not running.
    pub toggle: Callback<()>,
}

impl Work {
    /// Runs `job` whenever it changes, and ends the one before.
    pub fn on(hooks: &mut Hooks, job: Option<Job>) -> Work {
        Work::on_file(hooks, job, Callback::noop())
    }

    /// The same for a job that makes a file.
    pub fn on_file(hooks: &mut Hooks, job: Option<Job>, on_file: Callback<Blob>) -> Work {
        let (state, redraw) = (hooks.kept(State::default), hooks.redraw.clone());
        let job = job.and_then(|job| postcard::to_allocvec(&job).ok());
        if state.borrow().job != job {
            let (shared, redraw) = (Rc::downgrade(&state), redraw.clone());
            let on_reply = Callback::from(move |reply: Option<Reply>| {
                let Some(state) = shared.upgrade() else { return };
                let state = &mut *state.borrow_mut();
                state.running.take_if(|_| matches!(reply, None | Some(Reply::Failed(_))));
                state.reply = reply.map(Rc::new).or(state.reply.take());
                redraw.force_update();
            });
            let running = job.as_ref().and_then(|job| start(job, on_reply, on_file));
            let reply = (job.is_some() && running.is_none()).then(|| Rc::new(Reply::Failed(DIED.into())));
            *state.borrow_mut() = State { job, running, reply, stopped: false };
        }
        let shared = state.clone();
        let toggle = Callback::from(move |()| {
            let state = &mut *shared.borrow_mut();
            state.stopped = state.running.take().is_some();
            if !state.stopped {
                state.job = None;
            }
            redraw.force_update();
        });
        let state = state.borrow();
        Work { reply: state.reply.clone(), running: state.running.is_some(), stopped: state.stopped, toggle }
    }

    pub fn findings(&self) -> Rc<Findings> {
        match self.reply.as_deref() {
            Some(Reply::Findings(findings)) => findings.clone(),
            _ => NOTHING.with(Rc::clone),
        }
    }
}
