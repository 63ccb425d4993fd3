//! PHPUnit.

use crate::shape::Row;
use crate::shape::Shape::*;

#[rustfmt::skip]
pub const ROWS: &[Row] = &[
    (Progress, r"[.SI]+ +\d+ / \d+ \( *\d+%\)$"),
    (Marks, r"[.SIFEWRDN]+ +\d+ / \d+ \( *\d+%\)$"),
    (Open, r"Test '.*' started$"),
    (Pass, r"Test '.*' ended$"),
    (Progress, r"Test (Preparation Started|Finished|Passed) \("),
    (Summary, r"Tests: \d+, Assertions: \d+"),
    (LibraryFrame, r"\s*(#\d+ |│ )?\S*/(vendor|share/php)/\S+\.php(:\d+$|\(\d+\): )"),
];
