use std::collections::HashMap;
use std::path::Path;

use napi::bindgen_prelude::PromiseRaw;
use napi::{Env, Result};
use napi_derive::napi;
use tack_git_bash::check::{self, Check, Run};
use tack_git_bash::paths::{self, Mounts};
use tack_git_bash::{Installation, Machine, Mode, discover, launch, prompt, report};

use crate::background;
use crate::error::{fault, refusal};
use crate::status::StatusSection;

#[napi(string_enum = "kebab-case")]
#[derive(Clone, Copy)]
pub enum GitBashMode {
    ReadOnly,
    WorkspaceWrite,
    DangerFullAccess,
}

impl From<GitBashMode> for Mode {
    fn from(mode: GitBashMode) -> Self {
        match mode {
            GitBashMode::ReadOnly => Self::ReadOnly,
            GitBashMode::WorkspaceWrite => Self::WorkspaceWrite,
            GitBashMode::DangerFullAccess => Self::FullAccess,
        }
    }
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// What never changes.
#[napi(object)]
pub struct GitBashConstants {
    /// Whether this platform has any use for Git Bash.
    pub applies: bool,
    pub notes: String,
    pub path_arguments: Vec<String>,
    pub guard_exit_code: u32,
    pub guard_signature: String,
    pub check_script: String,
    pub check_timeout_ms: u32,
}

#[napi(catch_unwind)]
pub fn git_bash_constants() -> GitBashConstants {
    GitBashConstants {
        applies: tack_git_bash::APPLIES,
        notes: prompt::NOTES.into(),
        path_arguments: paths::PATH_ARGUMENTS.map(String::from).into(),
        guard_exit_code: launch::NOT_STARTED,
        guard_signature: launch::GUARD_SIGNATURE.into(),
        check_script: check::SCRIPT.into(),
        check_timeout_ms: check::TIMEOUT_MS,
    }
}

/// A Git Bash that was found.
#[napi]
pub struct GitBash {
    installation: Installation,
    source: discover::Source,
    machine: Machine,
}

/// Rejects, with advice for the user, if there is none or `setting` is wrong.
#[napi(catch_unwind)]
pub fn find_git_bash(env: &Env, setting: String) -> Result<PromiseRaw<'_, GitBash>> {
    background::spawn(env, move || {
        let machine = Machine::current();
        let found = discover::find(&setting, &machine).map_err(refusal)?;
        Ok(GitBash { installation: found.installation, source: found.source, machine })
    })
}

#[napi(object)]
pub struct GitBashVerdict {
    pub mode: GitBashMode,
    pub failure: Option<String>,
}

#[napi]
impl GitBash {
    #[napi(catch_unwind)]
    pub fn argv(&self, mode: GitBashMode, native_directory: String, temp: String) -> Vec<String> {
        let argv =
            launch::argv(&self.installation, mode.into(), native_directory.as_ref(), temp.as_ref());
        argv.iter().map(|path| text(path)).collect()
    }

    #[napi(catch_unwind)]
    pub fn input(&self, command: String) -> Result<String> {
        launch::input(&command).map_err(refusal)
    }

    #[napi(catch_unwind)]
    pub fn environment(&self) -> HashMap<String, String> {
        let variables = launch::environment(&self.installation, &Machine::environment());
        variables.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    /// `path` as Windows must be given it.
    #[napi(catch_unwind)]
    pub fn windows_path(&self, path: String, temp: String) -> String {
        self.with_mounts(&temp, |mounts| mounts.correction(&path)).unwrap_or(path)
    }

    /// What a file tool answers, if it would misread one of `paths`.
    #[napi(catch_unwind)]
    pub fn path_refusal(&self, tool: String, paths: Vec<String>, temp: String) -> Option<String> {
        let mut paths = paths.iter().filter(|_| paths::is_file_tool(&tool));
        self.with_mounts(&temp, |mounts| paths.find_map(|path| mounts.refusal(path)))
    }

    #[napi(catch_unwind)]
    pub fn section(
        &self,
        verdicts: Vec<GitBashVerdict>,
        asking: GitBashMode,
        is_in_use: bool,
    ) -> StatusSection {
        let verdicts = verdicts
            .into_iter()
            .map(|GitBashVerdict { mode, failure }| report::Verdict { mode: mode.into(), failure });
        let (bash, source) = (text(&self.installation.bash()), self.source.to_string());
        report::checked(&bash, &source, &verdicts.collect::<Vec<_>>(), asking.into(), is_in_use)
            .into()
    }
}

impl GitBash {
    fn with_mounts<T>(&self, temp: &str, work: impl FnOnce(Mounts) -> T) -> T {
        let home = self.machine.variable("HOME").or_else(|| self.machine.variable("USERPROFILE"));
        work(Mounts { root: &text(&self.installation.root), temp, home })
    }
}

/// The section when Git Bash is not in use: for `reason`, or because this is not Windows.
#[napi(catch_unwind)]
pub fn git_bash_unused_section(reason: Option<String>) -> StatusSection {
    reason.map_or_else(report::elsewhere, |reason| report::absent(&reason)).into()
}

#[napi(catch_unwind)]
pub fn git_bash_signal(exit_code: u32) -> Option<String> {
    launch::signal(exit_code)
}

#[napi(catch_unwind)]
pub fn git_bash_did_not_start(exit_code: u32, stderr: String) -> bool {
    launch::start_failure(exit_code, &stderr).is_some()
}

/// The scratch folders of one check.
#[napi]
pub struct GitBashCheck {
    #[napi(readonly)]
    pub workspace: String,
    #[napi(readonly)]
    pub temp: String,
    check: Option<Check>,
}

#[napi(catch_unwind)]
pub fn prepare_git_bash_check(
    env: &Env,
    mode: GitBashMode,
) -> Result<PromiseRaw<'_, GitBashCheck>> {
    background::spawn(env, move || {
        let check = Check::prepare(mode.into())
            .map_err(|error| refusal(format_args!("its check has no scratch folder: {error}")))?;
        Ok(GitBashCheck {
            workspace: text(&check.workspace()),
            temp: text(&check.temp()),
            check: Some(check),
        })
    })
}

#[napi]
impl GitBashCheck {
    /// Gives the failure, if any, and removes the folders.
    #[napi(catch_unwind)]
    pub fn judge<'env>(
        &mut self,
        env: &'env Env,
        exit_code: Option<u32>,
        stdout: String,
        stderr: String,
    ) -> Result<PromiseRaw<'env, Option<String>>> {
        let check = self.check.take().ok_or_else(|| fault("the check has been judged"))?;
        background::spawn(env, move || {
            let verdict = check.judge(&Run { exit_code, stdout: &stdout, stderr: &stderr });
            Ok(verdict.err().map(|failure| failure.to_string()))
        })
    }
}
