//! The buttons of a turn. Any legal bid takes two presses: its face, which shows the player their dice, and its quantity.

use parlor_rules::dice::{Bid, Face};

use super::buttons::{BidForm, BidsOn, Liar, MyDice, QuickBid};
use super::play::{bid_name, Play};
use crate::message::{Button, Style};
use crate::text::say;

/// With the faces and **Liar!**, they are as many buttons as a message can have.
const ROWS_OF_BIDS: u8 = 3;

impl Play {
    fn bid_button(&self, bid: Bid) -> Button {
        let id = QuickBid { table: self.address, turn: self.turn(), quantity: bid.quantity(), face: bid.face().pips() };
        Button { disabled: self.bids.last() >= Some(&bid), ..Button::press(bid_name(bid), Style::Secondary, id) }
    }

    /// Of those that can still be bid on.
    fn face_buttons(&self) -> impl Iterator<Item = Button> + '_ {
        let faces = Face::RISING.into_iter().filter(|face| self.legal_bids().any(|bid| bid.face() == *face));
        faces
            .map(Face::pips)
            .map(|face| Button::press(say!(dice_bids_on, face), Style::Primary, BidsOn { table: self.address, face }))
    }

    fn liar_button(&self) -> Option<Button> {
        let (table, turn) = (self.address, self.turn());
        (turn > 0).then(|| Button::press(say!(dice_liar), Style::Danger, Liar { table, turn }))
    }

    /// For a message that everyone sees.
    pub fn buttons(&self) -> Vec<Button> {
        let (table, turn, bids) = (self.address, self.turn(), self.quick_bids());
        let others = [
            Some(Button::press(say!(dice_my_dice), Style::Success, MyDice { table }).emoji("🎲")),
            (!bids.is_empty()).then(|| Button::press(say!(dice_bid_button), Style::Primary, BidForm { table, turn })),
            self.liar_button(),
        ];
        let bids = bids.into_iter().map(|bid| self.bid_button(bid));
        bids.chain(self.face_buttons()).chain(others.into_iter().flatten()).collect()
    }

    /// For under the dice of the player in turn: every bid on a `face`, or with none the nearest bids, a column to a face.
    pub fn own_buttons(&self, face: Option<Face>) -> Vec<Button> {
        let bids: Vec<_> = match (face, self.legal_bids().find(|bid| bid.face() != Face::One)) {
            (Some(face), _) => self.legal_bids().filter(|bid| bid.face() == face).collect(),
            (None, None) => Vec::new(),
            (None, Some(lowest)) => {
                let first = lowest.quantity().max(2);
                let row = |quantity| (2..=6).filter_map(move |pips| Bid::new(quantity, pips));
                (first..first + ROWS_OF_BIDS).flat_map(row).collect()
            }
        };
        bids.into_iter().map(|bid| self.bid_button(bid)).chain(self.face_buttons()).chain(self.liar_button()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::UserId;
    use crate::message::{limits, ButtonId, Target};

    fn pressable<B: ButtonId>(buttons: Vec<Button>) -> Vec<B> {
        assert!(buttons.len() <= limits::BUTTONS);
        let id = |button: Button| match button.target {
            Target::Press { id, .. } if !button.disabled => B::parse(&id),
            _ => None,
        };
        buttons.into_iter().filter_map(id).collect()
    }

    #[test]
    fn two_presses_reach_every_legal_bid_and_no_other() {
        for last in Bid::above(None).map(Some).chain([None]) {
            let (players, bids) = ([1, 2].map(UserId::of), Vec::from_iter(last));
            let play = Play { address: Default::default(), players, held: [10; 2], stake: 1, bids };
            let offered =
                |buttons| pressable(buttons).into_iter().flat_map(|it: QuickBid| Bid::new(it.quantity, it.face));
            for first in [play.buttons(), play.own_buttons(None)] {
                assert!(offered(first.clone()).all(|bid| Some(bid) > last));
                let faces = pressable::<BidsOn>(first).into_iter();
                let mut bids: Vec<_> =
                    faces.flat_map(|it| offered(play.own_buttons(Face::from_pips(it.face)))).collect();
                bids.sort();
                assert_eq!(bids, Vec::from_iter(Bid::above(last)));
            }
        }
    }
}
