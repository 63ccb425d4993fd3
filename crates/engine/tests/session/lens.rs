//! The lens on the tools that the model already uses.

use std::fs;

use serde_json::json;

use crate::host::{Host, Outcome};

/// Each function takes 12 lines, so that `step_3` is lines 37 to 47.
fn module(functions: usize) -> String {
    let function = |n: usize| {
        let body: String =
            (0..9).map(|i| format!("    total += weigh(order, 'part {n}.{i}')\n")).collect();
        format!("def step_{n}(order, total):\n{body}    return total * {n}\n\n")
    };
    (0..functions).map(function).collect()
}

fn project(files: &[(&str, &str)]) -> Host {
    let mut host = Host::new(files);
    host.put("src/cart.py", &module(20));
    host.settings.as_object_mut().unwrap().remove("tack-format");
    host
}

fn is_whole(result: &str) -> bool {
    module(20).lines().all(|line| result.contains(line))
}

/// Lets a step pass, so that the next call does not come straight after the last.
fn pause(host: &mut Host) {
    host.bash("true", "", 0);
}

impl Host {
    fn read_range(
        &mut self,
        name: &str,
        arguments: serde_json::Value,
        lines: [usize; 2],
        footer: &str,
    ) -> String {
        let text = self.contents(name);
        let rows =
            (1..).zip(text.lines()).filter(|(number, _)| (lines[0]..=lines[1]).contains(number));
        let body: String = rows.map(|(number, line)| format!("{number}: {line}\n")).collect();
        let path = std::path::PathBuf::from_iter(self.root.join(name).components());
        let text = format!(
            "<path>{}</path>\n<type>file</type>\n<content>\n{body}\n({footer})\n</content>",
            path.display()
        );
        self.call("read", arguments, |_, _| Outcome::of(text))
    }

    /// Searches `names` for a literal `pattern`.
    fn grep(&mut self, pattern: &str, names: &[&str]) -> String {
        let (mut count, mut text) = (0, String::new());
        for name in names {
            text.push_str(&format!("\n\n{name}"));
            for (number, line) in
                (1..).zip(self.contents(name).lines()).filter(|(_, line)| line.contains(pattern))
            {
                text.push_str(&format!("\nLine {number}: {line}"));
                count += 1;
            }
        }
        self.call("grep", json!({ "pattern": pattern }), |_, _| {
            Outcome::of(format!("Found {count} matches{text}"))
        })
    }

    fn fail(&mut self, tool: &str, arguments: serde_json::Value, error: &str) -> String {
        self.call(tool, arguments, |_, _| Outcome {
            is_error: true,
            ..Outcome::of(format!("Error: {error}"))
        })
    }

    fn miss_edit(&mut self, name: &str, old: &str, new: &str) -> String {
        let arguments = json!({ "file_path": name, "old_string": old, "new_string": new });
        self.fail("edit", arguments, "old_string was not found in \"it\"")
    }
}

#[test]
fn a_second_read_is_a_pointer_and_a_third_straight_after_is_whole() {
    let mut host = project(&[]);
    let first = host.read("src/cart.py");
    assert!(is_whole(&first));
    let second = host.read("src/cart.py");
    let body = "1: def step_0(order, total):\n\
        [lines 2-238 are unchanged, see above; repeat the read to see them]\n\
        239:     return total * 19\n240: \n\n(End of file - total 240 lines)\n</content>";
    assert!(second.starts_with("<path>") && second.ends_with(body), "{second}");
    assert_eq!(host.read("src/cart.py"), first);
    assert_eq!(host.faults(), [""; 0]);
}

#[test]
fn sight_outlives_a_resume_but_not_a_compaction_or_a_pruning() {
    let mut host = project(&[]);
    host.read("src/cart.py");
    host.resume();
    assert!(host.read("src/cart.py").contains("are unchanged"));

    host.compact();
    let whole = host.read("src/cart.py");
    assert!(is_whole(&whole));

    let pruned = format!(
        "{}\n\n[... tool result middle pruned ...]\n\n{}",
        &whole[..4096],
        &whole[whole.len() - 1024..]
    );
    host.history.last_mut().unwrap()["content"][0]["text"] = pruned.into();
    assert_eq!(host.read("src/cart.py"), whole);
}

