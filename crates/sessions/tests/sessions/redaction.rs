use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::json;
use tack_sessions::{Agent, Format, redact};

use crate::support::{Claude, Home, asked, assert_hands_over, handoff, search};

/// One case a line. What stands between ⟦ and ⟧ must go, and all else must stay. `¦` is dropped: it
/// keeps made-up keys from alarming secret scanners.
const CASES: &str = include_str!("fixtures/redaction.txt");

#[test]
fn secrets_go_and_all_else_stays() {
    let mut wrong = Vec::new();
    for case in CASES.lines().map(|line| line.replace('¦', "").replace('⏎', "\n")) {
        let parts = case.split(['⟦', '⟧']).enumerate();
        let expected: String =
            parts.map(|(n, part)| if n % 2 == 0 { part } else { "[redacted]" }).collect();
        let redacted = redact(&case.replace(['⟦', '⟧'], ""));
        if redacted != expected || redact(&redacted) != redacted {
            wrong.push(format!("{case}\n  gave {redacted}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_colour_code_does_not_hide_a_key() {
    assert_eq!(redact("\x1b[1mAKIA\x1b[0mABCDEFGH23456789"), "[redacted]");
}

#[test]
fn a_long_value_goes_whole() {
    assert_eq!(
        redact(&format!("token=\"{}\" next", "a1B".repeat(9000))),
        "token=\"[redacted]\" next"
    );
}

#[test]
fn nearly_every_random_key_goes_with_no_name_and_every_hash_stays() {
    let mut runner = TestRunner::deterministic();
    let mut random = |alphabet: &str, length: usize| -> String {
        let letters = prop::sample::select(alphabet.chars().collect::<Vec<_>>());
        (0..length).map(|_| letters.new_tree(&mut runner).unwrap().current()).collect()
    };
    let base62: String = ('0'..='9').chain('a'..='z').chain('A'..='Z').collect();
    let (hex, base36, base64) = (&base62[..16], &base62[..36], format!("{base62}+/"));
    let mut leaked = 0;
    for _ in 0..200 {
        for key in [random(&base62, 32), random(&base64, 40), random(base36, 40)] {
            leaked += usize::from(redact(&format!("use {key} now")) != "use [redacted] now");
        }
        let (commit, sum, folder) = (random(hex, 40), random(&base64, 86), random(&base62, 24));
        let public = format!("see {commit}, sha512-{sum}== and /tmp/{folder}/a");
        assert_eq!(redact(&public), public);
    }
    assert!(leaked <= 6, "{leaked} of 600 leaked");
}

#[test]
fn an_answer_goes_only_if_its_question_asks_for_a_secret() {
    for (question, answer, expected) in [
        ("What is the database password?", "swordfish", "[redacted]"),
        (
            "Please paste the API token.",
            "Sure, it is ab12cd34ef, but do not commit it",
            "Sure, it is [redacted], but do not commit it",
        ),
        ("Is the password still right?", "no, hunter22", "no, [redacted]"),
        ("请提供数据库密码", "abc123456", "[redacted]"),
        ("What is the database password?", "continue", "continue"),
        ("What should the password field be called?", "phrase", "phrase"),
        ("Which env var holds the API key?", "OPENAI_API_KEY_V2", "OPENAI_API_KEY_V2"),
        ("What is the API key?", "MY_SECRET_123", "[redacted]"),
        ("Shall I revert the token change?", "yes, 3f9a2c1", "yes, 3f9a2c1"),
        ("Is the token for node20 or node22?", "node22", "node22"),
    ] {
        let log =
            asked("Fix the login").reply(question).user(answer).reply("Done").user("Now test it");
        let markdown = handoff(Agent::Claude, log.text()).render(Format::Markdown, 0);
        assert!(markdown.contains(&format!("**User:** {expected}\n")), "{markdown}");
    }
}

#[test]
fn a_secret_that_is_named_once_goes_wherever_it_is_repeated() {
    let log = asked("Find out why Zebra4711 is refused")
        .done("Bash", json!({"command": "PGPASSWORD=Zebra4711 POSTGRES_PASSWORD=postgres psql"}))
        .todo("Rotate Zebra4711")
        .reply("Zebra4711 has expired, and postgres says so. See xZebra4711.");
    let stays = ["Find out why [redacted] is refused", "and postgres says so. See xZebra4711."];
    assert_hands_over(&handoff(Agent::Claude, log.text()), &[], &stays, &[" Zebra4711"]);
}

#[test]
fn a_list_and_a_search_hide_what_an_import_hides() {
    let later = |log: Claude| log.reply("Noted").user("The password is Zebra4711");
    for (log, title) in [
        (later(asked("Why is Zebra4711 refused?")), "Why is [redacted] refused?"),
        (later(asked("为什么Zebra4711登录不了")), "为什么[redacted]登录不了"),
        (asked("hi").reply("What is the password?").user("swordfish"), "[redacted]"),
        (asked("Password:\nZebra4711\nLog in"), "Password: [redacted] Log in"),
        (asked("Revert 3f9a2c1 in src/auth2.ts"), "Revert 3f9a2c1 in src/auth2.ts"),
    ] {
        let home = Home::new();
        home.claude("s", &log);
        assert_eq!(home.titles(), [title]);
        assert_eq!(home.facts("s")["title"], title);
        assert!(["zebra", "swordfish"].iter().all(|guess| home.ids(search(guess)).is_empty()));
    }
}

#[test]
fn a_directory_or_file_with_a_random_name_stays() {
    let name = "hT7xQ2mPz9LkV4bNc8RwY3sD";
    let facts = asked("Fix it").with("cwd", format!("/{name}")).edit(name).facts();
    assert_eq!(facts["files_changed"], json!([format!("/{name}/{name}")]));
}
