//! Builds the wallet app that the relayer embeds, unless `PARLOR_APP_DIST` names a copy.
//!
//! In a checkout `.cargo/config.toml` sets that variable and xtask builds the app; `cargo install --git` does neither.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

/// What `npm run build:app` reads, relative to the workspace's root.
const SOURCES: [&str; 5] = ["package.json", "package-lock.json", "tsconfig.json", "idl", "app"];

fn main() -> ExitCode {
    println!("cargo::rerun-if-env-changed=PARLOR_APP_DIST");
    if let Some(dist) = env::var_os("PARLOR_APP_DIST") {
        // A debug build reads the pages when it runs. A release must never be left without them.
        if env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
            return ExitCode::SUCCESS;
        }
        if Path::new(&dist).join("index.html").is_file() {
            println!("cargo::rerun-if-changed={}", dist.display());
            return ExitCode::SUCCESS;
        }
    }
    match build_app() {
        Ok(dist) => {
            println!("cargo::rustc-env=PARLOR_APP_DIST={}", dist.display());
            ExitCode::SUCCESS
        }
        Err(cause) => {
            println!("cargo::error=The wallet app could not be built: {cause}");
            ExitCode::FAILURE
        }
    }
}

/// Works on a copy, since a build script may write only in `OUT_DIR`.
fn build_app() -> io::Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let work = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("workspace");
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }
    fs::create_dir_all(&work)?;
    for source in SOURCES {
        println!("cargo::rerun-if-changed=../{source}");
        copy_tree(&root.join(source), &work.join(source))?;
    }
    npm(&work, &["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    npm(&work, &["run", "build:app"])?;
    Ok(work.join("app/dist"))
}

fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        if name != "node_modules" && name != "dist" {
            copy_tree(&from.join(&name), &to.join(&name))?;
        }
    }
    Ok(())
}

fn npm(dir: &Path, args: &[&str]) -> io::Result<()> {
    // Cargo reads this script's standard output as directives.
    match Command::new("npm").args(args).current_dir(dir).stdout(io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(io::Error::other(format!(
            "`npm {}` failed ({status}). It needs Node.js 20.19 or later and npm's registry.",
            args.join(" ")
        ))),
        Err(error) => Err(io::Error::other(format!(
            "npm did not start ({error}). Install Node.js 20.19 or later, or set PARLOR_APP_DIST to a built app."
        ))),
    }
}
