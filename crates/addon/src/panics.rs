//! Real panics, which the end-to-end tests put in place of other exports. Not in a release build.

use napi::bindgen_prelude::PromiseRaw;
use napi::{Env, Result};
use napi_derive::napi;

use crate::background;

#[napi(catch_unwind, skip_typescript)]
pub fn panic_now() {
    panic!("planted");
}

#[napi(catch_unwind, skip_typescript)]
pub fn panic_in_background(env: &Env) -> Result<PromiseRaw<'_, ()>> {
    background::spawn(env, || panic!("planted"))
}
