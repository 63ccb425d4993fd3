//! Compiles each dialect's rows into an automaton. At run time that would cost more than a 10 MB log does.

#[allow(dead_code)]
#[path = "src/dialects/mod.rs"]
mod dialects;
#[allow(dead_code)]
#[path = "src/shape.rs"]
mod shape;

use std::path::PathBuf;
use std::{env, fs, thread};

use regex_automata::dfa::{StartKind, dense};
use regex_automata::nfa::thompson;
use regex_automata::util::syntax;

/// Rows that start with `.*` multiply each other's states. Past this, split the table or anchor them.
const MAX_DENSE_BYTES: usize = 4 << 20;

fn main() {
    println!("cargo::rerun-if-changed=src/dialects");
    let automata: Vec<u8> = thread::scope(|scope| {
        let jobs: Vec<_> = dialects::tables().map(|rows| scope.spawn(|| compile(rows))).collect();
        jobs.into_iter().flat_map(|job| job.join().expect("every table compiles")).collect()
    });
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("automata.bin"), automata).expect("OUT_DIR is writable");
}

fn compile(rows: &[shape::Row]) -> Vec<u8> {
    let patterns: Vec<_> = rows.iter().map(|(_, pattern)| pattern).collect();
    let config =
        dense::Config::new().start_kind(StartKind::Anchored).dfa_size_limit(Some(MAX_DENSE_BYTES));
    let dense = dense::Builder::new()
        .configure(config)
        .syntax(syntax::Config::new().unicode(false).utf8(false))
        .thompson(thompson::Config::new().utf8(false))
        .build_many(&patterns)
        .unwrap_or_else(|error| panic!("in the table that starts with {}: {error:?}", patterns[0]));
    let automaton = dense.to_sparse().expect("the sparse form is smaller");
    match env::var("CARGO_CFG_TARGET_ENDIAN").as_deref() {
        Ok("big") => automaton.to_bytes_big_endian(),
        _ => automaton.to_bytes_little_endian(),
    }
}
