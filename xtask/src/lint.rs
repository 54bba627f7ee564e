//! Runs every static check, and reports all that fail.

use anyhow::{ensure, Result};

use crate::{
    app,
    binaries::{self, Profile},
    idl,
    process::{cargo, step, Run},
    program::{self, Compiler},
};

type Check = fn() -> Result<()>;

pub fn run(compiler: Compiler) -> Result<()> {
    binaries::check_prerequisites(Profile::Debug)?;
    // Clippy compiles the crates that carry the program and the pages.
    program::build(compiler)?;
    app::build()?;
    let checks: [(_, Check); 5] = [
        ("rustfmt", || cargo(&["fmt", "--all", "--check"]).run()),
        ("eslint", || app::script("lint")?.run()),
        ("tsc", || app::script("typecheck")?.run()),
        ("clippy", || cargo(&["clippy", "--workspace", "--all-targets", "--locked", "--", "-D", "warnings"]).run()),
        ("the IDL", idl::check),
    ];
    let mut failed = Vec::new();
    for (name, check) in checks {
        step(&format!("Checking: {name}"));
        if let Err(error) = check() {
            eprintln!("error: {error:#}");
            failed.push(name);
        }
    }
    ensure!(failed.is_empty(), "these checks failed: {}", failed.join(", "));
    Ok(())
}
