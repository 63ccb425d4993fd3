//! The exports of `tack-format`.
