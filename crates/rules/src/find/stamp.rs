//! Telling from one `stat` that a file or folder is as it was.

use std::fs::{self, Metadata};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// File systems read a clock that moves every 16 ms at worst. Some round to two seconds.
const FINE_TICK: Duration = Duration::from_millis(25);
const COARSE_TICK: Duration = Duration::from_millis(2100);

#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// `None` if there is nothing at the path.
    identity: Option<Identity>,
    /// False while a second change could still get the same times as the last.
    settled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Identity {
    size: u64,
    inode: u64,
    modified: Duration,
    changed: Duration,
}

impl Stamp {
    /// Take `now` before this, and read the content after it.
    pub fn take(path: &Path, now: SystemTime) -> Self {
        Self::new(fs::symlink_metadata(path).ok().as_ref().map(Identity::of), now)
    }

    fn new(identity: Option<Identity>, now: SystemTime) -> Self {
        let is_past = |time: Duration| {
            let tick = if time.subsec_nanos() == 0 { COARSE_TICK } else { FINE_TICK };
            since_epoch(now).abs_diff(time) > tick
        };
        let settled = identity.is_none_or(|it| is_past(it.modified) && is_past(it.changed));
        Self { identity, settled }
    }

    /// Whether what was read under this stamp still holds under `later`.
    pub fn vouches_for(&self, later: &Self) -> bool {
        self.settled && self.identity == later.identity
    }
}

impl Identity {
    fn of(metadata: &Metadata) -> Self {
        let modified = metadata.modified().map(since_epoch).unwrap_or_default();
        #[cfg(unix)]
        let (inode, changed) = {
            use std::os::unix::fs::MetadataExt;
            let seconds = metadata.ctime().try_into().unwrap_or(0);
            (metadata.ino(), Duration::new(seconds, metadata.ctime_nsec() as u32))
        };
        #[cfg(not(unix))]
        let (inode, changed) = (0, metadata.created().map_or(modified, since_epoch));
        Self { size: metadata.len(), inode, modified, changed }
    }
}

fn since_epoch(time: SystemTime) -> Duration {
    time.duration_since(UNIX_EPOCH).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamp_taken_within_the_tick_of_a_change_proves_nothing() {
        let vouches = |changed_ms, read_ms| {
            let time = Duration::from_millis(changed_ms);
            let identity = Identity { size: 1, inode: 1, modified: time, changed: time };
            let stamp = Stamp::new(Some(identity), UNIX_EPOCH + Duration::from_millis(read_ms));
            stamp.vouches_for(&stamp)
        };
        assert!(!vouches(10_001, 10_016));
        assert!(vouches(10_001, 10_100));
        assert!(!vouches(10_000, 11_900), "whole seconds mean a coarse clock");
        assert!(vouches(10_000, 12_200));
        assert!(vouches(99_001, 10_000), "a time far ahead is not the present tick");
    }
}
