use crate::project::Project;

const COPILOT: &str = ".github/instructions/deep/x.instructions.md";
const CLAUDE: &str = ".claude/rules/x.md";
const CURSOR: &str = ".cursor/rules/x.mdc";
const WINDSURF: &str = ".windsurf/rules/x.md";
const CLINE: &str = ".clinerules/x.md";

/// A file, its header, and how it reaches the model in a session that touches `src/a.ts`.
const CASES: &[(&str, &str, &str)] = &[
    (".github/copilot-instructions.md", "", "always"),
    (".github/Copilot-Instructions.MD", "applyTo: '*.py'", "always"),
    (COPILOT, "", "always"),
    (COPILOT, "description: Style", "always"),
    (COPILOT, "applyTo: '*.py, *'", "always"),
    (COPILOT, "applyTo: *.ts\nexcludeAgent: code-review", "touch"),
    (COPILOT, "applyTo: ['*.py']", "listed"),
    (".github/instructions/x.md", "", "never"),
    (".claude/CLAUDE.md", "", "always"),
    (CLAUDE, "", "always"),
    (CLAUDE, "paths: '**'", "always"),
    (CLAUDE, "paths: lib, src", "touch"),
    (CLAUDE, "paths:\n- '**'\n- '!*.ts'", "listed"),
    (".cursorrules", "", "always"),
    (CURSOR, "globs: *.py\nalwaysApply: true", "always"),
    (CURSOR, "description:\nglobs: *.py,*.ts\nalwaysApply: false", "touch"),
    (CURSOR, "description: Style\nglobs:\nalwaysApply: false", "listed"),
    (CURSOR, "description:\nglobs:\nalwaysApply: false", "manual"),
    (CURSOR, "", "manual"),
    (".cursor/rules/x.md", "alwaysApply: true", "never"),
    (".windsurfrules", "", "always"),
    (WINDSURF, "trigger: always_on\nglobs: *.py", "always"),
    (WINDSURF, "trigger: glob\nglobs: *.ts", "touch"),
    (WINDSURF, "trigger: model_decision\nglobs: *.ts", "listed"),
    (WINDSURF, "trigger: manual\ndescription: Style", "manual"),
    (WINDSURF, "trigger: sometimes", "manual"),
    (WINDSURF, "", "manual"),
    (".devin/rules/x.md", "trigger: always_on", "always"),
    (".clinerules", "", "always"),
    (".cline/rules/x.txt", "", "always"),
    (CLINE, "description: Style\nglobs: ['*.py']", "always"),
    (CLINE, "paths:\n  - src/**", "touch"),
    (CLINE, "paths: ['*.ts']", "listed"),
    (CLINE, "paths: []", "manual"),
    (".clinerules/workflows/x.md", "", "never"),
];

#[test]
fn each_dialect_has_its_own_modes() {
    for (path, header, expected) in CASES {
        let header =
            if header.is_empty() { String::new() } else { format!("---\n{header}\n---\n") };
        let mut project = Project::new(&[(path, &format!("{header}# Title\nRULE-x\n"))]);
        let (first, second) = (project.step(), project.touch("src/a.ts").step());
        let mode = match (first.contains("RULE-x"), second.contains("RULE-x")) {
            (true, true) => "twice",
            (true, _) => "always",
            (_, true) => "touch",
            _ if first.contains(path) => "listed",
            _ if project.catalog().skill("x").is_some_and(|it| !it.model_invocable) => "manual",
            _ => "never",
        };
        assert_eq!(mode, *expected, "{path}\n{header}");
    }
}

#[test]
fn a_dialect_can_be_switched_off() {
    let mut project =
        Project::new(&[(".cursorrules", "RULE-cursor"), (".clinerules", "RULE-cline")]);
    project.settings.dialects = vec!["cline".into()];
    assert_eq!(project.arrivals(), "cline");
}

#[test]
fn of_two_headers_the_first_counts_as_in_cursor() {
    let text = "---\nglobs:\nalwaysApply: false\n---\n---\nalwaysApply: true\n---\nRULE-x";
    let mut project = Project::new(&[(CURSOR, text)]);
    assert_eq!(project.step(), "");
    project.assert_warns(".cursor/rules/x.mdc: its header is not at the very top");
}

#[test]
fn a_header_below_a_title_is_pointed_out_and_an_example_is_not() {
    let header = "---\npaths: src\n---\n";
    let mut project = Project::new(&[
        (".claude/rules/a.md", &format!("<!--\nLicence\n-->\n# Title\n{header}RULE-a")),
        (".claude/rules/b.md", &format!("Start rules with:\n```\n{header}```\nRULE-b")),
    ]);
    assert_eq!(project.arrivals(), "a b");
    project.assert_warns(".claude/rules/a.md: its header is not at the very top");
    assert_eq!(project.catalog().warnings.len(), 1);
}
