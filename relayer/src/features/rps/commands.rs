//! The command and the buttons of Rock-Paper-Scissors.

use std::sync::Arc;

use parlor_rules::rps::{DEFAULT_ROUNDS, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS};
use serenity::all::{CommandDataOptionValue, CommandOptionType};

use super::buttons::{Cancel, Choose, Join, Leave, PlayBot, Reject, Rematch, Start};
use super::lobby::{Players, Terms};
use super::Matches;
use crate::discord::option::{about, about_amount, opponent, with_bots_role_as_bot, OptionValue};
use crate::discord::{commands, Resolved, Router};
use crate::engine::hosted::Stake;
use crate::message::markup::{listed_users, mentioned_users};
use crate::refusal::{refuse, Refusal};
use crate::text::say;

commands! { for Matches:
    struct New("rps new", about_rps_new, rps_name) {
        players: Players = about(say!(about_rps_players, least = MIN_PLAYERS, most = MAX_PLAYERS)),
        amount: String = about_amount(say!(about_rps_stake)),
        token: Option<String> = about(say!(about_token)).suggesting(async |it: Arc<Matches>, typing| typing.units(&it.assets).await),
        rounds: Option<i64> = about(say!(about_rps_rounds, most = MAX_ROUNDS, usual = DEFAULT_ROUNDS)),
    }
}

impl Matches {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(async |it, actor, New { players, amount, token, rounds }| {
            let unit = it.assets.named(actor.server()?, actor.token_meant(token).as_deref()).await?;
            it.open(&actor, Terms { players, unit, stake: Stake::Typed(&amount), rounds }).await
        });
        on.button(async |it, actor, Join { game }| it.join(&actor, game).await);
        on.button(async |it, actor, Reject { game }| it.reject(&actor, game).await);
        on.button(async |it, actor, Leave { game }| it.leave(&actor, game).await);
        on.button(async |it, actor, Start { game }| it.start(&actor, game).await);
        on.button(async |it, actor, Cancel { game }| it.cancel(&actor, game).await);
        on.button(async |it, actor, PlayBot { game }| it.play_bot(&actor, game).await);
        // A pick costs nothing, and has a deadline.
        on.button(async |it, actor, Choose { game, round, pick }| it.pick(&actor, game, round, pick.0).await).unpaced();
        on.button(async |it, actor, Rematch { game, rounds }| it.rematch(&actor, game, rounds).await);
    }
}

impl OptionValue for Players {
    const KIND: CommandOptionType = CommandOptionType::String;

    fn read(value: Option<&CommandDataOptionValue>, resolved: &Resolved) -> Result<Self, Refusal> {
        match Self::parse(&with_bots_role_as_bot(&String::read(value, resolved)?, resolved)) {
            None => refuse!(rps_players_unreadable),
            Some(Self::Invited(users)) => {
                users.into_iter().map(|user| opponent(user, resolved)).collect::<Result<_, _>>().map(Self::Invited)
            }
            Some(seats) => Ok(seats),
        }
    }
}

impl Players {
    /// A number, or nothing but user mentions with spaces, commas or `and` between them.
    fn parse(text: &str) -> Option<Self> {
        if let Ok(seats) = parlor_rules::amount::parse_or_zero(text, 0, None) {
            return Some(Self::Seats(seats));
        }
        listed_users(text)
            .filter(|users| users.iter().all(|user| mentioned_users(text).contains(user)))
            .map(Self::Invited)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_are_a_number_or_user_mentions() {
        assert_eq!(Players::parse(" 4 "), Some(Players::Seats(4)));
        let invited = Players::Invited([1, 2, 3].map(crate::ids::UserId::of).into());
        assert_eq!(Players::parse("<@1><@!2>, <@1> and <@3>"), Some(invited));
        for text in ["", "bob", "<@&1>", "@everyone", "<@1> 4", "<@0>", "<@99999999999999999999>", "2.5"] {
            assert_eq!(Players::parse(text), None, "{text}");
        }
    }
}
