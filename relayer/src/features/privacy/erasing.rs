//! Erasing a member from one server, once their stakes have played out.
//!
//! Some rows are still needed for a while, such as an open question of theirs or today's claim. So an erasure is run
//! again until nothing is left, and running it twice does no harm.

use std::collections::HashSet;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::Arc;

use anyhow::Result;
use parlor_client::state::Purse;
use parlor_client::Pubkey;

use super::scrubbing::{Subject, RECENT_SECONDS};
use super::{address, Privacy};
use crate::chain::Intent;
use crate::db::{sql, take_turn, Effects};
use crate::engine::standings::{self, Filing};
use crate::engine::{id_behind, results, Erasure, ErasureStage, Game, Next, Observation};
use crate::features::prediction;
use crate::ids::{ServerId, UserId};
use crate::refusal::Refusal;

/// The end of a game wakes an erasure sooner. An undone bet does not.
const SHORTEST_WAIT: i64 = 60;
const HOUR: i64 = 3_600;
const FINISHED: i64 = i64::MAX;

#[async_trait::async_trait]
impl Game for Privacy {
    fn name(&self) -> &'static str {
        "erasure"
    }

    async fn advance(self: Arc<Self>, seen: &Observation<'_>) -> Result<Next> {
        let (server, now) = (id_behind(seen.address), seen.now);
        // A stake from before a restart may still be on its way, and another shard may have taken the request.
        self.journal.recovered().await;
        self.servers.forget(server);
        self.waiting.lock().unwrap().insert(server);
        let (mut erased, mut waits) = (Vec::new(), false);
        for Erasure { user, due_at, stage, .. } in Erasure::of_server(&self.db, server).await? {
            if stage == ErasureStage::Waiting || due_at <= now {
                let done = self.erase(server, user, now).await?;
                waits |= done.is_none();
                erased.extend(done);
            }
        }
        if !waits {
            self.waiting.lock().unwrap().remove(&server);
        }
        if !erased.is_empty() {
            self.rewrite_files().await?;
            // Only now, so that after a kill the files are still rewritten.
            for (done, due_at) in erased {
                let _guard = self.users.lock(done.user).await;
                if Erasure::find(&self.db, server, done.user).await?.is_some_and(|it| it.stage == done.stage) {
                    Erasure { due_at, ..done }.update(&mut *self.db.connection().await?).await?;
                }
            }
            self.follower.touch_all(server);
        }
        Ok(Next::Never)
    }

    async fn unfinished(&self) -> Result<Vec<(Pubkey, Option<ServerId>)>> {
        let open = Erasure::due(&self.db, FINISHED - 1).await?;
        Ok(open.iter().map(|it| (address(it.server), Some(it.server))).collect())
    }

    async fn discover(self: Arc<Self>, now: i64) -> Result<()> {
        for Erasure { server, .. } in Erasure::due(&self.db, now).await? {
            if !self.follower.follows(&address(server)) {
                self.touch(server);
            }
        }
        if self.next_round.load(Relaxed) <= now {
            self.next_round.store(now + HOUR, Relaxed);
            self.breaks.prune(now).await?;
            self.delete_old_bets(now).await?;
            self.erase_removed_servers(now).await?;
        }
        Ok(())
    }
}

impl Privacy {
    pub(super) async fn is_playing(&self, user: UserId, server: ServerId) -> Result<bool, Refusal> {
        let purse = self.chain.get::<Purse>(self.purses.address(user, server)).await?;
        let mut is_playing = purse.is_some_and(|purse| purse.in_play > 0);
        for game in self.follower.games() {
            is_playing = is_playing || game.involves(user, server).await?;
        }
        Ok(is_playing)
    }

