//! Seeded, so that a failure comes back on every run.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;
use tack_sessions::{Agent, Format, redact};

use crate::support::{Claude, SECRET, asked, facts, handoff};

/// Pieces that mean something to the parser, to a reader or to the redactor.
const PIECES: &str = "{ } [ ] \" \\ \\\" : , \n \\u \\ud83d 测 1 null \"type\":\"user\" \"uuid\":\"a\" \
    \"message\":{\"content\": \"messages\":[ \"payload\": \"data\": password token = ' < > :// @ -p sk- $ & \
    → | user :5432: Password: ``` <key> </key>";

fn soup() -> impl Strategy<Value = String> {
    let pieces: Vec<_> = PIECES.split(' ').chain([" "]).collect();
    prop::collection::vec(prop::sample::select(pieces), 0..60).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_string_is_skipped_as_serde_json_would(noise in r#"[\\"a测\n]{0,200}"#) {
        let log = asked("the task").with("noise", json!([noise, {noise.clone(): noise}])).with("zone", "last");
        prop_assert_eq!(log.facts(), asked("the task").facts());
    }

    #[test]
    fn any_string_is_decoded_as_serde_json_would(text in r#"[\\"/a测🚀\n\t]{0,100}"#) {
        let text = format!("start {text} end");
        prop_assert_eq!(&asked(&*text).facts()["last_task"], &json!(text));
    }

    #[test]
    fn a_bad_line_costs_no_other(bad in soup(), cut in 1..100_usize) {
        let line = asked("the task").text();
        let facts = facts(Agent::Claude, format!("x{bad}\n{}\n{line}", &line[..cut]));
        prop_assert_eq!(&facts["last_task"], "the task");
    }

    #[test]
    fn no_bytes_break_a_reader(text in soup()) {
        for agent in Agent::ALL {
            prop_assert!(handoff(agent, &text).render(Format::Seed, 1024).len() <= 1024);
        }
    }

    #[test]
    fn the_last_prompt_survives_any_links(links in prop::collection::vec((0..14_usize, any::<bool>()), 0..12)) {
        let add = |log: Claude, (parent, is_prompt): (usize, bool)| {
            let log = log.at(format!("u{parent}"));
            if is_prompt { log.user("some task") } else { log.reply("some reply") }
        };
        let log = links.into_iter().fold(Claude::default(), add).user("last task").with("uuid", "last");
        prop_assert_eq!(&log.facts()["last_task"], "last task");
    }

    #[test]
    fn a_key_goes_whatever_surrounds_it(before in soup(), after in soup()) {
        let text = format!("{before} {SECRET} {after}");
        prop_assert!(!redact(&text).contains(&SECRET[4..12]));
    }
}

#[test]
fn deep_nesting_and_long_chains_need_no_stack() {
    let deep = format!("{{\"a\":{}{}}}\n", "[".repeat(200_000), "]".repeat(200_000));
    let log = (0..5000).fold(asked("the task"), |log, _| log.record(json!({"type": "progress"})));
    let facts = facts(Agent::Claude, deep + &log.text());
    assert_eq!(json!([facts["last_task"], facts["skipped_lines"]]), json!(["the task", 0]));
}

#[test]
fn a_line_with_too_many_values_is_skipped_and_counted() {
    let wide = format!("{{\"a\":[{}0]}}\n", "0,".repeat(4 << 20));
    let facts = facts(Agent::Claude, wide + &asked("the task").text());
    assert_eq!(json!([facts["last_task"], facts["skipped_lines"]]), json!(["the task", 1]));
}
