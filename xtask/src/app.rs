//! The TypeScript side: npm's packages, the wallet app and the sandbox's chat page.

use std::process::Command;

use anyhow::{ensure, Result};

use crate::{
    process::{command, require, step, Run},
    stamp,
};

const MANIFESTS: [&str; 3] = ["package.json", "package-lock.json", "sdk/package.json"];

pub fn check_prerequisites() -> Result<()> {
    let remedy = "install Node.js 20.19 or later, with npm";
    require("npm", remedy)?;
    let version = command(require("node", remedy)?).arg("--version").read()?;
    let numbers: Vec<u32> = version.trim().trim_start_matches('v').split('.').map_while(|n| n.parse().ok()).collect();
    ensure!(numbers >= vec![20, 19], "Node.js is {}: {remedy}", version.trim());
    Ok(())
}

pub fn install_packages() -> Result<()> {
    check_prerequisites()?;
    stamp::unless_fresh("npm", &MANIFESTS, &["node_modules/.package-lock.json"], || {
        step("Installing npm packages");
        command("npm").args(["ci", "--include=dev", "--no-audit", "--no-fund"]).run()
    })
}

/// A script of package.json, ready to run. Further arguments go to the script.
pub fn script(name: &str) -> Result<Command> {
    install_packages()?;
    let mut npm = command("npm");
    npm.args(["run", "--silent", name, "--"]);
    Ok(npm)
}

pub fn build() -> Result<()> {
    for (name, dir, title) in [("app", "app", "the wallet app"), ("chat", "sandbox/chat", "the chat page")] {
        let inputs = [&MANIFESTS[..], &["tsconfig.json", "idl", "sdk", "app", dir]].concat();
        stamp::unless_fresh(name, &inputs, &[&format!("{dir}/dist")], || {
            let mut build = script(&format!("build:{name}"))?;
            step(&format!("Building {title}"));
            build.run()
        })?;
    }
    Ok(())
}