    /// Returns their debt, or `None` if they have no purse.
    async fn give_up_points(&self, server: ServerId, user: UserId) -> Result<Option<u64>> {
        let address = self.purses.address(user, server);
        let Some(purse) = self.chain.get::<Purse>(address).await? else { return Ok(None) };
        if purse.balance > 0 {
            let lane = self.purses.lane(server).await?;
            let take = self.chain.program().points_adjust(lane.change, &[(address, -(purse.balance as i64))]);
            self.journal.step(Intent::new(take).for_server(server), Effects::default()).await?;
        }
        Ok(Some(purse.debt))
    }

    /// The erasure as it now stands, and when it is next due. `None` if it has to wait, or they have come back.
    async fn erase(&self, server: ServerId, user: UserId, now: i64) -> Result<Option<(Erasure, i64)>> {
        let _guard = self.users.lock(user).await;
        let Some(mut erasure) = Erasure::find(&self.db, server, user).await? else { return Ok(None) };
        if self.servers.get(server).await?.is_season_ending() || self.is_playing(user, server).await? {
            erasure.due_at = now + (now - erasure.asked_at).clamp(SHORTEST_WAIT, HOUR);
            erasure.update(&mut *self.db.connection().await?).await?;
            return Ok(None);
        }
        let is_first = erasure.stage == ErasureStage::Waiting;
        // From here on nothing lists their purse afresh.
        erasure.stage = ErasureStage::Erased { debt: self.give_up_points(server, user).await? };
        for place in [Some(server), None] {
            erasure.names.extend(self.db.names_of(place, &[user]).await?.into_values());
        }
        erasure.names.retain(|name| !name.trim().is_empty());
        // The longest first, since one may be a part of another.
        erasure.names.sort_by_key(|name| (std::cmp::Reverse(name.len()), name.clone()));
        erasure.names.dedup();
        erasure.due_at = now;
        erasure.update(&mut *self.db.connection().await?).await?;
        self.servers.forget(server);
        self.journal.flush().await;

        let mut own_names = Vec::new();
        for name in &erasure.names {
            own_names.extend((!self.db.is_name_shared(server, user, name).await?).then(|| name.clone()));
        }
        let nobody = &self.servers.get(server).await?.voice.render(&UserId::FORGOTTEN.into());
        let mut sql = self.db.begin().await?;
        take_turn(&mut sql).await?;
        erasure.names.extend(prediction::erasure::erase(&mut sql, server, user, nobody).await?);
        standings::refile(&mut sql, server, user, Filing::Erased).await?;
        results::set_aside(&mut sql, server, user, now - RECENT_SECONDS).await?;
        sql!("UPDATE claims SET streak = 0 WHERE server_id = ? AND user_id = ?", server, user).run(&mut sql).await?;
        let left = Subject { server, user, names: &own_names, nobody }.erase(&mut sql, now).await?;
        erasure.update(&mut sql).await?;
        sql.commit().await?;
        self.servers.forget(server);

        self.outbox.erase_member(server, user, &erasure.names).await?;
        if self.db.servers_naming(Some(user)).await?.is_empty() {
            self.db.erase_outside_name(user).await?;
            self.outbox.erase_dms(user).await?;
        }
        erasure.names = if left.name { own_names } else { Vec::new() };
        erasure.update(&mut *self.db.connection().await?).await?;
        // A correction may yet change their purse, and add a line to their history.
        let is_unfinished = is_first || left.id || left.name || now < erasure.asked_at + RECENT_SECONDS;
        Ok(Some((erasure, if is_unfinished { now + RECENT_SECONDS } else { FINISHED })))
    }

    /// Those of forgotten members, once no correction can need them.
    async fn delete_old_bets(&self, now: i64) -> Result<()> {
        let mut old = results::erased(&self.db).await?;
        old.retain(|bet| bet.at + RECENT_SECONDS <= now && self.follower.owns(Some(bet.server)));
        for server in HashSet::<ServerId>::from_iter(old.iter().map(|bet| bet.server)) {
            if self.predictions.is_paying(server).await? {
                continue;
            }
            for bet in old.iter().filter(|bet| bet.server == server) {
                results::delete_erased(&self.db, bet).await?;
            }
        }
        Ok(())
    }
}
