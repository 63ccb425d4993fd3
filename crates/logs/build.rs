//! Compiles each table of rows into an automaton. At run time that would cost more than a 10 MB log does.
//!
//! `regex-automata` could also store and run them, but its dense form is several times this size, and
//! its sparse form takes ten times as long to run.

#[path = "src/alarms.rs"]
mod alarms;
#[allow(dead_code)]
#[path = "src/dialects/mod.rs"]
mod dialects;
#[allow(dead_code)]
#[path = "src/shape.rs"]
mod shape;

use std::collections::HashMap;
use std::path::PathBuf;
use std::{env, fs, thread};

use regex_automata::Anchored;
use regex_automata::dfa::{Automaton, StartKind, dense};
use regex_automata::nfa::thompson;
use regex_automata::util::{start, syntax};

/// Rows that start with `.*` multiply each other's states. Past this, split the table or anchor them.
const MAX_DENSE_BYTES: usize = 4 << 20;

fn main() {
    // Cargo runs this again whenever it has to compile it again.
    println!("cargo::rerun-if-changed=build.rs");
    let (tables, alarms): (Vec<_>, _) = thread::scope(|scope| {
        let patterns = |rows: &[shape::Row]| rows.iter().map(|row| row.1).collect::<Vec<_>>();
        let jobs = dialects::tables().map(|rows| scope.spawn(move || compile(&patterns(rows))));
        let jobs: Vec<_> = jobs.collect();
        let alarms = compile(&[&alarms::PATTERNS.join("|")]);
        (jobs.into_iter().map(|job| job.join().expect("every table compiles")).collect(), alarms)
    });
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let source = format!(
        "pub static TABLES: &[Automaton] = &[{}];\npub static ALARMS: Automaton = {alarms};",
        tables.join(",\n")
    );
    fs::write(out.join("automata.rs"), source).expect("OUT_DIR is writable");
}

/// The source of an `Automaton`, laid out as `src/automaton.rs` describes.
fn compile(patterns: &[&str]) -> String {
    let config =
        dense::Config::new().start_kind(StartKind::Anchored).dfa_size_limit(Some(MAX_DENSE_BYTES));
    let dfa = dense::Builder::new()
        .configure(config)
        .syntax(syntax::Config::new().unicode(false).utf8(false))
        .thompson(thompson::Config::new().utf8(false))
        .build_many(patterns)
        .unwrap_or_else(|error| panic!("in the table that starts with {}: {error:?}", patterns[0]));
    let start = dfa.start_state(&start::Config::new().anchored(Anchored::Yes)).expect("anchored");
    let classes: Vec<u8> = (0..=u8::MAX).map(|byte| dfa.byte_classes().get(byte)).collect();
    let bytes: Vec<u8> =
        dfa.byte_classes().representatives(..).filter_map(|unit| unit.as_u8()).collect();
    let matched = |state| match dfa.is_match_state(state) {
        true => dfa.match_pattern(state, 0).as_usize() + 1,
        false => 0,
    };

    // States are numbered as they are found, after the dead one.
    let (mut states, mut numbers) = (vec![start], HashMap::from([(start, 1)]));
    let width = bytes.len() + 2;
    let mut cells = vec![0; width];
    while let Some(&state) = states.get(cells.len() / width - 1) {
        cells.extend([matched(state), matched(dfa.next_eoi_state(state))]);
        for next in bytes.iter().map(|&byte| dfa.next_state(state, byte)) {
            let number = || {
                states.push(next);
                states.len()
            };
            let is_dead = dfa.is_dead_state(next);
            cells.push(if is_dead { 0 } else { *numbers.entry(next).or_insert_with(number) });
        }
    }
    format!("Automaton {{ classes: {classes:?}, width: {width}, cells: &{cells:?} }}")
}
