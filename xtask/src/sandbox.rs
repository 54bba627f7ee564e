//! Starts the built sandbox.

use std::os::unix::process::CommandExt;

use anyhow::{Context, Result};

use crate::{
    binaries::Profile,
    process::{command, step},
};

/// Becomes the sandbox, so that signals reach it directly.
pub fn demo(args: &[String]) -> Result<()> {
    step("Starting the sandbox");
    let mut sandbox = command(Profile::Debug.binary("parlor-sandbox"));
    // Relative paths among the arguments are the caller's.
    let error = sandbox.current_dir(std::env::current_dir()?).args(["up", "--lively"]).args(args).exec();
    Err(error).context("starting parlor-sandbox")
}
