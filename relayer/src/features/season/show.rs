//! `/season show`, and its pages.

use std::sync::Arc;

use super::buttons::SeasonPage;
use super::{cards, Seasons};
use crate::discord::button::Press;
use crate::discord::command::{options, Command};
use crate::discord::option::{about, Suggestion, Typing};
use crate::discord::Caller;
use crate::features::points::ranking::Ranking;
use crate::message::{clip, colour, escape, Message};
use crate::refusal::{refuse, Answer};
use crate::store::{Board, SeasonStage};
use crate::typed_text::key;

const NAMES_SHOWN: usize = 5;

options! {
    pub struct Show for Seasons {
        name: Option<String> = about("Which; the latest if left out").suggesting(suggest),
    }
}

async fn suggest(seasons: Arc<Seasons>, typing: Typing) -> Vec<Suggestion> {
    let names = seasons.store.seasons(typing.server.get()).await.unwrap_or_default().into_iter().map(|it| it.name);
    names.filter(|name| key(name).contains(&key(&typing.text))).map(Suggestion::from).collect()
}

impl Command for Show {
    const NAME: &str = "season show";
    const DESCRIPTION: &str = "The standings of this season, or of an earlier one";

    async fn run(self, seasons: &Arc<Seasons>, caller: &Caller) -> Answer {
        let all = seasons.store.seasons(caller.server()?.get()).await?;
        if all.is_empty() {
            refuse!("This server has had no season yet. A moderator can `/season start` one.");
        }
        let Some(season) = all.iter().find(|it| self.name.as_ref().is_none_or(|name| key(name) == key(&it.name)))
        else {
            let latest: Vec<_> = all.iter().take(NAMES_SHOWN).map(cards::name).collect();
            let typed = escape(&clip(&self.name.unwrap_or_default(), 50));
            refuse!("There is no season called “{typed}”. The latest: {}.", latest.join(", "))
        };
        SeasonPage { number: season.number, page: 0 }.run(seasons, caller).await
    }
}

impl Press for SeasonPage {
    type Feature = Seasons;
    const REPLACES_MESSAGE: bool = true;

    async fn run(self, seasons: &Arc<Seasons>, caller: &Caller) -> Answer {
        let _turn = seasons.reports.lock(caller.server()?).await;
        let server = seasons.servers.get(caller.server()?).await?;
        let all = seasons.store.seasons(server.id.get()).await?;
        let Some(season) = all.iter().find(|season| season.number == self.number) else {
            refuse!("I no longer have that season's standings.")
        };
        let (board, excluded) = match season.stage {
            SeasonStage::Running | SeasonStage::Refunding => {
                seasons.purses.reconcile_server(server.id).await?;
                (Board::Points, server.is_excluded(caller.user))
            }
            SeasonStage::Resetting | SeasonStage::Over => (Board::Final(season.number), false),
        };
        let ranking =
            Ranking { store: &seasons.store, server: server.id, board, unit: &seasons.assets.points(server.id) };
        let heading = cards::heading(season);
        Ok(match ranking.page(caller, excluded, usize::MAX, self.page).await? {
            Some(page) => page.card(cards::TITLE, &heading, |page| Self { page, ..self }),
            None => Message::card(cards::TITLE, format!("{heading}\nNobody is ranked in it."), colour::OPEN),
        })
    }
}
