//! Runs a job in a worker of its own. Stopping it is terminating the worker.

use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, MessageEvent, Worker};
use yew::prelude::*;

use super::{Same, browser::released};
use crate::scenario::{Job, Reply};

const DIED: &str =
    "The worker stopped: it ran out of memory, or could not be loaded. Your link is kept; try reloading.";

pub enum Heard {
    Reply(Reply),
    File(Blob),
    Done,
}

impl Heard {
    fn death() -> Self {
        Heard::Reply(Reply::Failed(DIED.into()))
    }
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

fn start(job: &Job, on_heard: Callback<Heard>) -> Option<Running> {
    let Ok(worker) = Worker::new(&released("start.js")) else {
        on_heard.emit(Heard::death());
        return None;
    };
    let bytes = Uint8Array::from(&postcard::to_allocvec(job).expect("a job is plain data")[..]);
    let error = EventListener::new(&worker, "error", {
        let on_heard = on_heard.clone();
        move |_| on_heard.emit(Heard::death())
    });
    let receiver = worker.clone();
    let message = EventListener::new(&worker, "message", move |event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        match data.as_bool() {
            Some(true) => _ = receiver.post_message(&bytes),
            Some(false) => on_heard.emit(Heard::Done),
            None if data.is_instance_of::<Blob>() => on_heard.emit(Heard::File(data.unchecked_into())),
            None => on_heard
                .emit(postcard::from_bytes(&Uint8Array::new(&data).to_vec()).map_or(Heard::death(), Heard::Reply)),
        }
    });
    Some(Running { worker, _listeners: [message, error] })
}

/// Runs `job` for as long as it is the same `Rc`. Its replies go to the `on_heard` that came with it.
#[hook]
pub fn use_worker(job: Option<Rc<Job>>, on_heard: Callback<Heard>) {
    use_effect_with(job.map(Same), move |job| {
        let running = job.as_ref().and_then(|job| start(job, on_heard));
        move || drop(running)
    });
}
