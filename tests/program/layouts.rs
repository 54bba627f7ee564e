//! Stored accounts must open in every later release. If a test here fails, change the program back, not the test.

use std::fmt::Debug;

use anchor_lang::{AccountDeserialize, AccountSerialize};
use parlor_client::ParlorError;
use parlor_tests::costs::Tour;

use crate::prelude::*;

fn key(byte: u8) -> Pubkey {
    [byte; 32].into()
}

/// Reads hexadecimal fields. `aa*32` is 32 such bytes, and `05/8` is 5 as an 8-byte little-endian integer.
fn bytes(layout: &str) -> Vec<u8> {
    let field = |field: &str| match (field.split_once('*'), field.split_once('/')) {
        (Some((byte, count)), _) => hex::decode(byte).unwrap().repeat(count.parse().unwrap()),
        (_, Some((byte, size))) => [hex::decode(byte).unwrap(), vec![0; size.parse::<usize>().unwrap() - 1]].concat(),
        _ => hex::decode(field).unwrap(),
    };
    layout.split_whitespace().flat_map(field).collect()
}

#[track_caller]
fn assert_stored_as<T: AccountSerialize + AccountDeserialize + PartialEq + Debug>(account: T, layout: &str) {
    let (stored, mut written) = (bytes(layout), Vec::new());
    account.try_serialize(&mut written).unwrap();
    assert_eq!(hex::encode(written), hex::encode(&stored));
    assert_eq!(T::try_deserialize(&mut &stored[..]).unwrap(), account);
}

const FEE: FeeTerms = FeeTerms { fee_bps: 0x21, referral_bps: 0x22 };
const FEES: Fees = Fees { available: 0x23, withdrawn: 0x24 };

#[test]
fn house() {
    let house = House {
        version: 1,
        admin: key(2),
        relayer: key(3),
        alias_fingerprint: [4; 32],
        fee: FEE,
        paused: true,
        dice_fees: FEES,
        successor: Some(key(5)),
    };
    assert_stored_as(house, "15915e6dfec7d297 01 02*32 03*32 04*32 21/2 22/2 01 23/8 24/8 01 05*32");
}

#[test]
fn asset() {
    for (kind, layout) in [
        (AssetKind::Points { server: [6; 16], last_question: 7 }, "00 06*16 07/4"),
        (AssetKind::Sol, "01"),
        (AssetKind::Token { mint: key(6), vault: key(7), token_program: key(8) }, "02 06*32 07*32 08*32"),
    ] {
        let asset =
            Asset { version: 1, bump: 2, decimals: 3, min_stake: 4, owed: 5, fees: FEES, kind, symbol: "ICY".into() };
        assert_stored_as(asset, &format!("eab4f1fc8be0a008 01 02 03 04/8 05/8 23/8 24/8 {layout} 03/4 494359"));
    }
}

#[test]
fn purse() {
    let custody = Custody { wallet: key(7), revision: 8, limit: 9, remaining: 10, expires_at: 11 };
    for (custody, layout) in [(None, "00"), (Some(custody), "01 07*32 08/4 09/8 0a/8 0b/8")] {
        let purse = Purse {
            version: 1,
            asset: key(2),
            balance: 3,
            in_play: 4,
            matches_hosted: 5,
            alias: [6; 16],
            custody,
            ..Purse::default()
        };
        assert_stored_as(purse, &format!("e37d9de00248745b 01 02*32 03/8 04/8 05/8 06*16 {layout}"));
    }
    let later =
        Purse { matches_hosted: 5, bets_undone: 6, has_other_stakes: true, ..Purse::for_member(key(2), [6; 16], 0) };
    assert_stored_as(later, "e37d9de00248745b 01 02*32 00/8 00/8 05/4 06/2 01 00 06*16 00");
    let in_debt = Purse { version: 3, debt: 7, ..Purse::for_member(key(2), [6; 16], 0) };
    assert_stored_as(in_debt, "e37d9de00248745b 03 02*32 00/8 00/8 00/8 06*16 00 07/8");
}

#[test]
fn referral_and_profile() {
    let referral = Referral { version: 1, wallet: key(2), invitees: 3, rewards: 4, referrer: Some(key(5)) };
    assert_stored_as(referral, "1eeb88e06a6b3140 01 02*32 03/4 04/8 01 05*32");
    let profile = Profile {
        version: 1,
        wallet: key(2),
        games: 3,
        wins: 4,
        wagered: 5,
        net: -1,
        tables_opened: 6,
        last_table: Some(key(7)),
    };
    assert_stored_as(profile, "b865a5bc5f3f7fbc 01 02*32 03/8 04/8 05/8 ff*8 06/8 01 07*32");
}

