//! A match's next step.

use std::sync::Arc;

use parlor_client::overdue::Overdue;
use parlor_client::read::Search;
use parlor_client::state::{Match, MatchPhase};
use parlor_client::Pubkey;
use parlor_rules::rps::MIN_PLAYERS;
use serenity::all::GuildId;

use super::cards::MatchView;
use super::invitations::Stage;
use super::messages::Part;
use super::Matches;
use crate::chain::Intent;
use crate::engine::{Game, Next, Observation};
use crate::store::{CalledOff, MatchRow, Progress};

#[async_trait::async_trait]
impl Game for Matches {
    fn name(&self) -> &'static str {
        "matches"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> anyhow::Result<Next> {
        let Some(mut row) = self.store.rps_match(&seen.address).await? else { return Ok(Next::Never) };
        let Some(game) = seen.account::<Match>()? else { return self.finish(seen, &row).await };
        if row.progress == Progress::Opening {
            row.progress = Progress::Live;
            self.store.save_match(&row).await?;
        }
        if game.is_overdue(seen.now) || matches!(row.called_off, Some(CalledOff::RecordsLost | CalledOff::NotShown)) {
            return self.refund(&row, &game).await;
        }
        let view = self.view(seen.address, &game).await?;
        if view.unit.is_points() && self.servers.get(row.server()).await?.is_season_ending() {
            return self.refund(&row, &game).await;
        }
        match game.phase {
            MatchPhase::Lobby => self.advance_lobby(&row, &view, seen.now).await,
            MatchPhase::Playing => self.advance_rounds(row, &view, seen.now).await,
        }
    }

    async fn unfinished(&self) -> anyhow::Result<Vec<(Pubkey, Option<GuildId>)>> {
        Ok(self.store.matches().await?.iter().map(|row| (row.address, Some(row.server()))).collect())
    }

    async fn in_points(&self, server: GuildId) -> anyhow::Result<Vec<Pubkey>> {
        let mut addresses: Vec<_> = self.store.matches_in(server.get()).await?.iter().map(|row| row.address).collect();
        let (snapshot, points) = (self.chain.read(&addresses).await?, self.assets.points(server).asset());
        // One with no account is opening or ending, and may be in points.
        addresses.retain(|address| !matches!(snapshot.get::<Match>(address), Ok(Some(game)) if game.asset != points));
        Ok(addresses)
    }

    async fn needing_records(&self) -> anyhow::Result<Vec<(Pubkey, GuildId)>> {
        let matches = self.chain.search(Search::<Match>::all()).await?;
        Ok(matches.iter().map(|(address, game)| (*address, self.aliases.server_behind(&game.terms.server))).collect())
    }

    async fn replace_lost_record(&self, seen: &Observation<'_>, server: GuildId) -> anyhow::Result<()> {
        if seen.account::<Match>()?.is_some() && self.store.rps_match(&seen.address).await?.is_none() {
            seen.may_refund_as_lost()?;
            let row = MatchRow::new(seen.address, server.get(), 0, Vec::new());
            self.store.save_match(&MatchRow { called_off: Some(CalledOff::RecordsLost), ..row }).await?;
        }
        Ok(())
    }
}

impl Matches {
    async fn refund(&self, row: &MatchRow, game: &Match) -> anyhow::Result<Next> {
        let refund = self.chain.program().match_refund(self.chain.relayer(), row.address, game);
        self.chain.step(Intent::on(row.address, refund).closing::<Match>(1, row.server())).await?;
        Ok(Next::Now)
    }

    async fn advance_lobby(&self, row: &MatchRow, view: &MatchView<'_>, now: i64) -> anyhow::Result<Next> {
        let (chain, messages) = (&self.chain, self.messages(row));
        let rejections = self.store.rejections(&row.address).await?;
        let unseated = row.invited().into_iter().filter(|user| !view.players.contains(user));
        let (rejected, awaited): (Vec<_>, Vec<_>) = unseated.partition(|user| rejections.contains(&user.get()));
        for guest in &rejected {
            messages.post(Part::Rejection(*guest), &view.rejection(*guest)).await?;
        }
        let seats = usize::from(view.game.terms.seats) - rejected.len();
        if seats < usize::from(MIN_PLAYERS) {
            self.store.call_off_match(&row.address, CalledOff::AllRejected).await?;
            return self.refund(row, view.game).await;
        }
        if view.players.len() >= seats {
            chain
                .step(Intent::on(row.address, chain.program().match_start(chain.relayer(), row.address, view.game)))
                .await?;
            return Ok(Next::Now);
        }
        messages.show(Part::Card, &view.lobby(&awaited, seats)).await?;
        self.show_invitations(row, view, Stage::Lobby).await?;
        Ok(self.await_answers(row, now, view.game.deadline))
    }
}
