//! Any bytes, as a transcript of each agent and as text to redact.
#![no_main]

use libfuzzer_sys::fuzz_target;
use tack_sessions::{Agent, Format, Handoff, redact};

const SECRET: &str = concat!("ghp", "_a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8");
/// Where a seed holds this mark, the transcript holds the secret.
const SLOT: &[u8] = b"@@";

fuzz_target!(|bytes: &[u8]| {
    if bytes.windows(8).any(|window| SECRET.as_bytes().windows(8).any(|part| part == window)) {
        return;
    }
    let mut transcript = Vec::new();
    let mut rest = bytes;
    while let Some(at) = rest.windows(SLOT.len()).position(|window| window == SLOT) {
        transcript.extend([&rest[..at], b" ", SECRET.as_bytes(), b" "].concat());
        rest = &rest[at + SLOT.len()..];
    }
    transcript.extend(rest);

    let budget = 1024 + bytes.len() % 2048;
    for agent in Agent::ALL {
        let session = agent.parse(&transcript).expect("bad lines are skipped, not refused");
        let handoff = Handoff::new(agent, session);
        assert!(!handoff.title.contains('\n'));
        let seed = handoff.render(Format::Seed, budget);
        assert!(seed.len() <= budget);
        for text in [seed, handoff.render(Format::Markdown, budget)] {
            assert!(text.starts_with("<imported-session>\n"));
            assert_eq!(text.find("</imported-session>"), text.trim_end().rfind('<'));
            assert!(!text.contains(&SECRET[4..12]), "the secret leaked");
            assert!(!text.contains(|c: char| c.is_control() && c != '\n' && c != '\t'));
            let headings: Vec<_> = text.lines().filter(|line| line.starts_with("## ")).collect();
            assert!(headings.iter().filter(|line| **line == "## Last request").count() <= 1);
        }
    }
    assert!(!redact(&String::from_utf8_lossy(&transcript)).contains(&SECRET[4..12]));
});
