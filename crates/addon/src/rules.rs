//! The exports of `tack-rules`.
