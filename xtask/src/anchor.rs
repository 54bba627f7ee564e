//! Anchor's command-line tool, at the version of the program's anchor-lang.

use std::path::PathBuf;

use anyhow::Result;

use crate::{
    paths,
    process::{cargo, command, step, Run},
};

const VERSION: &str = "1.2.2";

/// The tool from the cache, installed there first if need be.
pub fn cli() -> Result<PathBuf> {
    let tools = paths::tools()?;
    let binary = tools.join("bin/anchor");
    let _lock = paths::lock_tool("anchor")?;
    if !command(&binary).arg("--version").read().is_ok_and(|version| version.trim().ends_with(VERSION)) {
        step(&format!("Installing anchor-cli {VERSION} in {} (once)", tools.display()));
        cargo(&["install", "anchor-cli", "--version", VERSION, "--locked", "--debug", "--force", "--root"])
            .arg(&tools)
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .env("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "false")
            .env("CARGO_PROFILE_DEV_OVERFLOW_CHECKS", "false")
            .env_remove("CARGO_TARGET_DIR")
            .run()?;
    }
    Ok(binary)
}
