//! A season's standings.

use super::buttons::SeasonPage;
use super::{cards, Seasons};
use crate::engine::{Actor, Season};
use crate::features::points::ranking::Ranking;
use crate::message::{clip, colour, escape, Message};
use crate::refusal::{refuse, Reply};
use crate::text::{join, joined, say};
use crate::typed_text::key;

const NAMES_SHOWN: usize = 5;

impl Seasons {
    /// With no name, the latest.
    pub async fn show(&self, actor: &Actor, name: Option<&str>) -> Reply {
        let all = Season::all(&self.db, actor.server()?).await?;
        if all.is_empty() {
            refuse!(season_never);
        }
        let Some(season) = all.iter().find(|it| name.is_none_or(|name| key(name) == key(&it.name))) else {
            let latest = joined(all.iter().take(NAMES_SHOWN).map(cards::name), ", ");
            refuse!(season_unknown, typed = escape(&clip(name.unwrap_or_default(), 50)), latest)
        };
        self.page(actor, season.number, 0).await
    }

    pub async fn page(&self, actor: &Actor, number: u32, page: usize) -> Reply {
        let server = self.servers.get(actor.server()?).await?;
        let Some(season) = Season::all(&self.db, server.id).await?.into_iter().find(|it| it.number == number) else {
            refuse!(season_forgotten)
        };
        let unit = &self.assets.points(server.id);
        let board = season.board(season.by, unit.asset());
        if board.follows_purses() {
            self.purses.reconcile_server(server.id).await?;
        }
        let (ranking, excluded) =
            (Ranking { db: &self.db, server: server.id, board, unit }, server.is_excluded(actor.user));
        let (title, heading) = (say!(season_title), cards::heading(&season));
        Ok(match ranking.page((actor, excluded), &self.presence, usize::MAX, page).await? {
            Some(page) => page.card(title, heading, |page| SeasonPage { number, page }),
            None => Message::card(title, join!("\n"; heading, say!(season_nobody)), colour::OPEN),
        })
    }
}
