//! A model that follows each pointer to another command's output must arrive at what was printed.

use std::collections::HashMap;
use std::path::Path;

use proptest::prelude::*;
use tack_lens::{Command, Exchange, Kind, Lens, Parts, Sight, Sources};
use tack_shell::Shell;

const FOLDER: &str = "/work";

fn exchange<'a>(command: &str, body: &'a str) -> Exchange<'a> {
    let files = tack_shell::files(command, Shell::Bash, Path::new(FOLDER));
    Exchange { kind: Kind::Command(Command { files, failures: Vec::new() }), body }
}

/// Stretches of one long report, some of whose lines repeat.
fn output(stretches: &[(usize, usize)]) -> String {
    let row = |n: usize| match n % 7 {
        0 => "--\n".to_owned(),
        1 => "a heading that comes again\n".to_owned(),
        _ => format!("row {n} of the long report\n"),
    };
    stretches.iter().flat_map(|&(first, count)| first..first + count).map(row).collect()
}

/// Checks `body` against `plain`, and counts its pointers.
fn follow(body: &str, plain: &str, last_outputs: &HashMap<String, String>) -> usize {
    let lines: Vec<_> = plain.lines().collect();
    let (mut next, mut pointers) = (0, 0);
    for row in body.lines() {
        let Some((count, rest)) =
            row.split_once(" lines are as above, from the last command that included `")
        else {
            assert_eq!(row, lines[next]);
            next += 1;
            continue;
        };
        let end = next + count[1..].parse::<usize>().unwrap();
        let with_anchors = lines[next - 1..=end].join("\n");
        assert!(last_outputs[rest.split('`').next().unwrap()].contains(&with_anchors), "{row}");
        (next, pointers) = (end, pointers + 1);
    }
    assert_eq!(next, lines.len());
    pointers
}

/// How many such pointers the runs got.
fn play(runs: &[(usize, Vec<(usize, usize)>)]) -> usize {
    let (mut sight, mut last_outputs, mut pointers) = (Sight::default(), HashMap::new(), 0);
    for (program, stretches) in runs {
        let (command, plain) = (format!("report{program}"), output(stretches));
        sight.begin_step();
        let parts = Parts { pointers: true, ..Parts::default() };
        let lens = Lens { sight: &sight, parts, folder: Path::new(FOLDER) };
        let revision = lens.revise(&exchange(&command, &plain), &Sources::new());
        let body = revision.map_or(plain.clone(), |revision| revision.body);
        if !body.contains("since the last whole output") {
            pointers += follow(&body, &plain, &last_outputs);
        }
        assert!(!sight.is_dangling(&exchange(&command, &body)), "{body}");
        sight.learn(&exchange(&command, &body), Path::new(FOLDER));
        last_outputs.insert(command, body);
    }
    pointers
}

#[test]
fn one_output_can_point_to_two() {
    assert_eq!(play(&[(0, vec![(0, 50)]), (1, vec![(100, 50)]), (2, vec![(100, 50), (0, 50)])]), 2);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 150,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_pointer_leads_to_the_real_lines(
        runs in prop::collection::vec(
            (0..4_usize, prop::collection::vec((0..150_usize, 1..90_usize), 1..4)),
            2..12,
        ),
    ) {
        play(&runs);
    }
}
