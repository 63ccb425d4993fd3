//! The two kinds of error that JavaScript sees. `error.code` tells them apart.

use std::fmt::Display;

use napi::{Error, Status};

/// Something went wrong on our side. It is listed in `/tack`.
pub fn fault(error: impl Display) -> Error {
    Error::new(Status::GenericFailure, error.to_string())
}

/// The request cannot be met, and the message tells the caller what to do instead.
pub fn refusal(error: impl Display) -> Error {
    Error::new(Status::InvalidArg, error.to_string())
}
