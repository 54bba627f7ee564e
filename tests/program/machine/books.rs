//! A decoded copy of the program's accounts, and what must hold between one state and the next.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

use anchor_lang::{AccountDeserialize, Discriminator};
use anyhow::{ensure, Result};
use solana_account::Account;

use super::question_audit::{audit_bet, audit_question, Moment};
use crate::prelude::*;

/// The only instructions that may change how many points there are.
const MINTING: [&str; 4] = ["points_adjust", "points_claim", "points_register", "question_correct"];

#[derive(Debug)]
pub enum State {
    House(House),
    Asset(Asset),
    Purse(Purse),
    Referral(Referral),
    Profile(Profile),
    Table(Box<Table>),
    Match(Match),
    Question(Question),
    Bet(Bet),
    Counters(Box<Counters>),
    Dealt(DealtTable),
    Session(Session),
}

/// The addresses and states of one kind of account.
macro_rules! every {
    ($books:expr, $kind:ident) => {
        $books.accounts.iter().filter_map(|(address, state)| match state {
            $crate::machine::books::State::$kind(account) => Some((*address, account)),
            _ => None,
        })
    };
}
pub(super) use every;

impl State {
    fn decode(account: &Account) -> Option<Self> {
        fn read<T: AccountDeserialize + Discriminator>(mut data: &[u8]) -> Option<T> {
            data.starts_with(T::DISCRIMINATOR).then(|| T::try_deserialize(&mut data).unwrap())
        }
        let data = &account.data;
        (account.owner == PARLOR.id()).then(|| {
            None.or_else(|| read(data).map(Self::House))
                .or_else(|| read(data).map(Self::Asset))
                .or_else(|| read(data).map(Self::Purse))
                .or_else(|| read(data).map(Self::Referral))
                .or_else(|| read(data).map(Self::Profile))
                .or_else(|| read(data).map(|table| Self::Table(Box::new(table))))
                .or_else(|| read(data).map(Self::Match))
                .or_else(|| read(data).map(Self::Question))
                .or_else(|| read(data).map(Self::Bet))
                .or_else(|| read(data).map(|counters| Self::Counters(Box::new(counters))))
                .or_else(|| read(data).map(Self::Dealt))
                .or_else(|| read(data).map(Self::Session))
                .expect("the program owns an account of no known kind")
        })
    }

    /// The lamports that it holds for others.
    fn owed(&self) -> u64 {
        match self {
            Self::House(house) => house.dice_fees.available,
            Self::Asset(asset) if asset.kind == AssetKind::Sol => asset.owed + asset.fees.available,
            Self::Referral(referral) => referral.rewards,
            Self::Table(table) => table.pot,
            Self::Session(session) => session.budget,
            _ => 0,
        }
    }
}

pub struct Books {
    pub accounts: BTreeMap<Pubkey, State>,
    wallets: BTreeSet<Pubkey>,
}

impl Books {
    pub fn read(world: &World) -> Self {
        let all: Vec<_> = world
            .svm
            .accounts_db()
            .inner
            .iter()
            .map(|(address, account)| (*address, Account::from(account.clone())))
            .collect();
        let is_wallet = |account: &Account| account.owner == Pubkey::default();
        Self {
            accounts: all.iter().filter_map(|(address, account)| Some((*address, State::decode(account)?))).collect(),
            // LiteSVM's own wallet has a random address, and far more than this.
            wallets: all
                .iter()
                .filter(|(_, account)| is_wallet(account) && account.lamports < 100_000 * SOL)
                .map(|entry| entry.0)
                .filter(|wallet| *wallet != world.fee_payer)
                .collect(),
        }
    }

    pub fn house(&self) -> &House {
        let State::House(house) = &self.accounts[&PARLOR.house()] else { unreachable!() };
        house
    }

    pub fn asset(&self, address: &Pubkey) -> &Asset {
        let State::Asset(asset) = &self.accounts[address] else { unreachable!() };
        asset
    }

    pub fn is_wallet(&self, address: &Pubkey) -> bool {
        self.wallets.contains(address)
    }

