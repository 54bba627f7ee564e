//! A member's finished games in one token. Deposits and withdrawals are their wallet's, and are not the bot's to list.

use std::collections::BTreeSet;

use super::buttons::TokenGamesPage;
use super::History;
use crate::engine::{results, Actor, GameResult};
use crate::message::pages::paged;
use crate::message::{Button, Style};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, say, when};

const GAMES_IN_PAGE: usize = 10;
/// With the two that turn the page, they fit two rows.
const MOST_BUTTONS: usize = 8;

impl History {
    /// One for each token that the actor has played for here.
    pub(super) async fn token_buttons(&self, actor: &Actor) -> Result<Vec<Button>, Refusal> {
        let (server, mut buttons) = (actor.server()?, Vec::new());
        if self.settings.is_embedded() {
            return Ok(buttons);
        }
        let played = results::of_member(&self.db, server, actor.user).await?;
        let mut assets: BTreeSet<_> = played.iter().map(|result| result.asset).collect();
        assets.remove(&self.assets.points(server).asset());
        for asset in assets.into_iter().take(MOST_BUTTONS) {
            let label = say!(history_in_token, symbol = self.assets.of_result(server, asset).await?.name());
            buttons.push(Button::press(label, Style::Secondary, TokenGamesPage { asset, page: 0 }));
        }
        Ok(buttons)
    }

    pub async fn in_token(&self, actor: &Actor, wanted: TokenGamesPage) -> Reply {
        let (server, unit) = (actor.server()?, self.assets.of_result(actor.server()?, wanted.asset).await?);
        let mut games = results::of_member(&self.db, server, actor.user).await?;
        games.retain(|result| result.asset == wanted.asset);
        if games.is_empty() {
            refuse!(history_no_token_games, symbol = unit.name());
        }
        let names = self.predictions.named(actor, games.iter().filter_map(|it| it.kind.question()).collect()).await?;
        let line = |result @ &GameResult { game, kind, stake, payout, at, .. }: &GameResult| {
            let name = kind.question().and_then(|number| names.get(&number));
            let url = if kind.question().is_some() {
                name.and_then(|it| it.check.clone())
            } else {
                self.settings.check_url(game)
            };
            let (gain, stake, payout) = (unit.signed(result.gain()), unit.show(stake), unit.show(payout));
            let (line, check) =
                (say!(history_game, gain, game = kind, stake, payout), url.map(|url| say!(history_check, url)));
            actor.voice().render(&join!(" · "; line, name.map(|it| it.text.clone()), when(at), check))
        };
        let (title, lines) =
            (say!(history_token_title, symbol = unit.name()), Vec::from_iter(games.iter().rev().map(line)));
        Ok(paged(title, &lines, GAMES_IN_PAGE, wanted.page, |page| TokenGamesPage { page, ..wanted }))
    }
}
