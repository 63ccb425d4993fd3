use std::env::consts::EXE_SUFFIX;
use std::fs;

use tempfile::TempDir;

use super::*;

fn project(files: &[(&str, &str)]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in files.iter().chain(&[(".git/HEAD", "")]) {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}

fn choice(files: &[(&str, &str)], file: &str) -> Result<Choice, Skip> {
    let root = project(files);
    choose(&root.path().join(file), root.path(), &Settings::default())
}

fn chosen(files: &[(&str, &str)], file: &str) -> Result<String, Skip> {
    choice(files, file).map(|choice| choice.name())
}

fn plan(files: &[(&str, &str)], file: &str) -> Plan {
    match choice(files, file).unwrap().formatter {
        Formatter::BuiltIn { plan, .. } => plan.unwrap(),
        Formatter::Custom { .. } => unreachable!(),
    }
}

const PRETTIER: (&str, &str) = (".prettierrc", "");

#[test]
fn the_nearest_config_that_claims_the_file_wins() {
    let files = [PRETTIER, ("app/biome.jsonc", "\u{feff}// a comment\r\n{}")];
    assert_eq!(chosen(&files, "app/src/A.TS").unwrap(), "Biome");
    assert_eq!(chosen(&files, "app/a.md").unwrap(), "Prettier");
    assert_eq!(chosen(&files, "a.ts").unwrap(), "Prettier");
    assert_eq!(chosen(&files, "a.py"), Err(Skip::NoFormatter));
    let lint_only = ("app/biome.json", r#"{ "formatter": { "enabled": false, }, }"#);
    assert_eq!(chosen(&[PRETTIER, lint_only], "app/a.ts").unwrap(), "Prettier");
}

#[test]
fn a_biome_config_inherits_a_formatter_that_is_off() {
    let off = r#"{ "formatter": { "enabled": false } }"#;
    let with = |own| {
        chosen(
            &[PRETTIER, ("biome.json", off), ("base.json", off), ("app/biome.json", own)],
            "app/a.ts",
        )
    };
    assert_eq!(
        with(r#"{ "extends": "//", "formatter": { "lineWidth": 9 } }"#).unwrap(),
        "Prettier"
    );
    assert_eq!(with(r#"{ "extends": ["../base.json"] }"#).unwrap(), "Prettier");
    assert_eq!(with(r#"{ "extends": "//", "formatter": { "enabled": true } }"#).unwrap(), "Biome");
    assert_eq!(with(r#"{ "root": false, "formatter": { "lineWidth": 9 } }"#).unwrap(), "Biome");
}

#[test]
fn a_dependency_is_not_a_config() {
    let depends = ("package.json", r#"{ "devDependencies": { "prettier": "3" } }"#);
    assert_eq!(chosen(&[depends], "a.ts"), Err(Skip::NoFormatter));
    assert!(chosen(&[("package.json", r#"{ "prettier": {} }"#)], "a.ts").is_ok());
}

#[test]
fn the_search_goes_above_the_workspace_but_not_above_the_repository() {
    let root = project(&[PRETTIER, ("other/.git", "gitdir: elsewhere")]);
    let from = |workspace: &str| {
        let workspace = root.path().join(workspace);
        choose(&workspace.join("a.ts"), &workspace, &Settings::default()).is_ok()
    };
    assert!(from("package") && !from("other"));
}

#[test]
fn black_outranks_a_ruff_that_only_lints() {
    let [ruff, black] = ["ruff", "black"].map(|name| {
        format!(".venv/{}/{name}{EXE_SUFFIX}", if cfg!(windows) { "Scripts" } else { "bin" })
    });
    let with = |text| chosen(&[("pyproject.toml", text), (&ruff, ""), (&black, "")], "a.py");
    assert_eq!(with("[tool.ruff.lint]\n").unwrap(), "Ruff");
    assert_eq!(with("[tool.ruff]\nline-length = 9\n[tool.black]\n").unwrap(), "Black");
    assert_eq!(with("[tool.ruff.format]\n[tool.black]\n").unwrap(), "Ruff");
    assert_eq!(with("[tool.ruff.lint]\n[tool.black]\nexclude = '(?!x)a'\n"), Err(Skip::Excluded));
    assert_eq!(with("[project]\nname = 'ruff'\n"), Err(Skip::NoFormatter));
}

#[test]
fn a_tool_that_ignores_a_file_leaves_it_to_its_equal() {
    let files = [PRETTIER, (".prettierignore", "*.ts\r\n"), ("biome.json", "{}")];
    assert_eq!(chosen(&files, "a.ts").unwrap(), "Biome");
    assert_eq!(chosen(&files[..2], "a.ts"), Err(Skip::Excluded));
}

#[test]
fn some_paths_are_never_formatted() {
    let files = [
        PRETTIER,
        (".gitignore", "out/\n*.tmp.ts\n"),
        ("src/.gitignore", "!keep.tmp.ts\n"),
        ("out/.gitignore", "!a.ts\n"),
        (".git/info/exclude", "mine.ts\n"),
        (".gitattributes", "api/** linguist-generated\n"),
    ];
    for (file, skip) in [
        ("a/node_modules/b/c.js", Some(Skip::Directory("node_modules"))),
        ("Dist/a.js", Some(Skip::Directory("dist"))),
        ("pnpm-lock.yaml", Some(Skip::LockFile)),
        ("a.min.js", Some(Skip::Generated)),
        ("api/v1/a.ts", Some(Skip::Generated)),
        ("out/a.ts", Some(Skip::GitIgnored)),
        ("src/a.tmp.ts", Some(Skip::GitIgnored)),
        ("mine.ts", Some(Skip::GitIgnored)),
        ("src/keep.tmp.ts", None),
        ("src/build.ts", None),
        ("src/get-min.ts", None),
        (".pnp.cjs", Some(Skip::Generated)),
    ] {
        assert_eq!(chosen(&files, file).err(), skip, "{file}");
    }
}

#[test]
fn a_python_lock_file_is_left_alone() {
    assert_eq!(chosen(&[("taplo.toml", "")], "pylock.dev.toml"), Err(Skip::LockFile));
}

#[test]
fn a_config_past_the_limit_is_not_read_and_a_deep_one_does_no_harm() {
    let large = " ".repeat((1 << 20) + 1);
    assert_eq!(chosen(&[(".prettierrc", &large)], "a.js"), Err(Skip::NoFormatter));
    assert!(chosen(&[("biome.json", &"[".repeat(500_000))], "a.js").is_ok());
}

#[test]
fn a_project_may_live_under_a_directory_called_build() {
    let root = project(&[("build/app/.prettierrc", ""), ("build/app/.git/HEAD", "")]);
    let workspace = root.path().join("build/app");
    assert!(choose(&workspace.join("a.ts"), &workspace, &Settings::default()).is_ok());
}

#[test]
fn some_texts_are_never_formatted() {
    let files = [PRETTIER, (".clang-format", "")];
    let skip = |file, text: &str| skip_by_content(&choice(&files, file).unwrap(), None, text);
    let generated = "/* Licence\n */\n\n// Code generated by x. DO NOT EDIT.\na()\n";
    assert_eq!(skip("a.js", generated), Some(Skip::Generated));
    assert_eq!(skip("a.js", "'''\n@generated\n'''\n"), Some(Skip::Generated));
    assert_eq!(skip("a.js", "emit('// DO NOT EDIT')\n"), None);
    assert_eq!(skip("a.js", &"a();".repeat(400)), Some(Skip::Minified));
    assert_eq!(skip("a.js", "a()\rb()\r"), Some(Skip::BareReturns));
    assert_eq!(skip("a.md", &"word ".repeat(400)), None);
    assert_eq!(skip("a.md", "# Do not edit main directly\n"), None);
    assert_eq!(skip("a.md", "<!-- Do not edit -->\n"), Some(Skip::Generated));
    assert_eq!(skip("a.md", "---\n# Code generated by x\n---\n"), Some(Skip::Generated));
    assert_eq!(skip("a.m", "function y = f(x)\n"), Some(Skip::Declined));
    assert_eq!(skip("a.m", "#import <a.h>\n"), None);
}

#[test]
fn a_native_binary_is_run_rather_than_its_launcher() {
    let platforms = ["linux", "darwin", "win32"]
        .map(|os| ["x64", "arm64"].map(|arch| format!("cli-{os}-{arch}")));
    let platforms = platforms.as_flattened();
    let optional: Vec<_> =
        platforms.iter().map(|name| format!(r#""@biomejs/{name}": "2""#)).collect();
    let manifest = format!(r#"{{ "optionalDependencies": {{ {} }} }}"#, optional.join(","));
    let names = ["package.json".to_owned(), format!("biome{EXE_SUFFIX}")];
    let paths = platforms
        .iter()
        .flat_map(|at| names.iter().map(move |name| format!("node_modules/@biomejs/{at}/{name}")));
    let paths: Vec<_> = paths.collect();
    let mut files =
        vec![("biome.json", "{}"), ("node_modules/@biomejs/biome/package.json", &manifest)];
    files.extend(paths.iter().map(|path| (path.as_str(), "{}")));
    assert!(plan(&files, "-a.ts").argv[0].contains("cli-"));
}

#[test]
fn custom_globs_match_a_name_or_a_path() {
    let root = project(&[PRETTIER]);
    let files = vec!["*.{php,ts}".to_owned(), "./docs/*.txt".to_owned()];
    let custom = vec![crate::Custom { files, command: "x {file}".to_owned() }];
    let settings = Settings { custom, ..Settings::default() };
    let is_custom = |file| {
        let choice = choose(&root.path().join(file), root.path(), &settings);
        choice.is_ok_and(|choice| choice.name() == "`x {file}`")
    };
    assert!(["a/b.php", "a.ts", "docs/a.txt"].into_iter().all(is_custom));
    assert!(!["docs/a/b.txt", "a.js", "vendor/a.php"].into_iter().any(is_custom));
}
