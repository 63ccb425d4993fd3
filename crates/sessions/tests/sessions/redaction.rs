use tack_sessions::redact;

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
