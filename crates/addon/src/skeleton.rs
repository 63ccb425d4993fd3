//! The exports of `tack-skeleton`.
