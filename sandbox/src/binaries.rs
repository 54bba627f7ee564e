//! Where the relayer and the compiled program are.

use std::path::PathBuf;

use anyhow::{bail, Context, Result};

#[derive(Clone)]
pub struct Binaries {
    pub parlor: PathBuf,
    pub program: PathBuf,
}

impl Binaries {
    /// Looks for whichever is not given next to this executable, as an archive has them, or in cargo's target directory.
    pub fn find(parlor: Option<PathBuf>, program: Option<PathBuf>) -> Result<Self> {
        let executable = std::env::current_exe().context("cannot tell where this executable is")?;
        let directory = executable.parent().context("this executable is in no directory")?;
        // Cargo runs tests from a directory below its binaries.
        let directory = directory.parent().filter(|_| directory.ends_with("deps")).unwrap_or(directory);
        let choose = |given: Option<PathBuf>, places: &[&str], flag: &str| {
            let places =
                given.map_or_else(|| places.iter().map(|place| directory.join(place)).collect(), |it| vec![it]);
            match places.iter().find(|place| place.is_file()) {
                Some(found) => Ok(found.canonicalize()?),
                None => bail!(
                    "{} is missing; run `cargo xtask build`, or name the file with {flag}",
                    places[places.len() - 1].display()
                ),
            }
        };
        Ok(Self {
            parlor: choose(parlor, &["parlor"], "--parlor")?,
            program: choose(program, &["parlor.so", "../deploy/parlor.so"], "--program")?,
        })
    }
}
