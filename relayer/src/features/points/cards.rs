//! A balance, as a message.

use parlor_client::state::Purse;
use serenity::all::{Mentionable, UserId};

use crate::features::prediction::OpenBet;
use crate::message::{clip, colour, count, Message};

const BETS_SHOWN: usize = 10;

pub fn balance(user: UserId, purse: Option<&Purse>, tokens: &[String], bets: &[OpenBet]) -> Message {
    let mut lines = vec![match purse {
        None => format!("{} has no points yet: `/register` gives some.", user.mention()),
        Some(purse) if purse.in_play == 0 => format!("{} has **{}**.", user.mention(), count(purse.balance, "point")),
        Some(purse) => {
            format!(
                "{} has **{}**, and {} in play.",
                user.mention(),
                count(purse.balance, "point"),
                count(purse.in_play, "point")
            )
        }
    }];
    if let Some(Purse { debt: debt @ 1.., .. }) = purse {
        lines.push(format!("Debt: **{}**, from a corrected result. New points repay it first.", count(*debt, "point")));
    }
    if !tokens.is_empty() {
        lines.push(format!("In tokens: {}. `/wallet` has the details.", clip(&tokens.join(", "), 300)));
    }
    if !bets.is_empty() {
        lines.push("\nOpen bets:".to_owned());
    }
    lines.extend(bets.iter().take(BETS_SHOWN).map(|bet| format!("- **#{}** {}", bet.number, bet.summary)));
    if bets.len() > BETS_SHOWN {
        let numbers: Vec<_> = bets[BETS_SHOWN..].iter().map(|bet| format!("#{}", bet.number)).collect();
        lines.push(clip(&format!("…and on {}", numbers.join(", ")), 200));
    }
    Message::card("💰 Balance", lines.join("\n"), colour::OPEN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::prediction::largest::{self, BIG, USER};

    #[test]
    fn the_largest_balance_fits_uncut() {
        for fill in ["*", "🎲"] {
            let purse = Purse::for_member(Default::default(), [0; 16], BIG);
            let bets: Vec<_> = (0..200).map(|_| largest::open_bet(fill)).collect();
            let message = balance(USER, Some(&purse), &vec![fill.repeat(30); 50], &bets);
            assert_eq!(message, message.within_limits());
        }
    }
}
