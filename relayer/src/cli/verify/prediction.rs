//! The working of a prediction's payouts.

use anyhow::Context;
use parlor_client::events::{QuestionPaid, QuestionSettled};
use parlor_client::state::Asset;
use parlor_rules::prediction::{Outcomes, Payer, PayoutRule, Pool};

use super::working::Working;
use crate::cli::site::{relayer_of, AppLink, Wording};
use crate::cli::terminal::{counted, printable};
use crate::cli::units::{of_asset, seconds};
use crate::message::markup::plain;

/// Such as `answer 2 won`. `right` must have some.
pub fn winners_in_words(noun: &str, right: Outcomes) -> String {
    let numbers: Vec<_> = right.positions().map(|outcome| (outcome + 1).to_string()).collect();
    format!("{noun}{} {} won", if numbers.len() == 1 { "" } else { "s" }, numbers.join(", "))
}

fn bonus_in_words(pool: &Pool, shown: impl Fn(u64) -> String) -> String {
    let (winners, losers, bonus) = (shown(pool.winners), shown(pool.losers), shown(pool.bonus()));
    let cap = match pool.right.count() {
        0 | 1 => format!("({} − 1)", pool.answers),
        right => format!("({} − {right}) / {right}", pool.answers),
    };
    match pool.rule {
        PayoutRule::Capped => format!("Bonus: min(losers' {losers}, winners' {winners} × {cap}) = {bonus}"),
        PayoutRule::Pool if pool.winners == 0 => format!("Bonus: nobody won the pool = {bonus}"),
        PayoutRule::Pool => format!("Bonus: by the pool rule, all that the losers staked = {bonus}"),
    }
}

/// `batches` are in the order that they were paid, on which the rounding depends.
pub fn decided(event: &QuestionSettled, batches: &[&QuestionPaid], asset: &Asset) -> Working {
    let (question, right) = (&event.question, event.question.right());
    let shown = |amount| of_asset(amount, asset);
    let mut working = Working::new(format!("Prediction {} at {}", question.terms.number, event.address));
    for (number, pool) in (1..).zip(&question.pools) {
        working.note(format!("Staked on answer {number}: {}", shown(*pool)));
    }
    let source = match question.judge.filter(|_| question.rests_on_judge()) {
        Some(judge) => format!("as the judge's wallet {judge} signed"),
        None => "as the relayer reported".into(),
    };
    working.note(match (right, event.ruled_at) {
        (Outcomes::NONE, Some(_)) => format!("It was refunded, {source}"),
        (Outcomes::NONE, None) => "It was refunded".into(),
        _ => format!("{}, {source}", winners_in_words("Answer", right)),
    });
    if let Some(ruled_at) = event.ruled_at.filter(|_| question.is_held_for_ruling()) {
        let hold = i64::from(question.hold);
        working.require(
            event.decided_at - ruled_at >= hold,
            format!("The ruling was held for at least {}", seconds(hold)),
        );
    }
    let Some(pool) = question.pool(right) else {
        working.require(false, "The outcome is one of the answers".into());
        return working;
    };
    working.note(bonus_in_words(&pool, shown));
    match (pool.prize, pool.prize_returned()) {
        (0, _) => {}
        (prize, 0) => working.note(format!("The winners share a prize of {} too", shown(prize))),
        (prize, _) => working.note(format!("Nobody won the prize of {}, so it goes back", shown(prize))),
    }

    let (mut staked, mut payer, mut paid_out, mut count) =
        (vec![0u64; question.pools.len()], Payer::new(pool), 0u64, 0);
    for bet in batches.iter().flat_map(|batch| &batch.bets) {
        let share = match right.contains(bet.outcome) {
            true if pool.prize > 0 => "the stake and its share of the bonus and the prize",
            true => "the stake and its share of the bonus",
            false => "its share of what the bonus leaves",
        };
        let (alias, answer) = (hex::encode(&bet.alias[..4]), u16::from(bet.outcome) + 1);
        let step = format!("To {alias}, for {} on answer {answer}: {share}", shown(bet.stake));
        match (payer.pay(bet.outcome, bet.stake), staked.get_mut(usize::from(bet.outcome))) {
            (Some(payout), Some(staked)) => {
                working.compare(&step, payout, bet.payout, shown);
                *staked += bet.stake;
            }
            _ => working.require(false, format!("{step}: the bet is part of its answer's pool")),
        }
        paid_out = paid_out.saturating_add(bet.payout);
        count += 1;
    }
    match (question.bets as usize).saturating_sub(count) {
        0 => {
            working.require(staked == question.pools, "The bets add up to each answer's pool".into());
            let won = pool.prize - pool.prize_returned();
            let step = format!("Paid in all: everything staked{}", if won > 0 { ", and the prize" } else { "" });
            working.compare(&step, pool.winners + pool.losers + won, paid_out, shown);
        }
        unpaid => working.note(format!("Still to be paid: {}; `parlor rescue` does it", counted(unpaid, "bet"))),
    }
    working
}

