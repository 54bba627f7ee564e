//! Plays each file in `tests/conversations` with `parlor-sandbox play`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_sandbox::Binaries;

/// Enough of the transcript to see what led to a failure.
const SHOWN_LINES: usize = 15;

pub fn trials() -> Vec<Trial> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("conversations");
    let entries = std::fs::read_dir(directory).expect("tests/conversations is readable");
    let mut files: Vec<_> = entries.map(|entry| entry.expect("tests/conversations is readable").path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
    files.sort();
    let trial = |file: PathBuf| {
        let name = format!("conversations::{}", file.file_stem().unwrap_or_default().display());
        Trial::test(name, move || play(&file).map_err(|error| format!("{error:#}").into()))
    };
    files.into_iter().map(trial).collect()
}

/// The built `parlor-sandbox`, which must never be given a real bot's token.
pub fn parlor_sandbox() -> Result<Command> {
    let mut command = Command::new(Binaries::find(None, None)?.parlor.with_file_name("parlor-sandbox"));
    command.env_remove("DISCORD_TOKEN").env_remove("DISCORD_TOKEN_FILE");
    Ok(command)
}

fn play(file: &Path) -> Result<()> {
    let played = parlor_sandbox()?.arg("play").arg(file).output().context("cannot run parlor-sandbox")?;
    let transcript = String::from_utf8_lossy(&played.stdout);
    let lines: Vec<_> = transcript.lines().collect();
    let tail = lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n");
    ensure!(played.status.success(), "{tail}\n\n{}", String::from_utf8_lossy(&played.stderr));
    Ok(())
}
