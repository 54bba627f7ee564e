//! A balance and the leaderboard, as messages.

use parlor_client::state::Purse;
use serenity::all::{Mentionable, UserId};

use super::buttons::LeaderboardPage;
use crate::features::prediction::OpenBet;
use crate::message::pages::paged;
use crate::message::{clip, colour, count, escape, Message};

const RANKS_IN_PAGE: usize = 20;
const BETS_SHOWN: usize = 10;
const NAME_SHOWN: usize = 40;

pub struct Standing {
    pub user: UserId,
    pub name: Option<String>,
    pub total: u64,
    pub in_play: u64,
}

/// `standings` come richest first.
pub fn leaderboard(standings: &[Standing], max: usize, page: usize) -> Message {
    if standings.is_empty() {
        return Message::text("Nobody has points here yet. Be the first: `/register`.");
    }
    let line = |standing: &Standing| {
        let rank = 1 + standings.partition_point(|other| other.total > standing.total);
        let name = standing
            .name
            .as_ref()
            .map_or_else(|| standing.user.mention().to_string(), |name| escape(&clip(name, NAME_SHOWN)));
        let in_play = if standing.in_play > 0 {
            format!(" ({} in play)", count(standing.in_play, "point"))
        } else {
            String::new()
        };
        format!("**{rank}.** {name}: {}{in_play}", count(standing.total, "point"))
    };
    let lines: Vec<_> = standings.iter().take(max).map(line).collect();
    paged("🏅 Leaderboard", &lines, RANKS_IN_PAGE, page, |page| LeaderboardPage { max, page })
}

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
    fn the_largest_lists_fit_uncut() {
        for fill in ["*", "🎲"] {
            let purse = Purse::for_member(Default::default(), [0; 16], BIG);
            let standing = |_| Standing { user: USER, name: Some(fill.repeat(100)), total: BIG, in_play: BIG };
            let standings: Vec<_> = (0..200).map(standing).collect();
            let bets: Vec<_> = (0..200).map(|_| largest::open_bet(fill)).collect();
            for message in
                [balance(USER, Some(&purse), &vec![fill.repeat(30); 50], &bets), leaderboard(&standings, usize::MAX, 3)]
            {
                assert_eq!(message, message.within_limits());
            }
        }
    }
}
