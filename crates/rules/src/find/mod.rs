//! Finding the files, and noticing when they change.

pub mod catalog;
mod disk;
pub mod host;
mod names;
pub mod roots;
mod stamp;
mod walk;
pub mod workspace;
