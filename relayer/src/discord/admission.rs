//! The checks that come before any request, and need no I/O.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, RateLimiter};
use serenity::all::{GuildId, UserId};

use super::Caller;
use crate::health::Health;
use crate::refusal::{refuse, Refusal};
use crate::settings::Settings;

pub struct Admission {
    settings: Arc<Settings>,
    health: Arc<Health>,
    pace: DefaultKeyedRateLimiter<UserId>,
    stopping: AtomicBool,
}

impl Admission {
    pub fn new(settings: Arc<Settings>, health: Arc<Health>) -> Self {
        Self { pace: RateLimiter::keyed(settings.limits.quota()), stopping: AtomicBool::new(false), settings, health }
    }

    /// Turns every later request away.
    pub fn stop(&self) {
        self.stopping.store(true, Ordering::Relaxed);
    }

    pub fn forget_idle_users(&self) {
        self.pace.retain_recent();
    }

    pub(super) fn serves(&self, server: GuildId) -> bool {
        self.settings.serves(server.get())
    }

    /// `paced` says whether this counts towards the caller's actions a minute.
    pub(super) fn check(&self, caller: &Caller, paced: bool) -> Result<(), Refusal> {
        if self.stopping.load(Ordering::Relaxed) {
            refuse!("I'm restarting. Nothing changed; please try again in a moment.");
        }
        if self.health.is_disk_full() {
            return Err(Refusal::cannot_save());
        }
        if caller.server.is_some_and(|server| !self.serves(server)) {
            refuse!("Parlor is not switched on in this server. Its operator can add it to the allowed servers.");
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
