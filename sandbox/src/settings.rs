//! The relayer's settings file, as an operator would write it.

use std::path::Path;

use anyhow::{bail, Context, Result};
use toml::{Table, Value};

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

    pub fn write(&self, path: &Path) -> Result<()> {
        let header = "# parlor-sandbox rewrites this file. Put your own settings in overrides.toml, beside it.\n\n";
        crate::files::replace(path, format!("{header}{}", self.0).as_bytes())
    }
}

fn merge(base: &mut Table, over: &Table) {
    for (key, value) in over {
        match (base.get_mut(key), value) {
            (Some(Value::Table(base)), Value::Table(over)) => merge(base, over),
            _ => drop(base.insert(key.clone(), value.clone())),
        }
    }
}
