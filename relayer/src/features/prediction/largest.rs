//! The largest message of each kind, from the text that grows most when escaped, fits Discord uncut.

use parlor_client::state::*;
use parlor_client::Pubkey;

use parlor_rules::prediction::Outcomes;

use super::buttons::{AnswersPage, QuestionsPage};
use super::cards::{self, QuestionView};
use super::details::{Agreed, Details, HeldRuling, Ruling, Stage, Wait};
use super::rows::QuestionRow;
use super::wording::MAX_SENT;
use super::{announcements, lists};
use crate::engine::{GameKind, GameResult, Played, Progress, Tag, Unit, Verdict};
use crate::ids::{Id, UserId};
use crate::message::limits::{self, assert_fits};
use crate::message::Button;
use crate::text::{Text, Voice};

pub const USER: UserId = UserId::of(u64::MAX);
pub const BIG: u64 = u64::MAX / 300;

pub fn unit() -> Unit {
    Unit::Token { asset: Pubkey::default(), symbol: "ABCDEFGHIJ".into(), decimals: 18, min_stake: 1 }
}

/// As many answers as have buttons, or as a question can have.
pub fn question(fill: &str, answers: usize) -> (QuestionRow, Question, Unit) {
    let (address, number, pools) = (Pubkey::default(), u32::MAX, vec![BIG; answers]);
    let each = 500 / cards::most_listed(answers);
    let (text, answers) = (fill.repeat(MAX_SENT / 2 - 500), vec![fill.repeat(each); answers]);
    let row = QuestionRow {
        address,
        server: Id::of(1),
        number,
        channel: Id::new(1),
        creator: Some(USER),
        asset: address,
        text,
        answers,
        salt: None,
        slate: None,
        tournament: None,
        created_at: 0,
        progress: Progress::Live,
    };
    let terms = QuestionTerms { number, min_bet: BIG, closes_at: i64::MAX, deadline: i64::MAX, ..Default::default() };
    let (prize, judge) = (Some(Prize { amount: BIG, sponsor: None }), Some(Pubkey::new_from_array([255; 32])));
    let (payout, changes) = (Payout::Pool, true);
    let question = Question { terms, bets: 200, pools, prize, judge, payout, changes, ..Default::default() };
    (row, question, unit())
}

pub fn open_bet(fill: &str) -> (Tag, Text) {
    let (row, _, unit) = question(fill, 10);
    let bet = Bet { total: BIG, ..Default::default() };
    (row.tag(), lists::open_bet(&row, &bet, &unit))
}

#[test]
fn questions_and_their_lists() {
    for (fill, answers) in ["*", "🎲"].into_iter().flat_map(|fill| [10, 20, 64].map(|answers| (fill, answers))) {
        let (row, mut question, unit) = question(fill, answers);
        let (user, agreed) = (USER, Some(Agreed::Moderator(USER)));
        let details = &Details {
            judge: Some(user),
            edited: Some((user, 0)),
            stage: Stage::Ruled { by: user, agreed },
            ..Default::default()
        };
        let view = QuestionView { row: &row, details, question: &question, unit: &unit };
        assert_fits(view.card(0).with([Button::link("Open".into(), String::new())]));
        assert_fits(lists::all_answers(&view, AnswersPage { question: 1, page: 0 }, 0, &Voice::default()));
        let open = vec![
            lists::Listed {
                row: row.clone(),
                question: question.clone(),
                unit: unit.clone(),
                card: Some("x".repeat(90))
            };
            100
        ];
        let pages: Vec<_> = (0..50)
            .map(|page| lists::open_questions(&open, QuestionsPage { answers: true, page }, 0, &Voice::default()))
            .collect();
        assert_eq!(
            pages
                .iter()
                .map(|page| page.embed.as_ref().unwrap().body.in_english().matches("**#").count())
                .sum::<usize>(),
            100
        );
        pages.into_iter().for_each(assert_fits);

        let right = Outcomes::from_iter(1..answers as u8);
        question.phase = QuestionPhase::decided(right);
        let played = Played {
            game: row.address,
            server: row.server,
            at: 0,
            utc_offset: 0,
            asset: row.asset,
            kind: GameKind::Question(1),
        };
        let bet = |verdict| GameResult { round: 1, short: BIG / 3, ..played.by(user, verdict, BIG, BIG) };
        let bets = [Verdict::Won, Verdict::Lost].map(bet).repeat(100);
        let pinged = Some(vec![user; limits::PINGS]);
        let held =
            HeldRuling { ruling: Ruling::Result(right), by: user, wait: Wait::Until(0), agreed: vec![user], pinged };
        for unit in &[unit, Unit::Points { asset: row.asset }] {
            let view = QuestionView { row: &row, details, question: &question, unit };
            let (corrected, held) =
                (view.corrected(user, &bets, vec![(user, BIG); 200]), announcements::held(&view, &held));
            [view.card(0), view.settled(&bets), corrected, held].into_iter().for_each(assert_fits);
        }
        assert_fits(announcements::ping(&row, &[user; limits::PINGS]));
    }
}
