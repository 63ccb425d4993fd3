//! The exports of `tack-skeleton`.

use std::path::Path;

use napi::bindgen_prelude::{PromiseRaw, Uint8Array};
use napi::{Env, Result};
use napi_derive::napi;
use tack_skeleton::limits::{FILE_BUDGET, MAX_FILE_BYTES};
use tack_skeleton::{Answer, Error, Focus, Language, Source, View, tool};

use crate::background::{self, Cancellation};
use crate::error::refusal;
use crate::status::journal;

#[napi(object)]
pub struct SkeletonTool {
    pub description: String,
    pub max_file_bytes: f64,
}

/// Absolute paths and globs, and the directory that they were resolved from.
#[napi(object)]
pub struct SkeletonFocus {
    pub directory: String,
    pub paths: Vec<String>,
}

#[napi(string_enum = "lowercase")]
pub enum SkeletonTarget {
    /// Code that the model passed.
    Code,
    File,
    Directory,
    /// A directory that is not on this machine's disk.
    Remote,
    /// A file past the limit of size.
    Large,
    Other,
    Missing,
    /// Neither a path nor code was given.
    Nothing,
}

#[napi(object)]
pub struct SkeletonRequest {
    pub target: SkeletonTarget,
    /// Absolute. With code it only tells the language.
    pub path: Option<String>,
    pub content: Option<Uint8Array>,
    /// The session's directory.
    pub directory: String,
    pub language: Option<String>,
    pub max_depth: f64,
    pub symbol: Option<String>,
    pub focus: SkeletonFocus,
}

#[napi(catch_unwind)]
pub fn skeleton_tool() -> SkeletonTool {
    SkeletonTool { description: tool::DESCRIPTION.into(), max_file_bytes: MAX_FILE_BYTES as f64 }
}

/// The text of an outline, a symbol or a map. What it saves is counted.
#[napi(catch_unwind)]
pub fn skeleton<'env>(
    env: &'env Env,
    request: SkeletonRequest,
    cancellation: &Cancellation,
) -> Result<PromiseRaw<'env, String>> {
    let view = View { cancel: cancellation.token(), ..View::default() };
    background::spawn(env, move || {
        let is_code = matches!(request.target, SkeletonTarget::Code);
        let path = request.path.as_ref().filter(|_| !is_code);
        let name = path.map(|path| tool::display_name(path, &request.directory));
        let answer = answer(&request, name.as_deref().unwrap_or(tool::CODE_NAME), view);
        let answer = answer.map_err(|error| {
            refusal(match &name {
                Some(name) => error.at(name),
                None => error,
            })
        })?;
        // Code that the model passed has been paid for already.
        if answer.source_bytes > 0 && !is_code {
            journal().saved(answer.source_bytes as u64, answer.text.len() as u64);
        }
        Ok(answer.text)
    })
}

fn answer(request: &SkeletonRequest, name: &str, view: View) -> std::result::Result<Answer, Error> {
    let path = request.path.as_deref().unwrap_or_default();
    let named = request.language.as_deref().map(Language::named).transpose()?;
    let implied = Language::of_path(path).filter(|_| request.content.is_some());
    let view = View {
        language: named.or(implied),
        max_depth: request.max_depth as usize,
        symbol: request.symbol.clone(),
        focus: Focus::new(&request.focus.directory, &request.focus.paths),
        ..view
    };
    let path = Path::new(path);
    let source = |path| {
        let source = Source::decode(name, request.content.as_deref().unwrap_or_default())?;
        View { max_bytes: Some(FILE_BUDGET), ..view.clone() }.source(&source, path)
    };
    match request.target {
        SkeletonTarget::Code => source(None),
        SkeletonTarget::File => source(Some(path)),
        SkeletonTarget::Directory => view.paths(&[(path.to_owned(), name.to_owned())]),
        SkeletonTarget::Remote => Err(Error::RemoteDirectory),
        SkeletonTarget::Large => Err(Error::TooLarge),
        SkeletonTarget::Other => Err(Error::NotAFile),
        SkeletonTarget::Missing => Err(Error::NotFound),
        SkeletonTarget::Nothing => Err(Error::NoInput),
    }
}

/// The paths of a `focus` call that are worth resolving.
#[napi(catch_unwind)]
pub fn skeleton_focus_paths(paths: Vec<String>) -> Result<Vec<String>> {
    Focus::requested(paths).map_err(refusal)
}

/// What is in focus, for a session that is now in `directory`.
#[napi(catch_unwind)]
pub fn skeleton_focus_text(
    env: &Env,
    focus: SkeletonFocus,
    directory: String,
) -> Result<PromiseRaw<'_, String>> {
    background::spawn(env, move || {
        Ok(Focus::new(&focus.directory, &focus.paths).describe(&directory))
    })
}
