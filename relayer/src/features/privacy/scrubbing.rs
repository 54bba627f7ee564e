//! The queries that erase a member, or a server's names and text, from each of [`TABLES`].

use super::tables::{Removal, Table, NEVER, TABLES};
use crate::db::{sql, Result, Sql};
use crate::ids::{ServerId, UserId};
use crate::typed_text::{in_json, replace_word};
use crate::wall_clock::DAY;

/// Longer than any day in any zone, and than the time in which a result can be corrected.
pub const RECENT_SECONDS: i64 = 2 * DAY;

/// A member of one server.
pub struct Subject<'a> {
    pub server: ServerId,
    pub user: UserId,
    /// Only a mention of one of these is replaced. Anyone can choose any name, such as a team's.
    pub names: &'a [String],
    /// What takes the place of a name.
    pub nobody: &'a str,
}

/// What still stands in rows that are open.
#[derive(Default)]
pub struct Left {
    pub id: bool,
    pub name: bool,
}

fn of_servers() -> impl Iterator<Item = &'static Table> {
    TABLES.iter().filter(|table| !table.in_server.is_empty())
}

fn open_rows(table: &Table, now: i64) -> String {
    format!("({})", table.open.replace("RECENT", &(now - RECENT_SECONDS).to_string()))
}

impl Subject<'_> {
    /// Text or JSON, without mentions of the member's names.
    fn unnamed(&self, value: &str) -> String {
        let is_json = value.starts_with(['{', '[']) && serde_json::from_str::<serde::de::IgnoredAny>(value).is_ok();
        let written = |name: &str| format!("@{}", if is_json { in_json(name) } else { name.to_owned() });
        self.names.iter().fold(value.to_owned(), |value, name| replace_word(&value, &written(name), self.nobody))
    }

    pub async fn erase(&self, sql: &mut Sql, now: i64) -> Result<Left> {
        let (&Self { server, user, .. }, id, mut left) = (self, &*self.user.to_string(), Left::default());
        for table @ Table { name, owner, in_server, .. } in of_servers() {
            let open = open_rows(table, now);
            if !owner.is_empty() && !table.is_kept {
                sql!("DELETE FROM {name} WHERE {in_server} AND {owner} = ? AND NOT {open}", server, user)
                    .run(&mut *sql)
                    .await?;
                let rest = sql!("SELECT 1 FROM {name} WHERE {in_server} AND {owner} = ? LIMIT 1", server, user);
                left.id |= rest.find(&mut *sql, |_| Ok(())).await?.is_some();
            }
            for column in table.naming.split_whitespace() {
                let update =
                    format!("UPDATE {name} SET {column} = ? WHERE {in_server} AND {column} = ? AND NOT {open}");
                if column.ends_with("_id") {
                    sql!("{update}", UserId::FORGOTTEN, server, user).run(&mut *sql).await?;
                    if table.open != NEVER {
                        let rest =
                            sql!("SELECT 1 FROM {name} WHERE {in_server} AND {column} = ? LIMIT 1", server, user);
                        left.id |= rest.find(&mut *sql, |_| Ok(())).await?.is_some();
                    }
                    continue;
                }
                let select =
                    format!("SELECT DISTINCT {column} AS found, CAST({open} AS SIGNED) AS is_open FROM {name}");
                let select = sql!(
                    "{select} WHERE {in_server} AND (INSTR({column}, ?) > 0 OR INSTR({column}, '@') > 0)",
                    server,
                    id
                );
                for (old, is_open) in
                    select.all(&mut *sql, |row| Ok((row.get::<String>("found")?, row.get::<bool>("is_open")?))).await?
                {
                    let unnamed = self.unnamed(&old);
                    let new = replace_word(&unnamed, id, &UserId::FORGOTTEN.to_string());
                    if is_open {
                        left = Left { id: left.id || new != old, name: left.name || unnamed != old };
                    } else if new != old {
                        sql!("{update}", new, server, old).run(&mut *sql).await?;
                    }
                }
            }
        }
        Ok(left)
    }
}

/// Deletes a user's rows that belong to no server.
pub async fn erase_user(sql: &mut Sql, user: UserId) -> Result<()> {
    for Table { name, owner, .. } in
        TABLES.iter().filter(|it| it.in_server.is_empty() && !it.owner.is_empty() && !it.is_kept)
    {
        sql!("DELETE FROM {name} WHERE {owner} = ?", user).run(&mut *sql).await?;
    }
    Ok(())
}

pub async fn erase_server(sql: &mut Sql, server: ServerId, now: i64) -> Result<()> {
    for table @ Table { name, in_server, .. } in of_servers() {
        let rows = format!("{in_server} AND NOT {}", open_rows(table, now));
        let change = match table.on_removal {
            Removal::Keep => continue,
            Removal::Delete => sql!("DELETE FROM {name} WHERE {rows}", server),
            Removal::DeleteWhere(condition) => sql!("DELETE FROM {name} WHERE {rows} AND {condition}", server),
            Removal::Blank(assignments) => sql!("UPDATE {name} SET {assignments} WHERE {rows}", server),
        };
        change.run(&mut *sql).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_mention_is_replaced_and_json_stays_whole() {
        let names = ["Al", r#"a","b"#].map(String::from);
        let subject =
            Subject { server: ServerId::of(1), user: UserId::of(1), names: &names, nobody: "a former member" };
        assert_eq!(subject.unnamed("@Al, @Alice or Al?"), "a former member, @Alice or Al?");
        assert_eq!(subject.unnamed(r#"["@a","b","@a\",\"b"]"#), r#"["@a","b","a former member"]"#);
    }
}
