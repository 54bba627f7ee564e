//! An opponent's answer to an invitation. Their wallet is told to nobody until they have accepted.

use std::sync::Arc;

use parlor_client::Pubkey;
use serenity::all::Mentionable;

use super::buttons::{Accept, Decline};
use super::{cards, Tables};
use crate::discord::button::Press;
use crate::discord::Caller;
use crate::features::wallet::url_token::{new_token, token_hash};
use crate::message::{Button, Message, Place};
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::TableRow;

impl Tables {
    /// An invitation that waits for the caller.
    async fn invitation_for(&self, caller: &Caller, id: u128) -> Result<TableRow, Refusal> {
        let row = self.invitation(&format!("{id:032x}")).await?;
        match row.opponent() {
            Some(opponent) if opponent != caller.user => {
                refuse!("That seat is for {}. Open a table of your own with `/dice`.", opponent.mention())
            }
            _ if !row.awaits_opponent() => refuse!("You have already accepted. **Join the table** leads to your seat."),
            _ => Ok(row),
        }
    }

    /// Saves an opponent's wallet or key. Once there is a wallet, the host is told to go on.
    async fn accept(&self, row: TableRow) -> Result<(), Refusal> {
        let row = TableRow { created_at: self.chain.read(&[]).await?.now, ..row };
        if !self.store.accept_invite(&row).await? {
            refuse!("This invitation has just been answered, or has expired. Its card says which.");
        }
        self.show_invitation(&row).await?;
        if row.opponent_wallet.is_some() {
            let (id, place) = (format!("table:{}:accepted", row.id), Place::Channel(row.channel));
            self.outbox.post(&id, &place, &cards::accepted(&row)).await?;
        }
        Ok(())
    }

    /// Keeps the seat for `wallet`, on the word of an opponent who has accepted with no linked wallet.
    pub(super) async fn reserve_seat(&self, id: &str, key: &str, wallet: Pubkey) -> Result<(), Refusal> {
        let row = self.invitation(id).await?;
        if row.guest_key_hash != token_hash(key) {
            refuse!("Only the opponent's own link can reserve this seat. Accept on the card gives a new one.");
        }
        match row.opponent_wallet {
            Some(reserved) if reserved == wallet => return Ok(()),
            Some(reserved) => refuse!("Your seat is already reserved for the wallet {reserved}."),
            None => {}
        }
        if self.store.wallet_user(&wallet).await?.is_some_and(|user| user != row.opponent) {
            refuse!("Another Discord user is playing with that wallet. If it is yours, link it with /wallet first.");
        }
        self.accept(TableRow { opponent_wallet: Some(wallet), ..row }).await
    }
}

impl Press for Accept {
    type Feature = Tables;

    async fn run(self, tables: &Arc<Tables>, caller: &Caller) -> Answer {
        let row = tables.invitation_for(caller, self.invitation).await?;
        let now = tables.chain.read(&[]).await?.now;
        tables.servers.get(caller.server()?).await?.require_player(caller.user, now)?;
        let url = tables.invitation_url(&row);
        if let Some(wallet) = tables.store.wallet(caller.user.get()).await? {
            tables.accept(TableRow { opponent_wallet: Some(wallet), ..row }).await?;
            let words = "Your seat is reserved for your linked wallet. Join once the host has opened the table.";
            return Ok(Message::text(words).with([Button::link("Join the table", url)]));
        }
        let key = new_token();
        tables.accept(TableRow { guest_key_hash: token_hash(&key), ..row }).await?;
        let words = "The seat is yours. Choose the wallet that you will play with within 15 minutes, and the host can \
                     then open the table. This link is yours alone.";
        Ok(Message::text(words).with([Button::link("Reserve my seat", format!("{url}?guest={key}"))]))
    }
}

impl Press for Decline {
    type Feature = Tables;

    async fn run(self, tables: &Arc<Tables>, caller: &Caller) -> Answer {
        let row = tables.invitation_for(caller, self.invitation).await?;
        tables.end_invitation(&row, &format!("{} declined the invitation.", caller.user.mention())).await?;
        Ok(Message::text("You declined the invitation. Nothing was staked."))
    }
}
