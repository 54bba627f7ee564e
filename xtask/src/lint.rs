//! Runs every static check, and reports all that fail.

use anyhow::{ensure, Result};

use crate::{
    app,
    binaries::{self, Profile},
    idl, paths,
    process::{cargo, command, step, Run},
    program::{self, Compiler},
};

type Check = fn() -> Result<()>;

/// Names every file, since `cargo fmt` passes over the commands, whose modules a macro declares.
pub fn rustfmt(flags: &[&str]) -> Result<()> {
    let files = command("git").args(["ls-files", "--cached", "--others", "--exclude-standard", "*.rs"]).read()?;
    let files = files.lines().filter(|file| paths::root().join(file).exists());
    command("rustfmt").args(["--edition", "2021"]).args(flags).args(files).run()
}

pub fn run(compiler: Compiler) -> Result<()> {
    binaries::check_prerequisites(Profile::Debug)?;
    // Clippy compiles the crates that carry the program and the pages.
    program::build(compiler)?;
    app::build()?;
    let checks: [(_, Check); 5] = [
        ("rustfmt", || rustfmt(&["--check"])),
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
