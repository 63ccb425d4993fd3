//! Every limit of size and nesting. The manual states them to users.

/// The largest source file.
pub const MAX_FILE_BYTES: u64 = 16 << 20;
/// The largest file that a directory's map looks into, or that focus returns whole.
pub(crate) const MAX_MAPPED_BYTES: u64 = 1 << 20;
/// The budget of a directory's map, unless the caller gives one.
pub(crate) const MAP_BUDGET: usize = 24_000;
/// The budget of one file's outline in DSH, which would cut the middle out of 50,000 bytes.
pub(crate) const FILE_BUDGET: usize = 45_000;
/// The least budget that leaves room to say what was left out.
pub const MIN_BUDGET: usize = 300;

/// A walk stops after this many directory entries.
pub(crate) const MAX_ENTRIES: usize = 200_000;
/// Brackets, JSX elements and interpolations that are open at once.
pub(crate) const MAX_NESTING: usize = 1000;
/// Operators, keywords and brackets in one unfinished JavaScript statement.
pub(crate) const MAX_CHAIN: usize = 20_000;
pub(crate) const MAX_SIGNATURE_BYTES: usize = 16_000;
pub(crate) const MAX_FOCUS_PATHS: usize = 200;

/// Enough for [`MAX_NESTING`] and [`MAX_CHAIN`] in an unoptimised build. Untouched pages cost nothing.
pub(crate) const STACK_BYTES: usize = 128 << 20;
