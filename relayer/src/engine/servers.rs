//! Each server as its moderators have set it up: its settings, who is excluded, and its season.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use serde_json::Value;
use serenity::all::{GuildId, UserId};

use crate::message::{count, escape, when, Message, Place};
use crate::refusal::{refuse, Refusal};
use crate::settings::{GameSettings, Settings};
use crate::store::{self, Action, Record, Season, SeasonStage, Store};

pub struct Server {
    pub id: GuildId,
    /// The operator's settings, with `overrides` in place of theirs.
    pub games: GameSettings,
    /// What was set in Discord, by key.
    pub overrides: BTreeMap<String, Value>,
    /// By user, with the reason.
    pub excluded: HashMap<u64, String>,
    /// The latest, which may be over.
    pub season: Option<Season>,
}

impl Server {
    pub fn is_excluded(&self, user: UserId) -> bool {
        self.excluded.contains_key(&user.get())
    }

    pub fn require_admitted(&self, user: UserId) -> Result<(), Refusal> {
        let Some(reason) = self.excluded.get(&user.get()) else { return Ok(()) };
        let reason = if reason.is_empty() { String::new() } else { format!(" (“{}”)", escape(reason)) };
        refuse!(
            "A moderator has excluded you from games in this server{reason}. Ask a moderator to readmit you. Any tokens \
             stay yours to withdraw."
        )
    }

    /// Call before a member invites someone.
    pub fn require_guest(&self, guest: UserId) -> Result<(), Refusal> {
        if self.is_excluded(guest) {
            refuse!("<@{guest}> can't play in this server, so invite someone else.");
        }
        Ok(())
    }

    /// When a user's account is old enough to play here, if that is still to come.
    pub fn too_young_until(&self, user: UserId, now: i64) -> Option<i64> {
        let age = self.games.min_account_age.0.as_secs() as i64;
        Some(user.created_at().unix_timestamp() + age).filter(|until| age > 0 && now < *until)
    }

    /// Call before a member asks, stakes, gives or claims.
    pub fn require_player(&self, user: UserId, now: i64) -> Result<(), Refusal> {
        self.require_admitted(user)?;
        if let Some(until) = self.too_young_until(user, now) {
            let age = self.games.min_account_age;
            refuse!(
                "Your Discord account is too new: this server asks for an age of {age}. You can play {}.",
                when(until)
            );
        }
        Ok(())
    }

    /// For a member who has just been registered.
    pub fn welcome(&self) -> String {
        format!("Welcome! You are registered with **{}**.", count(self.games.initial_balance, "point"))
    }

    pub fn is_season_ending(&self) -> bool {
        self.season.as_ref().is_some_and(Season::is_ending)
    }

    pub fn seasons_over(&self) -> u32 {
        self.season.as_ref().map_or(0, |season| season.number - u32::from(season.stage != SeasonStage::Over))
    }

    /// Call before anything that moves points, other than ending a game.
    pub fn require_points_free(&self) -> Result<(), Refusal> {
        if self.is_season_ending() {
            refuse!("The season is ending, and points are being reset. Nothing changed; please try again in a minute.");
        }
        Ok(())
    }

    /// The records that store a moderator's action, and post `message` under `id` if there is a log channel.
    pub fn log(&self, id: String, action: Action, message: Message) -> Vec<Record> {
        let post = self.games.log_channel.map(|channel| Record::Post { id, place: Place::Channel(channel.0), message });
        [Record::Action(Action { server: self.id.get(), ..action })].into_iter().chain(post).collect()
    }
}

#[derive(Default)]
struct Cache {
    servers: HashMap<GuildId, Arc<Server>>,
    /// Tells a read that began before a change from one that began after it.
    changes: u64,
}

pub struct Servers {
    settings: Arc<Settings>,
    store: Store,
    cache: Mutex<Cache>,
}

impl Servers {
    pub fn new(settings: Arc<Settings>, store: Store) -> Self {
        Self { settings, store, cache: Mutex::default() }
    }

    pub async fn get(&self, id: GuildId) -> store::Result<Arc<Server>> {
        let changes = {
            let cache = self.cache.lock().unwrap();
            if let Some(server) = cache.servers.get(&id) {
                return Ok(server.clone());
            }
            cache.changes
        };
        let overrides = self.store.server_settings(id.get()).await?;
        let server = Arc::new(Server {
            id,
            games: self.settings.games_in(id.get()).overridden(&overrides),
            overrides,
            excluded: self.store.exclusions(id.get()).await?,
            season: self.store.seasons(id.get()).await?.into_iter().next(),
        });
        // Another shard's server changes without this one hearing of it.
        let mut cache = self.cache.lock().unwrap();
        if cache.changes == changes && self.settings.owns(id.get()) {
            cache.servers.insert(id, server.clone());
        }
        Ok(server)
    }

    pub(super) fn forget(&self, id: GuildId) {
        let mut cache = self.cache.lock().unwrap();
        cache.servers.remove(&id);
        cache.changes += 1;
    }
}
