//! Has the caller draw the words that no font has, in the middle of a run.
//!
//! The protocol has no way to call out, but the wrappers that `wasm_func` makes can be called from
//! inside. One sends a question as if it were a result. Another then fetches "arguments" twice: the
//! length of the answer, and the answer. `call.mjs` has the other side.

use std::cell::RefCell;

use serde::Deserialize;
use serde_json::json;
use triomino::front::{Letterer, Word, WordOutline};
use wasm_minimal_protocol::wasm_func;

use crate::parcel::{pack, unpack};
use crate::{__ToResult, __send_result_to_host, __write_args_to_buffer};

thread_local! {
    /// The bytes that are on their way out of the module, or that last came into it.
    static MAIL: RefCell<Vec<u8>> = RefCell::default();
}

/// Whoever called the module. Typst cannot answer, so it must never be asked.
pub struct Caller;

impl Letterer for Caller {
    fn draw(&self, word: &Word) -> Option<WordOutline> {
        #[derive(Deserialize)]
        struct Answer {
            outline: Option<WordOutline>,
        }
        MAIL.set(pack(json!({ "word": word }), &[]).ok()?);
        __wasm_minimal_protocol_internal_function_send_mail();
        let length = u32::from_le_bytes(fetch(size_of::<u32>()).try_into().ok()?);
        let (Answer { outline }, _) = unpack(&fetch(length as usize)).ok()?;
        outline
    }
}

/// The next bytes that the caller has for the module.
fn fetch(length: usize) -> Vec<u8> {
    __wasm_minimal_protocol_internal_function_receive_mail(length);
    MAIL.take()
}

#[wasm_func]
fn send_mail() -> Vec<u8> {
    MAIL.take()
}

#[wasm_func]
fn receive_mail(bytes: &[u8]) -> Vec<u8> {
    MAIL.set(bytes.into());
    Vec::new()
}
