//! Every rule and skill that one working directory has.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use tack_text::Warning;

use super::host::{self, HostFile, HostSkills};
use super::names::{self, Claim};
use super::roots::{Role, Root, Roots, segments};
use super::walk::{Spot, Walker};
use crate::dialect::{DIALECTS, Dialect, Holds};
use crate::read::rule::{Activation, Origin, Rule};
use crate::{Digest, Document, Settings, Skill};

/// In all rules together, with their braces expanded.
const MAX_GLOBS: usize = 100_000;

#[derive(Debug, Default)]
pub struct Catalog {
    /// Differs between any two catalogs of this process.
    pub revision: u32,
    /// By name. Each name is here once.
    pub skills: Vec<Skill>,
    /// Changes when DSH's list of skills must.
    pub skills_digest: Digest,
    pub warnings: Vec<Warning>,
    pub cwd: PathBuf,
    pub(crate) max_bytes: usize,
    pub(crate) rules: Vec<Rule>,
    /// Files that look like rules and are not, with the reason.
    pub(crate) passed_over: Vec<(Origin, String)>,
    pub(crate) host_files: Vec<HostFile>,
    pub(crate) host_skills: HostSkills,
}

struct Builder<'a> {
    walker: Walker<'a>,
    settings: &'a Settings,
    catalog: Catalog,
    seen: HashSet<PathBuf>,
    claims: Vec<Claim>,
    globs: usize,
}

impl Catalog {
    pub(super) fn gather(mut walker: Walker, cwd: &Path, settings: &Settings) -> Self {
        static REVISIONS: AtomicU32 = AtomicU32::new(1);
        let roots = Roots::find(&mut walker, cwd, settings);
        let catalog = Self {
            revision: REVISIONS.fetch_add(1, Ordering::Relaxed),
            cwd: cwd.into(),
            max_bytes: settings.max_bytes,
            ..Self::default()
        };
        let mut builder = Builder {
            walker,
            settings,
            catalog,
            seen: HashSet::new(),
            claims: Vec::new(),
            globs: 0,
        };
        let places = builder.places();
        for root in &roots.all {
            for (dialect, path, holds) in &places {
                if let Some(spot) = builder.locate(root, dialect, path) {
                    builder.add_place(root, dialect, spot, *holds);
                }
            }
        }
        builder.finish(&roots)
    }

    pub fn skill(&self, name: &str) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.name == name)
    }
}

impl<'a> Builder<'a> {
    fn places(&mut self) -> Vec<(&'static Dialect, Vec<&'a str>, Holds)> {
        let mut places = Vec::new();
        for dialect in
            DIALECTS.iter().filter(|it| self.settings.dialects.iter().any(|id| id == it.id))
        {
            for (at, holds) in dialect.places {
                for path in
                    at.paths(self.settings).into_iter().map(str::trim).filter(|p| !p.is_empty())
                {
                    match segments(path) {
                        Some(segments) => places.push((dialect, segments, *holds)),
                        None => {
                            self.walker.warn(path.as_ref(), "not inside a project; use `paths`")
                        }
                    }
                }
            }
        }
        places
    }

    fn locate(&mut self, root: &Root, dialect: &Dialect, path: &[&str]) -> Option<Spot> {
        let Role::Personal { dialect: layout, stands_for } = root.role else {
            return self.walker.descend(&root.spot, path);
        };
        let inside = path.strip_prefix(&[stands_for]).unwrap_or(path);
        (layout.id == dialect.id).then(|| self.walker.find(root.spot.clone(), inside))?
    }

