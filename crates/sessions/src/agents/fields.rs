//! What every reader does with the fields of a record.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use crate::json::Json;

/// The text of a string, or of a list of content blocks. An image is named, not copied.
pub fn content_text(content: Json) -> String {
    if content.is_string() {
        return content.text();
    }
    let part = |block: Json| match block.get("type").raw() {
        b"image" | b"input_image" | b"local_image" => Some("[image]".to_owned()),
        b"document" => Some("[document]".to_owned()),
        _ if block.get("inlineData").exists() => Some("[image]".to_owned()),
        _ if block.get("thought").is_true() => None,
        _ => block.get("text").or(block).some_text(),
    };
    content.items().filter_map(part).collect::<Vec<_>>().join("\n")
}

/// A short stand-in for an id, so that pairing records copies no strings.
pub fn key(id: impl Hash) -> u64 {
    FixedState::default().hash_one(id)
}

/// Keeps the latest non-empty value of a field that most records repeat.
pub fn keep_latest(slot: &mut Option<String>, value: Json) {
    if !value.raw().is_empty() && slot.as_deref().map(str::as_bytes) != Some(value.raw()) {
        *slot = Some(value.text());
    }
}
