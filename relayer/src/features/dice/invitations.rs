//! Tying the card of an invitation to the table that its host then opens.

use std::sync::Arc;

use parlor_client::state::{Profile, Table};
use parlor_client::Pubkey;

use super::{cards, Tables};
use crate::features::wallet::url_token::token_hash;
use crate::refusal::{refuse, Refusal};
use crate::store::{self, Progress, TableRow};

impl Tables {
    /// An invitation that has a table, or may still get one.
    pub(super) async fn invitation(&self, id: &str) -> Result<TableRow, Refusal> {
        let row = self
            .store
            .invite(id)
            .await?
            .filter(|row| row.host().is_some() && (row.address.is_some() || row.progress != Progress::Done));
        row.ok_or_else(|| Refusal::said("This invitation has expired. Start a new one with /dice."))
    }

    pub(super) fn invitation_url(&self, row: &TableRow) -> String {
        self.settings.app_url(&format!("invite/{}", row.id))
    }

    pub(super) async fn show_invitation(&self, row: &TableRow) -> store::Result<()> {
        self.show_card(row, &cards::invitation(row, self.invitation_url(row))).await
    }

    /// For one that never got its table.
    pub(super) async fn end_invitation(&self, row: &TableRow, why: &str) -> store::Result<()> {
        self.show_card(row, &cards::closed(why)).await?;
        self.store.expire_invite(&row.id).await
    }

    /// Ties an invitation to the table that `wallet` will open as its `number`th. The address is derived here, so that
    /// nobody can have the relayer follow another game's account, or read through a busy one's history.
    pub(super) async fn name_table(
        self: &Arc<Self>,
        id: &str,
        key: &str,
        wallet: Pubkey,
        number: u64,
    ) -> Result<(), Refusal> {
        let row = self.invitation(id).await?;
        if row.key_hash != token_hash(key) {
            refuse!("Only the host's own link can open this table.");
        }
        if row.awaits_opponent() {
            refuse!("Your opponent has not accepted yet. Open the table once they have.");
        }
        let (address, profile) = (self.chain.program().table(&wallet, number), self.chain.program().profile(&wallet));
        if row.address == Some(address) {
            return Ok(());
        }
        let _guard = self.follower.locks.lock(address).await;
        let snapshot = self.chain.read(&row.address.into_iter().chain([profile]).collect::<Vec<_>>()).await?;
        if snapshot.get::<Profile>(&profile)?.is_some_and(|profile| number < profile.tables_opened) {
            refuse!("That table was already opened.");
        }
        self.require_claim(&row, &wallet, &address).await?;
        let named = row.address.map(|named| snapshot.get::<Table>(&named)).transpose()?.flatten();
        if named.is_some_and(|table| row.offers(&table)) || !self.store.name_table(id, &address).await? {
            refuse!("This invitation already has its table.");
        }
        self.follower.touch(self.clone(), address, row.server());
        Ok(())
    }

    /// A linked wallet's tables are its user's to name. Any other's go to whoever names them first.
    async fn require_claim(&self, row: &TableRow, wallet: &Pubkey, address: &Pubkey) -> Result<(), Refusal> {
        let claimant = match self.store.wallet_user(wallet).await? {
            Some(user) => Some(user),
            None => self.store.table(address).await?.map(|other| other.host),
        };
        if claimant.is_some_and(|user| user != row.host) {
            refuse!("Another Discord user is playing with that wallet. If it is yours, link it with /wallet first.");
        }
        Ok(())
    }
}
