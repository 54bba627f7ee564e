//! `/dice`, and tying its card to the table that the host then opens.

use std::sync::Arc;

use parlor_client::state::{Profile, Table};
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
        self.require_card(caller).await?;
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

    /// Ties an invitation to the table that `wallet` will open as its `number`th. The address is derived here, so that
    /// nobody can have the relayer follow another game's account, or read through a busy one's history.
    pub async fn name_table(self: &Arc<Self>, id: &str, key: &str, wallet: Pubkey, number: u64) -> Result<(), Refusal> {
        let row = self.dice_invite(id).await?;
        if row.key_hash != token_hash(key) {
            refuse!("Only the host's own link can open this table.");
        }
        let (address, profile) = (self.program.table(&wallet, number), self.program.profile(&wallet));
        if row.address == Some(address) {
            return Ok(());
        }
        let _turn = self.game_locks.lock(address).await;
        let chain = self.reader.read(&row.address.into_iter().chain([profile]).collect::<Vec<_>>()).await?;
        if chain.get::<Profile>(&profile)?.is_some_and(|profile| number < profile.tables_opened) {
            refuse!("That table was already opened.");
        }
        self.require_claim(&row, &wallet, &address).await?;
        let has_table = row.address.is_some_and(|named| !matches!(chain.get::<Table>(&named), Ok(None)));
        if has_table || !self.store.name_table(id, &address).await? {
            refuse!("This invitation already has its table.");
        }
        self.touch(Kind::Table, address, row.server);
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
