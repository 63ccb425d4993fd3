//! Revises a tool's result by what the model can already see, and by what it will ask next.
//!
//! A [`Sight`] learns each [`Exchange`] of the visible history. A [`Lens`] over it then says which files a new
//! exchange wants, and gives its [`Revision`]. Nothing here does I/O.

mod excerpt;
mod exchange;
mod failure;
mod fold;
mod lens;
mod listing;
mod overlap;
mod pointer;
mod quote;
mod recall;
mod repeat;
pub mod rescue;
mod search;
mod sight;
mod source;

pub use excerpt::Shown;
pub use exchange::{Command, Exchange, Frame, Hit, Kind, Read};
pub use lens::{Lens, Parts, Revision};
pub use sight::Sight;
pub use source::{Sources, is_secret_file};
