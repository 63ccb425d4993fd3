//! The limits on whole trees. Those on one file or pattern are tested beside its parser.

use std::fs;

use crate::project::Project;

#[test]
fn patterns_are_limited_in_one_rule_and_in_all() {
    let mut project = Project::new(&[(".cursorrules", "RULE-a")]);
    for n in 100..202 {
        project.write(
            &format!(".claude/rules/{n}.md"),
            format!("---\npaths: {}\n---\nx", "a,".repeat(1001)),
        );
    }
    assert_eq!(project.arrivals(), "a");
    assert_warns(&mut project, "100.md: only the first 1000 patterns");
    assert_warns(&mut project, "201.md: skipped: the rules before it have over 100000 patterns");
}

#[test]
fn the_size_of_all_files_is_limited() {
    let mut project = Project::new(&[(".claude/rules/0.md", &"Advice. ".repeat(1 << 17))]);
    copy(&project, ".claude/rules/0.md", (1..66).map(|n| format!(".claude/rules/{n}.md")));
    assert_warns(&mut project, "or 64 MB of rules");
}

#[test]
#[cfg_attr(windows, ignore = "Wine reads the whole folder for each new name")]
fn files_and_the_entries_of_a_folder_are_limited() {
    let mut project = Project::new(&[]);
    for (folder, count) in [(".claude/rules", 5_001), (".clinerules", 50_001)] {
        // NTFS allows a file 1,024 names.
        for n in (0..count).step_by(1000) {
            project.write(&format!("{folder}/{n}.md"), "");
            let names = (n + 1..count.min(n + 1000)).map(|n| format!("{folder}/{n}.md"));
            copy(&project, &format!("{folder}/{n}.md"), names);
        }
    }
    assert_warns(&mut project, "over 5000 files");
    assert_warns(&mut project, ".clinerules: not searched: it has more than 50000 entries");
}

#[test]
#[cfg_attr(windows, ignore = "Wine reads the whole folder for each new name")]
fn subdirectories_are_limited() {
    let mut project = Project::new(&[]);
    (0..=10_000).for_each(|n| fs::create_dir(project.path(&n.to_string())).unwrap());
    assert_warns(&mut project, "only 10000 subdirectories");
}

#[cfg(unix)]
#[test]
fn links_cannot_multiply_the_search() {
    let mut project = Project::new(&[("shared/rules/a", "")]);
    copy(&project, "shared/rules/a", (0..2_000).map(|n| format!("shared/rules/{n}")));
    (0..101).for_each(|n| project.link(&format!("{n}/.claude"), "../shared"));
    assert_warns(&mut project, "over 200000 files and folders");
}

fn copy(project: &Project, from: &str, to: impl Iterator<Item = String>) {
    to.for_each(|name| fs::hard_link(project.path(from), project.path(&name)).unwrap());
}

#[track_caller]
fn assert_warns(project: &mut Project, text: &str) {
    assert!(project.catalog().warnings.iter().any(|it| it.to_string().contains(text)), "{text}");
}
