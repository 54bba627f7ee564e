//! The largest message of each kind, from the text that grows most when escaped, fits Discord uncut.

use parlor_client::events::MatchSettled;
use parlor_client::state::*;
use parlor_rules::rps::Pick;

use super::lists::{self, Standing};
use super::question::{Paid, QuestionView};
use super::rps::MatchView;
use super::*;
use crate::message::Message;
use crate::store::{Progress, QuestionRow};

const USER: u64 = u64::MAX;
const BIG: u64 = u64::MAX / 300;

fn assert_fits(message: Message) {
    assert_eq!(message, message.within_limits());
}

fn unit() -> Unit {
    Unit { asset: Pubkey::default(), symbol: "ABCDEFGHIJ".into(), decimals: 18, min_stake: 1 }
}

fn question(fill: &str) -> (QuestionRow, Question, Unit) {
    let (address, number) = (Pubkey::default(), u32::MAX);
    let (text, answers) = (fill.repeat(200), vec![fill.repeat(50); 10]);
    let row = QuestionRow {
        address,
        server: 1,
        number,
        channel: 1,
        creator: USER,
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

#[test]
fn questions_and_their_lists() {
    for fill in ["*", "🎲"] {
        let (row, mut question, unit) = question(fill);
        assert_fits(QuestionView { row: &row, question: &question, unit: &unit }.card(0));
        let open = vec![(row.clone(), question.clone(), unit.clone()); 100];
        let pages: Vec<_> = (0..50).map(|page| lists::open_questions(&open, true, page, 0)).collect();
        assert_eq!(
            pages.iter().map(|page| page.embed.as_ref().unwrap().body.matches("**#").count()).sum::<usize>(),
            100
        );
        pages.into_iter().for_each(assert_fits);

        let (key, alias) = (row.address, [0; 16]);
        let bet = Bet {
            version: 1,
            question: key,
            purse: key,
            rent_payer: key,
            alias,
            outcome: 0,
            total: BIG,
            created_at: 0,
        };
        assert_fits(lists::balance(
            USER,
            Some(&Purse::for_member(key, alias, BIG)),
            &vec![(row.clone(), bet, unit.clone()); 200],
        ));

        question.phase = QuestionPhase::Resolved { outcome: 0 };
        let paid: Vec<_> = (0..200).map(|n| Paid { user: USER, outcome: n % 2, stake: BIG, payout: BIG }).collect();
        assert_fits(QuestionView { row: &row, question: &question, unit: &unit }.summary(&paid));
        let standings: Vec<_> =
            (0..200).map(|_| Standing { user: USER, name: Some(fill.repeat(100)), total: BIG, in_play: BIG }).collect();
        assert_fits(lists::leaderboard(&standings, usize::MAX, 3));
    }
}

#[test]
fn a_match_of_sixteen() {
    let address = Pubkey::default();
    let terms = MatchTerms { server: [0; 16], number: 0, stake: BIG, fee_bps: 999, seats: 16, rounds: 10 };
    let game = Match {
        version: 1,
        phase: MatchPhase::Lobby,
        asset: address,
        rent_payer: address,
        terms,
        revision: 0,
        created_at: 0,
        deadline: 0,
        players: Vec::new(),
    };
    let view = MatchView { address, game: &game, unit: unit(), players: vec![USER; 16] };
    let result = MatchSettled {
        address,
        game: game.clone(),
        picks: Vec::new(),
        points: vec![300; 16],
        payouts: vec![BIG; 16],
        fee: BIG,
    };
    [
        view.lobby(&[USER; 15], 16),
        view.prompt(10, 0),
        view.summary(9, &[Pick::Scissors; 16], &[300; 16]),
        view.game_over(&result),
    ]
    .into_iter()
    .for_each(assert_fits);
}

#[test]
fn amounts_read_naturally() {
    let points = Unit::points(Pubkey::default());
    assert_eq!(
        [0, 1, 999, 1_000, 1_234_567].map(|n| points.show(n)),
        ["0 points", "1 point", "999 points", "1,000 points", "1,234,567 points"]
    );
    assert_eq!(sol(39_200_000), "0.0392 SOL");
}
