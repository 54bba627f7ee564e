//! A table as its card shows it. Nothing here does I/O.

use parlor_client::events::TableCollected;
use parlor_client::state::{Bid, Table, TablePhase};
use parlor_rules::dice::{Ending, Player};

use super::buttons::{Accept, Decline};
use super::rows::TableRow;
use crate::engine::sol;
use crate::ids::UserId;
use crate::message::colour::{OPEN, OVER, PLAYING, WON};
use crate::message::{Button, Message, Style};
use crate::text::{join, joined, say, when, Text};

const BIDS_SHOWN: usize = 12;

/// The card before there is a table.
pub fn invitation(row: &TableRow, url: String) -> Message {
    let (TableRow { host, opponent, .. }, stake) = (row, say!(table_stake, stake = sol(row.stake)));
    let card = |body| Message::card(say!(dice_title), body, OPEN).pinging(opponent.as_slice());
    if !row.awaits_opponent() {
        let opening =
            opponent.map_or(say!(table_opening, host), |opponent| say!(table_opening_against, host, opponent));
        return card(join!("\n"; opening, stake)).with([Button::link(say!(table_join_button), url)]);
    }
    let invitation = u128::from_str_radix(&row.id, 16).unwrap_or_default();
    card(join!("\n"; say!(table_invites, host, opponent), stake, say!(table_publicity))).with([
        Button::press(say!(accept), Style::Success, Accept { invitation }),
        Button::press(say!(table_decline_button), Style::Danger, Decline { invitation }),
    ])
}

pub fn accepted(row: &TableRow) -> Message {
    Message::from(say!(table_accepted, opponent = row.opponent)).pinging(row.host.as_slice())
}

pub fn closed(why: Text) -> Message {
    Message::card(say!(dice_title), why, OVER)
}

/// A table as its card shows it. Hands come only from an `Ending`, which has them once both secrets are public.
pub struct TableView<'a> {
    pub row: &'a TableRow,
    pub table: &'a Table,
}

impl TableView<'_> {
    /// Only those named in `/dice` are shown as users; a wallet is never looked up.
    pub fn user(&self, player: Player) -> Option<UserId> {
        match player {
            Player::One => self.row.host,
            Player::Two => {
                self.row.opponent.filter(|_| self.row.opponent_wallet == Some(self.table.seat(player).wallet))
            }
        }
    }

    fn name(&self, player: Player) -> Text {
        let short = |address: String| format!("`{}…{}`", &address[..4], &address[address.len() - 4..]).into();
        self.user(player).map_or_else(|| short(self.table.seat(player).wallet.to_string()), Text::from)
    }

    /// The players, the pot and the moves, and under them how things stand.
    fn body(&self, state: Text) -> Text {
        let (table, one) = (self.table, self.name(Player::One));
        let players =
            if table.phase == TablePhase::Open { one } else { say!(against, one, other = self.name(Player::Two)) };
        let heading = say!(dice_so_far, players, stake = sol(table.stake), pot = sol(table.pot));
        let line = |(at, Bid { quantity, face }): (usize, &Bid)| {
            say!(table_bids, player = self.name(Player::in_turn(at)), bid = say!(dice_bid, quantity, face))
        };
        let skipped = table.bids.len().saturating_sub(BIDS_SHOWN);
        let earlier = (skipped > 0).then(|| say!(dice_earlier_bids, bids = skipped));
        let challenge = table.is_challenged().then(|| say!(table_challenges, player = self.name(table.in_turn())));
        join!("\n"; heading, earlier, joined(table.bids.iter().enumerate().skip(skipped).map(line), "\n"), challenge, "", state)
    }

    fn how_it_ended(&self, ending: &Ending) -> Text {
        let Ending::Showdown { bid, hands, .. } = *ending else {
            return say!(dice_out_of_time, player = self.name(ending.winner().other()));
        };
        let mark = |die| if bid.face().counts(die) { format!("**{die}**") } else { format!("{die}") };
        let rolled =
            |it: Player| say!(dice_rolled, player = self.name(it), dice = hands[it.index()].map(mark).join(" "));
        let count = say!(table_count, count = bid.count(&hands), stands = bid.stands(&hands));
        join!("\n"; rolled(Player::One), rolled(Player::Two), count)
    }

    pub fn card(&self, now: i64, url: String) -> Message {
        let (table, ends, see) = (self.table, when(self.table.deadline), say!(table_see_button));
        let (state, colour, label) = match (table.ending(now), table.phase) {
            (Some(ending), _) => (
                join!("\n"; self.how_it_ended(&ending), say!(table_wins_pot, winner = self.name(ending.winner()))),
                WON,
                see,
            ),
            (_, TablePhase::Open) if now >= table.deadline => (say!(table_nobody_joined), OVER, see),
            (_, TablePhase::Open) => (
                say!(table_waiting, is_invited = table.invited.is_some(), closes = ends),
                OPEN,
                say!(table_join_button),
            ),
            (_, TablePhase::Cutting) => (say!(table_rolling), PLAYING, see),
            (_, TablePhase::Bidding) => {
                (say!(table_must_move, player = self.name(table.in_turn()), ends), PLAYING, see)
            }
            (_, TablePhase::Revealing | TablePhase::Shown) => (say!(table_revealing), PLAYING, see),
        };
        Message::card(say!(dice_title), self.body(state), colour).with([Button::link(label, url)])
    }

    pub fn collected(&self, result: &TableCollected, url: String) -> Message {
        let (payout, fee) = (sol(result.payout), sol(result.house_fee + result.reward));
        let state = self.table.ending(result.collected_at).map(|ending| {
            join!("\n"; self.how_it_ended(&ending), say!(table_collected, winner = self.name(ending.winner()), payout, fee))
        });
        Message::card(say!(dice_title), self.body(state.into()), WON)
            .with([Button::link(say!(table_check_button), url)])
    }

    pub fn left(&self) -> Message {
        closed(self.body(say!(table_refunded)))
    }
}
