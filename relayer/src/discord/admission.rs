//! The checks that come before any request. Only the first from a server needs the database.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, RateLimiter};

use crate::db::Db;
use crate::engine::Actor;
use crate::health::Health;
use crate::ids::{ServerId, UserId};
use crate::refusal::{refuse, Refusal};
use crate::settings::{AllowedServers, Settings};

/// Part of the 3 s in which Discord must hear something.
const LOOK_UP_WITHIN: Duration = Duration::from_millis(1_000);

pub struct Admission {
    settings: Arc<Settings>,
    db: Db,
    health: Arc<Health>,
    served: Mutex<HashSet<ServerId>>,
    pace: DefaultKeyedRateLimiter<UserId>,
    stopping: AtomicBool,
}

impl Admission {
    pub fn new(settings: Arc<Settings>, db: Db, health: Arc<Health>) -> Self {
        let (served, stopping) = Default::default();
        Self { pace: RateLimiter::keyed(settings.limits.quota()), served, stopping, settings, db, health }
    }

    /// Turns every later request away.
    pub fn stop(&self) {
        self.stopping.store(true, Ordering::Relaxed);
    }

    pub fn forget_idle_users(&self) {
        self.pace.retain_recent();
    }

    pub(super) async fn require_served(&self, server: ServerId) -> Result<(), Refusal> {
        if self.served.lock().unwrap().contains(&server) {
            return Ok(());
        }
        let look_up = async {
            match self.settings.limits.allowed_servers {
                _ if !self.settings.may_serve(server.get()) => Ok(false),
                AllowedServers::AlreadyServed => self.db.is_served_or_first(server).await,
                AllowedServers::Listed(_) | AllowedServers::All => self.db.add_server(server).await.map(|()| true),
            }
        };
        match tokio::time::timeout(LOOK_UP_WITHIN, look_up).await {
            Ok(Ok(true)) => drop(self.served.lock().unwrap().insert(server)),
            Ok(Ok(false)) => refuse!(server_not_served, server = server.to_string()),
            // The operator's own word needs no database.
            _ if self.settings.limits.allowed_servers != AllowedServers::AlreadyServed => {}
            Ok(Err(error)) => return Err(error.into()),
            Err(_) => refuse!(database_slow),
        }
        Ok(())
    }

    /// `paced` says whether this counts towards the actor's actions a minute.
    pub(super) async fn check(&self, actor: &Actor, paced: bool) -> Result<(), Refusal> {
        if self.stopping.load(Ordering::Relaxed) {
            refuse!(restarting);
        }
        if self.health.is_disk_full() {
            refuse!(cannot_save);
        }
        if let Some(server) = actor.server {
            self.require_served(server).await?;
        }
        if paced && self.pace.check_key(&actor.user).is_err() {
            refuse!(too_fast, most = self.settings.limits.actions_per_minute);
        }
        Ok(())
    }
}
