//! `/season`, and its buttons.

use std::sync::Arc;

use super::buttons::{ConfirmEnd, SeasonPage};
use super::running::{NewSeason, MAX_NAME_CHARS};
use super::Seasons;
use crate::discord::option::{about, Choice, Suggestion, Typing};
use crate::discord::{commands, Router};
use crate::engine::{RankedBy, Season};
use crate::message::markup::Mentioning;
use crate::text::say;

commands! { for Seasons:
    struct Start("season start", about_season_start, about_season) {
        name: Mentioning = about(say!(about_length, most = MAX_NAME_CHARS)),
        ends: Option<String> = about(say!(about_season_ends)),
        by: Option<Choice<RankedBy>> = about(say!(about_season_by)).one_of(&["points", "gain", "right"]),
        reset: Option<bool> = about(say!(about_season_reset)),
    }
    struct End("season end", about_season_end) {}
    struct Show("season show", about_season_show) { name: Option<String> = about(say!(about_season_name)).suggesting(suggest) }
}

async fn suggest(it: Arc<Seasons>, typing: Typing) -> Vec<Suggestion> {
    typing.among(Season::all(&it.db, typing.server).await.unwrap_or_default().into_iter().map(|season| season.name))
}

impl Seasons {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(async |it, actor, Start { name, ends, by, reset }| {
            let (by, reset) = (by.map(|it| it.0).unwrap_or_default(), reset.unwrap_or(true));
            it.start(&actor, NewSeason { name: name.named(), ends, by, reset }).await
        });
        on.command(async |it, actor, End {}| it.preview_end(&actor).await);
        on.command(async |it, actor, Show { name }| it.show(&actor, name.as_deref()).await).report();
        on.button(async |it, actor, ConfirmEnd { number }| it.end(&actor, number).await).replacing();
        on.button(async |it, actor, SeasonPage { number, page }| it.page(&actor, number, page).await)
            .replacing()
            .report();
    }
}
