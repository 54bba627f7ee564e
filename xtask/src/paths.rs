//! Where sources, build products and downloaded tools live.

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

pub fn root() -> PathBuf {
    // Cargo's value at run time stays right when a checkout is moved along with its target directory.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask is inside the workspace").to_owned()
}

/// Always inside the checkout, whatever `CARGO_TARGET_DIR` says: Anchor and the tests look there.
pub fn target() -> PathBuf {
    root().join("target")
}

/// The cache of tools, shared by all checkouts.
pub fn tools() -> Result<PathBuf> {
    let set = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let tools = set("PARLOR_TOOLS")
        .or_else(|| Some(set("XDG_CACHE_HOME")?.join("parlor/tools")))
        .or_else(|| Some(env::home_dir()?.join(".cache/parlor/tools")))
        .context("there is no home directory to keep tools in: set PARLOR_TOOLS to a directory")?;
    Ok(std::path::absolute(tools)?)
}

/// Keeps other checkouts from installing this tool until the returned file is dropped.
pub fn lock_tool(name: &str) -> Result<File> {
    let tools = tools()?;
    fs::create_dir_all(&tools).with_context(|| format!("creating {}", tools.display()))?;
    let lock =
        File::create(tools.join(format!("{name}.lock"))).with_context(|| format!("writing to {}", tools.display()))?;
    lock.lock()?;
    Ok(lock)
}

/// Copies a file, making the directories it needs.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.parent().context("the destination has no directory")?)?;
    fs::copy(from, to).with_context(|| format!("copying {} to {}", from.display(), to.display()))?;
    Ok(())
}
