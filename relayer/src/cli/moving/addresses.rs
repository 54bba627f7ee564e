//! The addresses in a database's rows, as they are on a new chain.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use anyhow::Result;
use parlor_client::alias::AliasKey;
use parlor_client::{Program, Pubkey, DECLARED_ID};
use regex::{Captures, Regex};
use sha2::{Digest, Sha256};

use crate::db::{sql, Cell, Db, Row, Table};
use crate::features::prediction::game_of_prize;

static ADDRESS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b[1-9A-HJ-NP-Za-km-z]{32,44}\b").expect("it is valid"));

/// Their rows are of the old chain alone: running games, transactions, and what those cost.
const LEFT_BEHIND: &str =
    "matches picks rejections dealt_tables dice_tables interactions transactions tickets spending";
/// The columns that hold a game's address or an asset's, alone or in an id or JSON.
const WITH_ADDRESSES: &str = "entries.name outbox.id outbox.place pairings.pairing question_details.address \
    question_endings.address question_odds.address questions.address questions.asset played_games.name played_games.address played_games.asset \
    solo_games.address tournaments.tournament";

pub struct Addresses {
    /// Of each server's points and questions.
    known: HashMap<String, String>,
    /// Each server's points, old and new.
    points: HashMap<String, Pubkey>,
    /// The same, as the names of boards have them.
    boards: HashMap<String, String>,
    /// A ledger that was once a sandbox's has results in its tokens.
    games_in_tokens: HashSet<i64>,
    /// With the same program and key, the new chain will give out the addresses of finished games again.
    repeat: bool,
}

impl Addresses {
    pub async fn new(db: &Db, old_key: &AliasKey, (program, key): (&Program, &AliasKey)) -> Result<Self> {
        let points_of = |server| {
            [(&Program::new(DECLARED_ID), old_key), (program, key)]
                .map(|(program, key)| program.points_asset(&key.server(server)))
        };
        let (known, points, boards, games_in_tokens) = Default::default();
        let mut all = Self { known, points, boards, games_in_tokens, repeat: points_of(0)[0] == points_of(0)[1] };
        let servers = sql!(
            "SELECT server_id FROM servers UNION SELECT server_id FROM balances UNION SELECT server_id FROM questions"
        );
        for server in servers.all(db, |row| row.get::<u64>("server_id")).await? {
            let [old, new] = points_of(server);
            all.known.insert(old.to_string(), new.to_string());
            all.points.insert(old.to_string(), new);
            all.boards.insert(hex::encode(&old.as_array()[..8]), hex::encode(&new.as_array()[..8]));
            let read = |row: &Row| Ok((row.get("address")?, program.question(&new, row.get("number")?)));
            for (old, new) in
                sql!("SELECT address, number FROM questions WHERE server_id = ?", server).all(db, read).await?
            {
                all.known.extend(
                    [(old, new), (game_of_prize(old), game_of_prize(new))]
                        .map(|(old, new): (Pubkey, Pubkey)| (old.to_string(), new.to_string())),
                );
            }
        }
        let games =
            sql!("SELECT id, asset FROM played_games").all(db, |row| Ok((row.get("id")?, row.get("asset")?))).await?;
        let is_in_tokens = |(_, asset): &&(i64, String)| !all.points.contains_key(asset);
        all.games_in_tokens = games.iter().filter(is_in_tokens).map(|(id, _)| *id).collect();
        Ok(all)
    }

    pub fn in_text(&self, text: &str) -> String {
        let new = |found: &Captures| match self.known.get(&found[0]) {
            Some(new) => new.clone(),
            None if self.repeat && found[0].parse::<Pubkey>().is_ok() => {
                Pubkey::new_from_array(Sha256::digest(&found[0]).into()).to_string()
            }
            None => found[0].into(),
        };
        ADDRESS.replace_all(text, new).into_owned()
    }

    /// Returns whether the row belongs on the new chain.
    pub fn in_row(&self, table: &Table, cells: &mut [Cell]) -> bool {
        let name = table.name.as_str();
        for (column, cell) in table.columns().zip(cells) {
            let names_game = matches!((name, column), ("played_games", "id") | ("results", "game_id"));
            if names_game && matches!(cell, Cell::Number(id) if self.games_in_tokens.contains(id)) {
                return false;
            }
            let Cell::Text(text) = cell else { continue };
            let points =
                || ADDRESS.find_iter(text).find_map(|found| Some((found.as_str(), self.points.get(found.as_str())?)));
            *text = match (name, column) {
                // Its other text is a member's.
                ("slates", "slate") => {
                    points().map_or(text.clone(), |(old, new)| text.replacen(old, &new.to_string(), 1))
                }
                (_, "board") => {
                    Vec::from_iter(text.split(':').map(|part| self.boards.get(part).map_or(part, String::as_str)))
                        .join(":")
                }
                _ if WITH_ADDRESSES.split(' ').any(|it| it.split_once('.') == Some((name, column))) => {
                    self.in_text(text)
                }
                _ => continue,
            };
        }
        !LEFT_BEHIND.split(' ').any(|it| it == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_column_of_addresses_is_passed_over() {
        let (tables, mut all) = (Table::all(), Vec::new());
        for table in tables.iter().filter(|table| !LEFT_BEHIND.split(' ').any(|it| it == table.name)) {
            all.extend(table.columns().map(|column| format!("{}.{column}", table.name)));
        }
        let listed = Vec::from_iter(WITH_ADDRESSES.split(' '));
        assert_eq!(listed.iter().find(|it| !all.contains(&it.to_string())), None);
        all.retain(|it| {
            [".address", ".asset", ".game"].iter().any(|end| it.ends_with(end)) && !listed.contains(&&**it)
        });
        assert_eq!(all, [""; 0]);
    }
}
