//! A balance, as a message.

use parlor_client::state::Purse;

use crate::engine::{points, Tag};
use crate::ids::UserId;
use crate::message::{clip, colour, Message};
use crate::text::{bold, join, joined, say, Text, Voice};

const BETS_SHOWN: usize = 10;

/// `voice` is needed to cut the long lists short.
pub fn balance(user: UserId, purse: Option<&Purse>, tokens: Vec<Text>, bets: &[(Tag, Text)], voice: &Voice) -> Message {
    let has = match purse {
        None => say!(balance_none, user),
        Some(purse) if purse.in_play == 0 => say!(balance, user, balance = points(purse.balance)),
        Some(purse) => say!(balance_in_play, user, balance = points(purse.balance), in_play = points(purse.in_play)),
    };
    let debt = purse.filter(|purse| purse.debt > 0).map(|purse| say!(balance_debt, debt = points(purse.debt)));
    let within = |text: Text, limit| clip(&voice.render(&text), limit);
    let tokens = (!tokens.is_empty()).then(|| say!(balance_tokens, tokens = within(joined(tokens, ", "), 300)));
    let (shown, rest) = bets.split_at(bets.len().min(BETS_SHOWN));
    let list = joined(shown.iter().map(|(tag, bet)| join!(" "; "-", bold(*tag), bet.clone())), "\n");
    let more = (!rest.is_empty())
        .then(|| within(say!(balance_more_bets, tags = joined(rest.iter().map(|it| it.0), ", ")), 200));
    let bets = (!bets.is_empty()).then(|| join!("\n"; "", say!(balance_bets), list, more));
    Message::card(say!(balance_title), join!("\n"; has, debt, tokens, bets), colour::OPEN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::prediction::largest::{self, BIG, USER};

    #[test]
    fn the_largest_balance_fits_uncut() {
        for fill in ["*", "🎲"] {
            let (purse, bets) =
                (Purse::for_member(Default::default(), [0; 16], BIG), vec![largest::open_bet(fill); 200]);
            let message = balance(USER, Some(&purse), vec![fill.repeat(30).into(); 50], &bets, &Voice::default());
            crate::message::limits::assert_fits(message);
        }
    }
}
