//! gcc, clang, make, ninja, cmake, ctest, meson, gtest and autotools.

use crate::shape::Row;
use crate::shape::Shape::*;

#[rustfmt::skip]
pub const ROWS: &[Row] = &[
    (Start, r"\[ RUN +\] "),
    (Pass, r"\[ +(OK|SKIPPED) +\] "),
    (Fail, r"\[ +(FAILED|ERROR) +\] "),
    (Progress, r"\[(-{10}\] |={10}\] Running )"),
    (Summary, r"\[(=+| +PASSED +)\] "),
    (Start, r"\s+Start +\d+: "),
    (Pass, r"\s*\d+/\d+ Test +#\d+: .*( Passed|\*Skipped|\(Disabled\)) +[\d.]+ sec$"),
    (Fail, r"\s*\d+/\d+ Test +#\d+: "),
    (Summary, r"\d+% tests passed"),
    (Progress, r"test \d+$|Test (command|timeout computed to be): |Working Directory: "),
    (Filler, r"Running main\(\) from |Note: Google Test filter = "),
    (Pass, r"\s*\d+/\d+ .* (OK|SKIP|EXPECTEDFAIL) +[\d.]+s\b"),
    (Fail, r"\s*\d+/\d+ .* (FAIL|ERROR|TIMEOUT) +[\d.]+s\b"),
    (Context, r"\s*(\S+: (In (member |static member )?(function|constructor|destructor)|At top level|At global scope)|In file included from | {10,}from \S+:\d+[,:]$)"),
    (Context, r"\S+: In (instantiation of|substitution of|lambda function)|\S+:\d+:\d+:   (recursively )?required (from|by) | +inlined from "),
    (Progress, r"\d+ warnings? generated\.$"),
    (Progress, r"\[ *\d+(%|/\d+)\] (Building|Built|Linking|Generating|Compiling|Scanning|Automatic|Creating|Copying|CC|CXX)\b"),
    (Progress, r"(g?make(\[\d+\])?|ninja): (Entering|Leaving) directory|(Scanning|Consolidate compiler generated) dependencies of target"),
    (Progress, r"\s*(cd \S+ && )?(libtool: compile: +|s?ccache )?(\S*[/-])?(gcc|g\+\+|cc|c\+\+|clang(\+\+)?|nvcc|gfortran)(-[\d.]+)? (.* )?-c( |$)"),
    (Progress, r"(cd \S+ && )?(\S*/)?(ar [a-zA-Z]+ \S+\.a |ranlib |cmake -E |g?make +-f CMakeFiles|mv -f \S+\.Tpo |mkdir -p )"),
    (Progress, r" +(CC|CXX|CCLD|CXXLD|LD|AR|AS|GEN)( \[M\])?  +\S+$"),
    (Progress, r"-- (Detecting |Check for working |Looking for |Performing Test |Check size of |Found \w+: |Installing: |Up-to-date: )"),
    (Text, r"checking .*error: "),
    (Progress, r"checking .*\.\.\. \S|config\.status: (creating|executing) "),
];
