//! Finds and runs other programs.

use std::{
    env,
    ffi::OsStr,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{ensure, Context, Result};

use crate::paths;

/// Announces a step.
pub fn step(what: &str) {
    eprintln!("==> {what}");
}

/// Runs the stages of a long build in turn, and says of each how many come after it.
pub fn in_stages(stages: &[(&str, &dyn Fn() -> Result<()>)]) -> Result<()> {
    for (done, (what, stage)) in stages.iter().enumerate() {
        eprintln!("[{}/{}] {what} ({} more to come)", done + 1, stages.len(), stages.len() - done - 1);
        stage()?;
    }
    Ok(())
}

/// Looks on PATH, then where Debian puts servers, which is not on an ordinary user's PATH.
pub fn find(program: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).chain(["/usr/sbin".into()]).map(|dir| dir.join(program)).find(|file| file.is_file())
}

pub fn require(program: &str, remedy: &str) -> Result<PathBuf> {
    find(program).with_context(|| format!("`{program}` is not on PATH: {remedy}"))
}

/// A command that runs in the workspace's root, as if typed there.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(paths::root()).env("CARGO_TARGET_DIR", paths::target());
    // `cargo run` describes xtask in these. Build scripts watch them, so passing them on would rebuild
    // dependencies whenever one switches between `cargo xtask` and plain `cargo`.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

pub fn cargo(args: &[&str]) -> Command {
    let mut cargo = command("cargo");
    cargo.args(args);
    cargo
}

pub trait Run {
    /// Runs to the end with its output shown, and fails if it does.
    fn run(&mut self) -> Result<()>;
    /// As `run`, but returns the standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("starting `{}`", line(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", line(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output().with_context(|| format!("starting `{}`", line(self)))?;
        ensure!(output.status.success(), "`{}` failed ({})", line(self), output.status);
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

fn line(command: &Command) -> String {
    const SHOWN: usize = 10;
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let more = if command.get_args().len() >= SHOWN { " …" } else { "" };
    words.take(SHOWN).map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ") + more
}
