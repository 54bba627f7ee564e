//! What this database has recorded of its chain, by which a copy of either from another time is noticed.

use std::collections::BTreeMap;

use parlor_client::Pubkey;
use sqlx::AnyConnection;

use super::rows::{cells, query, replace};
use super::{json, Columns, Result, Store};

/// Everything that says how far a game has got.
const GAME_TABLES: [&str; 12] = [
    "matches",
    "picks",
    "rejections",
    "dealt_tables",
    "questions",
    "question_details",
    "question_endings",
    "outbox",
    "entries",
    "interactions",
    "transactions",
    "tickets",
];

/// How far a chain and its database have got, as one of them knows it.
#[derive(Default)]
pub(crate) struct Marks {
    /// Empty in a database that has not been tied to one.
    pub deployment: String,
    /// Whether any server has played.
    pub is_used: bool,
    /// How many commits the database has had.
    pub revision: u64,
    pub ledger_transactions: u64,
    /// By a server's points: the count in each lane of its Counters.
    pub tickets: BTreeMap<Pubkey, Vec<u32>>,
}

/// Raises each of a server's counts to the one given. The caller has taken its turn.
pub(super) async fn raise_tickets(sql: &mut AnyConnection, asset: &Pubkey, counts: &[u32]) -> Result<()> {
    let select = query("SELECT counts FROM tickets WHERE asset = ?", cells![asset.to_string()]);
    let known: Vec<u32> = select.fetch_optional(&mut *sql).await?.map_or(Ok(Vec::new()), |row| row.json("counts"))?;
    let raised: Vec<_> = counts.iter().enumerate().map(|(lane, count)| known.get(lane).max(Some(count))).collect();
    replace(sql, "tickets (asset, counts)", vec![cells![asset.to_string(), json(&raised)]]).await
}

/// Counts a commit, and returns the revision that it makes.
pub(super) async fn count_commit(sql: &mut AnyConnection, ledger_transactions: u64) -> Result<u64> {
    let update = "UPDATE pairing SET revision = revision + 1, ledger_transactions = ?";
    query(update, cells![ledger_transactions]).execute(&mut *sql).await?;
    sqlx::query("SELECT revision FROM pairing").fetch_one(sql).await?.number("revision")
}

impl Store {
    pub(crate) async fn marks(&self) -> Result<Marks> {
        let row = sqlx::query("SELECT * FROM pairing").fetch_one(&self.pool).await?;
        let used = sqlx::query("SELECT server_id FROM servers UNION ALL SELECT server_id FROM balances LIMIT 1");
        let tickets = sqlx::query("SELECT * FROM tickets").fetch_all(&self.pool).await?;
        Ok(Marks {
            deployment: row.text("deployment")?,
            is_used: used.fetch_optional(&self.pool).await?.is_some(),
            revision: row.number("revision")?,
            ledger_transactions: row.number("ledger_transactions")?,
            tickets: tickets
                .iter()
                .map(|row| Ok((row.parsed("asset")?, row.json("counts")?)))
                .collect::<Result<_>>()?,
        })
    }

    /// Makes this the database of the chain that has these marks. With `forget_games`, every game is then one that the
    /// database has lost: an open one is refunded, and a finished one can't be corrected.
    pub(crate) async fn tie(&self, chain: &Marks, forget_games: bool) -> Result<()> {
        let mut sql = self.pool.begin().await?;
        sqlx::query("UPDATE entry_turn SET id = id").execute(&mut *sql).await?;
        if forget_games {
            for table in GAME_TABLES {
                query(&format!("DELETE FROM {table}"), Vec::new()).execute(&mut *sql).await?;
            }
            // Members keep their records, under names that no game can have. An older chain gives out addresses again.
            sqlx::query("UPDATE results SET game = sequence").execute(&mut *sql).await?;
        }
        let update = "UPDATE pairing SET deployment = ?, revision = ?, ledger_transactions = ?";
        query(update, cells![&*chain.deployment, chain.revision, chain.ledger_transactions]).execute(&mut *sql).await?;
        for (asset, counts) in &chain.tickets {
            raise_tickets(&mut sql, asset, counts).await?;
        }
        Ok(sql.commit().await?)
    }
}
