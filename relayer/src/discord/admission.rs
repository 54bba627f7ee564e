//! The checks that come before any request. Only the first from a server needs the database.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, RateLimiter};
use serenity::all::{GuildId, UserId};

use super::Caller;
use crate::health::Health;
use crate::refusal::{refuse, Refusal};
use crate::settings::{AllowedServers, Settings};
use crate::store::Store;

/// Part of the 3 s in which Discord must hear something.
const LOOK_UP_WITHIN: Duration = Duration::from_millis(1_000);

pub struct Admission {
    settings: Arc<Settings>,
    store: Store,
    health: Arc<Health>,
    served: Mutex<HashSet<GuildId>>,
    pace: DefaultKeyedRateLimiter<UserId>,
    stopping: AtomicBool,
}

impl Admission {
    pub fn new(settings: Arc<Settings>, store: Store, health: Arc<Health>) -> Self {
        let (served, stopping) = Default::default();
        Self { pace: RateLimiter::keyed(settings.limits.quota()), served, stopping, settings, store, health }
    }

    /// Turns every later request away.
    pub fn stop(&self) {
        self.stopping.store(true, Ordering::Relaxed);
    }

    pub fn forget_idle_users(&self) {
        self.pace.retain_recent();
    }

    pub(super) async fn require_served(&self, server: GuildId) -> Result<(), Refusal> {
        if self.served.lock().unwrap().contains(&server) {
            return Ok(());
        }
        let look_up = async {
            match self.settings.limits.allowed_servers {
                _ if !self.settings.may_serve(server.get()) => Ok(false),
                AllowedServers::AlreadyServed => self.store.is_served_or_first(server.get()).await,
                AllowedServers::Listed(_) | AllowedServers::All => {
                    self.store.add_server(server.get()).await.map(|()| true)
                }
            }
        };
        match tokio::time::timeout(LOOK_UP_WITHIN, look_up).await {
            Ok(Ok(true)) => drop(self.served.lock().unwrap().insert(server)),
            Ok(Ok(false)) => refuse!(
                "Parlor is not switched on in this server. Its operator can add this server's id, {server}, to \
                 `limits.allowed_servers`."
            ),
            // The operator's own word needs no database.
            _ if self.settings.limits.allowed_servers != AllowedServers::AlreadyServed => {}
            Ok(Err(error)) => return Err(error.into()),
            Err(_) => refuse!("My database is slow right now. Nothing changed; please try again in a moment."),
        }
        Ok(())
    }

    /// `paced` says whether this counts towards the caller's actions a minute.
    pub(super) async fn check(&self, caller: &Caller, paced: bool) -> Result<(), Refusal> {
        if self.stopping.load(Ordering::Relaxed) {
            refuse!("I'm restarting. Nothing changed; please try again in a moment.");
        }
        if self.health.is_disk_full() {
            return Err(Refusal::cannot_save());
        }
        if let Some(server) = caller.server {
            self.require_served(server).await?;
        }
        if paced && self.pace.check_key(&caller.user).is_err() {
            refuse!(
                "Slow down a little: that is more than {} actions a minute.",
                self.settings.limits.actions_per_minute
            );
        }
        Ok(())
    }
}
