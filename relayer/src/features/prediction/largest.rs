//! The largest message of each kind, from the text that grows most when escaped, fits Discord uncut.

use parlor_client::state::*;
use parlor_client::Pubkey;

use super::announcements;
use super::buttons::QuestionsPage;
use super::cards::{self, QuestionView};
use super::details::{Agreed, Details, HeldRuling, Ruling, Stage, Wait};
use super::rows::QuestionRow;
use super::wording::MAX_SENT;
use crate::engine::{GameKind, GameResult, Played, Progress, Tag, Unit, Verdict};
use crate::ids::{Id, UserId};
use crate::message::limits::{self, assert_fits};
use crate::text::{Language, Text};

pub const USER: UserId = UserId::of(u64::MAX);
pub const BIG: u64 = u64::MAX / 300;

pub fn unit() -> Unit {
    Unit::Token { asset: Pubkey::default(), symbol: "ABCDEFGHIJ".into(), decimals: 18, min_stake: 1 }
}

fn question(fill: &str) -> (QuestionRow, Question, Unit) {
    let (address, number) = (Pubkey::default(), u32::MAX);
    let (text, answers) = (fill.repeat(MAX_SENT / 2 - 500), vec![fill.repeat(50); 10]);
    let row = QuestionRow {
        address,
        server: Id::of(1),
        number,
        channel: Id::new(1),
        creator: Some(USER),
        asset: address,
        text,
        answers,
        created_at: 0,
        progress: Progress::Live,
    };
    let terms = QuestionTerms {
        number,
        text_hash: [0; 32],
        answers: 10,
        min_bet: BIG,
        max_bet: BIG,
        closes_at: i64::MAX,
        deadline: i64::MAX,
    };
    let question = Question {
        version: 1,
        asset: address,
        rent_payer: address,
        server: [0; 16],
        terms,
        created_at: 0,
        bets: 200,
        bets_paid: 0,
        winners_paid: 0,
        losers_paid: 0,
        phase: QuestionPhase::Open,
        pools: vec![BIG; 10],
    };
    (row, question, unit())
}

pub fn open_bet(fill: &str) -> (Tag, Text) {
    let (row, _, unit) = question(fill);
    let (key, alias) = (row.address, [0; 16]);
    let bet =
        Bet { version: 1, question: key, purse: key, rent_payer: key, alias, outcome: 0, total: BIG, created_at: 0 };
    (row.tag(), cards::open_bet(&row, &bet, &unit))
}

#[test]
fn questions_and_their_lists() {
    for fill in ["*", "🎲"] {
        let (row, mut question, unit) = question(fill);
        let (user, agreed) = (USER, Some(Agreed::Moderator(USER)));
        let details = &Details {
            judge: Some(user),
            edited: Some((user, 0)),
            stage: Stage::Ruled { by: user, agreed },
            ..Default::default()
        };
        assert_fits(QuestionView { row: &row, details, question: &question, unit: &unit }.card(0));
        let open = vec![(row.clone(), question.clone(), unit.clone()); 100];
        let pages: Vec<_> = (0..50)
            .map(|page| cards::open_questions(&open, QuestionsPage { answers: true, page }, 0, Language::default()))
            .collect();
        assert_eq!(
            pages
                .iter()
                .map(|page| page.embed.as_ref().unwrap().body.in_english().matches("**#").count())
                .sum::<usize>(),
            100
        );
        pages.into_iter().for_each(assert_fits);

        question.phase = QuestionPhase::Resolved { outcome: 0 };
        let played =
            Played { game: row.address, server: row.server, at: 0, asset: row.asset, kind: GameKind::Question(1) };
        let bet = |verdict| GameResult { round: 1, short: BIG / 3, ..played.by(user, verdict, BIG, BIG) };
        let bets = [Verdict::Won, Verdict::Lost].map(bet).repeat(100);
        let pinged = Some(vec![user; limits::PINGS]);
        let held = HeldRuling { ruling: Ruling::Result(0), by: user, wait: Wait::Until(0), agreed: vec![user], pinged };
        for unit in &[unit, Unit::Points { asset: row.asset }] {
            let view = QuestionView { row: &row, details, question: &question, unit };
            let (corrected, held) =
                (view.corrected(user, &bets, vec![(user, BIG); 200]), announcements::held(&view, &held));
            [view.card(0), view.settled(0, &bets), corrected, held].into_iter().for_each(assert_fits);
        }
        assert_fits(announcements::ping(&row, &[user; limits::PINGS]));
    }
}
