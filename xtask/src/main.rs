//! `cargo xtask`: builds, tests, measures and packages Parlor. Each command does its own set-up.

mod anchor;
mod app;
mod bench;
mod binaries;
mod conda;
mod database;
mod dist;
mod idl;
mod lint;
mod paths;
mod process;
mod program;
mod sandbox;
mod serve;
mod stamp;
mod suites;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand, ValueEnum};

use crate::{binaries::Profile, program::Compiler, suites::Suite};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, tests, measures and packages Parlor")]
struct Cli {
    /// What compiles the program [default: chosen by what is on PATH]
    #[arg(long, global = true, env = "PARLOR_COMPILER")]
    compiler: Option<Compiler>,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Build everything, or one part
    Build { part: Option<Part> },
    /// Build what the sandbox needs and start it
    Demo {
        /// Passed to `parlor-sandbox up`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<String>,
    },
    /// Build a points server on the embedded ledger, and run it
    Serve {
        /// Passed to `parlor serve` [default: --data parlor-data]
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<String>,
    },
    /// Run every test suite, or one
    Test {
        suite: Option<Suite>,
        /// Only the tests of this name, such as dice_bid or rps_three_rounds
        name: Option<String>,
    },
    /// Check formatting, lints, types, and that the committed IDL is current
    Lint,
    /// Measure release builds against their targets and write the figures into the manual
    Bench,
    /// Pack release builds into an archive in target/dist
    Dist,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// target/deploy/parlor.so
    Program,
    /// idl/parlor.json and idl/parlor.ts
    Idl,
    /// The wallet app and the sandbox's chat page
    App,
    /// target/debug/parlor and target/debug/parlor-sandbox
    Binaries,
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { compiler, task }: Cli) -> Result<()> {
    let compiler = compiler.unwrap_or_else(Compiler::detect);
    match task {
        Task::Build { part: Some(Part::Program) } => program::build(compiler),
        Task::Build { part: Some(Part::Idl) } => idl::update(),
        Task::Build { part: Some(Part::App) } => app::build(),
        Task::Build { part: Some(Part::Binaries) } => binaries::build(compiler, Profile::Debug),
        Task::Build { part: None } => {
            binaries::check_prerequisites(Profile::Debug)?;
            program::build(compiler)?;
            idl::update()?;
            binaries::build(compiler, Profile::Debug)
        }
        Task::Demo { args } => {
            binaries::build(compiler, Profile::Debug)?;
            sandbox::demo(&args)
        }
        Task::Serve { args } => serve::run(compiler, &args),
        Task::Test { suite, name } => suites::run(compiler, suite, name.as_deref()),
        Task::Lint => lint::run(compiler),
        Task::Bench => bench::run(compiler),
        Task::Dist => dist::pack(compiler),
    }
}
