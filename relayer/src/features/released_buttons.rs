//! Buttons that were posted by a released version are still in Discord, and must go on meaning the same.

use parlor_client::Pubkey;
use parlor_rules::rps::Pick;

use super::prediction::buttons::{Agree, BetOn, Confirm, ConfirmRemoval, Wording};
use super::{points, prediction, rps};
use crate::discord::button::ButtonId;
use crate::message::{Action, Listing};

#[track_caller]
fn assert_same<B: ButtonId + ToString + PartialEq + std::fmt::Debug>(released: Action, button: B) {
    assert_eq!(button.to_string(), released.to_string());
    assert_eq!(B::parse(&released.to_string()), Some(button));
    assert_eq!(B::parse(&format!("{released}:0")), None);
}

#[test]
fn version_1() {
    let game = Pubkey::new_from_array([255; 32]);
    assert_same(Action::Join(game), rps::buttons::Join { game });
    assert_same(Action::Reject(game), rps::buttons::Reject { game });
    assert_same(Action::Leave(game), rps::buttons::Leave { game });
    assert_same(Action::Start(game), rps::buttons::Start { game });
    assert_same(Action::Cancel(game), rps::buttons::Cancel { game });
    let pick = Pick::Scissors;
    assert_same(
        Action::Pick { game, round: 10, pick },
        rps::buttons::Choose { game, round: 10, pick: rps::buttons::PickCode(pick) },
    );
    assert_eq!(rps::buttons::Choose::parse(&format!("pick:{game}:1:0")), None);
    let (question, outcome, wording) = (7, 1, Wording::Unstated);
    assert_eq!(
        BetOn::parse(&Action::Bet { question, outcome }.to_string()),
        Some(BetOn { question, outcome, wording })
    );
    let confirm = Action::Confirm { question, outcome }.to_string();
    assert_eq!(Confirm::parse(&confirm), Some(Confirm { question, outcome, wording }));
    let listing = Listing::Questions { answers: true };
    assert_same(Action::Page { listing, page: 1 }, prediction::buttons::QuestionsPage { answers: true, page: 1 });
    let listing = Listing::Leaderboard { max: 50 };
    assert_same(Action::Page { listing, page: 2 }, points::buttons::LeaderboardPage { max: 50, page: 2 });
}

#[test]
fn version_2() {
    assert_eq!(Agree::parse("agree:7:2"), Some(Agree { question: 7, ruling: 2 }));
    assert_eq!(ConfirmRemoval::parse("remove:7"), Some(ConfirmRemoval { question: 7, wording: Wording::Unstated }));
}
