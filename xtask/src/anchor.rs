//! Anchor's command-line tool, at the version of the program's anchor-lang.

use std::process::Command;

use anyhow::Result;

use crate::{
    paths,
    process::{cargo, command, step, Run},
};

const VERSION: &str = "1.2.2";

/// The tool from the cache, installed there first if need be.
pub fn cli() -> Result<Command> {
    let tools = paths::tools()?;
    let binary = tools.join("bin/anchor");
    let _lock = paths::lock_tool("anchor")?;
    if !command(&binary).arg("--version").read().is_ok_and(|version| version.trim().ends_with(VERSION)) {
        step(&format!("Installing anchor-cli {VERSION} in {} (once)", tools.display()));
        cargo(&["install", "anchor-cli", "--version", VERSION, "--locked", "--debug", "--force", "--root"])
            .arg(&tools)
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .env_remove("CARGO_TARGET_DIR")
            .run()?;
    }
    let mut anchor = command(binary);
    // Anchor's IDL build passes a malformed argument to cargo when this is set, as it is under `cargo run`.
    anchor.env_remove("RUSTUP_TOOLCHAIN");
    Ok(anchor)
}
