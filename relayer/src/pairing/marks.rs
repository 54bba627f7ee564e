//! What a database has recorded of its chain, by which a copy of either from another time is noticed.

use std::collections::BTreeMap;

use parlor_client::Pubkey;

use crate::db::{sql, take_turn, Db, Result};
use crate::engine::{results, Tickets};
use crate::features;

/// With the features' own, everything that says how far a game has got.
const TABLES: [&str; 5] = ["outbox", "entries", "interactions", "transactions", "tickets"];

/// How far a chain and its database have got, as one of them knows it.
#[derive(Default)]
pub struct Marks {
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

impl Marks {
    pub async fn of(db: &Db) -> Result<Self> {
        let (deployment, revision, ledger_transactions) = sql!("SELECT * FROM pairing")
            .one(db, |row| Ok((row.get("deployment")?, row.get("revision")?, row.get("ledger_transactions")?)))
            .await?;
        let tickets = sql!("SELECT * FROM tickets").all(db, |row| Ok((row.get("asset")?, row.json("counts")?))).await?;
        let used = sql!("SELECT server_id FROM servers UNION ALL SELECT server_id FROM balances LIMIT 1");
        let is_used = used.find(db, |_| Ok(())).await?.is_some();
        Ok(Self { deployment, is_used, revision, ledger_transactions, tickets: tickets.into_iter().collect() })
    }

    /// Makes `db` the database of the chain that has these marks. With `forget_games`, every game is then one that the
    /// database has lost: an open one is refunded, and a finished one can't be corrected.
    pub async fn tie(self, db: &Db, forget_games: bool) -> Result<()> {
        let (Self { deployment, revision, ledger_transactions, tickets, .. }, mut sql) = (self, db.begin().await?);
        take_turn(&mut sql).await?;
        if forget_games {
            for table in [&features::GAME_TABLES.concat()[..], &TABLES].concat() {
                sql!("DELETE FROM {table}").run(&mut sql).await?;
            }
            results::rename_games(&mut sql).await?;
        }
        sql!(
            "UPDATE pairing SET deployment = ?, revision = ?, ledger_transactions = ?",
            deployment,
            revision,
            ledger_transactions
        )
        .run(&mut sql)
        .await?;
        for (asset, counts) in tickets {
            Tickets { asset, counts }.raise(&mut sql).await?;
        }
        Ok(sql.commit().await?)
    }
}
