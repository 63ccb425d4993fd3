//! Hunk selection. The input is up to three texts, separated by NUL: the file before the edit,
//! after it, and what a formatter made of that.
#![no_main]

use std::collections::HashSet;

use libfuzzer_sys::fuzz_target;
use tack_format::region::{Indent, Region};

fuzz_target!(|input: &str| {
    let mut texts = input.split('\0');
    let [before, written, formatted] = [(); 3].map(|()| texts.next().unwrap_or_default());

    // Whatever a formatter prints, no line is invented.
    let known: HashSet<_> = written.lines().chain(formatted.lines()).map(str::trim).collect();
    for result in results(before, written, formatted) {
        assert!(result.lines().all(|line| known.contains(line.trim())), "{result:?}");
    }
    // Nothing changes without an edit, or where the formatter changed nothing.
    assert!(results(written, written, formatted).iter().all(|result| result == written));
    assert!(results(before, written, written).iter().all(|result| result == written));

    // Where only indentation and blank lines change, each line of code survives, in its place.
    let flush: String = code(written).map(|line| format!("\t{line}\n")).collect();
    for result in results(before, written, &flush) {
        assert!(code(&result).eq(code(written)), "{result:?}");
    }
});

/// With all parts and with every other one, at each indentation.
fn results(before: &str, written: &str, formatted: &str) -> Vec<String> {
    let region = Region::new(before, written, formatted);
    assert_eq!(region.apply(&[], Indent::Fitted), written);
    let apply = |step| {
        let parts: Vec<_> = (0..region.parts()).step_by(step).collect();
        [Indent::Fitted, Indent::AsWritten].map(|indent| region.apply(&parts, indent))
    };
    [1, 2].into_iter().flat_map(apply).collect()
}

fn code(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}