    pub fn of_same_kind(&self, address: &Pubkey) -> Vec<Pubkey> {
        let Some(like) = self.accounts.get(address) else { return self.wallets.iter().copied().collect() };
        self.accounts
            .iter()
            .filter(|(_, state)| discriminant(*state) == discriminant(like))
            .map(|entry| *entry.0)
            .collect()
    }

    /// Sends the instruction and audits what it did. Returns whether it was accepted.
    pub fn apply(&mut self, world: &mut World, instruction: &Instruction) -> Result<bool> {
        let written = instruction.accounts.iter().filter(|meta| meta.is_writable && meta.pubkey != world.fee_payer);
        let before: BTreeMap<_, _> = written.map(|meta| (meta.pubkey, world.svm.get_account(&meta.pubkey))).collect();
        if let Err(failure) = world.send(std::slice::from_ref(instruction)) {
            ensure!(failure.code() != Some(Insolvent.into()), "the program found itself insolvent");
            // Borsh reserves room for the picks before it reads them, so a huge count exhausts the heap instead.
            let miscounted = name_of(instruction) == "match_settle" && instruction.data[9..12] != [0; 3];
            ensure!(!failure.is_abort() || miscounted, "the program aborted: {failure:#?}");
            ensure!(
                before.iter().all(|(address, old)| world.svm.get_account(address) == *old),
                "a refusal changed an account"
            );
            return Ok(false);
        }

        let signed = |wallet: &Pubkey| instruction.accounts.iter().any(|meta| meta.is_signer && meta.pubkey == *wallet);
        let (name, admin, relayer) = (name_of(instruction), self.house().admin, self.house().relayer);
        // Whoever withdraws may send the lamports anywhere, even to one of the program's accounts.
        let gifts = name.contains("withdraw");
        self.audit_sessions(world, &before, signed)?;
        let moment = Moment { now: world.now(), relayer, signed: &signed };
        let servers_prize = self.audit_questions(world, &before, &moment)?;
        for (address, old_account) in before {
            let account = world.svm.get_account(&address).unwrap_or_default();
            let (old, new) = (self.accounts.remove(&address), State::decode(&account));
            if let Some(new) = &new {
                let spare = account.lamports.checked_sub(new.owed());
                ensure!(
                    spare >= Some(world.svm.minimum_balance_for_rent_exemption(account.data.len())),
                    "{new:?} is not covered"
                );
                if let (Some(old), Some(old_account)) = (&old, old_account) {
                    let old_spare = Some(old_account.lamports - old.owed());
                    ensure!(
                        spare == old_spare
                            || ((gifts || matches!(name, "debt_open" | "question_edit")) && spare > old_spare),
                        "the lamports of {new:?} left its books"
                    );
                }
            }
            match (&old, &new) {
                (Some(State::Purse(old)), Some(State::Purse(new))) => {
                    audit_purse(old, new, name, world.now(), signed, relayer)?
                }
                (Some(State::House(old)), Some(State::House(new))) => {
                    let only_earned = House { dice_fees: old.dice_fees, ..*new } == *old
                        && new.dice_fees.available >= old.dice_fees.available;
                    ensure!(
                        only_earned || signed(&admin) || old.successor.is_some_and(|heir| signed(&heir)),
                        "the House changed"
                    );
                }
                (Some(State::Asset(old)), Some(State::Asset(new))) => {
                    ensure!(new.fees.available >= old.fees.available || signed(&admin), "fees left without the admin");
                    let is_prize = new.total_points().checked_sub_unsigned(servers_prize) == Some(old.total_points());
                    let may_mint = is_prize || (MINTING.contains(&name) && signed(&relayer));
                    ensure!(!old.is_points() || new.owed == old.owed || may_mint, "points were made or destroyed");
                    ensure!(old.is_points() || !MINTING.contains(&name), "a token was treated as points");
                }
                (Some(State::Dealt(table)), None) => {
                    ensure!(signed(&relayer) || world.now() >= table.deadline, "a dealt game was ended early")
                }
                (Some(State::Referral(old)), Some(State::Referral(new))) => {
                    ensure!(
                        new.referrer == old.referrer && (new.rewards >= old.rewards || signed(&old.wallet)),
                        "{old:?} was robbed"
                    );
                }
                (Some(State::Table(table)), None) if table.phase != TablePhase::Open => {
                    ensure!(
                        table.phase == TablePhase::Shown || world.now() >= table.deadline,
                        "a running game was ended"
                    );
                }
                (Some(State::Match(game)), None) => {
                    ensure!(signed(&relayer) || world.now() >= game.deadline, "a match was ended early")
                }
                _ => {}
            }
            self.accounts.extend(new.map(|new| (address, new)));
        }
        self.audit_totals(world)?;
        Ok(true)
    }

