//! The names that members last went by. With no server, it is the name that a user has outside any.

use std::collections::{BTreeMap, HashMap};

use super::{cells, replace, sql, Db, Result, Row, Sql};
use crate::ids::{ServerId, UserId};

const MAX_NAME_CHARS: usize = 100;

/// A server, a member of it, and their name there.
pub type Named = (Option<ServerId>, UserId, String);

fn named(row: &Row) -> Result<(UserId, String)> {
    Ok((row.get("user_id")?, row.get("name")?))
}

async fn read(sql: &mut Sql, server: Option<ServerId>, users: Vec<UserId>) -> Result<HashMap<UserId, String>> {
    let select = sql!("SELECT user_id, name FROM members WHERE server_id = ? AND user_id", server);
    Ok(select.among(sql, users, named).await?.into_iter().collect())
}

/// Writes only those that have changed, which few have, and none of a member who has asked to be forgotten.
pub async fn renew_names(sql: &mut Sql, names: &[Named]) -> Result<()> {
    let mut servers = BTreeMap::<_, BTreeMap<_, String>>::new();
    for (server, user, name) in names {
        servers.entry(*server).or_default().insert(*user, name.chars().take(MAX_NAME_CHARS).collect());
    }
    let mut forgotten = Vec::new();
    // The names outside any server come last, and so are left out with a server's.
    for (server, mut names) in servers.into_iter().rev() {
        let known = read(sql, server, names.keys().copied().collect()).await?;
        names.retain(|user, name| known.get(user) != Some(name));
        let select = sql!("SELECT user_id FROM erasures WHERE server_id = ? AND user_id", server);
        let new = Vec::from_iter(names.keys().copied());
        forgotten.extend(select.among(sql, new, |row| row.get::<UserId>("user_id")).await?);
        names.retain(|user, _| !forgotten.contains(user));
        let rows = names.into_iter().map(|(user, name)| cells![server, user, name]).collect();
        replace(sql, "members (server_id, user_id, name)", rows).await?;
    }
    Ok(())
}

/// Deletes the name outside any server of each user who has none in one.
pub async fn erase_unused_names(sql: &mut Sql) -> Result<()> {
    // MySQL lets a query read the table that it deletes from only through a copy.
    let named = "SELECT user_id FROM (SELECT DISTINCT user_id FROM members WHERE server_id <> 0) AS named";
    sql!("DELETE FROM members WHERE server_id = 0 AND user_id NOT IN ({named})").run(sql).await.map(drop)
}

impl Db {
    pub async fn names_of(&self, server: Option<ServerId>, users: &[UserId]) -> Result<HashMap<UserId, String>> {
        read(&mut *self.connection().await?, server, users.to_vec()).await
    }

    /// The servers in which a user, or anyone, has a name.
    pub async fn servers_naming(&self, user: Option<UserId>) -> Result<Vec<ServerId>> {
        let select = "SELECT DISTINCT server_id FROM members WHERE server_id <> 0";
        let select = user.map_or(sql!("{select}"), |user| sql!("{select} AND user_id = ?", user));
        select.all(self, |row| row.get("server_id")).await
    }

    pub async fn erase_outside_name(&self, user: UserId) -> Result<()> {
        sql!("DELETE FROM members WHERE server_id = 0 AND user_id = ?", user).run(self).await.map(drop)
    }

    /// Whether another member of a server goes by this name.
    pub async fn is_name_shared(&self, server: ServerId, user: UserId, name: &str) -> Result<bool> {
        let select = "SELECT 1 FROM members WHERE server_id = ? AND user_id <> ? AND name = ? LIMIT 1";
        Ok(sql!("{select}", server, user, name).find(self, |_| Ok(())).await?.is_some())
    }

    pub async fn names(&self, server: ServerId) -> Result<HashMap<UserId, String>> {
        let select = sql!("SELECT user_id, name FROM members WHERE server_id = ?", server);
        Ok(select.all(self, named).await?.into_iter().collect())
    }
}
