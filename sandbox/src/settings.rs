//! The relayer's settings file, as an operator would write it.

use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Result};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use crate::files;

#[derive(Clone, Default)]
pub struct Settings(Table);

impl Settings {
    pub fn read(path: &Path) -> Result<Self> {
        let read = || anyhow::Ok(std::fs::read_to_string(path)?.parse()?);
        read().map(Self).with_context(|| format!("cannot read the settings in {}", path.display()))
    }

    /// Sets a key such as `games.min_bet`.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        let nested =
            key.rsplit('.').fold(value.into(), |inner, name| Table::from_iter([(name.to_owned(), inner)]).into());
        if let Value::Table(table) = nested {
            merge(&mut self.0, &table);
        }
    }

    /// Sets a key to a value written in TOML.
    pub fn parse(&mut self, key: &str, value: &str) -> Result<()> {
        if !key.contains('.') {
            bail!("name the setting as section.key, not `{key}`");
        }
        let parsed: Value = value.parse().ok().with_context(|| format!("`{value}` is not a TOML value; quote text"))?;
        self.set(key, parsed);
        Ok(())
    }

    pub fn overlay(&mut self, other: &Self) {
        merge(&mut self.0, &other.0);
    }

    /// Also leaves a copy, by which [`Settings::move_edits`] tells what someone else has changed.
    pub fn write(&self, path: &Path) -> Result<()> {
        let header = "# parlor-sandbox rewrites this file, after moving any value that you set here to overrides.toml.";
        let text = format!("{header}\n\n{}", self.0);
        // A kill between the two writes must not make the sandbox's own values look like edits.
        std::fs::remove_file(copy_of(path)).ok();
        files::replace(path, text.as_bytes())?;
        files::replace(&copy_of(path), text.as_bytes())
    }

    /// Adds to `overrides` each value that was set in `path` since it was written, and returns those.
    pub fn move_edits(path: &Path, overrides: &Path) -> Result<Self> {
        if !path.exists() || !copy_of(path).exists() {
            return Ok(Self::default());
        }
        let edits = differences(&Self::read(path)?.0, &Self::read(&copy_of(path))?.0);
        if !edits.is_empty() {
            let mut document: DocumentMut = files::read_or_make(overrides, String::new)?.parse()?;
            insert(document.as_table_mut(), &edits)?;
            files::replace(overrides, document.to_string().as_bytes())?;
        }
        Ok(Self(edits))
    }
}

fn copy_of(path: &Path) -> PathBuf {
    path.with_extension("toml.written")
}

fn differences(now: &Table, before: &Table) -> Table {
    let changed = |(key, value): (&String, &Value)| {
        let change = match (value, before.get(key)) {
            (Value::Table(now), Some(Value::Table(before))) => {
                Some(differences(now, before)).filter(|table| !table.is_empty()).map(Value::Table)
            }
            (_, before) => (before != Some(value)).then(|| value.clone()),
        };
        Some((key.clone(), change?))
    };
    now.iter().filter_map(changed).collect()
}

/// Like [`merge`], but keeps the comments and layout of a file that its operator wrote.
fn insert(document: &mut dyn TableLike, values: &Table) -> Result<()> {
    for (key, value) in values {
        let item = document.entry(key).or_insert_with(|| {
            let mut section = toml_edit::Table::new();
            section.set_implicit(true);
            Item::Table(section)
        });
        match (value, item.as_table_like_mut()) {
            (Value::Table(values), Some(section)) => insert(section, values)?,
            _ => *item = Item::Value(value.to_string().parse()?),
        }
    }
    Ok(())
}

fn merge(base: &mut Table, over: &Table) {
    for (key, value) in over {
        match (base.get_mut(key), value) {
            (Some(Value::Table(base)), Value::Table(over)) => merge(base, over),
            _ => drop(base.insert(key.clone(), value.clone())),
        }
    }
}