#[test]
fn a_pointer_whose_text_is_removed_is_made_good_once() {
    for is_seen in [false, true] {
        let mut host = project(&[]);
        host.read("src/cart.py");
        host.read("src/cart.py");
        assert_eq!(host.step(), "");
        if is_seen {
            pause(&mut host);
        }
        host.history.drain(..2);
        let note = host.step();
        assert!(note.contains("read `src/cart.py`") && is_whole(&note) != is_seen, "{note}");
        assert_eq!(host.step(), "");
    }
}

#[test]
fn the_shell_and_the_read_tool_share_what_is_in_sight() {
    let mut host = project(&[]);
    let text = module(20);
    assert_eq!(host.bash("cd src && cat cart.py", &text, 0), text);
    assert!(host.read("src/cart.py").contains("[lines 2-238 are as a command printed them above"));

    let mut host = project(&[]);
    host.read("src/cart.py");
    let numbered: String = (1..)
        .zip(text.lines())
        .skip(12)
        .take(36)
        .map(|(n, line)| format!("{n:6}\t{line}\n"))
        .collect();
    let command = "nl -ba src/cart.py | sed -n 13,48p";
    let expected = "    13\tdef step_1(order, total):\n[lines 14-46 of src/cart.py are unchanged, see above; repeat this command to see them]\n    47\t    return total * 3\n    48\t\n";
    assert_eq!(host.bash(command, &numbered, 0), expected);
    assert_eq!(host.bash(command, &numbered, 0), numbered);

    pause(&mut host);
    let result = host.bash("ls; cat src/cart.py; false", &format!("src\n{text}"), 1);
    assert!(
        result.starts_with("src\ndef step_0") && result.ends_with("[exit code: 1]"),
        "{result}"
    );
    assert!(result.contains("lines of src/cart.py are the same as lines"), "{result}");
}

#[test]
fn what_the_model_wrote_is_in_sight_and_another_file_s_text_is_not() {
    let mut host = project(&[]);
    let text = module(20);
    host.write("a.py", &text);
    assert!(host.read("a.py").contains("[lines 2-238 are as you wrote them above"));
    host.put("b.py", &text);
    host.bash(&format!("cat > b.py <<'EOF'\n{text}EOF"), "", 0);
    assert!(host.read("b.py").contains("as you wrote them"));
    assert!(is_whole(&host.read("src/cart.py")));
}

#[test]
fn a_rerun_gives_what_changed_first() {
    let mut host = project(&[]);
    let report =
        |last: &str| (0..60).map(|n| format!("row {n} of the report\n")).collect::<String>() + last;
    let (first, second) = (report("total 7\n"), report("total 8\n"));
    assert_eq!(host.bash("./report", &first, 0), first);
    let expected = "[Changes since the last whole output of `report` above:]\n  row 59 of the report\n- total 7\n+ total 8\n\
        [The other 59 lines are the same. Repeat the command to see them.]\n[exit code: 2]";
    assert_eq!(host.bash("touch x && ./report 2>&1", &second, 2), expected);
    assert_eq!(host.bash("./report", &second, 0), second);
    assert!(host.bash("./report", &second, 0).starts_with("[No change since"));
}

fn dump(rows: std::ops::Range<usize>) -> String {
    rows.map(|n| format!("{n:06x}: mov eax, [rbp-{n}]\n")).collect()
}

#[test]
fn a_stretch_that_another_command_printed_is_a_pointer_until_it_is_asked_for_again() {
    let mut host = project(&[]);
    host.bash("objdump -d app", &dump(0..100), 0);
    let (command, output) = ("objdump -d app --start-address=60", dump(60..103));
    let expected = format!(
        "{}[38 lines are as above, from the last command that included `objdump -d app`; repeat this command to see them]\n{}",
        dump(60..61),
        dump(99..103)
    );
    assert_eq!(host.bash(command, &output, 0), expected);
    assert_eq!(host.bash(command, &output, 0), output);
}

#[test]
fn output_stays_whole_if_the_shared_part_is_short_small_replaced_or_a_copied_file() {
    let after = |earlier: &[(&str, String)], command: &str, output: String| {
        let mut host = project(&[]);
        for (command, output) in earlier {
            host.bash(command, output, 0);
        }
        host.bash(command, &output, 0) == output
    };
    let first = || ("./one", dump(0..100));
    assert!(!after(&[first()], "./two", dump(0..20)));
    assert!(after(&[first()], "./two", dump(0..19)));
    assert!(after(&[first()], "./two", dump(70..200)));
    assert!(after(&[first(), ("./one", "nothing\n".to_owned())], "./two", dump(0..100)));
    assert!(after(&[("cat a.s", dump(0..100))], "cat b.s", dump(0..100)));
    assert!(!after(&[first()], "cat b.s", dump(0..100)));
}

