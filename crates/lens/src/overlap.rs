//! Points to long stretches that an earlier command printed, however the two commands are worded.
//!
//! ```text
//! 401136 <main>:
//! [120 lines are as above, from the last command that included `objdump -d app`; repeat this command to see them]
//! 4013a0: ret
//! ```

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;

use crate::listing::is_telling;
use crate::quote::hash;
use crate::{Command, pointer, repeat};

/// The source is another command's output, which takes more finding than an earlier read of the same file.
const MIN_LINES: usize = 20;
/// Output that is mostly new stays as it is.
const MIN_SAVED_PERCENT: usize = 30;

/// A command is named by its last call, which need not be the one that printed the lines.
const AS_IN: &str = " lines are as above, from the last command that included `";

/// The last output of each command, by the name that pointers give it.
#[derive(Default)]
pub struct Outputs {
    by_name: HashMap<Arc<str>, Output>,
    /// Where each telling line was last printed. That output may have been replaced since.
    places: HashMap<u64, (Arc<str>, usize)>,
}

struct Output {
    hashes: Vec<u64>,
    prints_files: bool,
}

impl Outputs {
    pub fn learn(&mut self, command: &Command, output: &str) {
        self.forget(command);
        if !repeat::is_matchable(command, output) || repeat::is_comparison(output) {
            return;
        }
        let name: Arc<str> = command.name().into();
        let hashes: Vec<_> = output.lines().map(hash).collect();
        for (index, _) in output.lines().enumerate().filter(|(_, text)| is_telling(text)) {
            self.places.insert(hashes[index], (name.clone(), index));
        }
        self.by_name.insert(name, Output { hashes, prints_files: !command.files.reads.is_empty() });
    }

    pub fn forget(&mut self, command: &Command) {
        self.by_name.remove(&*command.name());
    }

    /// Whether `output` points to one that is not here.
    pub fn lacks_target_of(&self, output: &str) -> bool {
        output.lines().filter_map(target).any(|name| !self.by_name.contains_key(name))
    }

    /// `output` with pointers. `None` unless that is much shorter.
    pub fn shorten(&self, command: &Command, output: &str) -> Option<String> {
        if !repeat::is_matchable(command, output) {
            return None;
        }
        let texts: Vec<_> = output.lines().collect();
        let hashes: Vec<_> = texts.iter().map(|text| hash(text)).collect();
        let mut pointers = Vec::new();
        let (mut taken, mut at) = (0, 0);
        while at < texts.len() {
            let Some((name, run)) = self.run_through(command, &hashes, at, taken) else {
                at += 1;
                continue;
            };
            at = run.end;
            if run.len() >= MIN_LINES {
                taken = run.end;
                let text = |lines: Range<usize>| {
                    let text = format!("{}{AS_IN}{name}`", lines.len());
                    (lines, text)
                };
                pointers.extend(pointer::between_anchors(&texts, run).map(text));
            }
        }
        let shorter = pointer::replace_rows(output, pointers)?;
        (shorter.len() * 100 <= output.len() * (100 - MIN_SAVED_PERCENT)).then_some(shorter)
    }

    /// The lines around `at`, from `least` on, that one earlier output has in the same order.
    fn run_through(
        &self,
        command: &Command,
        hashes: &[u64],
        at: usize,
        least: usize,
    ) -> Option<(&str, Range<usize>)> {
        let (name, place) = self.places.get(&hashes[at])?;
        let earlier = self.by_name.get(name)?;
        // A file arrives whole the first time, even if another file says the same.
        if earlier.prints_files && !command.files.reads.is_empty() {
            return None;
        }
        let (before, after) = earlier.hashes.split_at_checked(*place)?;
        let is_same = |(a, b): &(&u64, &u64)| a == b;
        let back = hashes[least..at].iter().rev().zip(before.iter().rev()).take_while(is_same);
        let on = hashes[at..].iter().zip(after).take_while(is_same).count();
        (on > 0).then(|| (&**name, at - back.count()..at + on))
    }
}

/// The command that `row` points to, if it is such a pointer.
pub fn target(row: &str) -> Option<&str> {
    let (count, rest) = row.strip_prefix('[')?.strip_suffix(']')?.split_once(AS_IN)?;
    count.parse::<usize>().ok()?;
    Some(rest.rsplit_once('`')?.0)
}
