//! The words of the tool `context_lens_code`.

/// Every request to the model carries these, so they are few.
pub const DESCRIPTION: &str = "Outline a source file or map a directory: signatures, docs and line ranges, no bodies. Use before read. symbol (name or Type.method) returns one body. Files under focus paths (globs too) return whole.";

/// What passed code is called in its heading.
pub const CODE_NAME: &str = "code";

/// What a file or directory is called for a session in `directory`.
pub fn display_name(path: &str, directory: &str) -> String {
    crate::focus::relative(path, directory)
}
