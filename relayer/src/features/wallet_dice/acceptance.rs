//! An opponent's answer to an invitation. Their wallet is told to nobody until they have accepted.

use parlor_client::Pubkey;

use super::rows::TableRow;
use super::{cards, WalletDice};
use crate::engine::Actor;
use crate::features::wallet::url_token::{new_token, token_hash};
use crate::message::{Button, Message, Place};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::say;

impl WalletDice {
    /// An invitation that waits for the actor.
    async fn invitation_for(&self, actor: &Actor, id: u128) -> Result<TableRow, Refusal> {
        let row = self.invitation(&format!("{id:032x}")).await?;
        match row.opponent {
            Some(opponent) if opponent != actor.user => refuse!(table_seat_not_yours, opponent),
            _ if !row.awaits_opponent() => refuse!(table_already_accepted),
            _ => Ok(row),
        }
    }

    /// Saves an opponent's wallet or key. Once there is a wallet, the host is told to go on.
    async fn take_seat(&self, row: TableRow) -> Result<(), Refusal> {
        if let Some(opponent) = row.opponent {
            self.breaks.require_none(opponent).await?;
        }
        let row = TableRow { created_at: self.chain.now().await?, ..row };
        if !row.accept(&self.db).await? {
            refuse!(table_just_answered);
        }
        self.show_invitation(&row).await?;
        if let (Some(_), Some(channel)) = (row.opponent_wallet, row.channel) {
            self.outbox
                .post(
                    row.voiced_by(),
                    &format!("table:{}:accepted", row.id),
                    Place::Channel(channel),
                    cards::accepted(&row),
                )
                .await?;
        }
        Ok(())
    }

    /// Keeps the seat for `wallet`, on the word of an opponent who has accepted with no linked wallet.
    pub async fn reserve_seat(&self, id: &str, key: &str, wallet: Pubkey) -> Result<(), Refusal> {
        let row = self.invitation(id).await?;
        if row.guest_key_hash != token_hash(key) {
            refuse!(table_not_guests_link);
        }
        match row.opponent_wallet {
            Some(reserved) if reserved == wallet => return Ok(()),
            Some(reserved) => refuse!(table_reserved_for_other, wallet = reserved.to_string()),
            None => {}
        }
        if self.wallets.user_of(wallet).await?.is_some_and(|user| Some(user) != row.opponent) {
            refuse!(table_wallet_taken);
        }
        self.take_seat(TableRow { opponent_wallet: Some(wallet), ..row }).await
    }

    pub async fn accept(&self, actor: &Actor, invitation: u128) -> Reply {
        let (row, now) = (self.invitation_for(actor, invitation).await?, self.chain.now().await?);
        self.servers.get(actor.server()?).await?.require_player(actor.user, now)?;
        let (url, key) = (self.invitation_url(&row), new_token());
        if let Some(wallet) = self.wallets.wallet_of(actor.user).await? {
            self.take_seat(TableRow { opponent_wallet: Some(wallet), ..row }).await?;
            return Ok(Message::from(say!(table_seat_reserved)).with([Button::link(say!(table_join_button), url)]));
        }
        self.take_seat(TableRow { guest_key_hash: token_hash(&key), ..row }).await?;
        Ok(Message::from(say!(table_seat_yours))
            .with([Button::link(say!(table_reserve_button), format!("{url}?guest={key}"))]))
    }

    pub async fn decline(&self, actor: &Actor, invitation: u128) -> Reply {
        let row = self.invitation_for(actor, invitation).await?;
        self.end_invitation(&row, say!(table_declined, opponent = actor.user)).await?;
        Ok(say!(table_you_declined).into())
    }
}
