//! Finds other editors' rules and skills, and decides which apply.
