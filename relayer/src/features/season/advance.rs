//! A season's next step. Each stage is saved before the next begins, and each can be run again.

use std::sync::Arc;

use parlor_client::Pubkey;

use super::{cards, Seasons};
use crate::db::{Effects, Entry};
use crate::engine::{Archive, Board, Game, Next, Observation, Season, SeasonStage, Server};
use crate::features::points::ranking::Ranking;
use crate::ids::ServerId;
use crate::outbox::Post;
use crate::text::join;

const PODIUM: u64 = 3;
/// Discord is asked whether the members in so many of the top places have left, before those are archived.
const PLACES_CHECKED: u64 = 20;
/// A match that was still opening may turn out to be in tokens, and so not end.
const LOOK_AGAIN_SECONDS: i64 = 60;

#[async_trait::async_trait]
impl Game for Seasons {
    fn name(&self) -> &'static str {
        "season"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> anyhow::Result<Next> {
        let Some(server) = self.followed.lock().unwrap().get(&seen.address).copied() else { return Ok(Next::Never) };
        let server = self.servers.get(server).await?;
        let Some(season) = &server.season else { return Ok(Next::Never) };
        match (season.stage, season.ends_at) {
            (SeasonStage::Over, _) | (SeasonStage::Running, None) => return Ok(Next::Never),
            (SeasonStage::Running, Some(end)) if seen.now < end => return Ok(Next::At(end)),
            (SeasonStage::Running, Some(_)) => self.enter(season, SeasonStage::Refunding, Effects::default()).await,
            (SeasonStage::Refunding, _) if season.keeps_points || self.refund_games(server.id).await? => {
                // The archive is a copy of the leaderboard, so that must first agree with every purse.
                let members: Vec<_> = self.purses.all(server.id).await?.into_iter().map(|(user, _)| user).collect();
                self.purses.reconcile(server.id, &members).await?;
                let points = self.assets.points(server.id).asset();
                self.presence.check_places(server.id, season.board(season.by, points), (0, PLACES_CHECKED)).await?;
                let archive = Archive { season: season.clone(), points: points.to_bytes() };
                self.enter(season, SeasonStage::Resetting, Effects::of(archive)).await;
            }
            (SeasonStage::Refunding, _) => return Ok(Next::At(seen.now + LOOK_AGAIN_SECONDS)),
            (SeasonStage::Resetting, _) => {
                if !season.keeps_points {
                    self.reset_points(&server).await?;
                }
                self.enter(season, SeasonStage::Over, Effects::of(self.announcement(&server, season).await?)).await;
            }
        }
        Ok(Next::Now)
    }

    async fn unfinished(&self) -> anyhow::Result<Vec<(Pubkey, Option<ServerId>)>> {
        Ok(Season::unfinished(&self.db).await?.iter().map(|it| (self.address(it.server), Some(it.server))).collect())
    }
}

impl Seasons {
    async fn enter(&self, season: &Season, stage: SeasonStage, effects: Effects) {
        let name = format!("season:{}:{}:{stage:?}", season.server, season.number);
        self.journal.write(Entry { name, effects: effects.with(Season { stage, ..season.clone() }) }).await;
    }

    /// A server's unfinished games for points, each with its kind.
    pub(super) async fn open_games(&self, server: ServerId) -> anyhow::Result<Vec<(Arc<dyn Game>, Pubkey)>> {
        let mut open = Vec::new();
        for game in self.follower.games() {
            open.extend(game.in_points(server).await?.into_iter().map(|address| (game.clone(), address)));
        }
        Ok(open)
    }

    /// Has each game advance, which sees that the season is ending and refunds itself. True once none is left.
    async fn refund_games(&self, server: ServerId) -> anyhow::Result<bool> {
        // A stake or a gift that was accepted just before the end, or before a restart, may still be on its way.
        self.journal.recovered().await;
        self.users.wait_for_holders().await;
        self.waiting.lock().unwrap().insert(server);
        let open = self.open_games(server).await?;
        open.iter().for_each(|(game, address)| self.follower.touch(game.clone(), *address, Some(server)));
        Ok(open.is_empty() && self.waiting.lock().unwrap().remove(&server))
    }

    async fn announcement(&self, server: &Server, season: &Season) -> anyhow::Result<Post> {
        let (board, unit) = (Board::Final(season.number, season.by), &self.assets.points(server.id));
        let ranking = Ranking { db: &self.db, server: server.id, board, unit };
        let best = ranking.places(0, PODIUM).await?;
        let tied = match best.last() {
            Some(last) => ranking.reaching(last.standing.score).await?.saturating_sub(PODIUM),
            None => 0,
        };
        let podium =
            best.into_iter().map(|it| (it.rank, join!(": "; it.name(), ranking.figure(&it.standing)))).collect();
        let card = cards::ended(season, podium, tied, server.games.initial_balance);
        Ok(server.post(format!("season:{}:{}:ended", season.server, season.number), season.channel, card))
    }
}
