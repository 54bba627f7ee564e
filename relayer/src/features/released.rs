//! What a released version has left in Discord and in databases must go on meaning the same.

use parlor_client::Pubkey;
use parlor_rules::prediction::Outcomes;
use parlor_rules::rps::Pick;
use serde_json::json;

use super::points::buttons::LeaderboardPage;
use super::prediction::buttons::{Agree, BetOn, Confirm, ConfirmCorrection, ConfirmRemoval, ResultCode, Wording};
use super::{points, prediction, rps, REASONS};
use crate::db::Entry;
use crate::engine::Cause;
use crate::message::ButtonId;

#[track_caller]
fn assert_same<B: ButtonId + ToString + PartialEq + std::fmt::Debug>(released: &str, button: B) {
    assert_eq!(button.to_string(), released);
    assert_eq!(B::parse(released), Some(button));
    assert_eq!(B::parse(&format!("{released}:0")), None);
}

#[test]
fn the_buttons_of_version_1() {
    let (game, pick) = (Pubkey::new_from_array([255; 32]), rps::buttons::PickCode(Pick::Scissors));
    assert_same(&format!("join:{game}"), rps::buttons::Join { game });
    assert_same(&format!("reject:{game}"), rps::buttons::Reject { game });
    assert_same(&format!("leave:{game}"), rps::buttons::Leave { game });
    assert_same(&format!("start:{game}"), rps::buttons::Start { game });
    assert_same(&format!("cancel:{game}"), rps::buttons::Cancel { game });
    assert_same(&format!("pick:{game}:10:3"), rps::buttons::Choose { game, round: 10, pick });
    assert_eq!(rps::buttons::Choose::parse(&format!("pick:{game}:1:0")), None);
    let (question, outcome, wording) = (7, 1, Wording::Unstated);
    assert_eq!(BetOn::parse("bet:7:1"), Some(BetOn { question, outcome, wording }));
    assert_eq!(
        Confirm::parse("confirm:7:1"),
        Some(Confirm { question, result: ResultCode(Outcomes::one(outcome)), wording })
    );
    assert_same("questions:true:1", prediction::buttons::QuestionsPage { answers: true, page: 1 });
    let period = points::buttons::PeriodCode(crate::engine::Period::All);
    assert_eq!(LeaderboardPage::parse("leaderboard:50:2"), Some(LeaderboardPage { max: 50, page: 2, period }));
}

#[test]
fn the_buttons_of_version_2() {
    assert_same("correct:7:2:9", ConfirmCorrection { question: 7, round: 2, result: ResultCode(Outcomes::one(9)) });
    assert_eq!(Agree::parse("agree:7:2"), Some(Agree { question: 7, ruling: 2 }));
    assert_eq!(ConfirmRemoval::parse("remove:7"), Some(ConfirmRemoval { question: 7, wording: Wording::Unstated }));
}

#[test]
fn each_stored_cause_is_one_features() {
    let causes = json!([
        "earlier", "missing", "registered", "imported", "replaced", "season_ended", {"daily": {"streak": 2}},
        {"gift_to": 1}, {"gift_from": 1}, {"added_by": 1}, {"set_by": 1}, {"corrected": {"question": 7}},
        {"staked": "match"}, {"paid": "dice"}, {"refunded": {"question": 7}},
    ]);
    for cause in serde_json::from_value::<Vec<Cause>>(causes).unwrap() {
        assert_eq!(REASONS.iter().filter_map(|words| words(&cause, 1)).count(), 1, "{}", json!(cause));
    }
}

/// A transaction that was in flight at an upgrade carries these.
#[test]
fn every_kind_of_stored_effect_is_read() {
    let (key, message) =
        (Pubkey::default().to_string(), json!({"content": "a", "embed": null, "buttons": [], "pings": [2]}));
    let mut stored = json!({"name": "a", "records": [
        {"action": {"server": 1, "at": 3, "actor": 2, "kind": "a", "target": 0, "question": 0, "amount": 0, "note": ""}},
        {"line": {"server": 1, "user": 2, "at": 3, "cause": "registered", "amount": 4, "in_play": 0}},
        {"purse_seen": {"server": 1, "user": 2, "at": 3, "balance": 4, "in_play": 0, "games_ending": false}},
        {"result": {"game": key, "server": 1, "user": 2, "at": 3, "asset": key, "kind": "dice", "verdict": "won",
                    "stake": 1, "payout": 2, "outcome": 0, "round": 0, "short": 0}},
        {"claim": {"server": 1, "user": 2, "day": 3, "streak": 4}},
        {"setting": {"server": 1, "name": "gifts", "json": "false"}},
        {"exclusion": {"server": 1, "user": 2, "reason": null}},
        {"season": {"server": 1, "number": 1, "name": "a", "channel": 2, "started_at": 3, "ends_at": null, "stage": "over"}},
        {"question": {"address": key, "change": "resume"}},
        {"tickets": {"asset": key, "counts": [1]}},
        {"post": {"id": "a", "place": {"channel": 1}, "message": message}},
        {"answer": {"interaction": 5, "message": message}},
    ]});
    let entry: Entry = serde_json::from_value(stored.clone()).unwrap();
    stored["records"][0]["action"]["target"] = json!(null);
    for (at, kind, field, usual) in [
        (4, "claim", "made_at", json!(0)),
        (4, "claim", "due_at", json!(0)),
        (7, "season", "by", json!("points")),
        (7, "season", "keeps_points", json!(false)),
        (7, "season", "kept_before", json!(0)),
    ] {
        stored["records"][at][kind][field] = usual;
    }
    assert_eq!(json!(entry), stored);
}
