//! How each tool spells the shapes. The first row that matches a line wins, and `common` comes last.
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
mod others;
mod php;
mod python;
mod ruby;
mod rust;
mod tap;

use crate::shape::Row;

pub const DIALECTS: &[&[Row]] = &[
    tap::ROWS,
    rust::ROWS,
    python::ROWS,
    javascript::ROWS,
    go::ROWS,
    native::ROWS,
    dotnet::ROWS,
    jvm::ROWS,
    ruby::ROWS,
    php::ROWS,
    others::ROWS,
    installers::ROWS,
];

pub fn tables() -> impl Iterator<Item = &'static [Row]> {
    DIALECTS.iter().copied().chain([common::STARTS, common::TAGS, common::FRAMES, common::ENDS])
}

/// Whether the line is a pass that its two ends give away. Most bytes of a huge log are such lines.
pub fn is_plain_pass(line: &[u8]) -> bool {
    match line {
        _ if line.ends_with(b" ... ok") => line.starts_with(b"test "),
        // pytest: `path::name PASSED   [ 42%]`.
        [name @ .., b'[', _, _, _, b'%', b']'] => name
            .trim_ascii_end()
            .strip_suffix(b" PASSED")
            .is_some_and(|name| !name.starts_with(b"E ") && name.contains(&b':')),
        _ => line.starts_with(b"        PASS ["),
    }
}
