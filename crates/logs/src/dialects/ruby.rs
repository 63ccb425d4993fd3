//! rspec and minitest.

use crate::shape::Row;
use crate::shape::Shape::*;

#[rustfmt::skip]
pub const ROWS: &[Row] = &[
    (Report, r"Failures:$|\s*\d+\) (Failure|Error):$"),
    (Fail, r"\s+\S.* \(FAILED - \d+\)$"),
    (Summary, r"\d+ (examples?|runs|tests|specs?), \d+ "),
    (Pass, r"\S+#test\S.* = [\d.]+ s = [.S]$"),
    (Fail, r"\S+#test\S.* = [\d.]+ s = [FE]$"),
    (Open, r"\S+#test\S+ ="),
    (Ok, r"[\d.]+ s = [.S]$"),
    (RuntimeFrame, r"\s*(# |from )?(\S*/(rspec|minitest|bundler|rake|test-unit)[-/]\S*|\S*/bin/\w+|<internal:\S+):\d+:in "),
    (LibraryFrame, r"\s*(# |from )?\S*/(gems|lib/ruby)/\S+:\d+:in "),
    (Frame, r"\s*(# |from )?\S+:\d+:in \S+( .*')?$"),
];
