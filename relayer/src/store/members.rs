//! The names that members last went by.

use std::collections::{BTreeMap, HashMap};

use futures::{StreamExt, TryStreamExt};
use sqlx::AnyConnection;

use super::rows::{among, cells, replace, Cell};
use super::{Columns, Result, Store};

const MAX_NAME_CHARS: usize = 100;

/// In place of a server: for the name that a user has outside any.
pub(crate) const ANYWHERE: u64 = 0;

/// A server, a member of it, and their name there.
pub(crate) type Named = (u64, u64, String);

async fn write(sql: &mut AnyConnection, names: &[(u64, u64, &str)]) -> Result<()> {
    let row = |(server, user, name): &(u64, u64, &str)| {
        cells![*server, *user, name.chars().take(MAX_NAME_CHARS).collect::<String>()]
    };
    replace(sql, "members (server_id, user_id, name)", names.iter().map(row).collect()).await
}

async fn read(sql: &mut AnyConnection, server: u64, users: &[u64]) -> Result<HashMap<u64, String>> {
    let select = "SELECT user_id, name FROM members WHERE server_id = ? AND user_id";
    let rows = among(sql, select, cells![server], users.iter().map(|user| Cell::from(*user)).collect()).await?;
    rows.iter().map(|row| Ok((row.number("user_id")?, row.text("name")?))).collect()
}

/// Writes only those that have changed, which few have.
pub(super) async fn renew_names(sql: &mut AnyConnection, names: &[Named]) -> Result<()> {
    let mut servers = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (server, user, name) in names {
        servers.entry(*server).or_default().insert(*user, name.as_str());
    }
    for (server, names) in servers {
        let known = read(sql, server, &names.keys().copied().collect::<Vec<_>>()).await?;
        let changed = names.into_iter().filter(|(user, name)| known.get(user).is_none_or(|known| known != name));
        write(sql, &changed.map(|(user, name)| (server, user, name)).collect::<Vec<_>>()).await?;
    }
    Ok(())
}

impl Store {
    pub async fn save_name(&self, server: u64, user: u64, name: &str) -> Result<()> {
        self.save_names(server, &[(user, name)]).await
    }

    /// Many at once, for one wait on the disk.
    pub async fn save_names(&self, server: u64, names: &[(u64, &str)]) -> Result<()> {
        let names: Vec<_> = names.iter().map(|(user, name)| (server, *user, *name)).collect();
        write(&mut *self.pool.acquire().await?, &names).await
    }

    pub(crate) async fn names_of(&self, server: u64, users: &[u64]) -> Result<HashMap<u64, String>> {
        read(&mut *self.pool.acquire().await?, server, users).await
    }

    pub async fn names(&self, server: u64) -> Result<HashMap<u64, String>> {
        let rows =
            sqlx::query("SELECT user_id, name FROM members WHERE server_id = ?").bind(server as i64).fetch(&self.pool);
        // A row takes many times the memory of its name, so they are not all fetched first.
        rows.map(|row| row.map_err(Into::into).and_then(|row| Ok((row.number("user_id")?, row.text("name")?))))
            .try_collect()
            .await
    }
}
