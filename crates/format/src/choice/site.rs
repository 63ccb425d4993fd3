//! A file's place in its project, and the config files around it.

use std::cell::OnceCell;
use std::env;
use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use serde_json::Value;
use tack_text::file;

const MAX_CONFIG_BYTES: u64 = 1 << 20;

pub struct Site {
    pub file: PathBuf,
    pub workspace: PathBuf,
    /// In lower case, like the extension.
    pub name: String,
    pub extension: String,
    /// How many of the file's ancestors belong to the project.
    depth: OnceCell<usize>,
}

impl Site {
    pub fn new(file: &Path, workspace: &Path) -> Self {
        let lower = |part: Option<&std::ffi::OsStr>| {
            part.unwrap_or_default().to_string_lossy().to_lowercase()
        };
        let (file, workspace) = (dunce::simplified(file), dunce::simplified(workspace));
        // The newer host leaves links in the workspace's path.
        let real = (!file.starts_with(workspace)).then(|| dunce::canonicalize(workspace).ok());
        Self {
            file: file.to_owned(),
            workspace: real.flatten().unwrap_or_else(|| workspace.to_owned()),
            name: lower(file.file_name()),
            extension: lower(file.extension()),
            depth: OnceCell::new(),
        }
    }

    /// From the file's directory up to the repository's root. Without a repository the search
    /// stops short of the home directory, whose settings are the user's and not a project's.
    pub fn directories(&self) -> impl Iterator<Item = &Path> {
        let ancestors = || self.file.ancestors().skip(1);
        let depth = self.depth.get_or_init(|| {
            let home = env::home_dir();
            let is_home = |directory: &Path| Some(directory) == home.as_deref();
            for (index, directory) in ancestors().enumerate() {
                if is_home(directory) && directory != self.workspace {
                    return index;
                }
                if directory.join(".git").exists() {
                    return index + 1;
                }
            }
            usize::MAX
        });
        ancestors().take(*depth)
    }

    /// The files called `name` in the project's directories, nearest first.
    pub fn configs<'a>(&'a self, name: &'a str) -> impl Iterator<Item = Config> + 'a {
        self.directories().filter_map(move |directory| Config::read(directory.join(name)))
    }

    /// Whether files called `name`, in the syntax of `.gitignore`, exclude the file.
    pub fn is_ignored_by(&self, name: &str) -> bool {
        self.is_ignored_by_rules(self.configs(name).map(|config| config.rules()).collect())
    }

    /// As in Git, the nearest rule wins, and nothing comes back from an excluded directory.
    pub fn is_ignored_by_rules(&self, nearest_first: Vec<Gitignore>) -> bool {
        self.file.ancestors().any(|path| {
            let above = |rules: &&Gitignore| path != rules.path() && path.starts_with(rules.path());
            let rules = nearest_first.iter().filter(above);
            let mut verdicts = rules.map(|rules| rules.matched(path, path != self.file));
            verdicts.find(|verdict| !verdict.is_none()).is_some_and(|verdict| verdict.is_ignore())
        })
    }

    /// The file's path from `directory`, with `/`.
    pub fn path_from(&self, directory: &Path) -> Option<String> {
        relative(&self.file, directory)
    }

    pub fn show(&self, path: &Path) -> String {
        relative(path, &self.workspace).unwrap_or_else(|| path.display().to_string())
    }
}

fn relative(path: &Path, directory: &Path) -> Option<String> {
    let parts = path.strip_prefix(directory).ok()?.iter();
    Some(parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
}

#[derive(Clone)]
pub struct Config {
    pub path: PathBuf,
    pub text: String,
}

impl Config {
    pub fn read(path: PathBuf) -> Option<Self> {
        Some(Self { text: file::read_text(&path, MAX_CONFIG_BYTES).ok()?, path })
    }

    pub fn directory(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.path.ends_with(name)
    }

    /// `Null` if it is broken, which the tool itself will then report.
    pub fn json(&self) -> Value {
        jsonc_parser::parse_to_serde_value(&self.text, &Default::default()).unwrap_or_default()
    }

    /// `Null` if it is broken.
    pub fn toml(&self) -> Value {
        toml::from_str(&self.text).unwrap_or_default()
    }

    pub fn rules(&self) -> Gitignore {
        gitignore(self.directory(), self.text.lines())
    }
}

pub fn gitignore(root: &Path, patterns: impl IntoIterator<Item: AsRef<str>>) -> Gitignore {
    let mut builder = GitignoreBuilder::new(root);
    for pattern in patterns {
        // Git passes over a pattern that it cannot read, too.
        let _ = builder.add_line(None, pattern.as_ref());
    }
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}

/// Whether `patterns`, in the syntax of `.gitignore`, match the file from `root`.
pub fn matches_gitignore(
    site: &Site,
    root: &Path,
    patterns: impl IntoIterator<Item: AsRef<str>>,
) -> bool {
    site.is_ignored_by_rules(vec![gitignore(root, patterns)])
}