    /// `before` is as for [`Self::audit_sessions`]. Returns the server's prize of a question that has just closed.
    fn audit_questions(&self, world: &World, before: &BTreeMap<Pubkey, Option<Account>>, at: &Moment) -> Result<u64> {
        let mut servers_prize = 0;
        for address in before.keys() {
            let new = world.svm.get_account(address).as_ref().and_then(State::decode);
            let bets = [self.accounts.get(address), new.as_ref()].map(|state| match state {
                Some(State::Bet(bet)) => Some(bet),
                _ => None,
            });
            if let Some(bet) = bets[0].or(bets[1]) {
                let (State::Question(question), State::Purse(purse)) =
                    (&self.accounts[&bet.question], &self.accounts[&bet.purse])
                else {
                    unreachable!()
                };
                audit_bet(bets.into(), question, purse.custody.map(|custody| custody.wallet), at)?;
            }
            match (self.accounts.get(address), &new) {
                (Some(State::Question(old)), Some(State::Question(new))) => {
                    audit_question(old, new, self.asset(&old.asset).is_points(), at)?
                }
                (Some(State::Question(old)), _) => {
                    servers_prize = old.prize.filter(|prize| prize.sponsor.is_none()).map_or(0, |prize| prize.amount)
                }
                _ => {}
            }
        }
        Ok(servers_prize)
    }

    /// A budget leaves only for its own table's pot, with its key's signature, or for its wallet once the table is gone.
    /// `before` has the accounts that were written, as they were; the books are still those of that moment.
    fn audit_sessions(
        &self,
        world: &World,
        before: &BTreeMap<Pubkey, Option<Account>>,
        signed: impl Fn(&Pubkey) -> bool,
    ) -> Result<()> {
        let gain = |address: &Pubkey| {
            let old = before.get(address).map(|old| old.as_ref().map_or(0, |account| account.lamports));
            old.map_or(0, |old| i128::from(world.lamports(*address)) - i128::from(old))
        };
        for (address, old) in every!(self, Session).filter(|(address, _)| before.contains_key(address)) {
            if !world.exists(address) {
                ensure!(!self.accounts.contains_key(&old.table), "{old:?} was closed before its table");
                ensure!(gain(&old.wallet) == -gain(&address), "{old:?} did not go back to its wallet");
                continue;
            }
            let new: Session = world.get(address);
            ensure!((new.wallet, new.table, new.key) == (old.wallet, old.table, old.key), "{old:?} became {new:?}");
            ensure!(new.funded == old.funded || signed(&old.wallet), "{old:?} was funded without its wallet");
            if gain(&address) < 0 {
                ensure!(signed(&old.key) && gain(&old.table) == -gain(&address), "{old:?} was robbed");
            }
        }
        Ok(())
    }