#[test]
fn a_pointer_to_another_command_s_output_is_taken_back_with_that_output() {
    let mut host = project(&[]);
    host.bash("./one", &dump(0..100), 0);
    assert!(host.bash("./two", &dump(0..90), 0).contains("command that included `one`"));
    assert_eq!(host.step(), "");
    host.history.drain(..2);
    let note = host.step();
    assert!(note.contains("./two") && note.contains(&dump(0..90)), "{note}");

    let mut host = project(&[]);
    let whole = host.bash("./one", &dump(0..400), 0);
    let pruned = format!("{}\n\n[... tool result middle pruned ...]\n\n", &whole[..4096]);
    host.history.last_mut().unwrap()["content"][0]["text"] = pruned.into();
    assert_eq!(host.bash("./two", &dump(0..300), 0), dump(0..300));
}

#[test]
fn a_file_that_one_command_writes_and_prints_is_not_sent_back() {
    let mut host = project(&[]);
    let text = module(20);
    let result = host.bash(&format!("cat > b.py <<'EOF'\n{text}EOF\ncat b.py"), &text, 0);
    assert!(
        result.contains("of b.py are as you wrote them above") && result.len() < 300,
        "{result}"
    );
    assert_eq!(host.step(), "");
}

#[test]
fn few_hits_bring_their_declaration_and_its_rules_once() {
    let mut host =
        project(&[(".cursor/rules/py.mdc", "---\nglobs: '*.py'\n---\nPrices are in cents.\n")]);
    host.step();
    let result = host.grep("part 3.4", &["src/cart.py"]);
    let (own, added) = result.split_once("\n[From src/cart.py, step_3 37-47:]\n").expect(&result);
    assert_eq!(
        own,
        "Found 1 matches\n\nsrc/cart.py\nLine 42:     total += weigh(order, 'part 3.4')"
    );
    assert!(
        added.starts_with("37: def step_3(") && added.ends_with("47:     return total * 3"),
        "{added}"
    );
    assert!(host.step().contains("Prices are in cents."));

    let again = host.bash(
        "grep -n 'part 3.5' src/cart.py",
        "43:    total += weigh(order, 'part 3.5')\n",
        0,
    );
    assert_eq!(
        again,
        "[in step_3 37-47, which you have above]\n43:    total += weigh(order, 'part 3.5')\n"
    );
}

#[test]
fn many_hits_are_named_and_a_definition_among_them_is_shown() {
    let uses: String =
        (0..8).map(|n| format!("def use_{n}():\n    return step_3(1, {n})\n")).collect();
    let mut host = project(&[("src/uses.py", &(uses + "step_3(0, 0)\n"))]);
    let result = host.grep("step_3", &["src/cart.py", "src/uses.py"]);
    assert!(
        result
            .contains("[in use_7 15-16]\nLine 16:     return step_3(1, 7)\n[after use_7]\nLine 17"),
        "{result}"
    );
    assert!(
        result.ends_with("47:     return total * 3") && result.matches("[From").count() == 1,
        "{result}"
    );
}

#[test]
fn source_never_comes_from_an_ignored_secret_or_foreign_file() {
    let code = "def find():\n    needle = 1\n    return 'hidden'\n";
    let outside = tempfile::tempdir().unwrap();
    let foreign = outside.path().join("a.py");
    fs::write(&foreign, code).unwrap();
    let keyed = code.replace("'hidden'", &format!("'ghp_{}' + 'hidden'", "a1B2c3D4e5F6".repeat(3)));
    let mut host = project(&[
        (".gitignore", "\u{feff}build/\r\n"),
        ("src/.gitignore", "local_*.py\n"),
        (".git/info/exclude", "mine.py\n"),
        ("keyed.py", &keyed),
        ("open.py", code),
    ]);
    let closed = [
        "build/a.py",
        "src/local_a.py",
        "mine.py",
        "node_modules/a.py",
        "secrets.py",
        "secrets/a.py",
    ];
    closed.iter().for_each(|name| host.put(name, code));
    for name in closed.into_iter().chain(["keyed.py", foreign.to_str().unwrap()]) {
        assert!(!host.grep("needle", &[name]).contains("hidden"), "{name}");
        assert!(!host.miss_edit(name, "    needle = 2\n", "").contains("hidden"), "{name}");
    }
    // The file must say what the output claims.
    assert!(!host.bash("grep -rn x .", "open.py:2:something else\n", 0).contains("hidden"));
    assert!(host.bash("grep -rn needle .", "./open.py:2:    needle = 1\n", 0).contains("hidden"));
}

