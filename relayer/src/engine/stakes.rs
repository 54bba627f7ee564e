//! Whose purse pays a stake, and whether it can. The program checks all this again; here it is put into words.

use std::sync::Arc;

use parlor_client::alias::Alias;
use parlor_client::state::{House, Purse};
use parlor_client::{Program, Pubkey};
use parlor_rules::{amount, unit};
use serenity::all::GuildId;

use super::aliases::Aliases;
use super::assets::Assets;
use super::budget::Budget;
use super::unit::Unit;
use super::Services;
use crate::chain::Snapshot;
use crate::discord::Caller;
use crate::message::{clip, escape};
use crate::refusal::{refuse, Refusal};
use crate::store::Store;

/// The feature through which members come by one kind of asset.
#[async_trait::async_trait]
pub trait Funding: Send + Sync {
    /// Tells a member what they `lack`, and how to put that right.
    async fn refuse(&self, caller: &Caller, lack: String) -> Refusal;
}

pub struct Stakes {
    program: Program,
    store: Store,
    aliases: Arc<Aliases>,
    assets: Arc<Assets>,
    budget: Arc<Budget>,
    points: Arc<dyn Funding>,
    tokens: Arc<dyn Funding>,
}

/// The caller, as a holder of one asset.
pub struct Staker<'a> {
    pub alias: Alias,
    pub purse: Pubkey,
    caller: &'a Caller,
    unit: &'a Unit,
    funding: &'a dyn Funding,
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
            aliases: services.aliases.clone(),
            assets: services.assets.clone(),
            budget: services.budget.clone(),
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
        self.budget.require()?;
        let alias = self.aliases.staking(caller.user, server, unit);
        let (purse, funding) = match unit {
            Unit::Points { asset } => (self.program.points_purse(asset, &alias), &*self.points),
            Unit::Token { asset, symbol, .. } => {
                self.assets.require_tokens(server)?;
                let Some(wallet) = self.store.wallet(caller.user.get()).await? else {
                    let lack =
                        format!("You have no linked wallet. Link one, deposit {symbol} and set an allowance first.");
                    return Err(self.tokens.refuse(caller, lack).await);
                };
                (self.program.wallet_purse(asset, &wallet), &*self.tokens)
            }
        };
        Ok(Staker { alias, purse, caller, unit, funding })
    }
}

impl Staker<'_> {
    /// `snapshot` must include it.
    pub async fn purse_in(&self, snapshot: &Snapshot) -> Result<Purse, Refusal> {
        let lack = match (snapshot.get(&self.purse)?, self.unit) {
            (Some(purse), _) => return Ok(purse),
            (None, Unit::Points { .. }) => "You have no points yet.".to_owned(),
            (None, Unit::Token { symbol, .. }) => format!("Not enough funds: you have not deposited any {symbol}."),
        };
        Err(self.funding.refuse(self.caller, lack).await)
    }

    /// `half` and percentages are parts of the balance. `all` is as much as the balance, the allowance and the `room`
    /// in the game let them stake.
    pub fn amount(&self, text: &str, purse: &Purse, room: u64) -> Result<u64, Refusal> {
        let bare = unit::strip(text, self.unit.name()).map_err(|error| bad_amount(text, error))?;
        let amount =
            amount::parse(&bare, self.unit.decimals(), Some(purse.balance)).map_err(|error| bad_amount(text, error))?;
        // A limit that is used up is left to the refusal that names it.
        let limits = [room].into_iter().chain(purse.custody.map(|custody| custody.remaining)).filter(|left| *left > 0);
        Ok(if amount::is_all(&bare) { limits.fold(amount, u64::min) } else { amount })
    }

    pub async fn require_funds(&self, purse: &Purse, amount: u64, now: i64) -> Result<(), Refusal> {
        let (unit, needed) = (self.unit, self.unit.show(amount));
        let lack = match purse.custody {
            None if purse.balance < amount => {
                refuse!("Not enough points: this takes {needed}, and you have {}.", unit.show(purse.balance))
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
        Err(self.funding.refuse(self.caller, lack).await)
    }
}
