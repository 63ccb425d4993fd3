//! Finding the files, and noticing when they change.

pub mod catalog;
mod disk;
mod gather;
pub mod host;
mod names;
mod roots;
mod stamp;
mod walk;
pub mod workspace;
