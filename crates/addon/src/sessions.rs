//! The exports of `tack-sessions`.
