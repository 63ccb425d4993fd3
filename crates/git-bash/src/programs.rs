//! The files of ours that stand between DSH and bash.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crate::{Installation, Machine, Mode};

pub const DLL: &str = "msys_hook.dll";
const MAX_PATH: usize = 260;

pub struct Programs {
    folder: PathBuf,
    dll: PathBuf,
    /// If `dll` is a copy, Windows removes it when this closes, however the process ends.
    _copy: Option<File>,
}

impl Programs {
    /// An import table can name only a short ASCII path, and a home folder is often not ASCII. The
    /// DLL is then copied to ProgramData. If that fails too, the guard says so when it is run.
    pub fn in_folder(folder: &Path, machine: &Machine) -> Self {
        let installed = folder.join(DLL);
        let is_importable =
            installed.as_os_str().is_ascii() && installed.as_os_str().len() < MAX_PATH;
        let copy = match machine.variable("ProgramData") {
            Some(shared) if !is_importable => temporary_copy(&installed, shared.as_ref()).ok(),
            _ => None,
        };
        let (dll, copy) = copy.unzip();
        Self { folder: folder.to_owned(), dll: dll.unwrap_or(installed), _copy: copy }
    }

    pub fn dll(&self) -> &Path {
        &self.dll
    }

    /// The program and its arguments. In a confined mode DSH's runner goes in front of them.
    pub fn argv(&self, installation: &Installation, mode: Mode, temp: &Path) -> Vec<PathBuf> {
        let program = if mode.is_confined() { "msys-guard.exe" } else { "msys-launch.exe" };
        let mut argv = vec![self.folder.join(program), installation.bash(), self.dll.clone()];
        // In that mode the runner supplies the one temp folder that can be written.
        if mode != Mode::WorkspaceWrite {
            argv.push(temp.to_owned());
        }
        argv
    }
}

/// Other users can add files to ProgramData, so the copy is a new file with a random name.
fn temporary_copy(original: &Path, folder: &Path) -> io::Result<(PathBuf, File)> {
    let mut copy =
        tempfile::Builder::new().prefix("dsh-tack-").suffix(".dll").tempfile_in(folder)?;
    io::copy(&mut File::open(original)?, &mut copy)?;
    // This closes it: Windows loads no DLL that is open for writing.
    let path = copy.into_temp_path().keep()?;
    let mut options = File::options();
    #[cfg(windows)]
    {
        use std::os::windows::fs::OpenOptionsExt;
        const FILE_SHARE_READ: u32 = 1;
        const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
        options.share_mode(FILE_SHARE_READ).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    }
    let held = options.read(true).open(&path)?;
    Ok((path, held))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    fn installed_in(name: &str, program_data: &Path) -> (TempDir, Programs) {
        let folder = TempDir::with_prefix(name).unwrap();
        fs::write(folder.path().join(DLL), "code").unwrap();
        let machine = Machine::with_variables([("ProgramData", program_data.to_str().unwrap())]);
        let programs = Programs::in_folder(folder.path(), &machine);
        (folder, programs)
    }

    #[test]
    fn only_full_access_goes_without_the_guard() {
        let programs = Programs::in_folder(Path::new(""), &Machine::default());
        let git = Installation { root: "Git".into(), system: None };
        let program = |mode| programs.argv(&git, mode, Path::new("temp")).remove(0);
        assert_eq!(program(Mode::ReadOnly), Path::new("msys-guard.exe"));
        assert_eq!(program(Mode::WorkspaceWrite), Path::new("msys-guard.exe"));
        assert_eq!(program(Mode::FullAccess), Path::new("msys-launch.exe"));
    }

    #[test]
    fn the_dll_is_copied_if_its_path_cannot_be_imported() {
        let program_data = TempDir::new().unwrap();
        for name in ["张三", &"long".repeat(60)] {
            let (_folder, programs) = installed_in(name, program_data.path());
            let copy = programs.dll().to_owned();
            assert_eq!(copy.parent().unwrap(), program_data.path());
            assert_eq!(fs::read(&copy).unwrap(), b"code");
            if cfg!(windows) {
                assert!(fs::write(&copy, "changed").is_err());
                drop(programs);
                assert!(!copy.exists());
            }
        }
    }

    #[test]
    fn the_dll_stays_where_it_is_if_the_copy_fails() {
        let (folder, programs) = installed_in("张三", Path::new("absent"));
        assert_eq!(programs.dll(), folder.path().join(DLL));
    }
}
