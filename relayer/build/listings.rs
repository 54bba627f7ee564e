//! Writes the Rust that lists what `locales/` and `migrations/` hold.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, Context, Result};
use fluent_syntax::ast::Entry;

use crate::arguments::arguments;

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|file| file?.path().canonicalize()).collect::<Result<Vec<_>, _>>()?;
    files.sort();
    Ok(files)
}

/// sqlx's own `migrate!` would make every first build compile sqlx and SQLite twice.
pub fn migrations() -> Result<String> {
    let mut rust = String::new();
    for dialect in ["sqlite", "mysql"] {
        writeln!(rust, "pub(super) const {}: &[(i64, &str, &str)] = &[", dialect.to_uppercase())?;
        for file in files_in(&Path::new("migrations").join(dialect))? {
            let name = file.file_stem().unwrap_or_default().to_string_lossy().replace('_', " ");
            let (version, description) = name.split_once(' ').context("a migration is named NUMBER_WORDS.sql")?;
            writeln!(rust, "({}, {description:?}, include_str!({file:?})),", version.parse::<i64>()?)?;
        }
        rust += "];\n";
    }
    Ok(rust)
}

/// Every language's files, and for each English sentence a struct whose fields are its arguments. `say!` builds that
/// struct, so the compiler reports a key or an argument that is unknown, missing or never used.
pub fn locales() -> Result<String> {
    let (mut files, mut keys, mut names) = (String::new(), String::new(), Vec::new());
    for folder in files_in(Path::new("locales"))? {
        let language = folder.file_name().unwrap_or_default();
        for file in files_in(&folder)? {
            writeln!(files, "({language:?}, include_str!({file:?})),")?;
            let text = fs::read_to_string(&file)?;
            let parsed = fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| {
                anyhow!("{}, line {}: {}", file.display(), text[..errors[0].pos.start].lines().count(), errors[0])
            })?;
            for entry in parsed.body.iter().filter(|_| language == "en") {
                let Entry::Message(sentence) = entry else { continue };
                names.push(sentence.id.name.to_owned());
                let fields = arguments(sentence);
                let fields: String = fields.iter().map(|name| format!("#[allow(unused)] pub {name}: (),")).collect();
                writeln!(keys, "pub struct {} {{{fields}}}", sentence.id.name)?;
            }
        }
    }
    let lists = format!("pub const FILES: &[(&str, &str)] = &[{files}];\npub const KEYS: &[&str] = &{names:?};");
    Ok(format!("{lists}\n#[allow(non_camel_case_types, dead_code)] pub mod keys {{\n{keys}}}"))
}
