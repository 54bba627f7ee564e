//! The working of the corrections to a prediction.
//!
//! A question has closed by the time it is corrected, so the program takes its pools and bets from the relayer.
//! This checks them against what the question itself recorded.

use std::collections::{HashMap, HashSet};

use parlor_client::alias::Alias;
use parlor_client::events::{PaidBet, QuestionCorrected, QuestionPaid};
use parlor_client::state::{Asset, Question};
use parlor_rules::prediction::{corrected, Outcomes, Payer};

use super::prediction::winners_in_words;
use super::working::Working;
use crate::cli::terminal::counted;
use crate::cli::units::of_asset;

/// Each bet, with what its bettor now holds from the question as its `payout`.
type Bets = HashMap<Alias, PaidBet>;

/// `corrections` are in the order that they were made.
pub fn check(
    question: &Question,
    payouts: &[&QuestionPaid],
    corrections: &[&QuestionCorrected],
    asset: &Asset,
    working: &mut Working,
) {
    let mut bets: Bets = payouts.iter().flat_map(|batch| &batch.bets).map(|bet| (bet.alias, bet.clone())).collect();
    let mut returned = question.pool(question.right()).map_or(0, |pool| pool.prize_returned());
    for round in corrections.chunk_by(|a, b| a.correction.round == b.correction.round) {
        check_round(question, round, &mut bets, asset, working);
        for QuestionCorrected { correction, bets, .. } in round {
            let (Some(held), Some(sponsor)) = (correction.sponsor_held, bets.last()) else { continue };
            let shown = |amount| of_asset(amount, asset);
            working.require(question.prize.is_some_and(|it| it.sponsor.is_some()), "The prize had a sponsor".into());
            working.compare("Its sponsor had been given back", returned, held, shown);
            working.compare("Its sponsor now has back", correction.pool().prize_returned(), sponsor.held, shown);
            returned = sponsor.held;
        }
    }
}

fn check_round(
    question: &Question,
    round: &[&QuestionCorrected],
    bets: &mut Bets,
    asset: &Asset,
    working: &mut Working,
) {
    let shown = |amount| of_asset(amount, asset);
    let (number, outcome) = (round[0].correction.round, Outcomes(round[0].correction.right));
    working.note(match outcome {
        Outcomes::NONE => format!("Correction {number}: it was refunded"),
        right => format!("Correction {number}: {}, as the relayer reported", winners_in_words("answer", right)),
    });
    let Some(mut payer) = question.pool(outcome).map(Payer::new) else {
        return working.require(false, "The outcome is one of the answers".into());
    };
    let names_the_question = |QuestionCorrected { asset, correction, bets, .. }: &QuestionCorrected| {
        (*asset, correction.pool()) == (question.asset, payer.pool)
            && correction.bets.len() + usize::from(correction.sponsor_held.is_some()) == bets.len()
    };
    let faithful = round.iter().all(|batch| names_the_question(batch));
    working.require(faithful, "It names one outcome, and the question's own points, pools and rule".into());

    let mut done = HashSet::new();
    for (wrong, result) in round.iter().flat_map(|batch| batch.correction.bets.iter().zip(&batch.bets)) {
        let (alias, answer) = (hex::encode(&result.alias[..4]), u16::from(wrong.outcome) + 1);
        let step = format!("Due to {alias}, for {} on answer {answer}", shown(wrong.stake));
        let placed = bets.get_mut(&result.alias).filter(|bet| (bet.outcome, bet.stake) == (wrong.outcome, wrong.stake));
        let placed = placed.filter(|bet| done.insert(bet.alias));
        let Some((due, bet)) = placed.and_then(|bet| Some((payer.pay(bet.outcome, bet.stake)?, bet))) else {
            working.require(false, format!("{step}: the bet was placed, and is corrected once"));
            continue;
        };
        working.compare(&step, due, result.due, shown);
        working.compare(&format!("{alias} had been paid"), bet.payout, wrong.held, shown);
        let held = corrected(bet.payout, due, wrong.spendable);
        let step = match held > due {
            true => {
                format!("{alias} had only {} to give back, as the relayer reported, and keeps", shown(wrong.spendable))
            }
            false => format!("{alias} now has"),
        };
        working.compare(&step, held, result.held, shown);
        bet.payout = result.held;
    }
    if done.len() < bets.len() {
        working.note(format!("Correction {number} has not reached {}", counted(bets.len() - done.len(), "bet")));
    }
}

