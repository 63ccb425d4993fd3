//! The exports of `tack-git-bash`.
