//! What a change leaves behind it, such as a row or a message. The effects of one change are an entry, which is written
//! whole, and once.

use std::any::Any;
use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{cells, replace, sql, Db, Result, Sql};
use crate::wall_clock::{self, DAY};

/// An entry is offered again only while its game or its transaction is unfinished.
const KEEP_NAMES: i64 = 7 * DAY;

/// Effects are stored with the transactions that they describe, under the name that `typetag` gives each kind. So
/// that name never changes, and fields may only be added.
#[typetag::serde]
#[async_trait::async_trait]
pub trait Effect: Any + Send + Sync {
    async fn write(&self, writing: &mut Writing<'_>) -> Result<()>;
}

/// Changes that many effects add to, and that are written after them in a few queries.
#[async_trait::async_trait]
pub trait Gathered: Any + Send {
    async fn write(self: Box<Self>, sql: &mut Sql) -> Result<()>;
}

/// The transaction that effects are written in.
pub struct Writing<'a> {
    pub sql: &'a mut Sql,
    pub shard: u32,
    /// The name of the effect's entry.
    pub entry: &'a str,
    gathered: &'a mut Vec<Box<dyn Gathered>>,
}

impl Writing<'_> {
    pub fn gather<G: Gathered + Default>(&mut self) -> &mut G {
        if !self.gathered.iter().any(|it| (&**it as &dyn Any).is::<G>()) {
            self.gathered.push(Box::new(G::default()));
        }
        self.gathered.iter_mut().find_map(|it| (&mut **it as &mut dyn Any).downcast_mut()).expect("it was just added")
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Effects(Vec<Arc<dyn Effect>>);

impl Effects {
    pub fn of(effect: impl Effect) -> Self {
        Self(vec![Arc::new(effect)])
    }

    pub fn with(self, effect: impl Effect) -> Self {
        self.with_all([effect])
    }

    pub fn with_all(mut self, effects: impl IntoIterator<Item = impl Effect>) -> Self {
        self.0.extend(effects.into_iter().map(|effect| Arc::new(effect) as Arc<dyn Effect>));
        self
    }

    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// Those of one kind.
    pub fn all<E: Effect>(&self) -> impl Iterator<Item = &E> {
        self.0.iter().filter_map(|effect| (&**effect as &dyn Any).downcast_ref())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    /// The same each time that this entry is offered.
    pub name: String,
    #[serde(rename = "records")]
    pub effects: Effects,
}

/// Makes other writers wait until the transaction that `sql` is in has ended.
pub async fn take_turn(sql: &mut Sql) -> Result<()> {
    sql!("UPDATE entry_turn SET id = id").run(sql).await.map(drop)
}

/// Writes those of `entries` that never have been. `sql` is in a transaction.
pub(super) async fn write(sql: &mut Sql, shard: u32, entries: &[Entry]) -> Result<()> {
    if entries.is_empty() {
        return Ok(());
    }
    take_turn(sql).await?;
    let names = entries.iter().map(|entry| entry.name.clone()).collect();
    let known = sql!("SELECT name FROM entries WHERE name").among(sql, names, |row| row.get("name")).await?;
    let mut known: HashSet<String> = known.into_iter().collect();
    let new: Vec<_> = entries.iter().filter(|entry| known.insert(entry.name.clone())).collect();
    let names = new.iter().map(|entry| cells![&*entry.name, wall_clock::seconds()]).collect();
    replace(sql, "entries (name, written_at)", names).await?;

    let mut gathered = Vec::new();
    for Entry { name, effects } in new {
        for effect in &effects.0 {
            effect.write(&mut Writing { sql, shard, entry: name, gathered: &mut gathered }).await?;
        }
    }
    for changes in gathered {
        changes.write(sql).await?;
    }
    Ok(())
}

impl Db {
    pub async fn write_entry(&self, shard: u32, entry: Entry) -> Result<()> {
        let mut sql = self.begin().await?;
        write(&mut sql, shard, &[entry]).await?;
        Ok(sql.commit().await?)
    }

    pub async fn prune_entries(&self) -> Result<()> {
        sql!("DELETE FROM entries WHERE written_at < ?", wall_clock::seconds() - KEEP_NAMES).run(self).await.map(drop)
    }
}