#[cfg(test)]
mod tests {
    use parlor_client::events::CorrectedBet;
    use parlor_client::state::{AssetKind, Correction, Payout, WrongBet};
    use parlor_client::Pubkey;

    use super::*;
    use crate::cli::verify::prediction::tests::honest;

    /// Each bet is its bettor, outcome and stake, what they held and could spend, what is due and what they then hold.
    fn batch(round: u32, outcome: Option<u8>, bets: &[(u8, u8, u64, [u64; 4])]) -> QuestionCorrected {
        let wrong = |&(_, outcome, stake, [held, spendable, ..]): &(u8, u8, u64, [u64; 4])| WrongBet {
            outcome,
            stake,
            held,
            spendable,
        };
        let result = |&(member, .., [_, _, due, held]): &(u8, u8, u64, [u64; 4])| CorrectedBet {
            alias: [member; 16],
            due,
            held,
        };
        let (question, _) = honest();
        let payer = Payer::new(question.pool(outcome.into_iter().collect()).unwrap());
        let correction =
            Correction { bets: bets.iter().map(wrong).collect(), ..Correction::new(&question, round, payer) };
        QuestionCorrected {
            address: Pubkey::default(),
            asset: Pubkey::default(),
            correction,
            bets: bets.iter().map(result).collect(),
        }
    }

    /// The other answer won, when the first bettor had 30 points left. Later the question was refunded.
    fn working(alter: fn(&mut Vec<QuestionCorrected>)) -> Working {
        let (question, bets) = honest();
        let mut corrections = vec![
            batch(1, Some(1), &[(1, 0, 100, [200, 30, 0, 170]), (2, 1, 300, [225, 0, 375, 375])]),
            batch(1, Some(1), &[(3, 1, 100, [75, 0, 125, 125])]),
            batch(2, None, &[(1, 0, 100, [170, 999, 100, 100]), (2, 1, 300, [375, 999, 300, 300])]),
        ];
        alter(&mut corrections);
        let paid = QuestionPaid { address: Pubkey::default(), question: question.clone(), bets };
        let asset =
            Asset::new(0, AssetKind::Points { server: [0; 16], last_question: 1 }, "POINTS".into(), 0, 1).unwrap();
        let mut working = Working::new(String::new());
        check(&question, &[&paid], &corrections.iter().collect::<Vec<_>>(), &asset, &mut working);
        working
    }

    #[test]
    fn a_shortfall_and_an_unfinished_round_are_told_and_are_no_mismatch() {
        let working = working(|_| {});
        assert_eq!(working.mismatches(), 0, "{working}");
        for told in ["had only 30 points to give back", "Correction 2 has not reached 1 bet"] {
            assert!(working.to_string().contains(told), "{working}");
        }
    }

    #[test]
    fn any_figure_that_the_question_did_not_have_is_a_mismatch() {
        let alterations: [fn(&mut Vec<QuestionCorrected>); 14] = [
            |all| all[0].correction.prize = 1,
            |all| all[0].correction.sponsor_held = Some(0),
            |all| all[0].asset = Pubkey::new_unique(),
            |all| all[0].correction.losers += 1,
            |all| all[0].correction.payout = Payout::Pool,
            |all| all[0].correction.right = 0b100,
            |all| all[1].correction.right = 1,
            |all| all[0].correction.bets[0].stake += 1,
            |all| all[0].correction.bets[0].outcome = 1,
            |all| all[2].correction.bets[0].held = 0,
            |all| all[1].bets[0].alias = [9; 16],
            |all| all[1].bets[0].due += 1,
            |all| all[1].bets[0].held += 1,
            |all| all.insert(1, all[1].clone()),
        ];
        for (index, alter) in alterations.into_iter().enumerate() {
            assert!(working(alter).mismatches() > 0, "alteration {index}");
        }
    }
}
