//! A member's copy of what is stored about them.

use std::collections::BTreeSet;
use std::io::Write;

use flate2::write::GzEncoder;
use serde_json::{Map, Value};

use super::tables::{Table, TABLES};
use super::Privacy;
use crate::db::{self, sql, Db, Row};
use crate::engine::Actor;
use crate::ids::{ServerId, UserId};
use crate::message::{File, Message};
use crate::refusal::Reply;
use crate::text::say;

/// Discord takes 10 MB.
const LARGEST_PLAIN_FILE: usize = 8 << 20;

/// The servers that have a record of a user.
pub async fn servers_of(db: &Db, user: UserId) -> db::Result<BTreeSet<ServerId>> {
    let mut servers = BTreeSet::new();
    for Table { name, owner, .. } in
        TABLES.iter().filter(|it| ["members", "balances", "results", "exclusions", "erasures"].contains(&it.name))
    {
        let select = sql!("SELECT DISTINCT server_id FROM {name} WHERE server_id <> 0 AND {owner} = ?", user);
        servers.extend(select.all(db, |row| row.get::<ServerId>("server_id")).await?);
    }
    Ok(servers)
}

/// Ids are text, since many readers of JSON would round them.
fn value(row: &Row, column: &'static str) -> Value {
    match (row.get::<i64>(column), row.get::<String>(column)) {
        (Ok(id), _) if column.ends_with("_id") => id.to_string().into(),
        (Ok(number), _) => number.into(),
        (_, text) => text.ok().into(),
    }
}

impl Privacy {
    pub async fn copy_of_data(&self, actor: &Actor) -> Reply {
        let servers = Vec::from_iter(servers_of(&self.db, actor.user).await?.into_iter().map(Some).chain([None]));
        let mut data = Map::new();
        for table @ Table { name, owner, author, .. } in TABLES.iter().filter(|it| it.owner != it.author) {
            let read = |row: &Row| Ok(Value::from_iter(table.columns().map(|column| (column, value(row, column)))));
            let mut select = sql!("SELECT * FROM {name} WHERE {owner}{author} = ?", actor.user);
            let rows = if table.in_server.is_empty() {
                select.all(&self.db, read).await?
            } else {
                select.text += " AND server_id";
                select.among(&mut *self.db.connection().await?, servers.clone(), read).await?
            };
            data.extend((!rows.is_empty()).then(|| (name.to_string(), rows.into())));
        }
        // Their results name these by number.
        let games = "SELECT g.*, r.game_id FROM results r JOIN played_games g ON g.id = r.game_id";
        let read =
            |row: &Row| Ok(Value::from_iter(["game_id", "address", "asset", "kind"].map(|it| (it, value(row, it)))));
        let games = sql!("{games} WHERE r.user_id = ? AND r.server_id", actor.user);
        let games = games.among(&mut *self.db.connection().await?, servers, read).await?;
        data.extend((!games.is_empty()).then(|| ("played_games".into(), games.into())));
        let (mut name, mut bytes) = ("my-data.json".to_owned(), format!("{:#}\n", Value::from(data)).into_bytes());
        if bytes.len() > LARGEST_PLAIN_FILE {
            let mut packed = GzEncoder::new(Vec::new(), flate2::Compression::fast());
            bytes = packed.write_all(&bytes).and_then(|()| packed.finish()).expect("a Vec takes any write");
            name += ".gz";
        }
        let file = File { name, bytes, description: actor.voice().render(&say!(my_data)) };
        Ok(Message { file: Some(file), ..say!(my_data_attached).into() })
    }
}