#[test]
fn table() {
    use TablePhase::*;
    let shown = TableSeat { wallet: key(6), commitment: [7; 32], cut: Some([8; 32]), secret: Some([9; 32]) };
    for (tag, phase) in [Open, Cutting, Bidding, Revealing, Shown].into_iter().enumerate() {
        let table = Table {
            version: 1,
            phase,
            stake: 2,
            pot: 3,
            fee: FEE,
            created_at: 4,
            deadline: 5,
            seats: [shown, TableSeat::new(key(10), [11; 32])],
            invited: Some(key(12)),
            bids: vec![Bid { quantity: 13, face: 14 }],
        };
        let seats = "06*32 07*32 01 08*32 01 09*32 0a*32 0b*32 00 00";
        assert_stored_as(
            table,
            &format!("22648a61ec81e670 01 {tag:02} 02/8 03/8 21/2 22/2 04/8 05/8 {seats} 01 0c*32 01/4 0d 0e"),
        );
    }
}

#[test]
fn rps_match() {
    for (tag, phase) in [MatchPhase::Lobby, MatchPhase::Playing].into_iter().enumerate() {
        let game = Match {
            version: 1,
            phase,
            asset: key(2),
            rent_payer: key(3),
            terms: MatchTerms { server: [4; 16], number: 5, stake: 6, fee_bps: 7, seats: 8, rounds: 9 },
            revision: 10,
            created_at: 11,
            deadline: 12,
            players: vec![MatchPlayer { purse: key(13), alias: [14; 16] }],
        };
        let terms = "04*16 05/8 06/8 07/2 08 09";
        assert_stored_as(
            game,
            &format!("ec3fa9260f38c4a2 01 {tag:02} 02*32 03*32 {terms} 0a/4 0b/8 0c/8 01/4 0d*32 0e*16"),
        );
    }
}

#[test]
fn question_and_bet() {
    use QuestionPhase::*;
    let held = Held { right: 0x21, ruled_at: 0x22, payable_at: 0x23 };
    for (phase, old_tag, tag) in [
        (Open, Some("00"), "00"),
        (Closed, Some("01"), "01"),
        (Resolved { right: 0x20 }, Some("02 05"), "02 20/8"),
        (Refunded, Some("03"), "03"),
        (AwaitingJudge, None, "04"),
        (held, None, "05 21/8 22/8 23/8"),
    ] {
        let question = Question {
            version: 1,
            asset: key(2),
            rent_payer: key(3),
            server: [4; 16],
            terms: QuestionTerms {
                number: 5,
                text_hash: [6; 32],
                answers: 7,
                min_bet: 8,
                max_bet: 9,
                closes_at: 10,
                deadline: 11,
            },
            created_at: 12,
            bets: 13,
            bets_paid: 14,
            winners_paid: 15,
            losers_paid: 16,
            phase,
            pools: vec![17, 18],
            ..Question::default()
        };
        let (terms, counts) = ("05/4 06*32 07 08/8 09/8 0a/8 0b/8", "0d/4 0e/4 0f/8 10/8");
        let layout = |version, tag| {
            format!("6f1696dcb57a767f {version} 02*32 03*32 04*16 {terms} 0c/8 {counts} {tag} 02/4 11/8 12/8")
        };
        if let Some(tag) = old_tag {
            assert_stored_as(question.clone(), &layout("01", tag));
            assert_stored_as(Question { version: 2, payout: Payout::Pool, ..question.clone() }, &layout("02", tag));
        }
        let (prize, judge) = (Some(Prize { amount: 22, sponsor: Some(key(23)) }), Some(key(24)));
        let (payout, changes) = (Payout::Pool, true);
        let new = Question { version: 3, payout, changes, hold: 19, edits: 20, rulings: 21, prize, judge, ..question };
        assert_stored_as(new, &(layout("03", tag) + " 01 01 13/4 14/2 15/2 01 16/8 01 17*32 01 18*32"));
    }
    let bet = Bet {
        version: 1,
        question: key(2),
        purse: key(3),
        rent_payer: key(4),
        alias: [5; 16],
        outcome: 6,
        total: 7,
        created_at: 8,
        ..Bet::default()
    };
    assert_stored_as(bet.clone(), "9317233b0f4b9b20 01 02*32 03*32 04*32 05*16 06 07/8 08/8");
    let new = Bet { version: 2, edits: 9, bets_undone: 10, by_wallet: true, ..bet };
    assert_stored_as(new, "9317233b0f4b9b20 02 02*32 03*32 04*32 05*16 06 07/8 08/8 09/2 0a/2 01");
}

#[test]
fn counters() {
    let counters =
        Counters { version: 1, asset: key(2), server: [3; 16], counts: std::array::from_fn(|lane| lane as u32) };
    let counts: String = (0..64).map(|lane| format!(" {lane:02x}/4")).collect();
    assert_stored_as(counters, &format!("d2e343d6e4b9a02a 01 02*32 03*16 {counts}"));
}

