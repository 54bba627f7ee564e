//! Programs from conda-forge.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use crate::process::{command, find, Run};

pub fn client() -> Option<PathBuf> {
    ["micromamba", "mamba", "conda"].into_iter().find_map(find)
}

/// Installs packages in a folder of their own, in place of whatever is there.
pub fn install(prefix: &Path, packages: &[&str]) -> Result<()> {
    let conda = client().with_context(|| format!("{} needs micromamba, mamba or conda on PATH", packages.join(" ")))?;
    if prefix.exists() {
        fs::remove_dir_all(prefix).context("removing an interrupted installation")?;
    }
    command(conda)
        .args(["create", "--yes", "--override-channels", "--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .args(packages)
        .run()
}
