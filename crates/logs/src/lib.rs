//! Shrinks a test, build, lint or install log to its failures.
