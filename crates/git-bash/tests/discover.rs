use std::path::{Path, PathBuf};
use std::{env, fs};

use tack_git_bash::Machine;
use tack_git_bash::discover::{Flaw, NotFound, Source, find};
use tempfile::TempDir;

struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).components().collect::<PathBuf>().display().to_string()
    }

    fn file(&self, name: &str, content: &str) -> String {
        let path = self.path(name);
        fs::create_dir_all(Path::new(&path).parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    fn git(&self, root: &str) -> String {
        for file in [
            "usr/bin/bash.exe",
            "usr/bin/msys-2.0.dll",
            "bin/bash.exe",
            "cmd/git.exe",
            "mingw64/bin/git.exe",
            "git-bash.exe",
        ] {
            self.file(&format!("{root}/{file}"), "");
        }
        self.path(root)
    }

    fn search_path(&self, entries: &[&str]) -> String {
        env::join_paths(entries.iter().map(|entry| self.path(entry)))
            .unwrap()
            .into_string()
            .unwrap()
    }
}

fn found(setting: &str, machine: &Machine) -> (String, Source) {
    let found = find(setting, machine).unwrap();
    (found.installation.root.display().to_string(), found.source)
}

#[test]
fn each_place_gives_way_to_those_before_it() {
    let disk = Disk::new();
    let mut variables = vec![];
    let mut registered = vec![];
    assert_eq!(find("", &Machine::default()), Err(NotFound::Absent));
    for (variable, value, root, source) in [
        ("SCOOP_GLOBAL", "global", "global/apps/git/current", Source::Scoop),
        ("USERPROFILE", "张三", "张三/scoop/apps/git/current", Source::Scoop),
        ("LocalAppData", "Local", "Local/Programs/Git", Source::UserFolder),
        ("PROGRAMFILES", "Program Files", "Program Files/Git", Source::ProgramFiles),
        ("", "", "Registered", Source::Registry),
        ("Path", "Portable/cmd", "Portable", Source::Path),
        ("DSH_GIT_BASH_PATH", "Named/bin/bash.exe", "Named", Source::Variable),
    ] {
        let root = disk.git(root);
        match source {
            Source::Registry => registered = vec![disk.path("Uninstalled"), root.clone()],
            _ => variables.push((variable, disk.path(value))),
        }
        let mut machine = Machine::with_variables(variables.clone());
        machine.registered.clone_from(&registered);
        assert_eq!(found(" ", &machine), (root, source));
    }
    let root = disk.git("Set");
    assert_eq!(found(&root, &Machine::with_variables(variables)), (root, Source::Setting));
}

#[test]
fn a_setting_is_read_as_people_write_it() {
    let disk = Disk::new();
    let root = disk.git("My Git");
    let machine =
        Machine::with_variables([("APPS", disk.path("")), ("USERPROFILE", disk.path(""))]);
    let mut settings = vec![
        format!("{root}/"),
        format!("{root}/bin"),
        format!("{root}/usr/bin/bash"),
        format!("{root}/git-bash.exe"),
        format!(" \"{root}/bin/bash.exe\"\r\n"),
        format!("\u{202a}{root}/cmd/git.exe"),
        "%Apps%/My Git".to_owned(),
        "~/My Git".to_owned(),
    ];
    if cfg!(windows) {
        settings.push(format!("/{}/bin/BASH.EXE", root.replacen(':', "", 1).replace('\\', "/")));
    }
    for setting in settings {
        assert_eq!(found(&setting, &machine).0, root, "{setting}");
    }
    assert_eq!(find(&root, &machine).unwrap().installation.system.unwrap(), "mingw64");
}

#[test]
fn a_wrong_setting_is_reported_though_git_is_installed() {
    let disk = Disk::new();
    let root = disk.git("Git");
    for (path, flaw) in [
        ("bash.exe".to_owned(), Flaw::Relative),
        (format!("{root}/bin/bsah.exe"), Flaw::Missing),
        (disk.file("Windows/system32/bash.exe", ""), Flaw::Wsl),
        (disk.file("cygwin/usr/bin/bash.exe", ""), Flaw::NotGit),
    ] {
        let wrong = |by| Err(NotFound::Wrong { by, path: path.clone(), flaw });
        let machine = Machine::with_variables([
            ("ProgramFiles", disk.path("")),
            ("DSH_GIT_BASH_PATH", path.clone()),
        ]);
        assert_eq!(find(&path, &machine), wrong(Source::Setting));
        assert_eq!(find("", &machine), wrong(Source::Variable));
    }
}

#[test]
fn the_path_search_passes_over_wsl_and_a_git_without_bash() {
    let disk = Disk::new();
    for file in ["System32/bash.exe", "WindowsApps/bash.exe", "MinGit/cmd/git.exe"] {
        disk.file(file, "");
    }
    let root = disk.git("Tools");
    let path = disk.search_path(&["System32", "WindowsApps", "MinGit/cmd", "Tools/mingw64/bin"]);
    assert_eq!(found("", &Machine::with_variables([("PATH", path)])), (root, Source::Path));
}

#[test]
fn the_empty_system_folders_of_msys2_are_not_taken_for_gits() {
    let disk = Disk::new();
    for file in ["usr/bin/bash.exe", "usr/bin/msys-2.0.dll", "clangarm64/bin/.keep"] {
        disk.file(file, "");
    }
    assert_eq!(find(&disk.path(""), &Machine::default()).unwrap().installation.system, None);
}

#[test]
fn a_scoop_shim_leads_to_its_installation() {
    let disk = Disk::new();
    let root = disk.git("apps/git-with-openssh/current");
    disk.file("shims/git.exe", "");
    disk.file("shims/git.shim", &format!("\u{feff}path = \"{root}/bin/git.exe\"\r\nargs = \r\n"));
    let machine = Machine::with_variables([("PATH", disk.search_path(&["shims"]))]);
    assert_eq!(found("", &machine), (root, Source::Path));
}

#[test]
#[cfg(windows)]
fn the_real_registry_is_read() {
    use windows_registry::CURRENT_USER;
    const KEY: &str = r"SOFTWARE\GitForWindows";

    let disk = Disk::new();
    // A developer's own entry serves as it is.
    let own = CURRENT_USER.open(KEY).and_then(|key| key.get_string("InstallPath")).ok();
    let root = own.clone().unwrap_or_else(|| disk.git("注册 Git"));
    if own.is_none() {
        CURRENT_USER.create(KEY).unwrap().set_string("InstallPath", &root).unwrap();
    }
    let mut machine = Machine::default();
    machine.registered = Machine::current().registered;
    if own.is_none() {
        CURRENT_USER.create(KEY).unwrap().remove_value("InstallPath").unwrap();
    }
    assert_eq!(found("", &machine), (root, Source::Registry));
}
