//! A season's next step. Each stage is saved before the next begins, and each can be run again.

use std::sync::Arc;

use parlor_client::Pubkey;
use serenity::all::GuildId;

use super::{cards, Seasons};
use crate::engine::{Game, Next, Observation, Server};
use crate::features::points::ranking::Ranking;
use crate::message::Place;
use crate::store::{typed, Board, Entry, Record, Season, SeasonStage};

const PODIUM: u64 = 3;

#[async_trait::async_trait]
impl Game for Seasons {
    fn name(&self) -> &'static str {
        "seasons"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> anyhow::Result<Next> {
        let Some(server) = self.followed.lock().unwrap().get(&seen.address).copied() else { return Ok(Next::Never) };
        let server = self.servers.get(server).await?;
        let Some(season) = &server.season else { return Ok(Next::Never) };
        match (season.stage, season.ends_at) {
            (SeasonStage::Over, _) | (SeasonStage::Running, None) => return Ok(Next::Never),
            (SeasonStage::Running, Some(end)) if seen.now < end => return Ok(Next::At(end)),
            (SeasonStage::Running, Some(_)) => self.enter(season, SeasonStage::Refunding, None).await,
            (SeasonStage::Refunding, _) => {
                self.refund_games(server.id).await?;
                // The archive is a copy of the leaderboard, so that must first agree with every purse.
                let members: Vec<_> = self.purses.all(server.id).await?.into_iter().map(|(user, _)| user).collect();
                self.purses.reconcile(server.id, &members).await?;
                self.enter(season, SeasonStage::Resetting, None).await;
            }
            (SeasonStage::Resetting, _) => {
                self.reset_points(&server).await?;
                self.enter(season, SeasonStage::Over, Some(self.announcement(&server, season).await?)).await;
            }
        }
        Ok(Next::Now)
    }

    async fn unfinished(&self) -> anyhow::Result<Vec<(Pubkey, Option<GuildId>)>> {
        let servers = self.store.unfinished_seasons().await?.into_iter().filter_map(|season| typed(season.server));
        Ok(servers.map(|server| (self.address(server), Some(server))).collect())
    }
}

impl Seasons {
    async fn enter(&self, season: &Season, stage: SeasonStage, post: Option<Record>) {
        let name = format!("season:{}:{}:{stage:?}", season.server, season.number);
        let records = [Record::Season(Season { stage, ..season.clone() })].into_iter().chain(post).collect();
        self.journal.write(Entry { name, records }).await;
    }

    /// A server's unfinished games for points, each with its kind.
    pub(super) async fn open_games(&self, server: GuildId) -> anyhow::Result<Vec<(Arc<dyn Game>, Pubkey)>> {
        let mut open = Vec::new();
        for game in &self.games {
            open.extend(game.in_points(server).await?.into_iter().map(|address| (game.clone(), address)));
        }
        Ok(open)
    }

    /// Each game refunds itself when it advances, since it sees that the season is ending.
    async fn refund_games(&self, server: GuildId) -> anyhow::Result<()> {
        // A stake or a gift that was accepted just before the end, or before a restart, may still be on its way.
        self.journal.recovered().await;
        self.users.wait_for_holders().await;
        loop {
            let open = self.open_games(server).await?;
            if open.is_empty() {
                return Ok(());
            }
            open.into_iter().for_each(|(game, address)| self.follower.touch(game, address, Some(server)));
            tokio::time::sleep(self.poll).await;
        }
    }

    async fn announcement(&self, server: &Server, season: &Season) -> anyhow::Result<Record> {
        let (board, unit) = (Board::Final(season.number), &self.assets.points(server.id));
        let ranking = Ranking { store: &self.store, server: server.id, board, unit };
        let best = ranking.places(0, PODIUM).await?;
        let tied = match best.last() {
            Some(last) => ranking.reaching(last.standing.score).await?.saturating_sub(PODIUM),
            None => 0,
        };
        let podium: Vec<_> =
            best.iter().map(|it| (it.rank, format!("{}: {}", it.name, ranking.figure(&it.standing)))).collect();
        Ok(Record::Post {
            id: format!("season:{}:{}:ended", season.server, season.number),
            place: Place::Channel(season.channel),
            message: cards::ended(season, &podium, tied, server.games.initial_balance),
        })
    }
}
