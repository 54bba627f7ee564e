//! Whose purse pays a stake, and whether it can. The program checks all this again; here it is put into words.

use std::sync::Arc;

use parlor_client::alias::Alias;
use parlor_client::state::{House, Purse};
use parlor_client::{Program, Pubkey};
use parlor_rules::amount::{self, AmountError};
use parlor_rules::unit;
use serenity::all::GuildId;

use super::aliases::Aliases;
use super::assets::Assets;
use super::budget::Budget;
use super::journal::Journal;
use super::purses::Purses;
use super::servers::{Server, Servers};
use super::unit::Unit;
use super::Services;
use crate::chain::{Intent, Snapshot};
use crate::discord::Caller;
use crate::message::{clip, escape, Message};
use crate::outbox::Outbox;
use crate::refusal::{refuse, Answer, Refusal};
use crate::store::{Cause, GameKind, Line, Record, Store};

/// What a member lacks for a stake.
pub struct Lack<'a> {
    pub caller: &'a Caller,
    pub server: &'a Server,
    pub words: String,
}

/// The feature through which members come by one kind of asset.
#[async_trait::async_trait]
pub trait Funding: Send + Sync {
    /// Tells a member what they lack, and how to put that right.
    async fn refuse(&self, lack: Lack<'_>) -> Refusal;
}

pub struct Stakes {
    program: Program,
    store: Store,
    outbox: Arc<Outbox>,
    aliases: Arc<Aliases>,
    assets: Arc<Assets>,
    budget: Arc<Budget>,
    servers: Arc<Servers>,
    purses: Arc<Purses>,
    journal: Arc<Journal>,
    points: Arc<dyn Funding>,
    tokens: Arc<dyn Funding>,
}

/// The caller, as a holder of one asset.
pub struct Staker<'a> {
    pub alias: Alias,
    pub purse: Pubkey,
    pub server: Arc<Server>,
    stakes: &'a Stakes,
    caller: &'a Caller,
    unit: &'a Unit,
}

pub fn bad_amount(text: &str, cause: impl std::fmt::Display) -> Refusal {
    Refusal::said(format!("I can't use the amount “{}”: {cause}.", escape(&clip(text, 40))))
}

/// `snapshot` must include the House.
pub fn running_house(program: &Program, snapshot: &Snapshot) -> Result<House, Refusal> {
    match snapshot.get::<House>(&program.house())? {
        Some(house) if !house.paused => Ok(house),
        _ => refuse!(
            "Parlor is paused, so there are no new games or stakes for now. Withdrawals and refunds still work."
        ),
    }
}

impl Stakes {
    pub fn new(services: &Services, points: Arc<dyn Funding>, tokens: Arc<dyn Funding>) -> Self {
        Self {
            program: *services.chain.program(),
            store: services.store.clone(),
            outbox: services.outbox.clone(),
            aliases: services.aliases.clone(),
            assets: services.assets.clone(),
            budget: services.budget.clone(),
            servers: services.servers.clone(),
            purses: services.purses.clone(),
            journal: services.journal.clone(),
            points,
            tokens,
        }
    }

    pub async fn staker<'a>(
        &'a self,
        caller: &'a Caller,
        server: GuildId,
        unit: &'a Unit,
    ) -> Result<Staker<'a>, Refusal> {
        let server = self.servers.get(server).await?;
        server.require_admitted(caller.user)?;
        self.budget.require_share(server.id).await?;
        let alias = self.aliases.staking(caller.user, server.id, unit);
        let purse = match unit {
            Unit::Points { asset } => {
                server.require_points_free()?;
                self.program.points_purse(asset, &alias)
            }
            Unit::Token { asset, symbol, .. } => {
                self.assets.require_tokens(server.id)?;
                let Some(wallet) = self.store.wallet(caller.user.get()).await? else {
                    let words =
                        format!("You have no linked wallet. Link one, deposit {symbol} and set an allowance first.");
                    return Err(self.tokens.refuse(Lack { caller, server: &server, words }).await);
                };
                self.program.wallet_purse(asset, &wallet)
            }
        };
        Ok(Staker { alias, purse, server, stakes: self, caller, unit })
    }
}

