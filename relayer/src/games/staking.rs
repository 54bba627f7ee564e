//! Whose purse pays a stake, and whether it can. The program checks all this again; here it is put into words.

use parlor_client::alias::Alias;
use parlor_client::state::{House, Purse};
use parlor_client::Pubkey;
use parlor_rules::amount::{self, AmountError};

use super::{refuse, Caller, Games, Refusal};
use crate::chain::Snapshot;
use crate::message::{clip, escape, Message};
use crate::views::{self, Unit};

/// The caller, as a holder of one asset.
pub struct Staker<'a> {
    pub caller: &'a Caller,
    pub unit: &'a Unit,
    pub alias: Alias,
    pub purse: Pubkey,
}

pub fn bad_amount(text: &str, error: AmountError) -> Refusal {
    Refusal::said(format!("I can't use the amount “{}”: {error}.", escape(&clip(text, 40))))
}

impl Staker<'_> {
    /// `all` and `half` are parts of the balance.
    pub fn amount(&self, text: &str, purse: &Purse) -> Result<u64, Refusal> {
        amount::parse(text, self.unit.decimals, Some(purse.balance)).map_err(|error| bad_amount(text, error))
    }
}

impl Games {
    pub(super) fn alias(&self, user: u64, server: u64, unit: &Unit) -> Alias {
        self.aliases.member(user, if unit.is_points() { server } else { 0 })
    }

    pub(super) async fn staker<'a>(
        &self,
        caller: &'a Caller,
        server: u64,
        unit: &'a Unit,
    ) -> Result<Staker<'a>, Refusal> {
        self.require_budget()?;
        let alias = self.alias(caller.user, server, unit);
        if unit.is_points() {
            return Ok(Staker { caller, unit, alias, purse: self.program.points_purse(&unit.asset, &alias) });
        }
        self.require_tokens(server)?;
        match self.store.wallet(caller.user).await? {
            Some(wallet) => Ok(Staker { caller, unit, alias, purse: self.program.wallet_purse(&unit.asset, &wallet) }),
            None => Err(self
                .offer_link(
                    caller,
                    format!("You have no linked wallet. Link one, deposit {} and set an allowance first.", unit.symbol),
                )
                .await),
        }
    }

    async fn offer_link(&self, caller: &Caller, missing: String) -> Refusal {
        match self.new_link(caller).await {
            Ok(url) => Refusal::Said(Box::new(Message::text(missing).with([views::wallet::link_button(url)]))),
            Err(refusal) => refusal,
        }
    }

    pub(super) async fn purse(&self, staker: &Staker<'_>, chain: &Snapshot) -> Result<Purse, Refusal> {
        match chain.get(&staker.purse)? {
            Some(purse) => Ok(purse),
            None if staker.unit.is_points() => refuse!("You have no points yet. Use `/register` first."),
            None => Err(self
                .offer_link(
                    staker.caller,
                    format!("Not enough funds: you have not deposited any {}.", staker.unit.symbol),
                )
                .await),
        }
    }

    /// `chain` must include the House.
    pub(super) fn running_house(&self, chain: &Snapshot) -> Result<House, Refusal> {
        match chain.get::<House>(&self.program.house())? {
            Some(house) if !house.paused => Ok(house),
            _ => refuse!(
                "Parlor is paused, so there are no new games or stakes for now. Withdrawals and refunds still work."
            ),
        }
    }

    pub(super) async fn require_funds(
        &self,
        staker: &Staker<'_>,
        purse: &Purse,
        amount: u64,
        now: i64,
    ) -> Result<(), Refusal> {
        let (unit, needed) = (staker.unit, staker.unit.show(amount));
        let missing = match purse.custody {
            None if purse.balance < amount => {
                refuse!("Not enough points: this takes {needed}, and you have {}.", unit.show(purse.balance))
            }
            None => return Ok(()),
            Some(_) if purse.balance < amount => {
                format!("Not enough funds: this takes {needed}, and your purse holds {}.", unit.show(purse.balance))
            }
            Some(custody) if purse.alias != staker.alias || custody.limit == 0 => {
                format!("You have no allowance for {}, and this takes {needed}.", unit.symbol)
            }
            Some(custody) if now >= custody.expires_at => format!("Your allowance for {} has expired.", unit.symbol),
            Some(custody) if custody.remaining < amount => {
                format!("Not enough allowance: this takes {needed}, and {} is left.", unit.show(custody.remaining))
            }
            Some(_) => return Ok(()),
        };
        Err(self.offer_link(staker.caller, missing).await)
    }
}
