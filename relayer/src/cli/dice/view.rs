//! A table in words and in JSON.

use parlor_client::state::{Bid, Profile, Referral};
use parlor_client::Pubkey;
use parlor_rules::dice::{Ending, Hand, Player};
use serde::Serialize;

use super::game::{Game, Stage};
use crate::cli::terminal::{columns, counted};
use crate::cli::units::{seconds, sol};

/// "3 fours".
pub fn describe_bid(bid: Bid) -> String {
    let names = ["one", "two", "three", "four", "five", "six"];
    let name = names.get(usize::from(bid.face).wrapping_sub(1)).unwrap_or(&"?");
    let plural = match (bid.quantity, bid.face) {
        (1, _) => "",
        (_, 6) => "es",
        _ => "s",
    };
    format!("{} {name}{plural}", bid.quantity)
}

pub fn describe_hand(hand: &Hand) -> String {
    hand.map(|die| die.to_string()).join(" ")
}

/// Why the game ended as it did.
pub fn describe_ending(ending: &Ending) -> String {
    match *ending {
        Ending::NoCut => "Player 2 did not send the cut in time.".into(),
        Ending::NoMove(late) => format!("Player {} did not move in time.", late.number()),
        Ending::NoReveal { revealer: Some(revealer), .. } => {
            format!("Player {} did not reveal in time.", revealer.other().number())
        }
        Ending::NoReveal { challenger, revealer: None } => {
            format!("Neither player revealed in time, so the challenger, player {}, loses.", challenger.number())
        }
        Ending::Showdown { bid, hands, .. } => format!(
            "The bid of {} {}: the hands hold {}.",
            describe_bid(Bid { quantity: bid.quantity(), face: bid.face().pips() }),
            if bid.stands(&hands) { "stands" } else { "falls" },
            bid.count(&hands)
        ),
    }
}

fn hands(game: &Game) -> Option<[Hand; 2]> {
    match game.ending()? {
        Ending::Showdown { hands, .. } => Some(hands),
        _ => None,
    }
}

/// The player's own hand, from the showdown or their saved secret.
fn hand(game: &Game, player: Player) -> Option<Hand> {
    hands(game)
        .map(|hands| hands[player.index()])
        .or_else(|| game.secret(player).ok()?.hand(&game.address, &game.table, &game.table.seat(player).wallet))
}

/// What the game is waiting for, or how it ended, as `viewer` sees it.
pub fn status(game: &Game, viewer: Option<Player>) -> String {
    let left = seconds(game.table.deadline - game.now);
    let mine = viewer.is_some_and(|viewer| game.awaits(viewer));
    let verdict = |ending: &Ending| {
        let yours = match viewer {
            Some(viewer) if viewer == ending.winner() => " You win.",
            Some(_) => " You lose.",
            None => "",
        };
        format!("{} Player {} wins.{yours}", describe_ending(ending), ending.winner().number())
    };
    match game.stage {
        Stage::Open => format!("Waiting for an opponent, for {left} more."),
        Stage::Expired => "Nobody joined in time; `parlor dice leave` refunds the stake.".into(),
        Stage::Refunded => "The table has closed: nobody joined it, and its stake was refunded.".into(),
        Stage::Cutting if mine => format!("Send your cut within {left}, with `parlor dice reveal`."),
        Stage::Cutting => format!("Waiting for player 2's cut, for {left} more."),
        Stage::Bidding if mine && game.table.bids.is_empty() => format!("Your turn: bid within {left}."),
        Stage::Bidding if mine => format!("Your turn: bid higher or challenge within {left}."),
        Stage::Bidding => format!("Waiting for player {} to move, for {left} more.", game.table.in_turn().number()),
        Stage::Revealing if mine => format!("The last bid is challenged: run `parlor dice reveal` within {left}."),
        Stage::Revealing => format!("The last bid is challenged. Waiting for the reveals, for {left} more."),
        Stage::Decided(ending) => format!("{} The pot waits for `parlor dice collect`.", verdict(&ending)),
        Stage::Collected { ending, payout } => format!("{} The winner was paid {}.", verdict(&ending), sol(payout)),
    }
}

