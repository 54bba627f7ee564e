//! The end of a walk: with the House paused and no relayer, everything must come out.

use parlor_client::associated_account;

use super::books::{every, Books, State};
use super::moves::Cast;
use crate::prelude::*;

pub fn take_everything_out(world: &mut World, books: &mut Books, cast: &Cast) {
    let stranger = world.wallet();
    world.wait(374 * DAY);
    while let Some(exit) = next_exit(books, cast, stranger, world.now()) {
        let accepted = books.apply(world, &exit).unwrap();
        assert!(accepted, "{} is stuck: {:#?}", name_of(&exit), world.failure(&exit));
    }
    for (address, state) in &Books::read(world).accounts {
        match state {
            State::Table(_)
            | State::Session(_)
            | State::Dealt(_)
            | State::Match(_)
            | State::Question(_)
            | State::Bet(_) => panic!("{state:?} is left"),
            State::Asset(asset) if !asset.is_points() => {
                assert_eq!((asset.owed, asset.fees.available), (0, 0));
                assert!(asset.kind == AssetKind::Sol || world.in_vault(*address) == 0);
            }
            State::Purse(purse) => assert_eq!(purse.in_play, 0),
            _ => {}
        }
    }
}

fn next_exit(books: &Books, cast: &Cast, stranger: Pubkey, now: i64) -> Option<Instruction> {
    let house = books.house();
    if !house.paused {
        return Some(PARLOR.house_set_paused(house, true));
    }
    books.accounts.iter().find_map(|(&address, state)| match state {
        State::Table(table) => Some(match table.ending(now) {
            None => PARLOR.dice_leave(stranger, address, table),
            Some(ending) => {
                let winner = table.seat(ending.winner()).wallet;
                PARLOR.dice_collect(
                    address,
                    table,
                    every!(books, Referral).find(|(_, referral)| referral.wallet == winner)?.1,
                )
            }
        }),
        State::Session(session) if !books.accounts.contains_key(&session.table) => Some(PARLOR.session_close(session)),
        State::Dealt(table) => Some(PARLOR.dealt_refund(stranger, address, table)),
        State::Match(game) => Some(PARLOR.match_refund(stranger, address, game)),
        State::Question(Question { phase: QuestionPhase::Held { .. }, .. }) => {
            Some(PARLOR.question_release(stranger, address))
        }
        State::Question(question) if !question.is_decided() => Some(PARLOR.question_refund(stranger, address)),
        State::Question(question) => {
            let bets = every!(books, Bet).filter(|(_, bet)| bet.question == address).map(|(at, bet)| (at, bet.clone()));
            PARLOR.question_pay_all(address, bets.collect()).pop().or(Some(PARLOR.question_finish(address, question)))
        }
        State::Purse(Purse { asset: at, balance: 1.., custody: Some(Custody { wallet, revision, .. }), .. }) => {
            let asset = books.asset(at);
            Some(PARLOR.purse_withdraw(*wallet, *at, asset, associated_account(asset, wallet), *revision, None))
        }
        State::Referral(referral) if referral.rewards > 0 => Some(PARLOR.referral_claim(referral.wallet)),
        State::Asset(asset) if asset.fees.available > 0 => {
            let recipient = associated_account(asset, &cast.treasurer());
            Some(PARLOR.asset_withdraw_fees(house.admin, address, asset, recipient, asset.fees.available))
        }
        State::House(house) if house.dice_fees.available > 0 => {
            Some(PARLOR.house_withdraw_fees(house, cast.treasurer(), house.dice_fees.available))
        }
        _ => None,
    })
}
