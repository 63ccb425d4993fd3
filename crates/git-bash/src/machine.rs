//! The environment and the registry, behind one type so that tests can describe another machine.

use std::collections::HashMap;
use std::env;

#[derive(Clone, Debug, Default)]
pub struct Machine {
    /// By upper-case name, as Windows ignores case.
    variables: HashMap<String, String>,
    /// `InstallPath` of Git for Windows: the user's first, then the machine's.
    pub registered: Vec<String>,
}

impl Machine {
    pub fn current() -> Self {
        Self { registered: registered(), ..Self::environment() }
    }

    /// This process's variables, without a look at the registry.
    pub fn environment() -> Self {
        Self::with_variables(env::vars_os().map(|(name, value)| {
            (name.to_string_lossy().into_owned(), value.to_string_lossy().into_owned())
        }))
    }

    pub fn with_variables(
        variables: impl IntoIterator<Item = (impl AsRef<str>, impl Into<String>)>,
    ) -> Self {
        let variables =
            variables.into_iter().map(|(name, value)| (name.as_ref().to_uppercase(), value.into()));
        Self { variables: variables.collect(), registered: Vec::new() }
    }

    /// A variable, unless it is blank.
    pub fn variable(&self, name: &str) -> Option<&str> {
        self.variables
            .get(&name.to_uppercase())
            .map(String::as_str)
            .filter(|value| !value.trim().is_empty())
    }
}

#[cfg(windows)]
fn registered() -> Vec<String> {
    use windows_registry::{CURRENT_USER, LOCAL_MACHINE};

    let keys = [
        (CURRENT_USER, r"SOFTWARE\GitForWindows"),
        (LOCAL_MACHINE, r"SOFTWARE\GitForWindows"),
        (LOCAL_MACHINE, r"SOFTWARE\WOW6432Node\GitForWindows"),
    ];
    keys.iter()
        .filter_map(|(hive, key)| hive.open(key).ok()?.get_string("InstallPath").ok())
        .collect()
}

#[cfg(not(windows))]
fn registered() -> Vec<String> {
    Vec::new()
}
