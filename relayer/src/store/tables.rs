//! The dice tables that the relayer follows, and the invitations that lead to them.

use parlor_client::state::Table;
use parlor_client::Pubkey;
use sqlx::any::AnyRow;

use super::rows::{cells, query};
use super::{inserted, Columns, Progress, Result, Store};

const SELECT: &str =
    "SELECT id, COALESCE(address, '') AS address, key_hash, server_id, channel_id, host_id, opponent_id, \
                      opponent_wallet, guest_key_hash, stake, created_at, progress FROM dice_tables";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    /// An invitation's id; for a table found on chain, its address.
    pub id: String,
    pub address: Option<Pubkey>,
    /// Of the key that lets the host name the table.
    pub key_hash: String,
    /// Zero, as are `host` and `opponent`, for a table found on chain.
    pub server: u64,
    /// Zero if it has no card.
    pub channel: u64,
    pub host: u64,
    pub opponent: u64,
    /// Only once the opponent has accepted, and so agreed to show it.
    pub opponent_wallet: Option<Pubkey>,
    /// Of the key that lets an opponent with no linked wallet name one. Empty until they accept.
    pub guest_key_hash: String,
    pub stake: u64,
    pub created_at: i64,
    pub progress: Progress,
}

impl TableRow {
    /// Whether a table has the stake that this invitation offers, and is kept for the same wallet or for none.
    pub(crate) fn offers(&self, table: &Table) -> bool {
        table.stake == self.stake && table.invited == self.opponent_wallet
    }

    /// Whether the table can't be opened yet, because its other seat is for someone whose wallet is not known.
    pub(crate) fn awaits_opponent(&self) -> bool {
        self.opponent != 0 && self.opponent_wallet.is_none() && self.address.is_none()
    }

    fn read(row: &AnyRow) -> Result<Self> {
        Ok(Self {
            id: row.text("id")?,
            address: row.text("address")?.parse().ok(),
            key_hash: row.text("key_hash")?,
            server: row.number("server_id")?,
            channel: row.number("channel_id")?,
            host: row.number("host_id")?,
            opponent: row.number("opponent_id")?,
            opponent_wallet: row.text("opponent_wallet")?.parse().ok(),
            guest_key_hash: row.text("guest_key_hash")?,
            stake: row.number("stake")?,
            created_at: row.signed("created_at")?,
            progress: row.progress()?,
        })
    }
}

impl Store {
    /// False if its id or its address already has a row.
    pub async fn add_table(&self, table: &TableRow) -> Result<bool> {
        let text = |address: Option<Pubkey>| address.map(|address| address.to_string()).unwrap_or_default();
        let insert = sqlx::query(
            "INSERT INTO dice_tables (id, address, key_hash, server_id, channel_id, host_id, opponent_id, opponent_wallet, stake, \
             created_at, progress) VALUES (?, NULLIF(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(&table.id)
        .bind(text(table.address))
        .bind(&table.key_hash)
        .bind(table.server as i64)
        .bind(table.channel as i64)
        .bind(table.host as i64)
        .bind(table.opponent as i64)
        .bind(text(table.opponent_wallet))
        .bind(table.stake as i64)
        .bind(table.created_at)
        .bind(table.progress as i64);
        inserted(insert.execute(&self.pool).await)
    }

    pub async fn invite(&self, id: &str) -> Result<Option<TableRow>> {
        let row = query(&format!("{SELECT} WHERE id = ?"), cells![id]).fetch_optional(&self.pool).await?;
        row.as_ref().map(TableRow::read).transpose()
    }

    pub async fn table(&self, address: &Pubkey) -> Result<Option<TableRow>> {
        let row = query(&format!("{SELECT} WHERE address = ?"), cells![address.to_string()])
            .fetch_optional(&self.pool)
            .await?;
        row.as_ref().map(TableRow::read).transpose()
    }

    pub async fn unfinished_tables(&self) -> Result<Vec<TableRow>> {
        query(&format!("{SELECT} WHERE progress < 2"), cells![])
            .fetch_all(&self.pool)
            .await?
            .iter()
            .map(TableRow::read)
            .collect()
    }

    /// Saves an opponent's wallet or key, and starts the invitation's time again. False if it had a wallet, or has ended.
    pub(crate) async fn accept_invite(&self, row: &TableRow) -> Result<bool> {
        let update = sqlx::query(
            "UPDATE dice_tables SET opponent_wallet = ?, guest_key_hash = ?, created_at = ? \
             WHERE id = ? AND opponent_wallet = '' AND progress = 0",
        )
        .bind(row.opponent_wallet.map(|wallet| wallet.to_string()).unwrap_or_default())
        .bind(&row.guest_key_hash)
        .bind(row.created_at)
        .bind(&row.id);
        Ok(update.execute(&self.pool).await?.rows_affected() > 0)
    }

    /// Points an invitation at the table that its host is about to open, taking the address from any earlier
    /// invitation that never got its table. False if either is already in use.
    pub async fn name_table(&self, id: &str, address: &Pubkey) -> Result<bool> {
        let mut sql = self.pool.begin().await?;
        let release = sqlx::query("UPDATE dice_tables SET address = NULL WHERE address = ? AND progress = 0");
        release.bind(address.to_string()).execute(&mut *sql).await?;
        let name = sqlx::query("UPDATE dice_tables SET address = ? WHERE id = ? AND progress = 0");
        let result = name.bind(address.to_string()).bind(id).execute(&mut *sql).await;
        let unused = !result.as_ref().is_ok_and(|done| done.rows_affected() == 0);
        let named = inserted(result)? && unused;
        if named {
            sql.commit().await?;
        }
        Ok(named)
    }

    /// Undoes [`Store::name_table`], so that the invitation waits for another table.
    pub async fn release_table(&self, address: &Pubkey) -> Result<()> {
        let release = sqlx::query("UPDATE dice_tables SET address = NULL WHERE address = ? AND progress = 0");
        release.bind(address.to_string()).execute(&self.pool).await?;
        Ok(())
    }

    pub async fn set_table_progress(&self, id: &str, progress: Progress) -> Result<()> {
        sqlx::query("UPDATE dice_tables SET progress = ? WHERE id = ?")
            .bind(progress as i64)
            .bind(id)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    /// Ends an invitation that never got its table, and frees the address that it was waiting for.
    pub async fn expire_invite(&self, id: &str) -> Result<()> {
        let expire = sqlx::query("UPDATE dice_tables SET address = NULL, progress = 2 WHERE id = ? AND progress = 0");
        expire.bind(id).execute(&self.pool).await?;
        Ok(())
    }
}