    /// Every stake is in exactly one game, and every vault holds exactly what it owes.
    fn audit_totals(&self, world: &World) -> Result<()> {
        let mut staked = BTreeMap::<Pubkey, u64>::new();
        let mut claims = BTreeMap::<Pubkey, i128>::new();
        for (_, game) in every!(self, Match) {
            for player in &game.players {
                *staked.entry(player.purse).or_default() += game.terms.stake;
                *claims.entry(game.asset).or_default() += i128::from(game.terms.stake);
            }
        }
        for (_, table) in every!(self, Dealt) {
            ensure!(self.asset(&table.asset).is_points(), "{table:?} is dealt for a token");
            for seat in &table.seats {
                *staked.entry(seat.purse).or_default() += table.holding(seat);
                *claims.entry(table.asset).or_default() += i128::from(table.holding(seat));
            }
        }
        for (_, session) in every!(self, Session) {
            let Some(State::Table(table)) = self.accounts.get(&session.table) else { continue };
            let must_reserve = table.player(&session.wallet) == Some(Player::Two) && !table.is_challenged();
            ensure!(!must_reserve || session.budget >= table.stake, "{session:?} could not pay for a challenge");
        }
        for (_, bet) in every!(self, Bet) {
            *staked.entry(bet.purse).or_default() += bet.total;
        }
        for (address, question) in every!(self, Question) {
            let unpaid: Vec<_> = every!(self, Bet).map(|(_, bet)| bet).filter(|bet| bet.question == address).collect();
            ensure!(question.terms.deadline <= question.created_at + 366 * DAY, "{question:?} lasts too long");
            ensure!(unpaid.len() as u32 == question.bets - question.bets_paid, "{question:?} miscounts its bets");
            // What the unpaid bets are still to get.
            let (mut rest, mut payer) = (question.clone(), question.payer().ok());
            for bet in unpaid {
                let due = payer.as_mut().map_or(Ok(bet.total), |payer| rest.pay_bet(payer, bet.outcome, bet.total))?;
                *claims.entry(question.asset).or_default() += i128::from(due);
            }
            if let Some(Prize { amount, sponsor }) = question.prize {
                let unwon = payer.map_or(amount, |payer| payer.pool.prize_returned());
                // The server's prize is counted as made only once the question has closed.
                let unmade = if sponsor.is_none() { amount } else { 0 };
                *claims.entry(question.asset).or_default() += i128::from(unwon) - i128::from(unmade);
                sponsor.inspect(|purse| *staked.entry(*purse).or_default() += amount);
            }
        }
        for (address, purse) in every!(self, Purse) {
            ensure!(purse.in_play == staked.get(&address).copied().unwrap_or(0), "{purse:?} miscounts its stakes");
            *claims.entry(purse.asset).or_default() += i128::from(purse.balance) - i128::from(purse.debt);
            ensure!(purse.debt == 0 || (purse.balance == 0 && purse.custody.is_none()), "{purse:?} has not repaid");
        }
        for (address, asset) in every!(self, Asset) {
            let owed = if asset.is_points() { i128::from(asset.total_points()) } else { i128::from(asset.owed) };
            ensure!(owed == claims.get(&address).copied().unwrap_or(0), "{asset:?} miscounts what it owes");
            if let AssetKind::Token { vault, .. } = asset.kind {
                let held = u64::from_le_bytes(world.svm.get_account(&vault).unwrap().data[64..72].try_into()?);
                ensure!(held == asset.owed + asset.fees.available, "the vault of {asset:?} holds {held}");
            }
        }
        for (_, table) in every!(self, Table).filter(|(_, table)| table.phase != TablePhase::Open) {
            ensure!(
                table.pot == table.wagered(Player::One) + table.wagered(Player::Two),
                "{table:?} miscounts its pot"
            );
        }
        Ok(())
    }
}

/// Without its wallet's signature, a purse loses only what the relayer stakes within a live allowance.
fn audit_purse(
    old: &Purse,
    new: &Purse,
    name: &str,
    now: i64,
    signed: impl Fn(&Pubkey) -> bool,
    relayer: Pubkey,
) -> Result<()> {
    if old.custody.is_some_and(|custody| signed(&custody.wallet)) && (name.starts_with("purse_") || name == "bet_sign")
    {
        return Ok(());
    }
    ensure!(new.debt <= old.debt || name == "question_correct", "{old:?} fell into debt");
    let taken = old.balance.saturating_sub(new.balance);
    ensure!(
        (old.asset, old.alias) == (new.asset, new.alias) && (taken == 0 || signed(&relayer)),
        "{old:?} became {new:?}"
    );
    if let (Some(was), Some(is)) = (old.custody, new.custody) {
        ensure!(Custody { remaining: was.remaining, ..is } == was && is.remaining <= is.limit, "{was:?} became {is:?}");
        ensure!(
            is.remaining.saturating_sub(was.remaining) <= new.balance.saturating_sub(old.balance),
            "an allowance grew by itself"
        );
        if taken > 0 {
            ensure!(
                now < was.expires_at && was.remaining.checked_sub(taken) == Some(is.remaining),
                "a stake passed {was:?}"
            );
            ensure!(new.in_play == old.in_play + taken, "{taken} left a purse but is not in play");
        }
    }
    Ok(())
}
