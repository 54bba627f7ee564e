//! Finding out who has left a server, and who is back.
//!
//! Discord tells a bot of that only with a privileged intent, but answers a question about any one member. So it is
//! asked about those who are about to be shown, which costs the same in a server of any size.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use futures::{stream, StreamExt};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use moka::future::Cache;
use rand::seq::IndexedRandom;

use super::absences::Absence;
use super::boards::Board;
use super::journal::Journal;
use crate::db::{Db, Effects, Entry};
use crate::ids::{ServerId, UserId};
use crate::refusal::Refusal;

/// By the chain's clock.
const TRUSTED_SECONDS: i64 = 600;
const MEMBERS_KEPT: u64 = 100_000;
/// After this a page is shown as far as it is known, and the next reader's goes on from there.
const READERS_PATIENCE: Duration = Duration::from_secs(2);
/// Each page also asks about so many who are still trusted, and so many who have left, if that is within `SPARE`.
const EARLY: usize = 5;
const ABSENT: usize = 2;
const AT_ONCE: usize = 5;
/// Of the 50 requests a second that Discord allows the whole bot.
const NEEDED: Quota = Quota::per_second(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(25).unwrap());
const SPARE: Quota = Quota::per_minute(NonZeroU32::new(120).unwrap());

pub struct Presence {
    db: Db,
    journal: Arc<Journal>,
    /// When Discord was last asked about each member.
    asked: Cache<(ServerId, UserId), i64>,
    needed: DefaultDirectRateLimiter,
    spare: DefaultDirectRateLimiter,
}

impl Presence {
    pub fn new(db: Db, journal: Arc<Journal>) -> Self {
        let [needed, spare] = [NEEDED, SPARE].map(RateLimiter::direct);
        Self { db, journal, asked: Cache::new(MEMBERS_KEPT), needed, spare }
    }

    /// Call for each interaction in a server.
    pub async fn note_present(&self, server: ServerId, user: UserId) {
        self.note(server, user, false).await;
    }

    /// Whether that is news.
    async fn note(&self, server: ServerId, user: UserId, is_away: bool) -> bool {
        let known = self.journal.servers.get(server).await;
        let is_news = known.is_ok_and(|it| it.is_absent(user) != is_away && !it.is_erased(user));
        if is_news {
            let effects = Effects::of(Absence { server, user, is_away });
            self.journal.write(Entry { name: format!("absence:{}", rand::random::<u128>()), effects }).await;
        }
        is_news
    }

    /// Whether it learnt anything new. A member of whom Discord can't say stays as they are.
    async fn ask(&self, server: ServerId, user: UserId, now: i64) -> bool {
        self.needed.until_ready().await;
        let answer = self.journal.channels.is_member(server, user).await;
        let is_news = match answer {
            Ok(is_member) => self.note(server, user, !is_member).await,
            Err(error) if error.is_transient() => return false,
            Err(_) => false,
        };
        self.asked.insert((server, user), now).await;
        is_news
    }

    /// Asks about those of these members who are due, and if `early` about a few more. Whether it learnt anything new.
    async fn look_up(&self, server: ServerId, users: Vec<UserId>, early: bool) -> Result<bool, Refusal> {
        let (now, mut by_age) = (self.journal.chain.now().await?, Vec::new());
        for user in users {
            by_age.push((self.asked.get(&(server, user)).await.unwrap_or_default(), user));
        }
        by_age.sort_unstable();
        let (due, trusted) = by_age.split_at(by_age.partition_point(|(at, _)| at + TRUSTED_SECONDS <= now));
        let mut users = Vec::from_iter(due.iter().map(|(_, user)| *user));
        if early {
            let known = self.journal.servers.get(server).await?;
            let absent = known.absent.choose_multiple(&mut rand::rng(), ABSENT).copied();
            let more = trusted.iter().take(EARLY).map(|(_, user)| *user).chain(absent);
            users.extend(more.take_while(|_| self.spare.check().is_ok()));
        }
        let answers = stream::iter(users).map(|user| self.ask(server, user, now)).buffer_unordered(AT_ONCE);
        Ok(answers.collect::<Vec<_>>().await.contains(&true))
    }

    /// Call before showing a list of these members.
    pub async fn check(&self, server: ServerId, users: Vec<UserId>) -> Result<(), Refusal> {
        tokio::time::timeout(READERS_PATIENCE, self.look_up(server, users, true)).await.unwrap_or(Ok(false)).map(drop)
    }

    /// Goes on until everyone in these places of a board is taken to be in the server.
    pub async fn check_places(&self, server: ServerId, board: Board, (skip, most): (u64, u64)) -> Result<(), Refusal> {
        let (mut is_first, mut has_changed) = (true, !matches!(board, Board::Final(..)));
        while has_changed {
            let users = board.page(&self.db, server, skip, most).await?.iter().map(|it| it.user).collect();
            has_changed = self.look_up(server, users, std::mem::take(&mut is_first)).await?;
        }
        Ok(())
    }

    /// [`Presence::check_places`], for as long as a reader will wait.
    pub async fn check_page(&self, server: ServerId, board: Board, places: (u64, u64)) -> Result<(), Refusal> {
        tokio::time::timeout(READERS_PATIENCE, self.check_places(server, board, places)).await.unwrap_or(Ok(()))
    }
}
