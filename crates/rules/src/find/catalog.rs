//! Every rule and skill that one working directory has.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use tack_text::Warning;

use super::roots::{Role, Root, Roots, segments};
use super::walk::{Spot, Walker};
use crate::dialect::{DIALECTS, Dialect, Holds};
use crate::read::rule::{Activation, Origin, Rule, relative};
use crate::{Digest, Document, Settings, Skill};

/// What DSH reads by itself, in each folder of the project.
const HOST_FILES: [&str; 4] = ["AGENTS.md", "CLAUDE.md", "AGENTS.local.md", "CLAUDE.local.md"];
const HOST_SKILL_FOLDERS: [&str; 2] = [".dsh", ".agents"];
pub const HOST_USER_FILE: &str = "$DSH_HOME/AGENTS.md";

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
    /// Names that DSH's own project skills have, and win.
    pub(crate) host_skills: HashSet<String>,
}

/// An `AGENTS.md` or the like.
#[derive(Debug)]
pub struct HostFile {
    /// As DSH names it: from the repository's root.
    pub name: String,
    pub directory: PathBuf,
    pub body_digest: Digest,
}

struct Builder<'a> {
    walker: Walker<'a>,
    settings: &'a Settings,
    catalog: Catalog,
    seen: HashSet<PathBuf>,
    claims: Vec<Claim>,
}

/// A skill that wants a name.
struct Claim {
    skill: Skill,
    /// What a prompt or rule adds to a name that is taken. A real skill keeps its name or yields.
    suffix: Option<&'static str>,
    /// The nearest root wins.
    distance: usize,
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
        let mut builder =
            Builder { walker, settings, catalog, seen: HashSet::new(), claims: Vec::new() };
        let places = builder.places();
        for root in &roots.all {
            for (dialect, path, holds) in &places {
                if let Some(spot) = builder.locate(root, dialect, path) {
                    builder.add_place(root, dialect, spot, *holds);
                }
            }
        }
        builder.name_skills();
        let warnings = Vec::from_iter(std::mem::take(&mut builder.walker.warnings));
        // What is wrong with DSH's own files is not ours to report.
        builder.note_host_files(&roots);
        Self { warnings, ..builder.catalog }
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
            Holds::Instructions => return,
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
            Holds::Instructions | Holds::Rules { .. } => {
                let activation = match holds {
                    Holds::Instructions => Activation::Always,
                    _ => (dialect.activation)(&document.header, faults),
                };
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
        let (distance, personal) = match root.role {
            Role::Above(height) => (height, false),
            Role::Below => (usize::MAX - 1, false),
            Role::Personal { .. } => (usize::MAX, true),
        };
        self.claims.push(Claim { skill: Skill { personal, ..skill }, suffix, distance });
    }

    fn name_skills(&mut self) {
        let mut named = BTreeMap::<String, Skill>::new();
        self.claims.sort_by_key(|claim| (claim.suffix, claim.distance));
        for Claim { mut skill, suffix, .. } in self.claims.drain(..) {
            let differs = |holder: &Skill| holder.body != skill.body;
            if let Some(suffix) = suffix.filter(|_| named.get(&skill.name).is_some_and(differs)) {
                skill.name = format!("{}-{suffix}", skill.name);
            }
            match named.get(&skill.name) {
                None => drop(named.insert(skill.name.clone(), skill)),
                Some(holder) if holder.body == skill.body => {}
                Some(holder) => {
                    let why = format!("`{}` is the name of {} too", skill.name, holder.origin.name);
                    self.walker.warn(skill.path(), format_args!("not offered as a skill: {why}"));
                }
            }
        }
        self.catalog.skills = named.into_values().collect();
        let digests = self.catalog.skills.iter().map(Skill::listing_digest);
        self.catalog.skills_digest = digests.fold(Digest::default(), Digest::with);
    }

    /// Reads what DSH loads by itself, where one of ours could repeat it.
    fn note_host_files(&mut self, roots: &Roots) {
        let ruled: HashSet<&Path> =
            self.catalog.rules.iter().map(|rule| &*rule.territory.directory).collect();
        let mut files = Vec::new();
        for root in roots.all.iter().filter(|_| !ruled.is_empty()) {
            let counts = match root.role {
                Role::Personal { .. } => false,
                Role::Above(_) => true,
                Role::Below => ruled.contains(&*root.spot.path),
            };
            for name in HOST_FILES.iter().filter(|_| counts) {
                let Some(file) = self.walker.descend(&root.spot, &[name]) else { continue };
                files.push((
                    relative(&roots.top, &file.path).unwrap_or_default(),
                    &root.spot.path,
                    file,
                ));
            }
        }
        if let Some(home) = self.settings.dsh_home.as_ref().filter(|_| !ruled.is_empty()) {
            let file = self.walker.open(&home.join(HOST_FILES[0]));
            files.extend(file.map(|file| (HOST_USER_FILE.into(), &roots.top, file)));
        }
        for (name, directory, file) in files {
            let Some(text) = self.walker.read(&file) else { continue };
            let body_digest = Digest::of(Document::plain_body(&text));
            self.catalog.host_files.push(HostFile {
                name,
                directory: directory.clone(),
                body_digest,
            });
        }

        let top = roots.all.iter().find(|root| matches!(root.role, Role::Above(_)));
        let Some(top) = top.filter(|_| !self.catalog.skills.is_empty()) else { return };
        for folder in HOST_SKILL_FOLDERS {
            let Some(skills) = self.walker.descend(&top.spot, &[folder, "skills"]) else {
                continue;
            };
            let skills = self.walker.children(&skills, |_, _| true);
            self.catalog.host_skills.extend(skills.iter().map(Spot::file_name));
        }
    }
}
