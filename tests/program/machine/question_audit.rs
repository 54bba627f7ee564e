//! What must hold between one state of a question or a bet and the next, whoever sends what.

use anyhow::{ensure, Result};

use crate::prelude::*;

/// Who signed an instruction, and when.
pub struct Moment<'a> {
    pub now: i64,
    pub relayer: Pubkey,
    pub signed: &'a dyn Fn(&Pubkey) -> bool,
}

pub fn audit_question(old: &Question, new: &Question, in_points: bool, at: &Moment) -> Result<()> {
    use QuestionPhase::*;
    let (by_relayer, is_signed) = ((at.signed)(&at.relayer), old.judge.is_some() && old.bets > 0);
    let is_fixed = old.is_decided() || (old.bets > 0 && !in_points);
    let put_off = QuestionTerms { deadline: new.terms.deadline.max(old.terms.deadline), ..old.terms };
    let only_put_off = new.terms == put_off && old.phase == Closed && !is_signed;
    ensure!(new.terms == old.terms || (by_relayer && (!is_fixed || only_put_off)), "{old:?} was edited");
    let lasting = |it: &Question| (it.payout, it.changes, it.hold, it.prize);
    ensure!(lasting(new) == lasting(old) && (new.judge == old.judge || old.judge.is_none()), "{old:?} became {new:?}");

    let may_rule =
        if is_signed { old.judge.is_some_and(|it| (at.signed)(&it)) } else { by_relayer || old.judge.is_some() };
    let is_allowed = match (old.phase, new.phase) {
        (was, is) if was == is => true,
        (Resolved { .. } | Refunded, _) => false,
        (Held { right, payable_at, .. }, is @ (Resolved { .. } | Refunded)) => {
            at.now >= payable_at && is == if right == 0 { Refunded } else { Resolved { right } }
        }
        (Held { payable_at, .. }, Held { .. }) if is_signed && at.now >= payable_at => false,
        (_, Held { ruled_at, payable_at, .. }) => may_rule && payable_at >= ruled_at + i64::from(old.hold),
        (Held { .. }, _) => false,
        (_, Refunded) if at.now >= old.terms.deadline => true,
        (_, Resolved { .. } | Refunded) => may_rule && (old.hold == 0 || old.bets == 0),
        (_, Open) => by_relayer && !is_fixed,
        (_, is) => by_relayer && is == Closed,
    };
    ensure!(is_allowed, "{old:?} went to {:?}", new.phase);
    Ok(())
}

/// `question` is as it was before, and `wallet` is that of the bet's purse.
pub fn audit_bet(
    (old, new): (Option<&Bet>, Option<&Bet>),
    question: &Question,
    wallet: Option<Pubkey>,
    at: &Moment,
) -> Result<()> {
    let Some(bet) = old.or(new).filter(|_| old != new && !question.is_decided()) else { return Ok(()) };
    let signer = if bet.by_wallet { wallet } else { Some(at.relayer) };
    ensure!(signer.is_some_and(|it| (at.signed)(&it)), "{bet:?} changed without its signer");
    ensure!(question.takes_bets(at.now), "{bet:?} changed after the betting");
    ensure!(wallet.is_none() || wallet != question.judge, "{bet:?} is the judge's");
    match new {
        Some(new) => ensure!(Bet { total: bet.total, ..new.clone() } == *bet, "{bet:?} became {new:?}"),
        None => {
            let is_free = question.changes || question.edits > bet.edits;
            ensure!(is_free || at.now < bet.created_at + 300, "{bet:?} was undone late");
        }
    }
    Ok(())
}
