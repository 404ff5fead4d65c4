//! The worker. It says `true` when it is ready, sends a job's replies as bytes or its file as a Blob, and
//! says `false` when it is done.

use js_sys::{Array, Uint8Array};
use unseen::scenario::{Job, Reply};
use wasm_bindgen::{JsCast, JsValue, closure::Closure, prelude::wasm_bindgen};
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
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
    post(Uint8Array::from(&postcard::to_allocvec(&reply).expect("a reply is plain data")[..]).into());
}

fn main() {
    let work = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        match postcard::from_bytes::<Job>(&Uint8Array::new(&event.data()).to_vec()) {
            Ok(job) => unseen::worker::run(&job, now, &mut send),
            Err(error) => send(Reply::Failed(error.to_string())),
        }
        post(false.into());
    });
    scope().set_onmessage(Some(work.into_js_value().unchecked_ref()));
    post(true.into());
}
