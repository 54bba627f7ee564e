//! The walk's moves on questions. The relayer is hostile in them: it tries each on every question, signed or not.

use parlor_client::{NewQuestion, SignedBet};
use parlor_rules::prediction::Outcomes;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::Rng;

use super::books::{every, Books, State};
use super::moves::{amount, Cast};
use crate::prelude::*;

/// Mostly one answer; also several, none, and one that the question lacks.
pub fn result(answers: u8, rng: &mut StdRng) -> Outcomes {
    match rng.random_range(0..20) {
        0 => Outcomes::one(answers.min(63)),
        1..4 => Outcomes::NONE,
        4..9 => (0..answers).filter(|_| rng.random()).collect(),
        _ => Outcomes::one(rng.random_range(0..answers.min(3))),
    }
}

impl Cast {
    fn ask(&self, books: &Books, now: i64, rng: &mut StdRng) -> Option<Instruction> {
        let (relayer, points) = (books.house().relayer, *self.points.choose(rng)?);
        let AssetKind::Points { last_question, .. } = books.asset(&points).kind else { unreachable!() };
        if rng.random_ratio(1, 8) {
            return Some(PARLOR.question_skip_to(
                relayer,
                points,
                last_question.saturating_add(rng.random_range(0..3)),
            ));
        }
        let closes_at = now + rng.random_range(0..3_000);
        let terms = QuestionTerms {
            number: last_question.wrapping_add(1),
            text_hash: rng.random(),
            answers: if rng.random_ratio(1, 10) { rng.random_range(62..=65) } else { rng.random_range(2..=4) },
            min_bet: rng.random_range(1..100),
            max_bet: u64::MAX >> rng.random_range(0..6),
            closes_at,
            deadline: closes_at + rng.random_range(0..3_000),
        };
        let asset = if rng.random_ratio(1, 3) { points } else { *self.tokens.choose(rng)? };
        let as_token = asset != points || rng.random_ratio(1, 10);
        let sponsor =
            every!(books, Purse).filter(|(_, it)| it.asset == asset).choose(rng).filter(|_| rng.random_ratio(1, 4));
        let options = QuestionOptions {
            payout: if rng.random() { Payout::Pool } else { Payout::Capped },
            changes: rng.random_ratio(1, 3),
            signed: as_token && rng.random(),
            hold: if as_token { rng.random_range(0..3) * 40 } else { 0 },
            prize: match sponsor {
                Some((_, purse)) => amount(purse.balance, rng),
                None if rng.random_ratio(1, if as_token { 20 } else { 2 }) => amount(MAX_POINTS, rng),
                None => 0,
            },
            sponsor_alias: sponsor.map_or([0; 16], |(_, purse)| purse.alias),
        };
        Some(PARLOR.question_open(NewQuestion {
            relayer,
            points,
            asset,
            terms,
            options,
            sponsor: sponsor.map(|it| it.0),
        }))
    }

    fn bet(
        &self,
        books: &Books,
        (question, state): (Pubkey, &Question),
        now: i64,
        rng: &mut StdRng,
    ) -> Option<Instruction> {
        let (relayer, answers) = (books.house().relayer, state.terms.answers);
        let (at, purse) = every!(books, Purse).filter(|(_, purse)| purse.asset == state.asset).choose(rng)?;
        let earlier =
            every!(books, Bet).map(|(_, bet)| bet).find(|it| it.question == question && it.alias == purse.alias);
        let outcome = if rng.random_ratio(1, 20) { answers } else { rng.random_range(0..answers.min(4)) };
        let outcome = earlier.filter(|_| rng.random_ratio(4, 5)).map_or(outcome, |bet| bet.outcome);
        let (earlier, amount) = (earlier.map_or(0, |bet| bet.total), amount(purse.balance, rng));
        let wager = Wager { alias: purse.alias, outcome, earlier, amount };
        let Some(Custody { wallet, revision, .. }) = purse.custody.filter(|_| rng.random()) else {
            return Some(PARLOR.bet_place(relayer, (question, state), (at, purse), wager));
        };
        let (text_hash, edits, judge, expires_at) = (state.terms.text_hash, state.edits, state.judge, now + 60);
        let (wallet, seen) =
            (self.or_relayer(wallet, books, rng), Seen { text_hash, edits, judge, revision, expires_at });
        Some(PARLOR.bet_sign(SignedBet { wallet, relayer, question, purse: at, wager, seen }))
    }

    /// The key that has the right, or now and then the relayer's in its place.
    fn or_relayer(&self, rightful: Pubkey, books: &Books, rng: &mut StdRng) -> Pubkey {
        if rng.random_ratio(1, 4) {
            books.house().relayer
        } else {
            rightful
        }
    }

    pub fn predict(&self, books: &Books, now: i64, rng: &mut StdRng) -> Option<Instruction> {
        let Some((address, question)) = every!(books, Question).nth(rng.random_range(0..3)) else {
            return self.ask(books, now, rng);
        };
        let (relayer, phase) = (books.house().relayer, question.phase);
        let mut bets: Vec<_> =
            every!(books, Bet).filter(|(_, bet)| bet.question == address).map(|(at, bet)| (at, bet.clone())).collect();
        Some(match rng.random_range(0..36) {
            roll if roll == 0 || (question.is_decided() && roll > 10) => {
                bets.shuffle(rng);
                match bets.first().map(|(_, bet)| bet.rent_payer) {
                    Some(rent_payer) if rng.random_ratio(5, 6) => {
                        bets.truncate(rng.random_range(1..=3));
                        PARLOR.question_pay(address, rent_payer, &bets)
                    }
                    _ => PARLOR.question_finish(address, question),
                }
            }
            roll if roll == 6 || (matches!(phase, QuestionPhase::Held { .. }) && roll > 16) => {
                PARLOR.question_release(self.caller(books, rng), address)
            }
            roll if roll == 1 || (now >= question.terms.deadline && roll > 16) => {
                PARLOR.question_refund(self.caller(books, rng), address)
            }
            roll if roll == 7 || (phase == QuestionPhase::AwaitingJudge && roll > 10) => {
                PARLOR.question_accept(relayer, address, self.or_relayer(self.player(rng).0, books, rng))
            }
            roll if roll == 5 || (phase == QuestionPhase::Closed && roll > 26) => {
                PARLOR.question_extend(relayer, address, question.terms.deadline + rng.random_range(-100..1_000))
            }
            roll if roll < 4 || (!question.takes_bets(now) && roll > 10) => {
                // A tampered `question_accept` may have named an address that no wallet has.
                let judge = question.judge.filter(|judge| books.is_wallet(judge));
                let caller = self.or_relayer(judge.unwrap_or(relayer), books, rng);
                let hold = if rng.random_ratio(1, 6) { rng.random_range(0..200) } else { 0 };
                PARLOR.question_rule(caller, (address, question), result(question.terms.answers, rng), hold)
            }
            4 => PARLOR.question_close(relayer, address),
            8..=10 => {
                let (_, bet) = bets.choose(rng)?;
                let State::Purse(purse) = &books.accounts[&bet.purse] else { unreachable!() };
                let rightful = purse.custody.filter(|_| bet.by_wallet).map_or(relayer, |custody| custody.wallet);
                PARLOR.bet_undo(self.or_relayer(rightful, books, rng), bet, purse)
            }
            _ => return self.bet(books, (address, question), now, rng),
        })
    }
}
