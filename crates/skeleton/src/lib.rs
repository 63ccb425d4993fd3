//! Outlines source files: declarations without their bodies.
