//! Writes the Rust that lists what `locales/` and `migrations/` hold.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, Context, Result};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|file| file?.path().canonicalize()).collect::<Result<Vec<_>, _>>()?;
    files.sort();
    Ok(files)
}

/// sqlx's own `migrate!` would make every first build compile sqlx and SQLite twice.
pub fn migrations() -> Result<String> {
    let mut rust = String::new();
    for dialect in ["sqlite", "mysql"] {
        writeln!(rust, "const {}: &[(i64, &str, &str)] = &[", dialect.to_uppercase())?;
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
    let (mut files, mut keys) = (String::new(), String::new());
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
                let fields: BTreeSet<_> = sentence.value.iter().flat_map(in_pattern).collect();
                let fields: String = fields.iter().map(|name| format!("#[allow(unused)] pub {name}: (),")).collect();
                writeln!(keys, "pub struct {} {{{fields}}}", sentence.id.name)?;
            }
        }
    }
    Ok(format!("const FILES: &[(&str, &str)] = &[{files}];\n#[allow(non_camel_case_types)] pub mod keys {{\n{keys}}}"))
}

/// The arguments that a sentence uses.
fn in_pattern<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let in_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => in_expression(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|variant| in_pattern(&variant.value)).chain(in_expression(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn in_expression<'a>(expression: &InlineExpression<&'a str>) -> Vec<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => vec![id.name],
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(in_expression).collect()
        }
        _ => Vec::new(),
    }
}