/// The seats, dice, bids and pot.
pub fn board(game: &Game, wallet: Option<Pubkey>) -> String {
    let (table, viewer) = (&game.table, game.player(wallet));
    let mut rows = vec![["Table".into(), game.address.to_string()]];
    for player in [Player::One, Player::Two] {
        let who = match table.seat(player).wallet {
            wallet if viewer == Some(player) => format!("{wallet} (you)"),
            wallet if wallet != Pubkey::default() => wallet.to_string(),
            _ => table.invited.map_or("nobody".into(), |invited| format!("reserved for {invited}")),
        };
        rows.push([format!("Player {}", player.number()), who]);
    }
    rows.push(["Pot".into(), format!("{}, at {} a bid", sol(table.pot), sol(table.stake))]);
    if !table.bids.is_empty() {
        rows.push(["Bids".into(), table.bids.iter().map(|bid| describe_bid(*bid)).collect::<Vec<_>>().join(", ")]);
    }
    if let Some(hands) = hands(game) {
        rows.extend((1..).zip(&hands).map(|(number, hand)| [format!("Hand {number}"), describe_hand(hand)]));
    } else if let (Some(viewer), Stage::Cutting | Stage::Bidding | Stage::Revealing) = (viewer, game.stage) {
        let dice = match (hand(game, viewer), game.secret(viewer), viewer) {
            (Some(hand), ..) => describe_hand(&hand),
            (None, Err(error), _) => format!("unknown: {error:#}"),
            (None, _, Player::One) => "hidden until player 2's cut".into(),
            (None, _, Player::Two) => "hidden until the first bid".into(),
        };
        rows.push(["Your hand".into(), dice]);
    }
    columns(&rows)
}

pub fn text(game: &Game, wallet: Option<Pubkey>) -> String {
    let viewer = game.player(wallet);
    let watching = match (viewer, game.stage) {
        (None, Stage::Open) if game.table.invited.is_some_and(|invited| Some(invited) != wallet) => {
            "You are watching: the other seat is reserved.\n"
        }
        (None, Stage::Open) => {
            "You have no seat here; `parlor dice join` with the table's address takes the free one.\n"
        }
        (None, _) if game.is_running() => "You are watching: both seats are taken.\n",
        _ => "",
    };
    format!("{}\n{watching}{}", board(game, wallet), status(game, viewer))
}

pub fn record(profile: &Profile, referral: &Referral) -> String {
    let sign = if profile.net < 0 { "-" } else { "+" };
    let games = format!(
        "{}, {} won; wagered {}, net {sign}{}",
        counted(profile.games as usize, "game"),
        profile.wins,
        sol(profile.wagered),
        sol(profile.net.unsigned_abs())
    );
    let rewards = format!("{}; {} to claim", counted(referral.invitees as usize, "invitee"), sol(referral.rewards));
    columns(&[["Record".into(), games], ["Referrals".into(), rewards]])
}

#[derive(Default, Serialize)]
struct Shown {
    table: Option<String>,
    phase: Option<&'static str>,
    pot: Option<u64>,
    hand: Option<Hand>,
    bids: Option<Vec<ShownBid>>,
    hands: Option<[Hand; 2]>,
    winner: Option<u8>,
}

#[derive(Serialize)]
struct ShownBid {
    quantity: u8,
    face: u8,
}

pub fn json(game: Option<&Game>, wallet: Option<Pubkey>) -> String {
    let shown = game.map(|game| Shown {
        table: Some(game.address.to_string()),
        phase: Some(match game.stage {
            Stage::Open => "open",
            Stage::Expired => "expired",
            Stage::Cutting => "cutting",
            Stage::Bidding => "bidding",
            Stage::Revealing => "revealing",
            Stage::Decided(_) => "decided",
            Stage::Collected { .. } => "collected",
            Stage::Refunded => "refunded",
        }),
        pot: Some(game.table.pot),
        hand: game.player(wallet).and_then(|player| hand(game, player)),
        bids: Some(game.table.bids.iter().map(|&Bid { quantity, face }| ShownBid { quantity, face }).collect()),
        hands: hands(game),
        winner: game.ending().map(|ending| ending.winner().number()),
    });
    serde_json::to_string(&shown.unwrap_or_default()).expect("numbers and strings serialize")
}
