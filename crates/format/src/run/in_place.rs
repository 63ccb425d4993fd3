//! Runs a custom command, which rewrites a file, on a copy.
//!
//! The edited file is never at risk, and the result takes the same road as any other. The copy has
//! the file's name and lies just below its directory, so the tool finds the project's config.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use tack_text::file;

use super::Runner;
use super::failure::{self, Failure};
use crate::MAX_OUTPUT_BYTES;
use crate::choice::custom;

pub async fn format(
    runner: &Runner<'_>,
    command: &str,
    workspace: &Path,
    text: &str,
) -> Result<Vec<u8>, Failure> {
    let original = &runner.choice.file;
    let argv = custom::argv(command).map_err(Failure::Config)?;
    let no_copy =
        |error: io::Error| Failure::NotStarted(format!("no copy was made: {}", error.kind()));
    let folder = tempfile::Builder::new()
        .prefix(".dsh-tack-")
        .tempdir_in(original.parent().unwrap_or(workspace))
        .map_err(no_copy)?;
    let copy = folder.path().join(original.file_name().unwrap_or_default());
    File::create_new(&copy)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .map_err(no_copy)?;

    let mut invocation = runner.invocation(argv, workspace.to_owned());
    invocation.env.push((custom::VARIABLE.to_owned(), copy.to_string_lossy().into_owned()));
    let exit = runner.run(invocation).await?;
    let folder_name = folder.path().file_name().unwrap_or_default().to_string_lossy();
    let said = format!("{}\n{}", exit.stderr, String::from_utf8_lossy(&exit.stdout));
    let said = said.replace(&format!("{folder_name}{}", std::path::MAIN_SEPARATOR), "");
    let detail = failure::detail(&said, runner.choice);
    match exit.code {
        Some(0) => Ok(file::read(&copy, MAX_OUTPUT_BYTES as u64).unwrap_or_default()),
        Some(126 | 127) => Err(Failure::Missing(detail)),
        Some(code) => Err(Failure::Command { code, detail }),
        None => Err(Failure::Crashed(detail)),
    }
}
