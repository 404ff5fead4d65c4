//! The worker. It is sent a job, the interpreter if the page has it, and the number of a call that is known to hang.
//!
//! | it posts | when |
//! |---|---|
//! | its compiled program | `static/start.js` has had to compile it |
//! | `true`, `false` | it is ready, it is done |
//! | bytes, a Blob | it has a reply, a file |
//! | `"python"` | it has met a user's code, and lacks the interpreter |
//! | a number, `null` | that call to the user's code begins, it has ended |

use std::cell::RefCell;

use js_sys::{Array, Uint8Array};
use unseen::{
    engine::code::sandbox::{self, Answer, Failure, Question},
    scenario::{Job, Reply},
};
use wasm_bindgen::{JsCast, JsValue, closure::Closure, prelude::wasm_bindgen};
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// In `static/start.js`. It throws if the interpreter traps.
    #[wasm_bindgen(js_name = askPython, catch)]
    fn ask_python(interpreter: &JsValue, question: &[u8]) -> Result<Vec<u8>, JsValue>;
}

#[derive(Default)]
struct Python {
    interpreter: JsValue,
    calls: f64,
    stuck: Option<f64>,
}

thread_local!(static PYTHON: RefCell<Python> = RefCell::default());

impl Python {
    fn ask(&mut self, question: Question) -> Result<Answer, Failure> {
        self.calls += 1.0;
        if self.interpreter.is_undefined() {
            // The page ends this worker on hearing it, and heeds nothing that follows.
            post("python".into());
            return Err(Failure::default());
        }
        if self.stuck.is_some_and(|stuck| self.calls >= stuck) {
            return Err(Failure::too_slow());
        }
        post(self.calls.into());
        let answer = ask_python(&self.interpreter, &postcard::to_vec(&question).expect("it is plain data"));
        post(JsValue::NULL);
        answer.ok().and_then(|bytes| postcard::from_bytes(&bytes).ok()).unwrap_or_else(|| Err(Failure::crash()))
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: JsValue) {
    scope().post_message(&message).expect("it is data that can be posted");
}

fn send(reply: Reply) {
    // A file can have a hundred megabytes, and the page never copies a Blob.
    if let Reply::File(text) = &reply {
        let parts = Array::of1(&Uint8Array::from(text.as_bytes()));
        return post(Blob::new_with_u8_array_sequence(&parts).expect("bytes make a Blob").into());
    }
    post(Uint8Array::from(&postcard::to_vec(&reply).expect("a reply is plain data")[..]).into());
}

fn main() {
    sandbox::provide(|question| PYTHON.with_borrow_mut(|python| python.ask(question)));
    let work = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let message: Array = event.data().unchecked_into();
        PYTHON.set(Python { interpreter: message.get(1), calls: 0.0, stuck: message.get(2).as_f64() });
        match postcard::from_bytes::<Job>(&Uint8Array::new(&message.get(0)).to_vec()) {
            Ok(job) => unseen::worker::run(&job, now, &mut send),
            Err(error) => send(Reply::Failed(error.to_string())),
        }
        post(false.into());
    });
    scope().set_onmessage(Some(work.into_js_value().unchecked_ref()));
    post(true.into());
}