#[test]
fn dealt_table() {
    let table = DealtTable {
        version: 1,
        asset: key(2),
        rent_payer: key(3),
        server: [4; 16],
        stake: 5,
        created_at: 6,
        deadline: 7,
        seats: vec![DealtSeat { purse: key(8), alias: [9; 16], held: 10, commitment: [11; 32] }],
    };
    assert_stored_as(table, "ca7c67c519b8b7e3 01 02*32 03*32 04*16 05/8 06/8 07/8 01/4 08*32 09*16 0a 0b*32");
}

#[test]
fn session() {
    let session = Session { version: 1, wallet: key(2), table: key(3), key: key(4), budget: 5, funded: 6 };
    assert_stored_as(session, "f3514873d6bc4890 01 02*32 03*32 04*32 05/8 06/8");
}

#[test]
fn a_question_is_as_large_as_its_answers_prize_and_judge_need() {
    assert_eq!([Question::bytes(2, false, false), Question::bytes(10, true, false)], [247, 352]);
}

#[test]
fn sizes() {
    let expected = [
        ("Asset", 154),
        ("Bet", 143),
        ("Counters", 313),
        ("DealtTable", 279),
        ("House", 159),
        ("Match", 902),
        ("Profile", 114),
        ("Purse (points)", 82),
        ("Purse (token)", 142),
        ("Question", 816),
        ("Referral", 86),
        ("Session", 121),
        ("Table", 463),
    ];
    assert_eq!(Vec::from_iter(Tour::run(0).sizes), expected);
}

/// The other tests show that the program accepts the client's addresses.
#[test]
fn addresses() {
    let (key, alias) = (key(1), [2; 16]);
    let cases: [(_, &[&[u8]]); 16] = [
        (PARLOR.house(), &[b"house"]),
        (PARLOR.sol_asset(), &[b"sol"]),
        (PARLOR.points_asset(&alias), &[b"points", &alias]),
        (PARLOR.token_asset(&key), &[b"token", &[1; 32]]),
        (PARLOR.vault(&key), &[b"vault", &[1; 32]]),
        (PARLOR.points_purse(&key, &alias), &[b"purse", &[1; 32], &alias]),
        (PARLOR.wallet_purse(&key, &[3; 32].into()), &[b"purse", &[1; 32], &[3; 32]]),
        (PARLOR.referral(&key), &[b"referral", &[1; 32]]),
        (PARLOR.profile(&key), &[b"profile", &[1; 32]]),
        (PARLOR.table(&key, 4), &[b"table", &[1; 32], &bytes("04/8")]),
        (PARLOR.rps_match(&key, 4), &[b"match", &[1; 32], &bytes("04/8")]),
        (PARLOR.question(&key, 4), &[b"question", &[1; 32], &bytes("04/4")]),
        (PARLOR.bet(&key, &alias), &[b"bet", &[1; 32], &alias]),
        (PARLOR.counters(&key), &[b"counters", &[1; 32]]),
        (PARLOR.dealt_table(&key, 4), &[b"dealt", &[1; 32], &bytes("04/8")]),
        (PARLOR.session(&key, &[3; 32].into()), &[b"session", &[1; 32], &[3; 32]]),
    ];
    for (address, seeds) in cases {
        assert_eq!(address, Pubkey::find_program_address(seeds, &PARLOR.id()).0, "{seeds:?}");
    }
}

#[test]
fn error_codes() {
    let names = "NotUpgradeAuthority NotAdmin NotSuccessor NotRelayer NotOwner WrongAccount Paused StaleState
        WrongPhase TooLate TooEarly Overflow Insolvent ZeroAmount InsufficientBalance FeeTooHigh BadSymbol
        TooManyDecimals UnsafeExtension FreezableMint PointsOnly TokensOnly TooManyPoints WrongAlias
        AllowanceExpired AllowanceExceeded BadDeadline SelfReferral NothingToClaim BadStake OwnTable
        NotInvited NotYourTurn BadBid BidTooLow NoBidYet WrongCut WrongSecret AlreadyRevealed BadSeats
        BadRounds StakeTooSmall StakeTooLarge AlreadySeated NotSeated HostCannotLeave TooFewPlayers BadPicks
        BadAnswers BadLimits BadOutcome BettingClosed SecondOutcome BetsUnpaid HasBets GiftTooLarge BadHolding
        OutOfStakes NotSessionKey NotJudge JudgeCannotBet RelayerCannotJudge Reworded OtherSigner BadHold OldLayout
        ProgramTooOld ProgramTooNew";
    for (code, name) in (6_000..).zip(names.split_whitespace()) {
        assert_eq!(ParlorError::from_code(code).unwrap().name(), name);
    }
}