#[test]
fn a_failure_shows_the_function_at_its_innermost_frame_in_the_project() {
    let trace = "Traceback (most recent call last):
  File \"src/cart.py\", line 4, in step_0
    total += weigh(order, 'part 0.2')
  File \"src/cart.py\", line 42, in step_3
    total += weigh(order, 'part 3.4')
  File \"/usr/lib/python3.12/decimal.py\", line 9, in weigh
    raise ValueError(order)
ValueError: None
";
    let mut host = project(&[]);
    let result = host.bash("python src/cart.py", trace, 1);
    let added = result.strip_prefix(trace).expect(&result);
    assert!(
        added.starts_with("\n[From src/cart.py, line 42 in step_3 37-47:]\n37: def step_3("),
        "{added}"
    );
    assert!(added.ends_with("47:     return total * 3\n[exit code: 1]"), "{added}");
    assert!(!host.bash("python -m src.cart", trace, 1).contains("[From"));

    host.compact();
    assert_eq!(host.bash("cat old.log", trace, 0), trace);

    host.put(
        "pkg/tax/tax_test.go",
        "package tax\n\nfunc TestTax(t *testing.T) {\n\tt.Error(7)\n}\n",
    );
    let result =
        host.bash("go test ./...", "--- FAIL: TestTax (0.00s)\n    tax_test.go:4: 7\nFAIL\n", 1);
    assert!(result.contains("[From pkg/tax/tax_test.go, line 4 in TestTax 3-5:]"), "{result}");
}

#[test]
fn a_read_that_was_cut_short_ends_with_an_outline_of_the_rest() {
    let mut host = project(&[]);
    let footer = "Output capped. Showing lines 1-210. Use offset=211 to continue.";
    let result =
        host.read_range("src/cart.py", json!({ "file_path": "src/cart.py" }), [1, 210], footer);
    let outline = "[Outline of the rest, lines 211-240:]\n205-215 def step_17(order, total)";
    assert!(
        result.contains(outline) && result.ends_with(&format!("({footer})\n</content>")),
        "{result}"
    );

    let mut host = project(&[]);
    let footer = "Showing lines 1-20 of 240. Use offset=21 to continue.";
    assert!(
        !host
            .read_range("src/cart.py", json!({ "limit": 20 }), [1, 20], footer)
            .contains("Outline")
    );
}

#[test]
fn a_failed_edit_shows_the_closest_lines() {
    let mut host = project(&[]);
    let result = host.miss_edit(
        "src/cart.py",
        "def step_3(order, total):\n\ttotal += weigh(order, 'part 3.0')",
        "",
    );
    let heading = "\n[From src/cart.py, the closest lines; line 38 is the first that differs in white space:]\n";
    assert!(result.starts_with("Error: old_string") && result.contains(heading), "{result}");
    assert!(result.contains("\n38:     total += weigh(order, 'part 3.0')\n"), "{result}");

    assert!(
        host.miss_edit("src/cart.py", "def step_12(orders, total):", "")
            .contains("145: def step_12(")
    );
    assert!(
        host.miss_edit("src/cart.py", "return 0", "return total * 19")
            .contains("where the new text is already")
    );
    assert!(
        host.miss_edit("src/cart.py", "return total * 1", "")
            .contains("at lines 23 (in step_1 13-23), 131")
    );
    assert!(!host.miss_edit("src/cart.py", "SELECT 1 FROM nowhere", "").contains('['));
}

