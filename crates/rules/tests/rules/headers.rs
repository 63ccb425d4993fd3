use proptest::prelude::*;
use tack_rules::{Document, HeaderError};

fn list(header: &str) -> Vec<String> {
    let text = format!("---\n{header}\nlast: 1\n---\nBody");
    let document = Document::parse(&text).unwrap();
    assert_eq!((document.body, document.header.text("last")), ("Body", Some("1".into())));
    document.header.list("globs").into_iter().map(String::from).collect()
}

#[test]
fn values_are_read_as_people_type_them() {
    let cases: &[(&str, &[&str])] = &[
        ("globs: **/*.ts", &["**/*.ts"]),
        ("globs:*.ts  # comment", &["*.ts"]),
        ("Globs ： a#b", &["a#b"]),
        ("\"globs\": 'it''s' # comment", &["it's"]),
        (r#"globs: "say \"\u00e9\" # no""#, &["say \"é\" # no"]),
        (r#"globs: "src\*.ts""#, &[r"src\*.ts"]),
        (r#"globs: ["src\tests\new\*.cs"]"#, &[r"src\tests\new\*.cs"]),
        ("globs: - *.ts\n  - *.js", &["*.ts", "*.js"]),
        ("globs: 'a', 'b'", &["'a', 'b'"]),
        ("globs: Release: tag\n  and: publish", &["Release: tag and: publish"]),
        ("globs:\n  on the next line", &["on the next line"]),
        ("globs: \"one\n  two\"", &["one two"]),
        ("globs: >-\n  one\n  two", &["one two"]),
        ("globs: |\n  one\n  # two", &["one\n# two"]),
        ("globs:\n- **/*.ts\n# comment\n- 'b' # comment\n-", &["**/*.ts", "b"]),
        ("globs: # comment\n\t- a", &["a"]),
        ("globs: [\"*.{ts,tsx}\", *.{c,h}, [ab].c]", &["*.{ts,tsx}", "*.{c,h}", "[ab].c"]),
        ("globs:\n  [\n    'a', # comment\n    b,\n]", &["a", "b"]),
        ("globs: '[\"a\", \"b\"]'", &["a", "b"]),
        ("globs: [x] then text", &["[x] then text"]),
        ("hint: [x \"\nglobs: a", &["a"]),
        ("name: x\n globs: a", &["a"]),
        ("metadata:\n  globs: a", &[]),
        ("globs: a\nglobs:", &["a"]),
        ("globs: &mut T or *mut T", &["&mut T or *mut T"]),
        ("globs: &web '*.ts'", &["*.ts"]),
        ("globs: &web\n  - '*.ts'", &["*.ts"]),
        ("globs: null", &[]),
    ];
    for (header, expected) in cases {
        assert_eq!(list(header), *expected, "{header}");
    }
}

#[test]
fn what_only_looks_like_a_header_is_body() {
    for text in ["---\nBe brief.\n---\nAnd kind.", "---\nBe brief.", "Title\n---\nglobs: a\n---"] {
        assert_eq!(Document::parse(text).unwrap().body, text);
    }
    let yaml = "---\nstyle: brief\n---\ntone: kind";
    assert_eq!(Document::plain_body(yaml), yaml);
    assert_eq!(Document::parse("\n--- \nglobs: a\n---\n\n    code\n").unwrap().body, "    code");
}

#[test]
fn a_code_fence_around_the_file_or_its_header_is_dropped() {
    let (header, body) = ("---\napplyTo: a\n---\n", "```sh\nls\n```");
    for text in [
        format!("````instructions\n{header}{body}\n````\n"),
        format!("```mdc\n{header}{body}\n```"),
        format!("```\n{header}\n{body}\n```\n"),
        format!("```yaml\n{header}```\n\n{body}\n"),
    ] {
        let document = Document::parse(&text).unwrap();
        assert_eq!((document.header.list("applyTo"), document.body), (vec!["a"], body), "{text}");
    }
    let example = "```yaml\n---\nkind: Pod\n---\nkind: Job\n```";
    assert_eq!(Document::parse(example).unwrap().body, example);
}

#[test]
fn an_ambiguous_header_is_refused() {
    let error = |text: &str| Document::parse(text).unwrap_err();
    assert_eq!(error("---\nglobs: a\nBody"), HeaderError::Unclosed);
    assert_eq!(error(&format!("---\nglobs: {}\n---", "a".repeat(70_000))), HeaderError::TooLarge);
    let padded = format!("---\nglobs:{}\n{}---", " ".repeat(500_000), " name:\n".repeat(60_000));
    assert_eq!(error(&padded), HeaderError::TooLarge);
    assert_eq!(error(&format!("---\n{}---", "a: b\n".repeat(101))), HeaderError::TooManyKeys);
    let bomb = "---\na: &a [x,x]\nb: &b [*a,*a]\nglobs: [*b,*b]\n---";
    assert_eq!(error(bomb), HeaderError::Alias("globs".into()));
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn one_odd_key_costs_no_other(odd in r#"[\[\]{}"'#:,|>*\\u0é测 -]{0,24}"#) {
        prop_assert_eq!(list(&format!("description: {odd}\nglobs: *.ts")), ["*.ts"]);
    }

    #[test]
    fn a_json_string_reads_back(value in r#"[a-z][a-z"'#:\\é\n ]{0,20}[a-z]"#) {
        prop_assert_eq!(list(&format!("globs: {}", serde_json::json!(value))), [value]);
    }
}
