//! Builds `parlor`, `parlor-sandbox` and the benchmarks.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{
    app, paths,
    process::{cargo, command, in_stages, require, Run},
    program::{self, Compiler},
};

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

impl Profile {
    pub fn binary(self, name: &str) -> PathBuf {
        let dir = match self {
            Self::Debug => "debug",
            Self::Release => "release",
        };
        paths::target().join(dir).join(name)
    }
}

/// Names what is missing now, not minutes into a build.
pub fn check_prerequisites(profile: Profile) -> Result<()> {
    for tool in ["cc", "c++", "make", "perl"] {
        require(tool, "some dependencies are built from C and C++; on Debian, install build-essential and perl")?;
    }
    if let Profile::Debug = profile {
        let remedy = "the sandbox's validator needs OpenSSL's headers; on Debian, install pkg-config and libssl-dev";
        command("pkg-config").args(["--exists", "openssl"]).run().context(remedy)?;
    }
    app::check_prerequisites()
}

/// All that a sandbox runs. The binaries carry the program and the pages, so those come first.
pub fn build(compiler: Compiler, profile: Profile) -> Result<()> {
    check_prerequisites(profile)?;
    in_stages(&[
        ("Building the program, after installing its compiler if need be", &|| program::build(compiler)),
        ("Building the pages", &app::build),
        ("Building the bot and the sandbox, which takes longest", &|| compile(profile, &["parlor", "parlor-sandbox"])),
    ])
}

pub fn compile(profile: Profile, binaries: &[&str]) -> Result<()> {
    // Always the whole workspace: a smaller selection changes the dependencies' features and rebuilds them.
    let mut build = cargo(&["build", "--workspace"]);
    build.args(binaries.iter().flat_map(|binary| ["--bin", binary]));
    if let Profile::Release = profile {
        // A release runs on other machines, so it carries its own OpenSSL.
        build.arg("--release").env("OPENSSL_NO_VENDOR", "0");
    }
    build.run()
}