#[test]
fn a_missing_path_names_the_near_ones() {
    let mut host = project(&[
        (".gitignore", "build\n"),
        ("build/cart.py", ""),
        ("src/carts.py", ""),
        ("src/tax.py", ""),
    ]);
    let mut near = |path: &str| {
        let result =
            host.fail("read", json!({ "file_path": path }), "cannot read \"it\": not found");
        result.split_once('\n').map(|(_, added)| added.to_owned())
    };
    assert_eq!(near("lib/cart.py").unwrap(), "[Near paths that exist: src/cart.py]");
    assert_eq!(near("src/cart.ts").unwrap(), "[Near paths that exist: src/cart.py, src/carts.py]");
    assert_eq!(near("src/unrelated.py"), None);
    let result = host.bash("cat tax.py", "cat: tax.py: No such file or directory\n", 1);
    assert!(result.ends_with("\n[Near paths that exist: src/tax.py]\n[exit code: 1]"), "{result}");
}

#[test]
fn aggressive_folds_whole_reads_but_keeps_what_the_session_cares_about() {
    let mut host = project(&[]);
    host.settings["tack-lens"] = json!({ "compressionMode": "aggressive", "addSource": false });
    host.history.push(json!({ "source": { "kind": "user" }, "content": [{ "type": "text", "text": "Mend step_5." }] }));
    host.grep("part 7.1", &["src/cart.py"]);
    let result = host.read("src/cart.py");
    assert!(result.contains("def step_3(order, total):\n[lines 38-47 folded]\n"), "{result}");
    assert!(
        ["part 5.8", "part 7.8"].iter().all(|kept| result.contains(kept))
            && !result.contains("part 6.8")
    );

    pause(&mut host);
    let ranged = host.read_range("src/cart.py", json!({ "offset": 37 }), [37, 48], "Showing");
    assert!(ranged.contains("\n46:     total += weigh(order, 'part 3.8')\n"), "{ranged}");
    host.read("src/cart.py");
    assert!(is_whole(&host.read("src/cart.py")));
}

#[test]
fn aggressive_keeps_a_comment_s_summary_and_a_function_that_is_most_of_its_file() {
    let function = |name: &str, size: usize| {
        let body: String = (0..size).map(|n| format!("  draw('{name} {n}')\n")).collect();
        format!(
            "/**\n * Draws {name}.\n *\n * @returns nothing\n */\nfunction {name}() {{\n{body}}}\n"
        )
    };
    let mut host = project(&[("page.ts", &(function("icon", 20) + &function("page", 160)))]);
    host.settings["tack-lens"] = json!({ "compressionMode": "aggressive" });
    let result = host.read("page.ts");
    assert!(result.contains(" * Draws icon.\n[lines 3-5 folded"), "{result}");
    assert!(!result.contains("icon 7") && result.contains("page 77"), "{result}");
}

#[test]
fn focus_folds_the_files_outside_it() {
    let mut host = project(&[("other.py", &module(20))]);
    host.tool("context_lens_code", json!({ "action": "focus", "paths": ["src"] }));
    assert!(is_whole(&host.read("src/cart.py")));
    assert!(
        host.read("other.py")
            .contains("37: def step_3(order, total):\n[lines 38-47 folded]\n48: \n")
    );
}

#[test]
fn raw_turns_every_part_off_and_each_has_its_own_switch() {
    let cases = [
        (json!({}), [true, true, true]),
        (json!({ "compressionMode": "raw" }), [false, false, false]),
        (json!({ "addSource": false }), [false, true, true]),
        (json!({ "pointToRepeats": false }), [true, false, true]),
        (json!({ "rescueFailedCalls": false }), [true, true, false]),
    ];
    for (settings, expected) in cases {
        let mut host = project(&[]);
        host.settings["tack-lens"] = settings.clone();
        let adds = host.grep("part 3.4", &["src/cart.py"]).contains("[From");
        host.read("src/cart.py");
        let points = !is_whole(&host.read("src/cart.py"));
        let rescues =
            host.miss_edit("src/cart.py", "def step_12(orders, total):", "").contains("[From");
        assert_eq!([adds, points, rescues], expected, "{settings}");
    }
}

/// What `/tack` says of this session.
fn net(host: &mut Host) -> String {
    let answer = host.tell("command", json!({ "name": "tack", "input": "" })).unwrap();
    let text = answer["text"].as_str().unwrap();
    text.split_once("against plain DSH: ").expect(text).1.split(',').next().unwrap().to_owned()
}

