//! Provides what the relayer carries: its sentences, its migrations, the wallet app, and the compiled program.
//!
//! In a checkout xtask builds the last two, and `.cargo/config.toml` names them in `PARLOR_APP_DIST` and `PARLOR_PROGRAM_FILE`.
//! `cargo install --git` does neither, so then they are built here. `PARLOR_APP_DIST=none` leaves the app out.

mod arguments;
mod listings;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

/// What `npm run build:app` reads, relative to the workspace's root.
const APP_SOURCES: [&str; 6] = ["package.json", "package-lock.json", "tsconfig.json", "idl", "sdk", "app"];
/// What `cargo xtask build program` reads. Cargo needs every member of the workspace to be there.
const PROGRAM_SOURCES: [&str; 9] =
    ["Cargo.toml", "Cargo.lock", "rust-toolchain.toml", "programs", "crates", "xtask", "relayer", "sandbox", "tests"];

fn main() -> anyhow::Result<ExitCode> {
    for (folder, rust) in [("locales", listings::locales()?), ("migrations", listings::migrations()?)] {
        println!("cargo::rerun-if-changed={folder}");
        fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{folder}.rs")), rust)?;
    }
    let mut code = ExitCode::SUCCESS;
    for (variable, what, path) in
        [("PARLOR_APP_DIST", "wallet app", app()), ("PARLOR_PROGRAM_FILE", "program", program())]
    {
        println!("cargo::rerun-if-env-changed={variable}");
        match path {
            Ok(path) => println!("cargo::rustc-env={variable}={}", path.display()),
            Err(cause) => {
                println!("cargo::error=The {what} could not be built: {cause}");
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

fn app() -> io::Result<PathBuf> {
    match env::var_os("PARLOR_APP_DIST").map(PathBuf::from) {
        Some(dist) if dist == Path::new("none") => return copy_of("no-app", &[]),
        // A debug build reads the pages when it runs. A release must never be left without them by accident.
        Some(dist) if env::var("PROFILE").is_ok_and(|profile| profile == "debug") => return Ok(dist),
        Some(dist) if dist.join("index.html").is_file() => {
            println!("cargo::rerun-if-changed={}", dist.display());
            return Ok(dist);
        }
        _ => {}
    }
    let work = copy_of("app", &APP_SOURCES)?;
    let needs = "Node.js 20.19 or later and npm's registry. For a points server alone, set PARLOR_APP_DIST=none";
    run(Command::new("npm").args(["ci", "--include=dev", "--no-audit", "--no-fund"]), &work, needs)?;
    run(Command::new("npm").args(["run", "build:app"]), &work, needs)?;
    Ok(work.join("app/dist"))
}

fn program() -> io::Result<PathBuf> {
    if let Some(file) = env::var_os("PARLOR_PROGRAM_FILE").map(PathBuf::from).filter(|file| file.is_file()) {
        return Ok(file);
    }
    let work = copy_of("program", &PROGRAM_SOURCES)?;
    let mut xtask = Command::new("cargo");
    xtask.args(["run", "--locked", "--package", "xtask", "--target-dir", "target", "--", "build", "program"]);
    // These describe the build that runs this script, and would spoil one for Solana.
    for name in ["RUSTC", "RUSTC_WORKSPACE_WRAPPER", "CARGO_ENCODED_RUSTFLAGS", "CARGO_BUILD_TARGET", "OUT_DIR"] {
        xtask.env_remove(name);
    }
    run(&mut xtask, &work, "a compiler for Solana; or set PARLOR_PROGRAM_FILE to a built parlor.so")?;
    Ok(work.join("target/deploy/parlor.so"))
}

/// A folder with these parts of the workspace, since a build script may write only in `OUT_DIR`.
fn copy_of(name: &str, sources: &[&str]) -> io::Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let work = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join(name);
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }
    fs::create_dir_all(&work)?;
    for source in sources {
        println!("cargo::rerun-if-changed=../{source}");
        copy_tree(&root.join(source), &work.join(source))?;
    }
    Ok(work)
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

fn run(command: &mut Command, dir: &Path, needs: &str) -> io::Result<()> {
    // Cargo reads this script's standard output as directives.
    let failure = match command.current_dir(dir).stdout(io::stderr()).status() {
        Ok(status) if status.success() => return Ok(()),
        Ok(status) => status.to_string(),
        Err(error) => error.to_string(),
    };
    Err(io::Error::other(format!("`{}` failed ({failure}). It needs {needs}.", command.get_program().display())))
}
