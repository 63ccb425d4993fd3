//! Outlines source files: declarations without their bodies.
//!
//! A reader turns text into an [`Outline`], the one model of all languages. A [`View`] then shows
//! one file, one symbol or a directory's map, within a budget.

mod builder;
mod disk;
mod docs;
mod error;
mod focus;
mod language;
mod lexer;
pub mod limits;
mod map;
mod outline;
mod readers;
mod render;
mod signature;
mod snippet;
mod source;
mod symbol;
mod threads;
pub mod tool;
mod view;
mod walk;

pub use error::Error;
pub use focus::Focus;
pub use language::Language;
pub use outline::{Declaration, Docs, Kind, Outline};
pub use source::{Source, outline};
pub use symbol::Match;
pub use view::{Answer, FileOutline, View};
