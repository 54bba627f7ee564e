//! Packs a release: both binaries, the program, its IDL, the app, the manual, and the files that run it as a service.

use std::{env::consts, fs, path::Path};

use anyhow::{Context, Result};

use crate::{
    binaries::{self, Profile},
    paths,
    process::{command, require, step, Run},
    program::{self, Compiler},
};

/// What is packed from the checkout, and its name in the archive.
const CONTENTS: [(&str, &str); 12] = [
    // The sandbox looks for the program beside itself.
    (program::OUTPUT, "parlor.so"),
    ("idl", "idl"),
    ("app/dist", "app"),
    ("packaging/parlor.service", "parlor.service"),
    ("packaging/parlor-points.service", "parlor-points.service"),
    ("packaging/Dockerfile", "Dockerfile"),
    ("packaging/compose.yaml", "compose.yaml"),
    ("docs", "docs"),
    ("README.md", "README.md"),
    ("CHANGELOG.md", "CHANGELOG.md"),
    ("SECURITY.md", "SECURITY.md"),
    ("LICENSE", "LICENSE"),
];

pub fn pack(compiler: Compiler) -> Result<()> {
    require("tar", "install tar")?;
    binaries::build(compiler, Profile::Release)?;

    let name = format!("parlor-{}-{}-{}", env!("CARGO_PKG_VERSION"), consts::ARCH, consts::OS);
    step(&format!("Packing {name}"));
    let staging = tempfile::tempdir()?;
    let dir = staging.path().join(&name);
    for binary in ["parlor", "parlor-sandbox"] {
        paths::copy(&Profile::Release.binary(binary), &dir.join(binary))?;
    }
    for (source, packed) in CONTENTS {
        copy_tree(&paths::root().join(source), &dir.join(packed))?;
    }

    let dist = paths::target().join("dist");
    fs::create_dir_all(&dist)?;
    let file = format!("{name}.tar.gz");
    let archive = dist.join(&file);
    command("tar").arg("-czf").arg(&archive).arg("-C").arg(staging.path()).arg(&name).run()?;
    let checksum = command("sha256sum").arg(file).current_dir(&dist).read()?;
    fs::write(dist.join("SHA256SUMS"), format!("{}\n", checksum.trim_end()))?;
    println!("{}", archive.display());
    Ok(())
}

fn copy_tree(from: &Path, to: &Path) -> Result<()> {
    if !from.is_dir() {
        return paths::copy(from, to);
    }
    for entry in fs::read_dir(from).with_context(|| format!("reading {}", from.display()))? {
        let entry = entry?;
        copy_tree(&entry.path(), &to.join(entry.file_name()))?;
    }
    Ok(())
}
