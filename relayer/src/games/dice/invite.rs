//! `/dice`, and tying its card to the table that the host then opens.

use std::sync::Arc;

use parlor_client::state::Table;
use parlor_client::Pubkey;
use parlor_rules::amount;
use parlor_rules::dice::STAKES;

use crate::games::follow::Kind;
use crate::games::staking::bad_amount;
use crate::games::wallet::{new_token, token_hash};
use crate::games::{refuse, Answer, Caller, Games, Refusal};
use crate::message::{Button, Message};
use crate::store::{Progress, TableRow};
use crate::views::{self, sol};

impl Games {
    pub async fn invite_to_dice(&self, caller: &Caller, stake: &str, opponent: Option<u64>) -> Answer {
        let server = caller.server()?;
        self.require_tokens(server)?;
        caller.require_card()?;
        let stake = amount::parse(stake, 9, None).map_err(|error| bad_amount(stake, error))?;
        if !STAKES.contains(&stake) {
            refuse!("The stake must be one of {}.", STAKES.map(sol).join(", "));
        }
        if opponent == Some(caller.user) {
            refuse!("You can't play against yourself.");
        }
        let chain = self.reader.read(&[self.program.house()]).await?;
        self.running_house(&chain)?;
        let opponent_wallet = match opponent {
            Some(opponent) => self.store.wallet(opponent).await?,
            None => None,
        };
        let key = new_token();
        let row = TableRow {
            id: new_token(),
            address: None,
            key_hash: token_hash(&key),
            server,
            channel: caller.channel,
            host: caller.user,
            opponent: opponent.unwrap_or(0),
            opponent_wallet,
            stake,
            created_at: chain.now,
            progress: Progress::Opening,
        };
        self.store.add_table(&row).await?;
        let url = self.app_url(&format!("invite/{}", row.id));
        self.show_table(&row, &views::dice::invitation(&row, url.clone())).await?;
        let words = format!("Open your table within 15 minutes. It takes {} from your wallet, and as much again for every bid. This link is yours alone.", sol(stake));
        Ok(Message::text(words).with([Button::link("Open my table", format!("{url}?key={key}"))]))
    }

    /// An invitation that has a table, or may still get one.
    pub async fn dice_invite(&self, id: &str) -> Result<TableRow, Refusal> {
        let row = self
            .store
            .invite(id)
            .await?
            .filter(|row| row.host != 0 && (row.address.is_some() || row.progress != Progress::Done));
        row.ok_or_else(|| Refusal::said("This invitation has expired. Start a new one with /dice."))
    }

    pub async fn name_table(self: &Arc<Self>, id: &str, key: &str, address: Pubkey) -> Result<(), Refusal> {
        let row = self.dice_invite(id).await?;
        if row.key_hash != token_hash(key) {
            refuse!("Only the host's own link can open this table.");
        }
        if row.address == Some(address) {
            return Ok(());
        }
        let tables: Vec<_> = row.address.into_iter().chain([address]).collect();
        let chain = self.reader.read(&tables).await?;
        let exists = tables.iter().any(|table| !matches!(chain.get::<Table>(table), Ok(None)));
        if exists || !self.store.name_table(id, &address).await? {
            refuse!("This invitation already has its table, or that table is already open.");
        }
        self.touch(Kind::Table, address, row.server);
        Ok(())
    }
}