/// Asks the link's relayer for it, and holds it to the hash on chain.
pub async fn wording(event: &QuestionSettled, link: &AppLink, working: &mut Working) -> Option<Wording> {
    let fetch = async {
        let salt = link.key().context("the link has no whole key")?;
        anyhow::Ok((Wording::fetch(&relayer_of(&link.relayer).await?, &event.address, &salt).await?, salt))
    };
    let unread = |error: &anyhow::Error| working.note(format!("Its wording can't be read: {error:#}"));
    let (wording, salt) = fetch.await.inspect_err(unread).ok()?;
    let matches = wording.is_that_of(&event.question, &salt);
    working.require(matches, "The wording that the relayer gives matches the hash on chain".into());
    let wording = matches.then_some(wording)?;
    working.note(format!("It asked: {}", printable(&plain(&wording.text))));
    for (number, answer) in (1..).zip(&wording.answers) {
        working.note(format!("Answer {number} is {}", printable(&plain(answer))));
    }
    Some(wording)
}

#[cfg(test)]
pub(super) mod tests {
    use parlor_client::events::PaidBet;
    use parlor_client::state::{AssetKind, Payout, Prize, Question, QuestionPhase};
    use parlor_client::Pubkey;

    use super::*;

    /// 100 wins against 300 and 100: the bonus is capped at 100, and 300 returns to the losers.
    pub fn honest() -> (Question, Vec<PaidBet>) {
        let phase = QuestionPhase::Resolved { right: 1 };
        let question = Question { bets: 3, phase, pools: vec![100, 400], ..Question::default() };
        let bet = |(member, outcome, stake, payout)| PaidBet { alias: [member; 16], outcome, stake, payout };
        (question, [(1, 0, 100, 200), (2, 1, 300, 225), (3, 1, 100, 75)].map(bet).to_vec())
    }

    fn mismatches(alter: fn(&mut Question, &mut Vec<PaidBet>)) -> usize {
        let ((mut question, mut bets), address) = (honest(), Pubkey::default());
        alter(&mut question, &mut bets);
        let batch = QuestionPaid { address, question: question.clone(), bets };
        let asset = Asset::new(0, AssetKind::Sol, "SOL".into(), 9, 1).unwrap();
        decided(&QuestionSettled { address, question, ruled_at: Some(0), decided_at: 60 }, &[&batch], &asset)
            .mismatches()
    }

    #[test]
    fn any_altered_figure_is_a_mismatch_and_an_unpaid_bet_is_not() {
        assert_eq!(mismatches(|_, _| {}), 0);
        assert_eq!(mismatches(|_, bets| bets.truncate(2)), 0);
        assert!(mismatches(|_, bets| (bets[0].payout, bets[1].payout) = (201, 224)) > 0);
        assert!(mismatches(|_, bets| bets.push(bets[0].clone())) > 0);
        assert!(mismatches(|_, bets| bets[2].outcome = 7) > 0);
        assert!(mismatches(|question, _| question.phase = QuestionPhase::Refunded) > 0);
        assert!(mismatches(|question, _| question.phase = QuestionPhase::Resolved { right: 0b100 }) > 0);
    }

    #[test]
    fn a_prize_must_be_paid_and_a_hold_kept() {
        const PRIZE: Option<Prize> = Some(Prize { amount: 50, sponsor: None });
        assert!(mismatches(|question, _| question.prize = PRIZE) > 0);
        assert_eq!(mismatches(|question, bets| (question.prize, bets[0].payout) = (PRIZE, 250)), 0);
        assert_eq!(
            [mismatches(|question, _| question.hold = 60), mismatches(|question, _| question.hold = 61)],
            [0, 1]
        );
    }

    #[test]
    fn a_pool_question_is_held_to_its_own_rule() {
        assert!(mismatches(|question, _| question.payout = Payout::Pool) > 0);
        let as_a_pool = mismatches(|question, bets| {
            question.payout = Payout::Pool;
            (bets[0].payout, bets[1].payout, bets[2].payout) = (500, 0, 0);
        });
        assert_eq!(as_a_pool, 0);
    }
}
