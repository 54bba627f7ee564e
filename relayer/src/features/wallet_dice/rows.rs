//! The wallets' tables that the relayer follows, and the invitations that lead to them.

use parlor_client::state::Table;
use parlor_client::Pubkey;

use crate::db::{cells, sql, Db, Query, Result, Row};
use crate::engine::Progress;
use crate::ids::{ChannelId, ServerId, UserId};

const COLUMNS: &str = "key_hash, server_id, channel_id, host_id, opponent_id, opponent_wallet, guest_key_hash, stake, \
                       created_at, progress";

#[derive(Clone)]
pub struct TableRow {
    /// An invitation's id; for a table found on chain, its address.
    pub id: String,
    pub address: Option<Pubkey>,
    /// Of the key that lets the host name the table.
    pub key_hash: String,
    /// `None`, as is the host, for a table that was opened outside Discord.
    pub server: Option<ServerId>,
    /// `None` if it has no card.
    pub channel: Option<ChannelId>,
    pub host: Option<UserId>,
    pub opponent: Option<UserId>,
    /// Only once the opponent has accepted, and so agreed to show it.
    pub opponent_wallet: Option<Pubkey>,
    /// Of the key that lets an opponent with no linked wallet name one. Empty until they accept.
    pub guest_key_hash: String,
    pub stake: u64,
    pub created_at: i64,
    pub progress: Progress,
}

impl TableRow {
    pub fn new(id: String, channel: Option<ChannelId>, stake: u64, created_at: i64) -> Self {
        let (address, key_hash, server, host, opponent, opponent_wallet, guest_key_hash) = Default::default();
        let progress = Progress::Opening;
        Self {
            id,
            address,
            key_hash,
            server,
            channel,
            host,
            opponent,
            opponent_wallet,
            guest_key_hash,
            stake,
            created_at,
            progress,
        }
    }

    /// The server whose language its card is in. One in the feed has none, and so gets the operator's.
    pub fn voiced_by(&self) -> ServerId {
        self.server.unwrap_or(ServerId::of(0))
    }

    /// Whether a table has the stake that this invitation offers, and is kept for the same wallet or for none.
    pub fn offers(&self, table: &Table) -> bool {
        table.stake == self.stake && table.invited == self.opponent_wallet
    }

    /// Whether the table can't be opened yet, because its other seat is for someone whose wallet is not known.
    pub fn awaits_opponent(&self) -> bool {
        self.opponent.is_some() && self.opponent_wallet.is_none() && self.address.is_none()
    }

    async fn select(db: &Db, Query { text, cells }: Query) -> Result<Vec<Self>> {
        let read = |row: &Row| {
            Ok(Self {
                id: row.get("id")?,
                address: row.get("address")?,
                key_hash: row.get("key_hash")?,
                server: row.get("server_id")?,
                channel: row.get("channel_id")?,
                host: row.get("host_id")?,
                opponent: row.get("opponent_id")?,
                opponent_wallet: row.get("opponent_wallet")?,
                guest_key_hash: row.get("guest_key_hash")?,
                stake: row.get("stake")?,
                created_at: row.get("created_at")?,
                progress: row.get("progress")?,
            })
        };
        let text = format!("SELECT id, COALESCE(address, '') AS address, {COLUMNS} FROM dice_tables WHERE {text}");
        Query { text, cells }.all(db, read).await
    }

    pub async fn by_id(db: &Db, id: &str) -> Result<Option<Self>> {
        Ok(Self::select(db, sql!("id = ?", id)).await?.pop())
    }

    pub async fn by_address(db: &Db, address: Pubkey) -> Result<Option<Self>> {
        Ok(Self::select(db, sql!("address = ?", address)).await?.pop())
    }

    pub async fn unfinished(db: &Db) -> Result<Vec<Self>> {
        Self::select(db, sql!("progress < ?", Progress::Done)).await
    }

    /// False if its id or its address already has a row.
    pub async fn add(&self, db: &Db) -> Result<bool> {
        let Self { id, address, key_hash, server, channel, host, opponent, .. } = self.clone();
        let Self { opponent_wallet, guest_key_hash, stake, created_at, progress, .. } = self.clone();
        let mut cells = cells![id, address, key_hash, server, channel, host, opponent];
        cells.extend(cells![opponent_wallet, guest_key_hash, stake, created_at, progress]);
        let text =
            format!("INSERT INTO dice_tables (id, address, {COLUMNS}) VALUES (?, NULLIF(?, ''){})", ", ?".repeat(10));
        Ok(Query { text, cells }.run_unless_taken(db).await?.is_some())
    }

    /// Saves an opponent's wallet or key, and starts the invitation's time again. False if it had a wallet, or has ended.
    pub async fn accept(&self, db: &Db) -> Result<bool> {
        let update = "UPDATE dice_tables SET opponent_wallet = ?, guest_key_hash = ?, created_at = ?";
        let (wallet, key, id) = (self.opponent_wallet, &*self.guest_key_hash, &*self.id);
        sql!("{update} WHERE id = ? AND opponent_wallet = '' AND progress = 0", wallet, key, self.created_at, id)
            .run(db)
            .await
    }

    /// Points an invitation at the table that its host is about to open, taking the address from any earlier
    /// invitation that never got its table. False if either is already in use.
    pub async fn name(&self, db: &Db, address: Pubkey) -> Result<bool> {
        let mut sql = db.begin().await?;
        Self::release(address).run(&mut sql).await?;
        let name = sql!("UPDATE dice_tables SET address = ? WHERE id = ? AND progress = 0", address, &*self.id);
        let named = name.run_unless_taken(&mut sql).await? == Some(true);
        if named {
            sql.commit().await?;
        }
        Ok(named)
    }

    /// Undoes [`TableRow::name`], so that the invitation waits for another table.
    pub fn release(address: Pubkey) -> Query {
        sql!("UPDATE dice_tables SET address = NULL WHERE address = ? AND progress = 0", address)
    }

    pub async fn set_progress(&self, db: &Db, progress: Progress) -> Result<()> {
        sql!("UPDATE dice_tables SET progress = ? WHERE id = ?", progress, &*self.id).run(db).await.map(drop)
    }

    /// Ends an invitation that never got its table, and frees the address that it was waiting for.
    pub async fn expire(&self, db: &Db) -> Result<()> {
        let expire =
            sql!("UPDATE dice_tables SET address = NULL, progress = 2 WHERE id = ? AND progress = 0", &*self.id);
        expire.run(db).await.map(drop)
    }
}
