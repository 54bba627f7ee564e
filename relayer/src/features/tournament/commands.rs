//! `/tournament`, and the buttons of its card.

use std::sync::Arc;

use super::bracket::Contest;
use super::buttons::{Cancel, Join, Leave, Start};
use super::opening::Terms;
use super::{Tournaments, LEAST_ENTRANTS, MOST_ENTRANTS};
use crate::discord::option::{about, Choice};
use crate::discord::{commands, Router};
use crate::text::say;

commands! { for Tournaments:
    struct New("tournament new", about_tournament_new, about_tournament) {
        game: Choice<Contest> = about(say!(about_tournament_game)).one_of(&["rps", "dice"]),
        entry: Option<String> = about(say!(about_tournament_entry)),
        prize: Option<String> = about(say!(about_tournament_prize)),
        seats: Option<i64> = about(say!(about_tournament_seats, least = LEAST_ENTRANTS, most = MOST_ENTRANTS)),
        starts: Option<String> = about(say!(about_tournament_starts)),
    }
}

impl Tournaments {
    pub fn add_to(self: &Arc<Self>, router: &mut Router) {
        let mut on = router.of(self);
        on.command(async |it, actor, New { game, entry, prize, seats, starts }| {
            it.open(&actor, Terms { contest: game.0, entry, prize, seats, starts }).await
        });
        on.button(async |it, actor, Join { id }| it.join(&actor, id).await);
        on.button(async |it, actor, Leave { id }| it.leave(&actor, id).await);
        on.button(async |it, actor, Start { id }| it.start(&actor, id).await);
        on.button(async |it, actor, Cancel { id }| it.cancel(&actor, id).await);
    }
}
