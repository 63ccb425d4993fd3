//! How each tool spells the shapes. The first row that matches a line wins, and [`COMMON`] comes last.
//!
//! Rows see a line without colour or trailing space. Only noise and its boundaries need one: a line that
//! matches none is kept.

mod common;
mod dotnet;
mod go;
mod installers;
mod javascript;
mod jvm;
mod native;
mod php;
mod python;
mod ruby;
mod rust;
mod tap;

pub use common::ROWS as COMMON;

use crate::shape::Row;

pub const DIALECTS: &[&[Row]] = &[
    tap::ROWS,
    rust::ROWS,
    python::ROWS,
    javascript::ROWS,
    go::ROWS,
    native::ROWS,
    jvm::ROWS,
    dotnet::ROWS,
    ruby::ROWS,
    php::ROWS,
    installers::ROWS,
];

/// Whether the line is a pass that its two ends give away. Most bytes of a huge log are such lines.
pub fn is_plain_pass(line: &[u8]) -> bool {
    (line.starts_with(b"test ") && line.ends_with(b" ... ok"))
        || line.starts_with(b"        PASS [")
}
