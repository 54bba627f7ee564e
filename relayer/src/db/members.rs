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

/// Writes only those that have changed, which few have.
pub async fn renew_names(sql: &mut Sql, names: &[Named]) -> Result<()> {
    let mut servers = BTreeMap::<_, BTreeMap<_, String>>::new();
    for (server, user, name) in names {
        servers.entry(*server).or_default().insert(*user, name.chars().take(MAX_NAME_CHARS).collect());
    }
    for (server, mut names) in servers {
        let known = read(sql, server, names.keys().copied().collect()).await?;
        names.retain(|user, name| known.get(user) != Some(name));
        let rows = names.into_iter().map(|(user, name)| cells![server, user, name]).collect();
        replace(sql, "members (server_id, user_id, name)", rows).await?;
    }
    Ok(())
}

impl Db {
    pub async fn names_of(&self, server: Option<ServerId>, users: &[UserId]) -> Result<HashMap<UserId, String>> {
        read(&mut *self.connection().await?, server, users.to_vec()).await
    }

    pub async fn names(&self, server: ServerId) -> Result<HashMap<UserId, String>> {
        let select = sql!("SELECT user_id, name FROM members WHERE server_id = ?", server);
        Ok(select.all(self, named).await?.into_iter().collect())
    }
}
