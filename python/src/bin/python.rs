//! The interpreter as a wasm module. Its memory is its own, so the worker's language is out of its reach.

use std::cell::RefCell;

use unseen_python::{Interpreter, LimitedAllocator};
use wasm_bindgen::prelude::wasm_bindgen;

#[global_allocator]
static ALLOCATOR: LimitedAllocator = LimitedAllocator;

thread_local!(static INTERPRETER: RefCell<Interpreter> = RefCell::default());

/// From a packed `Question` to a packed `Result<Answer, Failure>`.
#[wasm_bindgen]
pub fn ask(question: &[u8]) -> Vec<u8> {
    let question = postcard::from_bytes(question).expect("a worker has the interpreter of its own release");
    let outcome = INTERPRETER.with_borrow_mut(|interpreter| interpreter.answer(&question));
    postcard::to_vec(&outcome).expect("an answer is plain data")
}

fn main() {}
