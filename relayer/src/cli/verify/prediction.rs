//! The working of a prediction's payouts.

use parlor_client::events::{BetsPaid, QuestionDecided};
use parlor_client::state::Asset;
use parlor_rules::prediction::{PayoutRule, Pool, Side};

use super::working::Working;
use crate::cli::terminal::counted;
use crate::cli::units::of_asset;

/// `batches` are in the order that they were paid, on which the rounding depends.
pub fn decided(event: &QuestionDecided, batches: &[&BetsPaid], asset: &Asset) -> Working {
    let (question, outcome) = (&event.question, event.question.outcome());
    let shown = |amount| of_asset(amount, asset);
    let mut working = Working::new(format!("Prediction {} at {}", question.terms.number, event.address));
    for (number, pool) in (1..).zip(&question.pools) {
        working.note(format!("Staked on answer {number}: {}", shown(*pool)));
    }
    working.note(match outcome {
        Some(outcome) => format!("Answer {} won, as the relayer reported", u16::from(outcome) + 1),
        None => "It was refunded".into(),
    });
    let Some(pool) = Pool::new(&question.pools, outcome) else {
        working.require(false, "The outcome is one of the answers".into());
        return working;
    };
    let rule = question.rule();
    let (winners, losers, bonus) = (shown(pool.winners), shown(pool.losers), shown(rule.bonus(&pool)));
    working.note(match rule {
        PayoutRule::Capped => {
            format!("Bonus: min(losers' {losers}, winners' {winners} × ({} − 1)) = {bonus}", pool.answers)
        }
        PayoutRule::Pool if pool.winners == 0 => format!("Bonus: nobody won the pool = {bonus}"),
        PayoutRule::Pool => format!("Bonus: by the pool rule, all that the losers staked = {bonus}"),
    });

    let mut staked = vec![0u64; question.pools.len()];
    let (mut winners_paid, mut losers_paid, mut paid_out, mut count) = (0u64, 0u64, 0u64, 0);
    for bet in batches.iter().flat_map(|batch| &batch.bets) {
        let (side, before, share) = if outcome == Some(bet.outcome) {
            (Side::Winners, &mut winners_paid, "the stake and its share of the bonus")
        } else {
            (Side::Losers, &mut losers_paid, "its share of what the bonus leaves")
        };
        let (alias, answer) = (hex::encode(&bet.alias[..4]), u16::from(bet.outcome) + 1);
        let step = format!("To {alias}, for {} on answer {answer}: {share}", shown(bet.stake));
        match (rule.payout(&pool, side, *before, bet.stake), staked.get_mut(usize::from(bet.outcome))) {
            (Some(payout), Some(staked)) => {
                working.compare(&step, payout, bet.payout, shown);
                *staked += bet.stake;
                *before += bet.stake;
            }
            _ => working.require(false, format!("{step}: the bet is part of its answer's pool")),
        }
        paid_out = paid_out.saturating_add(bet.payout);
        count += 1;
    }
    match (question.bets as usize).saturating_sub(count) {
        0 => {
            working.require(staked == question.pools, "The bets add up to each answer's pool".into());
            working.compare("Paid in all: everything staked", pool.winners + pool.losers, paid_out, shown);
        }
        unpaid => working.note(format!("Still to be paid: {}; `parlor rescue` does it", counted(unpaid, "bet"))),
    }
    working
}

#[cfg(test)]
pub(super) mod tests {
    use parlor_client::events::PaidBet;
    use parlor_client::state::{AssetKind, Question, QuestionPhase, QuestionTerms};
    use parlor_client::Pubkey;

    use super::*;

    /// 100 wins against 300 and 100: the bonus is capped at 100, and 300 returns to the losers.
    pub fn honest() -> (Question, Vec<PaidBet>) {
        let terms = QuestionTerms {
            number: 1,
            text_hash: [0; 32],
            answers: 2,
            min_bet: 1,
            max_bet: 999,
            closes_at: 0,
            deadline: 0,
        };
        let address = Pubkey::default();
        let question = Question {
            version: 1,
            asset: address,
            rent_payer: address,
            server: [0; 16],
            terms,
            created_at: 0,
            bets: 3,
            bets_paid: 0,
            winners_paid: 0,
            losers_paid: 0,
            phase: QuestionPhase::Resolved { outcome: 0 },
            pools: vec![100, 400],
        };
        let bet = |(member, outcome, stake, payout)| PaidBet { alias: [member; 16], outcome, stake, payout };
        (question, [(1, 0, 100, 200), (2, 1, 300, 225), (3, 1, 100, 75)].map(bet).to_vec())
    }

    fn mismatches(alter: fn(&mut Question, &mut Vec<PaidBet>)) -> usize {
        let ((mut question, mut bets), address) = (honest(), Pubkey::default());
        alter(&mut question, &mut bets);
        let batch = BetsPaid { address, question: question.clone(), bets };
        let asset = Asset::new(0, AssetKind::Sol, "SOL".into(), 9, 1).unwrap();
        decided(&QuestionDecided { address, question, decided_at: 0 }, &[&batch], &asset).mismatches()
    }

    #[test]
    fn any_altered_figure_is_a_mismatch_and_an_unpaid_bet_is_not() {
        assert_eq!(mismatches(|_, _| {}), 0);
        assert_eq!(mismatches(|_, bets| bets.truncate(2)), 0);
        assert!(mismatches(|_, bets| (bets[0].payout, bets[1].payout) = (201, 224)) > 0);
        assert!(mismatches(|_, bets| bets.push(bets[0].clone())) > 0);
        assert!(mismatches(|_, bets| bets[2].outcome = 7) > 0);
        assert!(mismatches(|question, _| question.phase = QuestionPhase::Refunded) > 0);
        assert!(mismatches(|question, _| question.phase = QuestionPhase::Resolved { outcome: 2 }) > 0);
    }

    #[test]
    fn a_pool_question_is_held_to_its_own_rule() {
        assert!(mismatches(|question, _| question.version = Question::POOL_VERSION) > 0);
        let as_a_pool = mismatches(|question, bets| {
            question.version = Question::POOL_VERSION;
            (bets[0].payout, bets[1].payout, bets[2].payout) = (500, 0, 0);
        });
        assert_eq!(as_a_pool, 0);
    }
}
