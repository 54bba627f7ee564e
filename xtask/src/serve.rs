//! Builds and starts a points server.

use std::os::unix::process::CommandExt;

use anyhow::{Context, Result};

use crate::{
    paths,
    process::{cargo, command, in_stages, require, step, Run},
    program::{self, Compiler},
};

const DEFAULT_FOLDER: &str = "parlor-data";

/// It needs no validator, wallet app or Node.js, and builds none. Then it becomes the server, so that signals reach it.
pub fn run(compiler: Compiler, args: &[String]) -> Result<()> {
    require("cc", "some dependencies are built from C; on Debian, install build-essential")?;
    let bot = || {
        cargo(&["build", "--profile", "serve", "--locked", "--package", "parlor-relayer"])
            .env("PARLOR_APP_DIST", "none")
            .run()
    };
    in_stages(&[
        ("Building the program, after installing its compiler if need be", &|| program::build(compiler)),
        ("Building the bot, which takes longest", &bot),
    ])?;
    step("Starting the bot");
    let mut parlor = command(paths::target().join("serve/parlor"));
    // Relative paths among the arguments are the caller's.
    parlor.current_dir(std::env::current_dir()?).arg("serve").args(args);
    if !args.iter().any(|arg| arg.starts_with("--data") || arg.starts_with("--config")) {
        parlor.arg("--data").arg(paths::root().join(DEFAULT_FOLDER));
    }
    Err(parlor.exec()).context("starting parlor")
}
