//! Chooses a project's formatter, and keeps only the changes that belong to an edit.
