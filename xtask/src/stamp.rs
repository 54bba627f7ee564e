//! Skips a step whose inputs and outputs are as it last left them.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result};

use crate::paths;

/// Runs `work` unless nothing has changed. Paths are files or directories, relative to the workspace's root.
pub fn unless_fresh(name: &str, inputs: &[&str], outputs: &[&str], work: impl FnOnce() -> Result<()>) -> Result<()> {
    let file = paths::target().join("stamps").join(name);
    // Read before the work, so that an edit made meanwhile is built next time.
    let inputs = digest(inputs)?;
    let stamp = || anyhow::Ok(format!("{inputs:016x} {:016x}\n", digest(outputs)?));
    if fs::read_to_string(&file).ok() == Some(stamp()?) {
        return Ok(());
    }
    work()?;
    fs::create_dir_all(paths::target().join("stamps"))?;
    fs::write(&file, stamp()?).with_context(|| format!("writing {}", file.display()))
}

fn digest(paths: &[&str]) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    for path in paths {
        absorb(&paths::root().join(path), &mut hasher).with_context(|| format!("reading {path}"))?;
    }
    Ok(hasher.finish())
}

fn absorb(path: &Path, hasher: &mut DefaultHasher) -> Result<()> {
    if path.is_dir() {
        let mut entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        entries.retain(|entry| !["dist", "node_modules", "target"].iter().any(|product| entry.ends_with(product)));
        entries.sort();
        entries.iter().try_for_each(|entry| absorb(entry, hasher))?;
    } else if path.is_file() {
        (path, fs::read(path)?).hash(hasher);
    }
    Ok(())
}
