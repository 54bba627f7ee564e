//! The test suites: what each needs, and how it is run.

use std::{
    env, thread,
    time::{Duration, Instant},
};

use anyhow::{ensure, Result};
use clap::ValueEnum;

use crate::{
    anchor, app,
    binaries::{self, Profile},
    database::{Kind, Server},
    process::{cargo, step, Run},
    program::Compiler,
};

const MYSQL: &str = "PARLOR_TEST_MYSQL";
/// System tests wait for their processes, so a small machine runs more of them at once than it has cores.
const LEAST_THREADS: usize = 5;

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
    /// What released versions did and stored
    Released,
    /// The command line
    Cli,
    /// A points server on the embedded ledger: its first start, backups and damage
    Hosting,
    /// Imports and exports, with MariaDB as the source
    Import,
    /// Moving a server to MySQL and to a validator, and backups of both
    Moving,
    /// The conversations again on MariaDB and on MySQL, and several shards
    Mysql,
    /// Crashes and bad networks
    Faults,
    /// The wallet app in Chromium
    Browser,
    /// All three games through Anchor's TypeScript client
    Anchor,
}

/// Runs one suite or all. A failed suite does not stop the others.
pub fn run(compiler: Compiler, only: Option<Suite>, name: Option<&str>) -> Result<()> {
    let suites = only.as_ref().map_or(Suite::value_variants(), std::slice::from_ref);
    if env::var_os(MYSQL).is_none() {
        // Names what is missing now, not after the build.
        suites.iter().flat_map(|suite| suite.servers()).try_for_each(|kind| kind.programs().map(drop))?;
    }
    match suites {
        [Suite::Rules | Suite::App] => {}
        [Suite::Unit] => crate::program::build(compiler).and_then(|()| app::build())?,
        _ => binaries::build(compiler, Profile::Debug)?,
    }

    // The browser's tests spend much of their time waiting, so the TypeScript suites run beside the Rust ones.
    let (typescript, rust): (Vec<Suite>, Vec<Suite>) = suites.iter().partition(|suite| suite.is_typescript());
    let results = thread::scope(|scope| {
        let typescript = scope.spawn(|| in_turn(&typescript, compiler, name));
        [in_turn(&rust, compiler, name), typescript.join().expect("running a suite does not panic")].concat()
    });
    for (name, passed, time) in &results {
        eprintln!("{name:<14} {:<7} {:>5} s", if *passed { "ok" } else { "FAILED" }, time.as_secs());
    }
    let failed: Vec<_> = results.iter().filter(|(_, passed, _)| !passed).map(|(name, ..)| name.as_str()).collect();
    ensure!(failed.is_empty(), "these suites failed: {}", failed.join(", "));
    Ok(())
}

/// Runs the suites one after another. Returns each one's name, whether it passed, and how long it took.
fn in_turn(suites: &[Suite], compiler: Compiler, name: Option<&str>) -> Vec<(String, bool, Duration)> {
    let run = |suite: &Suite| {
        let title = format!("{suite:?}").to_lowercase();
        step(&format!("Testing: {title}"));
        let started = Instant::now();
        let passed = suite.run(compiler, name).inspect_err(|error| eprintln!("error: {error:#}")).is_ok();
        (title, passed, started.elapsed())
    };
    suites.iter().map(run).collect()
}

impl Suite {
    fn is_typescript(self) -> bool {
        matches!(self, Self::App | Self::Browser | Self::Anchor)
    }

    /// It runs once on each.
    fn servers(self) -> &'static [Kind] {
        match self {
            Self::Import => &[Kind::MariaDb],
            Self::Moving => &[Kind::MySql],
            Self::Mysql => &[Kind::MariaDb, Kind::MySql],
            _ => &[],
        }
    }

    fn run(self, compiler: Compiler, name: Option<&str>) -> Result<()> {
        let tests = |selection: &[&str]| {
            let mut runner = cargo(&["test", "--workspace", "--no-fail-fast"]);
            runner.args(selection).arg("--");
            runner
        };
        // These take one filter, which the suite's module already is.
        let system = |module: &str| {
            let mut runner = tests(&["--test", "system"]);
            runner.arg(format!("{module}::{}", name.unwrap_or_default()));
            let threads = thread::available_parallelism().map_or(0, usize::from).max(LEAST_THREADS);
            runner.arg(format!("--test-threads={threads}"));
            (runner, None)
        };
        let (mut runner, filter) = match self {
            // On its own it needs a few small crates, not the whole workspace's.
            Self::Rules => (cargo(&["test", "--package", "parlor-rules", "--"]), name),
            Self::Unit => (tests(&["--lib"]), name),
            Self::Program => (tests(&["--test", "program"]), name),
            Self::Conversations | Self::Mysql => system("conversations"),
            Self::Released => system("released"),
            Self::Cli => system("cli"),
            Self::Hosting => system("hosting"),
            Self::Import => system("import"),
            Self::Moving => system("moving"),
            Self::Faults => system("faults"),
            Self::App => (app::script("test:app")?, name),
            Self::Browser => (app::script("test:browser")?, name),
            Self::Anchor => (app::script("test:anchor")?, None),
        };
        if self == Self::Program && matches!(compiler, Compiler::Solana) {
            eprintln!("The budgets are recorded with the upstream compiler, and are skipped.");
            runner.args(["--skip", "budgets::"]);
        }
        if self == Self::Anchor {
            runner.env("PARLOR_TEST_ANCHOR", anchor::cli()?);
        }
        // Anchor's variables would lead the suite away from its own sandbox.
        runner.args(filter).env_remove("ANCHOR_PROVIDER_URL");
        if self.servers().is_empty() {
            return runner.env_remove(MYSQL).run();
        }
        let mut runners = vec![runner];
        if self == Self::Mysql && name.is_none() {
            runners.push(tests(&["--lib"]));
            runners[1].arg("migration_");
        }
        if env::var_os(MYSQL).is_some() {
            return runners.iter_mut().try_for_each(Run::run);
        }
        self.servers().iter().try_for_each(|kind| {
            let server = Server::start(*kind)?;
            runners.iter_mut().try_for_each(|runner| runner.env(MYSQL, server.url()).run())
        })
    }
}
