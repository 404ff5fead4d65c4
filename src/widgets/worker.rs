//! Runs a job in a worker of its own. Stopping it is terminating the worker.
//!
//! A worker that meets a user's code without the interpreter, or is stuck in a call to it, is started again with what
//! it lacked. `bin/worker.rs` has the messages.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout};
use js_sys::{Array, Uint8Array, WebAssembly};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, MessageEvent, Worker};
use yew::prelude::*;

use super::{
    Same,
    browser::{import, released},
};
use crate::{
    engine::code::sandbox::PATIENCE,
    scenario::{Job, Reply},
};

const DIED: &str =
    "The worker stopped: it ran out of memory, or could not be loaded. Your link is kept; try reloading.";

const NO_PYTHON: &str = "Python could not be fetched. Your code is in the link; reload when you are online.";

thread_local! {
    /// The worker's compiled program, once the first has started. Later ones start sooner, and with its hot code optimised.
    static PROGRAM: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
    /// The compiled interpreter, once any job has needed it.
    static PYTHON: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

pub enum Heard {
    Reply(Reply),
    File(Blob),
    Done,
}

impl Heard {
    fn failure(reason: &str) -> Self {
        Heard::Reply(Reply::Failed(reason.into()))
    }
}

/// Another start of a job.
#[derive(Clone, PartialEq)]
struct Attempt {
    job: Same<Job>,
    /// The number of the call to the user's code that never ended.
    stuck: Option<f64>,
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

async fn fetch_python() -> Option<()> {
    let module = JsFuture::from(import("python/fetch.js")).await.ok()?;
    let compiling = js_sys::Reflect::get(&module, &"default".into()).ok()?;
    PYTHON.set(JsFuture::from(js_sys::Promise::from(compiling)).await.ok()?);
    Some(())
}

fn start(Attempt { job, stuck }: Attempt, on_heard: Callback<Heard>, again: Callback<Attempt>) -> Option<Running> {
    let Ok(worker) = Worker::new(&released("start.js")) else {
        on_heard.emit(Heard::failure(DIED));
        return None;
    };
    _ = PROGRAM.with_borrow(|program| worker.post_message(program));
    let bytes = Uint8Array::from(&postcard::to_vec(&*job).expect("a job is plain data")[..]);
    let error = EventListener::new(&worker, "error", {
        let on_heard = on_heard.clone();
        move |_| on_heard.emit(Heard::failure(DIED))
    });
    let receiver = worker.clone();
    let again = again.reform(move |stuck| Attempt { job: job.clone(), stuck });
    let mut watchdog = None;
    let mut has_left = false;
    let message = EventListener::new(&worker, "message", move |event| {
        let data = event.unchecked_ref::<MessageEvent>().data();
        if has_left {
            return;
        }
        watchdog.take();
        if let Some(call) = data.as_f64() {
            let again = again.clone();
            watchdog = Some(Timeout::new(PATIENCE.as_millis() as u32, move || again.emit(Some(call))));
        } else if data.is_string() {
            has_left = true;
            receiver.terminate();
            let (again, on_heard) = (again.clone(), on_heard.clone());
            spawn_local(async move {
                match fetch_python().await {
                    Some(()) => again.emit(None),
                    None => on_heard.emit(Heard::failure(NO_PYTHON)),
                }
            });
        } else if data.is_instance_of::<WebAssembly::Module>() {
            PROGRAM.set(data);
        } else if data == JsValue::TRUE {
            _ = receiver.post_message(&PYTHON.with_borrow(|python| Array::of3(&bytes, python, &stuck.into())));
        } else if !data.is_null() {
            on_heard.emit(heard(data));
        }
    });
    Some(Running { worker, _listeners: [message, error] })
}

fn heard(data: JsValue) -> Heard {
    if data == JsValue::FALSE {
        Heard::Done
    } else if data.is_instance_of::<Blob>() {
        Heard::File(data.unchecked_into())
    } else {
        postcard::from_bytes(&Uint8Array::new(&data).to_vec()).map_or(Heard::failure(DIED), Heard::Reply)
    }
}

/// Runs `job` for as long as it is the same `Rc`. Its replies go to the `on_heard` that came with it.
#[hook]
pub fn use_worker(job: Option<Rc<Job>>, on_heard: Callback<Heard>) {
    let job = job.map(Same);
    let retried = use_state(|| None::<Attempt>);
    let again = Callback::from({
        let retried = retried.setter();
        move |attempt| retried.set(Some(attempt))
    });
    let retried = (*retried).clone().filter(|attempt| Some(&attempt.job) == job.as_ref());
    use_effect_with((job, retried), move |(job, retried)| {
        let attempt = retried.clone().or(job.clone().map(|job| Attempt { job, stuck: None }));
        let running = attempt.and_then(|attempt| start(attempt, on_heard, again));
        move || drop(running)
    });
}
