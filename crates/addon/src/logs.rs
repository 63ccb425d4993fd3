//! The exports of `tack-logs`.
