//! Generates the program's IDL and its TypeScript type. Both are committed, so the app builds without Anchor.

use std::fs;

use anyhow::{ensure, Result};

use crate::{
    anchor, paths,
    process::{command, step, Run},
    program, stamp,
};

/// Each file where Anchor's tools look for it, and its committed copy.
const FILES: [(&str, &str); 2] =
    [("target/idl/parlor.json", "idl/parlor.json"), ("target/types/parlor.ts", "idl/parlor.ts")];

pub fn update() -> Result<()> {
    for (generated, committed) in stale()? {
        paths::copy(&paths::root().join(generated), &paths::root().join(committed))?;
    }
    Ok(())
}

pub fn check() -> Result<()> {
    let stale: Vec<_> = stale()?.into_iter().map(|(_, committed)| committed).collect();
    ensure!(stale.is_empty(), "{} no longer match the program: run `cargo xtask build idl`", stale.join(" and "));
    Ok(())
}

fn stale() -> Result<Vec<(&'static str, &'static str)>> {
    generate()?;
    let read = |file| fs::read(paths::root().join(file)).ok();
    Ok(FILES.into_iter().filter(|&(generated, committed)| read(generated) != read(committed)).collect())
}

fn generate() -> Result<()> {
    let [json, types] = FILES.map(|(generated, _)| generated);
    stamp::unless_fresh("idl", &program::SOURCES, &[json, types], || {
        let anchor = anchor::cli()?;
        step("Building the IDL");
        fs::create_dir_all(paths::target().join("idl"))?;
        fs::create_dir_all(paths::target().join("types"))?;
        command(anchor)
            .args(["idl", "build", "--program-name", "parlor", "--out"])
            .arg(paths::root().join(json))
            .arg("--out-ts")
            .arg(paths::root().join(types))
            .args(["--", "--lib"])
            // Anchor sets its own RUSTFLAGS, which would make cargo rebuild everything in a shared directory.
            .env("CARGO_TARGET_DIR", paths::target().join("idl-build"))
            // With this set, as it is under `cargo run`, Anchor passes cargo a malformed argument.
            .env_remove("RUSTUP_TOOLCHAIN")
            .run()
    })
}
