//! The test suites: what each needs, and how it is run.

use std::{env, process::Command, time::Instant};

use anyhow::{ensure, Result};
use clap::ValueEnum;

use crate::{
    app,
    binaries::{self, Profile},
    mariadb::{self, MariaDb},
    process::{cargo, step, Run},
    program::{self, Compiler},
};

const MYSQL: &str = "PARLOR_TEST_MYSQL";

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Suite {
    /// The games' rules, against vectors and properties
    Rules,
    /// The tests inside the libraries
    Unit,
    /// The compiled program, on LiteSVM
    Program,
    /// The wallet app's logic
    App,
    /// The bot, through the local Discord, on SQLite
    Conversations,
    /// The command line
    Cli,
    /// Imports and exports, with MariaDB as the source
    Import,
    /// The conversations again on MariaDB, and several shards
    Mysql,
    /// Crashes and bad networks
    Faults,
    /// The wallet app in Chromium
    Browser,
    /// All three games through Anchor's TypeScript client
    Anchor,
}

/// Runs one suite or all. A failed suite does not stop the others.
pub fn run(compiler: Compiler, only: Option<Suite>, args: &[String]) -> Result<()> {
    let suites = only.as_ref().map_or(Suite::value_variants(), std::slice::from_ref);
    if suites.iter().any(|suite| suite.needs_mysql()) && env::var_os(MYSQL).is_none() {
        mariadb::programs()?;
    }
    match suites {
        [Suite::Rules | Suite::App] => {}
        [Suite::Unit] => app::build()?,
        [Suite::Program] => app::build().and_then(|()| program::build(compiler))?,
        _ => binaries::build_with_program(compiler, Profile::Debug)?,
    }

    let mut results = Vec::new();
    for suite in suites {
        let name = format!("{suite:?}").to_lowercase();
        step(&format!("Testing: {name}"));
        let started = Instant::now();
        let passed = suite.run(args).inspect_err(|error| eprintln!("error: {error:#}")).is_ok();
        results.push((name, passed, started.elapsed()));
    }
    for (name, passed, time) in &results {
        eprintln!("{name:<14} {:<7} {:>5} s", if *passed { "ok" } else { "FAILED" }, time.as_secs());
    }
    let failed: Vec<_> = results.iter().filter(|(_, passed, _)| !passed).map(|(name, ..)| name.as_str()).collect();
    ensure!(failed.is_empty(), "these suites failed: {}", failed.join(", "));
    Ok(())
}

impl Suite {
    fn needs_mysql(self) -> bool {
        matches!(self, Self::Import | Self::Mysql)
    }

    fn run(self, args: &[String]) -> Result<()> {
        let mut runner = match self {
            Self::Rules => cargo(&["test", "--package", "parlor-rules", "--"]),
            Self::Unit => cargo(&["test", "--workspace", "--lib", "--no-fail-fast", "--"]),
            Self::Program => cargo(&["test", "--workspace", "--test", "program", "--"]),
            Self::Conversations | Self::Mysql => system("conversations", args),
            Self::Cli => system("cli", args),
            Self::Import => system("import", args),
            Self::Faults => system("faults", args),
            Self::App => app::script("test:app")?,
            Self::Browser => app::script("test:browser")?,
            Self::Anchor => app::script("test:anchor")?,
        };
        let server = (self.needs_mysql() && env::var_os(MYSQL).is_none()).then(MariaDb::start).transpose()?;
        if let Some(server) = &server {
            runner.env(MYSQL, server.url());
        } else if !self.needs_mysql() {
            runner.env_remove(MYSQL);
        }
        runner.args(args).run()
    }
}

/// The system tests of one module.
fn system(module: &str, _args: &[String]) -> Command {
    cargo(&["test", "--workspace", "--test", "system", "--", &format!("{module}::")])
}
