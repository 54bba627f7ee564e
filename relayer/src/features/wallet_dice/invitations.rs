//! Inviting a wallet to open a table, and tying the invitation's card to the table that its host then opens.

use std::sync::Arc;

use parlor_client::state::{Profile, Table};
use parlor_client::Pubkey;
use parlor_rules::dice::STAKES;
use parlor_rules::{amount, unit};

use super::rows::TableRow;
use super::{cards, WalletDice};
use crate::db;
use crate::engine::{running_house, sol, Actor, Progress};
use crate::features::wallet::url_token::{new_token, token_hash};
use crate::ids::UserId;
use crate::message::{Button, Message};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{joined, say, Text};

/// `None` unless it is one of the stakes on offer.
pub fn lamports(stake: &str) -> Option<u64> {
    amount::parse(&unit::strip(stake, "SOL").ok()?, 9, None).ok().filter(|lamports| STAKES.contains(lamports))
}

impl WalletDice {
    pub async fn invite(&self, actor: &Actor, stake: &str, opponent: Option<UserId>) -> Reply {
        let (program, server) = (self.chain.program(), self.servers.get(actor.server()?).await?);
        actor.require_card(&self.channels).await?;
        let Some(stake) = lamports(stake) else { refuse!(table_wrong_stake, stakes = joined(STAKES.map(sol), ", ")) };
        let snapshot = self.chain.read(&[program.house()]).await?;
        server.require_player(actor.user, snapshot.now)?;
        server.require_game_channel(actor)?;
        self.breaks.require_none(actor.user).await?;
        if let Some(guest) = opponent {
            server.require_guest(guest)?;
            self.breaks.require_guest(guest).await?;
        }
        running_house(program, &snapshot)?;
        let (key, row) = (new_token(), TableRow::new(new_token(), Some(actor.channel), stake, snapshot.now));
        let row =
            TableRow { key_hash: token_hash(&key), server: Some(server.id), host: Some(actor.user), opponent, ..row };
        row.add(&self.db).await?;
        self.show_invitation(&row).await?;
        let open = Button::link(say!(table_open_button), format!("{}?key={key}", self.invitation_url(&row)));
        Ok(Message::from(say!(table_host_link, has_opponent = opponent.is_some(), opponent, stake = sol(stake)))
            .with([open]))
    }

    /// An invitation that has a table, or may still get one.
    pub async fn invitation(&self, id: &str) -> Result<TableRow, Refusal> {
        let is_live = |row: &TableRow| row.host.is_some() && (row.address.is_some() || row.progress != Progress::Done);
        TableRow::by_id(&self.db, id).await?.filter(is_live).ok_or_else(|| say!(table_invitation_expired).into())
    }

    pub(super) fn invitation_url(&self, row: &TableRow) -> String {
        self.settings.app_url(&format!("invite/{}", row.id))
    }

    pub(super) async fn show_invitation(&self, row: &TableRow) -> db::Result<()> {
        self.show_card(row, cards::invitation(row, self.invitation_url(row))).await
    }

    /// For one that never got its table.
    pub(super) async fn end_invitation(&self, row: &TableRow, why: Text) -> db::Result<()> {
        self.show_card(row, cards::closed(why)).await?;
        row.expire(&self.db).await
    }

    /// Ties an invitation to the table that `wallet` will open as its `number`th. The address is derived here, so that
    /// nobody can have the relayer follow another game's account, or read through a busy one's history.
    pub async fn name_table(self: &Arc<Self>, id: &str, key: &str, wallet: Pubkey, number: u64) -> Result<(), Refusal> {
        let row = self.invitation(id).await?;
        if row.key_hash != token_hash(key) {
            refuse!(table_not_hosts_link);
        }
        if let Some(host) = row.host {
            self.breaks.require_none(host).await?;
        }
        if row.awaits_opponent() {
            refuse!(table_not_accepted);
        }
        let (address, profile) = (self.chain.program().table(&wallet, number), self.chain.program().profile(&wallet));
        if row.address == Some(address) {
            return Ok(());
        }
        let _guard = self.follower.locks.lock(address).await;
        let snapshot = self.chain.read(&row.address.into_iter().chain([profile]).collect::<Vec<_>>()).await?;
        if snapshot.get::<Profile>(&profile)?.is_some_and(|profile| number < profile.tables_opened) {
            refuse!(table_already_opened);
        }
        // A linked wallet's tables are its user's to name. Any other's go to whoever names them first.
        let claimant = match self.wallets.user_of(wallet).await? {
            None => TableRow::by_address(&self.db, address).await?.map(|other| other.host),
            linked => Some(linked),
        };
        if claimant.is_some_and(|user| user != row.host) {
            refuse!(table_wallet_taken);
        }
        let named = row.address.map(|named| snapshot.get::<Table>(&named)).transpose()?.flatten();
        if named.is_some_and(|table| row.offers(&table)) || !row.name(&self.db, address).await? {
            refuse!(table_already_named);
        }
        self.follower.touch(self.clone(), address, row.server);
        Ok(())
    }
}
