//! Compiles the program to target/deploy/parlor.so.

mod upstream;

use anyhow::Result;
use clap::ValueEnum;

use crate::{
    paths,
    process::{cargo, command, find, step, Run},
    stamp,
};

pub const OUTPUT: &str = "target/deploy/parlor.so";

/// It takes the version of its platform tools from `[workspace.metadata.solana]`.
const BUILD_SBF: &str = "4.5.0";

/// Everything that the program and its IDL are made from.
pub const SOURCES: [&str; 5] =
    ["programs/parlor", "crates/rules/src", "crates/rules/Cargo.toml", "Cargo.toml", "Cargo.lock"];

/// The workspace's release profile is tuned for the relayer. On chain, every crate checks for overflow.
const PROFILE: [&str; 3] = [
    r#"--config=profile.release.lto="fat""#,
    "--config=profile.release.codegen-units=1",
    r#"--config=profile.release.package."*".overflow-checks=true"#,
];

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Compiler {
    /// Solana's own, through cargo-build-sbf, which is installed if it is missing
    Solana,
    /// Stock Rust with upstream LLVM, which micromamba, mamba or conda fetches (Linux only)
    Upstream,
}

impl Compiler {
    pub fn detect() -> Self {
        if find("cargo-build-sbf").is_none() && upstream::is_possible() {
            Self::Upstream
        } else {
            Self::Solana
        }
    }
}

pub fn build(compiler: Compiler) -> Result<()> {
    let inputs = [&SOURCES[..], &["xtask/link", "xtask/src/program.rs", "xtask/src/program"]].concat();
    stamp::unless_fresh(&format!("program-{compiler:?}").to_lowercase(), &inputs, &[OUTPUT], || match compiler {
        Compiler::Solana => build_with_solana(),
        Compiler::Upstream => upstream::build(&paths::root().join(OUTPUT)),
    })
}

fn build_with_solana() -> Result<()> {
    let tools = paths::tools()?;
    let build_sbf = find("cargo-build-sbf").unwrap_or_else(|| tools.join("bin/cargo-build-sbf"));
    if !build_sbf.is_file() {
        let _lock = paths::lock_tool("build-sbf")?;
        step("Installing cargo-build-sbf (once)");
        cargo(&["install", "cargo-build-sbf", "--version", BUILD_SBF, "--locked", "--root"])
            .arg(&tools)
            .env_remove("CARGO_TARGET_DIR")
            .run()?;
    }
    step("Building the program with Solana's compiler");
    command(build_sbf)
        .args(["--manifest-path", "programs/parlor/Cargo.toml", "--arch", "v3", "--features", "no-log-ix-name"])
        .args(["--sbf-out-dir", "target/deploy"])
        .args(["--", "--locked"])
        .args(PROFILE)
        // Solana's compiler is another rustup toolchain.
        .env_remove("RUSTUP_TOOLCHAIN")
        .run()
}
