//! The tags, labels and slash commands that agents write into the text of a record.

/// Whether `text` is one of these slash commands, typed out, rather than a sentence that starts with a path.
pub fn is_command(text: &str, names: &str) -> bool {
    let mut words = text.split_whitespace();
    let name = words.next().and_then(|word| word.strip_prefix('/'));
    names.split(' ').any(|known| Some(known) == name) && words.nth(1).is_none()
}

/// What lies between `<tag>` and `</tag>`, or the end of `text` if the tag is not closed.
pub fn inside<'a>(text: &'a str, tag: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("<{tag}>"))?;
    Some(rest.split_once(&format!("</{tag}>")).map_or(rest, |(inside, _)| inside).trim())
}

/// `text` without the closed `<tag>…</tag>` spans of these tags. Other tags are the user's own.
pub fn without_spans(mut text: String, tags: &[&str]) -> String {
    for tag in tags {
        if !text.contains(tag) {
            continue;
        }
        let (open, close) = (format!("<{tag}>"), format!("</{tag}>"));
        let (mut kept, mut rest) = (String::new(), text.as_str());
        while let Some((before, span)) = rest.split_once(&open)
            && let Some((_, after)) = span.split_once(&close)
        {
            kept.push_str(before);
            rest = after;
        }
        text = kept + rest;
    }
    text.trim().to_owned()
}

/// Whether `text` opens with one of these tags, with or without attributes.
pub fn opens_with(text: &str, tags: &[&str]) -> bool {
    let name = text.trim_start().strip_prefix('<').and_then(|rest| rest.split(['>', ' ']).next());
    name.is_some_and(|name| tags.contains(&name))
}

/// The number that follows `label` in `text`.
pub fn number_after(text: &str, label: &str) -> Option<i64> {
    let rest = text.split_once(label)?.1;
    rest.split(|c: char| !c.is_ascii_digit() && c != '-').next()?.parse().ok()
}