impl Staker<'_> {
    /// Refuses for something that they lack, and says how to come by it.
    pub async fn refuse(&self, words: String) -> Refusal {
        let funding = if self.unit.is_points() { &self.stakes.points } else { &self.stakes.tokens };
        funding.refuse(Lack { caller: self.caller, server: &self.server, words }).await
    }

    /// `snapshot` must include it. A newcomer's points are those that [`Staker::commit`] will register them with.
    pub async fn purse_in(&self, snapshot: &Snapshot) -> Result<Purse, Refusal> {
        self.server.require_player(self.caller.user, snapshot.now)?;
        match (snapshot.get::<Purse>(&self.purse)?, self.unit) {
            (Some(Purse { debt: debt @ 1.., .. }), _) => {
                let debt = self.unit.show(debt);
                let words = format!(
                    "Not enough points: you owe {debt} from a corrected result, and new points repay that first."
                );
                Err(self.refuse(words).await)
            }
            (Some(purse), _) => Ok(purse),
            (None, Unit::Points { .. }) => {
                // An invitation can be accepted in a DM, by someone who was never in the server.
                let (Stakes { outbox, purses, .. }, user) = (self.stakes, self.caller.user);
                if self.caller.server.is_none() && !outbox.is_member(self.server.id.get(), user.get()).await? {
                    refuse!("You are not in that game's server, so you have no points there. Join it first.");
                }
                Ok(purses.first_purse(user, &self.server))
            }
            (None, Unit::Token { symbol, .. }) => {
                Err(self.refuse(format!("Not enough funds: you have not deposited any {symbol}.")).await)
            }
        }
    }

    /// Lands an intent that stakes `amount` in a game, with its line of history. `snapshot` is the one that had their purse.
    pub async fn commit(
        &self,
        snapshot: &Snapshot,
        intent: Intent,
        (game, amount): (GameKind, u64),
        mut done: String,
    ) -> Answer {
        let (Stakes { purses, journal, .. }, user) = (self.stakes, self.caller.user);
        let mut records = Vec::new();
        if self.unit.is_points() {
            if snapshot.get::<Purse>(&self.purse)?.is_none() && purses.register(user, &self.server).await? {
                done += &format!(" {}", self.server.welcome());
            }
            let line = Line::new(self.server.id, user, snapshot.now, Cause::Staked(game), 0);
            records.push(Record::Line(line.staking(amount as i64)));
        }
        journal.commit(self.caller, intent.for_server(self.server.id), records, Message::text(done)).await
    }

    /// `half` and percentages are parts of the balance. `all` is as much as the balance, the allowance and the `room`
    /// in the game let them stake.
    pub async fn amount(&self, text: &str, purse: &Purse, room: u64) -> Result<u64, Refusal> {
        let bare = unit::strip(text, self.unit.name()).map_err(|error| bad_amount(text, error))?;
        let amount = match amount::parse(&bare, self.unit.decimals(), Some(purse.balance)) {
            Err(AmountError::EmptyBalance) if self.unit.is_points() => {
                return Err(self.refuse("Not enough points: you have nothing to stake.".into()).await)
            }
            read => read.map_err(|error| bad_amount(text, error))?,
        };
        // A limit that is used up is left to the refusal that names it.
        let limits = [room].into_iter().chain(purse.custody.map(|custody| custody.remaining)).filter(|left| *left > 0);
        Ok(if amount::is_all(&bare) { limits.fold(amount, u64::min) } else { amount })
    }

    pub async fn require_funds(&self, purse: &Purse, amount: u64, now: i64) -> Result<(), Refusal> {
        let (unit, needed) = (self.unit, self.unit.show(amount));
        let lack = match purse.custody {
            None if purse.balance < amount => {
                format!("Not enough points: this takes {needed}, and you have {}.", unit.show(purse.balance))
            }
            None => return Ok(()),
            Some(_) if purse.balance < amount => {
                format!("Not enough funds: this takes {needed}, and your purse holds {}.", unit.show(purse.balance))
            }
            Some(custody) if purse.alias != self.alias || custody.limit == 0 => {
                format!("You have no allowance for {}, and this takes {needed}.", unit.name())
            }
            Some(custody) if now >= custody.expires_at => {
                format!("Your allowance for {} has expired.", unit.name())
            }
            Some(custody) if custody.remaining < amount => {
                let left = unit.show(custody.remaining);
                format!("Not enough allowance: this takes {needed}, and {left} is left.")
            }
            Some(_) => return Ok(()),
        };
        Err(self.refuse(lack).await)
    }
}
