//! Reads other agents' transcripts, and writes a hand-off.