    fn add_place(&mut self, root: &Root, dialect: &'static Dialect, place: Spot, holds: Holds) {
        let (files, endings) = match holds {
            Holds::Instructions | Holds::Rules { .. } if !place.is_folder => {
                (vec![place], &[""][..])
            }
            Holds::Instructions => {
                return self.walker.warn(&place.path, "not read: it is a folder");
            }
            Holds::Rules { endings, except } => (self.walker.files(place, except), endings),
            Holds::Prompts => (self.walker.files(place, &[]), &[".prompt.md"][..]),
            Holds::Skills { .. } => {
                let folders = self.walker.children(&place, |_, _| true).into_iter();
                (folders.filter_map(|it| self.walker.find(it, &["SKILL.md"])).collect(), &[""][..])
            }
        };
        for file in files {
            let name = root.name_of(&file.path);
            let origin = Origin { path: file.path.clone(), name, tool: dialect.title };
            let file_name = file.file_name().to_ascii_lowercase();
            let Some(stem) = endings.iter().find_map(|ending| file_name.strip_suffix(ending))
            else {
                if file_name.ends_with(".md") || file_name.ends_with(".mdc") {
                    let why =
                        format!("{} reads only *{} here", dialect.title, endings.join(" and *"));
                    self.catalog.passed_over.push((origin, why));
                }
                continue;
            };
            if !self.seen.insert(file.path.clone()) {
                continue;
            }
            let Some(text) = self.walker.read(&file) else { continue };
            let mut faults = Vec::new();
            if text.contains(char::REPLACEMENT_CHARACTER) {
                faults.push("some characters are unreadable; save it as UTF-8".into());
            }
            if let Err(why) =
                self.add_file(root, dialect, holds, (origin, stem, &text), &mut faults)
            {
                faults.push(format!("skipped: {why}"));
            }
            faults.iter().for_each(|fault| self.walker.warn(&file.path, fault));
        }
    }

    fn add_file(
        &mut self,
        root: &Root,
        dialect: &Dialect,
        holds: Holds,
        (origin, stem, text): (Origin, &str, &str),
        faults: &mut Vec<String>,
    ) -> Result<(), String> {
        let document = match holds {
            Holds::Instructions => {
                Document { header: Default::default(), body: Document::plain_body(text) }
            }
            _ => Document::parse(text).map_err(|error| error.to_string())?,
        };
        match holds {
            Holds::Skills { need_description } => {
                self.claim(root, Skill::read(origin, &document, need_description)?, None);
            }
            _ if document.body.is_empty() => {
                self.catalog.passed_over.push((origin, "it is empty".into()))
            }
            Holds::Prompts => {
                self.claim(root, Skill::for_user(origin, &document, stem), Some("prompt"))
            }
            Holds::Rules { .. } if self.globs > MAX_GLOBS => {
                return Err(format!("the rules before it have over {MAX_GLOBS} patterns"));
            }
            Holds::Instructions | Holds::Rules { .. } => {
                let activation = match holds {
                    Holds::Instructions => Activation::Always,
                    _ => (dialect.activation)(&document.header, faults),
                };
                if let Activation::Files(patterns) = &activation {
                    self.globs += patterns.size();
                }
                if matches!(activation, Activation::Manual) && document.has_second_header() {
                    faults.push("it has two headers, and the first makes it manual".into());
                }
                if matches!(activation, Activation::Manual | Activation::OnDemand) {
                    self.claim(
                        root,
                        Skill::for_user(origin.clone(), &document, stem),
                        Some("rule"),
                    );
                }
                let (territory, description) =
                    (root.territory.clone(), document.header.text("description"));
                self.catalog.rules.push(Rule::new(
                    origin,
                    territory,
                    activation,
                    description,
                    document.body,
                ));
            }
        }
        Ok(())
    }

    fn claim(&mut self, root: &Root, skill: Skill, suffix: Option<&'static str>) {
        self.claims.push(Claim::new(root.role, skill, suffix));
    }

    fn finish(self, roots: &Roots) -> Catalog {
        let Self { mut walker, settings, mut catalog, claims, .. } = self;
        // What is wrong with DSH's own files is not ours to report.
        let mut warnings = std::mem::take(&mut walker.warnings);
        catalog.host_files = host::files(&mut walker, roots, &catalog.rules, settings);
        if !claims.is_empty() {
            catalog.host_skills = host::skills(&mut walker, roots, settings);
        }
        catalog.skills = names::settle(claims, &catalog.host_skills, &mut warnings);
        let digests = catalog.skills.iter().map(Skill::listing_digest);
        catalog.skills_digest = digests.fold(Digest::default(), Digest::with);
        Catalog { warnings: Vec::from_iter(warnings), ..catalog }
    }
}