#[test]
fn savings_are_net_of_what_is_added_and_of_what_is_asked_for_again() {
    let kilobytes = |host: &mut Host| {
        let net = net(host);
        let size: f64 = net.split(' ').next().unwrap().parse().unwrap();
        let size = if net.contains(" KB") { size } else { size / 1024.0 };
        if net.ends_with("less") { size } else { -size }
    };
    let mut host = project(&[]);
    host.step();
    let overhead = kilobytes(&mut host);
    assert!(overhead < 0.0);

    let size = host.read("src/cart.py").len() as f64 / 1024.0;
    host.read("src/cart.py");
    assert!((kilobytes(&mut host) - overhead - size).abs() < 0.5);
    host.read("src/cart.py");
    assert!((kilobytes(&mut host) - overhead).abs() < 0.5);

    // DSH would have sent 50,000 bytes of this megabyte. A map stands for nothing.
    let passes: String = (0..40_000).map(|n| format!("test case_{n} ... ok\n")).collect();
    host.bash(
        "cargo test",
        &format!("running 40000 tests\n{passes}test result: ok. 40000 passed\n"),
        0,
    );
    host.tool("context_lens_code", json!({ "filePath": "." }));
    assert!((45.0..49.0).contains(&kilobytes(&mut host)));
}

#[test]
fn a_whole_declaration_counts_as_a_read_unless_instructions_or_a_change_would_be_missed() {
    let mut host = project(&[("lib/AGENTS.md", "Be brief.\n"), ("lib/cart.py", &module(20))]);
    assert!(host.grep("part 3.4", &["lib/cart.py"]).contains("[From"));
    assert_eq!(host.marked_read, [""; 0]);
    host.grep("part 3.4", &["src/cart.py"]);
    assert_eq!(host.marked_read.len(), 1);

    host.read("src/cart.py");
    host.put("src/cart.py", &module(21));
    assert!(host.grep("part 20.4", &["src/cart.py"]).contains("[From"));
    assert_eq!(host.marked_read.len(), 1);
}

#[test]
fn hits_in_several_places_bring_the_lines_next_to_them() {
    let mut host = project(&[]);
    host.put("src/five.py", &module(5));
    let result = host.grep(".4'", &["src/five.py"]);
    let last =
        "[From src/five.py, line 54 in step_4 49-59:]\n51:     total += weigh(order, 'part 4.1')";
    assert!(result.contains(last) && result.ends_with("59:     return total * 4"), "{result}");
    assert_eq!(host.marked_read, [""; 0]);
}

#[test]
fn a_definition_comes_with_its_comment_and_with_what_follows() {
    let text = format!("# The rate of tax.\ndef rate():\n    return 7\n\n{}", module(4));
    let mut host = project(&[("tax.py", &text)]);
    let result = host.grep("rate", &["tax.py"]);
    assert!(
        result.contains("[From tax.py, rate 2-3 and what follows:]\n1: # The rate"),
        "{result}"
    );
    assert!(result.matches("[From").count() == 1 && result.contains("def step_2("), "{result}");
}

#[test]
fn a_function_that_the_run_has_quoted_is_not_added() {
    let quoted: String = module(1).lines().take(6).map(|line| format!("    {line}\n")).collect();
    let place = "E   ValueError: None\n\nsrc/cart.py:6: ValueError\n";
    let mut host = project(&[]);
    let report = |quoted: &str| {
        format!(
            "===== FAILURES =====\n_____ test_step _____\n\n{quoted}{place}===== 1 failed in 0.1s =====\n"
        )
    };
    assert!(!host.bash("pytest", &report(&quoted), 1).contains("[From"));
    assert!(host.bash("pytest -q", &report(""), 1).contains("[From src/cart.py, line 6 in step_0"));
}

#[test]
fn a_search_that_said_the_model_has_a_declaration_is_taken_back_with_it() {
    let mut host = project(&[]);
    host.read("src/cart.py");
    assert!(host.grep("part 3.4", &["src/cart.py"]).contains("which you have above"));
    assert_eq!(host.step(), "");
    host.history.drain(..2);
    assert!(host.step().contains("grep `part 3.4`"));
}

#[test]
fn a_file_with_a_byte_order_mark_and_crlf_gives_the_same_source() {
    let results =
        [module(20), format!("\u{feff}{}", module(20).replace('\n', "\r\n"))].map(|text| {
            let mut host = project(&[]);
            host.put("src/cart.py", &text);
            let found = host.grep("part 0.4", &["src/cart.py"]);
            [found, host.miss_edit("src/cart.py", "def step_12(orders, total):", "")]
        });
    assert!(results[0].iter().all(|result| result.contains("[From")));
    assert_eq!(results[0], results[1]);
}
