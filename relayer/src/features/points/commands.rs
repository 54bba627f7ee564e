//! The commands and buttons of points.

use std::sync::Arc;

use serenity::all::{CommandDataOptionValue, CommandOptionType};

use super::buttons::{LeaderboardPage, ResultsPage};
use super::leaderboard::{By, During, Wanted};
use super::Points;
use crate::discord::option::{about, about_amount, Choice, Member, OptionValue};
use crate::discord::{commands, Resolved, Router};
use crate::ids::UserId;
use crate::refusal::{refuse, Refusal};
use crate::text::say;

const EVERYONE: usize = i32::MAX as usize;

commands! { for Points:
    struct Register("register", about_register) {}
    struct Daily("daily", about_daily) {}
    struct Give("give", about_give) {
        user: Member = about(say!(about_to_whom)),
        amount: String = about_amount(say!(about_gift)),
    }
    struct Balance("balance", about_balance) { user: Option<UserId> = about(say!(about_whose)) }
    struct Stats("stats", about_stats) { user: Option<UserId> = about(say!(about_whose)) }
    struct Leaderboard("leaderboard", about_leaderboard) {
        max: Option<Places> = about(say!(about_board_max)),
        by: Option<Choice<By>> = about(say!(about_board_by)).one_of(&["points", "gain", "accuracy"]),
        period: Option<Choice<During>> = about(say!(about_board_period)).one_of(&["week", "season", "all"]),
        token: Option<String> = about(say!(about_board_token)).suggesting(async |it: Arc<Points>, typing| typing.units(&it.assets).await),
    }
}

impl Points {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(async |it, actor, Register {}| it.register(&actor).await);
        on.command(async |it, actor, Daily {}| it.claim_daily(&actor).await);
        on.command(async |it, actor, Give { user, amount }| it.give(&actor, user.0, &amount).await);
        on.command(async |it, actor, Balance { user }| it.balance(&actor, user.unwrap_or(actor.user)).await).report();
        on.command(async |it, actor, Stats { user }| it.stats(&actor, user.unwrap_or(actor.user)).await).report();
        on.command(async |it, actor, Leaderboard { max, by, period, token }| {
            let wanted =
                Wanted { by: by.map(|it| it.0), period: period.map(|it| it.0), token: actor.token_meant(token) };
            it.leaderboard(&actor, wanted, max.map_or(EVERYONE, |Places(max)| max)).await
        })
        .public()
        .report();
        on.button(async |it, actor, page: LeaderboardPage| it.points_page(&actor, page).await).replacing().report();
        on.button(async |it, actor, page: ResultsPage| it.results_page(&actor, page).await).replacing().report();
    }
}

/// At least one.
struct Places(usize);

impl OptionValue for Places {
    const KIND: CommandOptionType = CommandOptionType::Integer;

    fn read(value: Option<&CommandDataOptionValue>, resolved: &Resolved) -> Result<Self, Refusal> {
        match i64::read(value, resolved)? {
            ..1 => refuse!(board_max_too_small),
            max => Ok(Self(EVERYONE.min(max as usize))),
        }
    }
}
