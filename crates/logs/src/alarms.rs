//! What makes a line alarming, wherever in it that stands. `build.rs` compiles this.

#[rustfmt::skip]
pub const PATTERNS: &[&str] = &[
    // The start of a word.
    r"(.*?[^a-zA-Z])??(?i:abort|actual|assert|cannot|crash|denied|differ|error|exception|expect|fail|fatal|invalid|mismatch|missing|panic|received|segfault|segmentation|timed|timeout|traceback|unable|undefined|unexpected|unhandled|want|wrong)",
    // A whole word.
    r"(.*?[^a-zA-Z])??(?i:bad|but|got|killed|leak|not|race)([^a-zA-Z]|$)",
    r".*?(Error|Exception|!=|失败|错误|异常)",
    // A place: `cart.rs:12`, `cart.cs(12,5):` or `cart.erl, line 12`.
    r#".*?\.[a-zA-Z]+(:\d|\(\d+(,\d+)?\):|"?,? line \d)"#,
];
