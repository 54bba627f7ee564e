//! The shop's list, and an order. Nothing here does I/O.

use super::buttons::{Choose, Decide};
use super::rows::{Item, Purchase, Refund, Stage, NEVER};
use crate::engine::points;
use crate::ids::RoleId;
use crate::message::markup::{label, rich};
use crate::message::{colour, limits, Button, Message, Style};
use crate::text::{join, joined, say, when, Text};

impl Item {
    pub fn shown(&self) -> String {
        rich(&self.name)
    }

    /// `None` without a role.
    pub fn gives(&self) -> Option<Text> {
        let timed = |role: RoleId| self.lasts.map(|lasts| say!(shop_role_for, role, lasts = lasts.to_string()));
        self.role.map(|role| timed(role).unwrap_or_else(|| say!(shop_role, role)))
    }
}

pub fn list(items: &[Item], balance: u64) -> Message {
    if items.is_empty() {
        return say!(shop_empty).into();
    }
    let line = |it: &Item, in_full: bool| {
        let line = say!(shop_line, item = it.shown(), price = points(it.price));
        let more = join!(" · "; it.gives(), it.stock.map(|left| say!(shop_stock, left)));
        join!(" · "; line, in_full.then_some(more))
    };
    let advice = say!(shop_advice, balance = points(balance));
    let body = |in_full| join!("\n\n"; joined(items.iter().map(|it| line(it, in_full)), "\n"), advice.clone());
    let button = |it: &Item| {
        let (words, emoji) = label(&it.name);
        Button { emoji, ..Button::press(words.into(), Style::Secondary, Choose { item: it.id }) }
    };
    // Each button leads to its item's price and terms, so a very long list can do without them.
    let body = Text::FirstWithin(vec![body(true), body(false), advice.clone()], limits::BODY);
    Message::card(say!(shop_title), body, colour::OPEN).with(items.iter().map(button))
}

/// How an order came to be refunded. A role's fault is for its caller to explain.
pub fn refunded(why: Refund) -> Text {
    match why {
        Refund::By(by) => say!(state_refunded_by, by),
        Refund::Overdue | Refund::Role(_) => say!(order_overdue),
    }
}

pub fn order(Purchase { id, buyer, item, stage, .. }: &Purchase) -> Message {
    let card = |state, colour| {
        let line = say!(order_line, buyer, item = item.shown(), price = points(item.price));
        Message::card(say!(order_title), join!("\n"; line, state), colour)
    };
    let button = |label, style, refund| Button::press(label, style, Decide { purchase: *id, refund });
    match *stage {
        Stage::Ordered(NEVER) => card(say!(order_outlived_season), colour::PLAYING).with([button(
            say!(order_done_button),
            Style::Success,
            false,
        )]),
        Stage::Ordered(until) => card(say!(order_waits, when = when(until)), colour::PLAYING).with([
            button(say!(order_done_button), Style::Success, false),
            button(say!(refund_it), Style::Danger, true),
        ]),
        Stage::Done(by) => card(say!(order_done_by, by), colour::WON),
        Stage::Refunded(why) => card(refunded(why), colour::OVER),
        Stage::Paid | Stage::Held(_) | Stage::Over => card(Text::Nothing, colour::OVER),
    }
}

#[cfg(test)]
mod tests {
    use parlor_client::state::MAX_POINTS;

    use super::*;
    use crate::ids::Id;

    #[test]
    fn the_largest_list_fits_uncut() {
        let item = |id| Item {
            id: Id::of(id),
            server: Id::of(1),
            name: "*".repeat(super::super::stocking::LONGEST_NAME),
            price: MAX_POINTS,
            role: Some(Id::of(u64::MAX)),
            lasts: "364d 23h".parse().ok(),
            stock: Some(1_000_000),
        };
        limits::assert_fits(list(&Vec::from_iter((1..=25).map(item)), MAX_POINTS));
    }
}
