//! Each server as its moderators have set it up: its settings, who is excluded, gone or forgotten, and its season.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::absences;
use super::actor::Actor;
use super::deeds::Deed;
use super::erasures::{Erasure, ErasureStage};
use super::seasons::{Season, SeasonStage};
use crate::db::{self, sql, Db, Effect, Effects, Row, Writing};
use crate::ids::{ChannelId, ServerId, UserId};
use crate::message::{escape, Message, Place};
use crate::outbox::{Post, Voices};
use crate::refusal::{refuse, Refusal};
use crate::settings::{GameSettings, Settings};
use crate::text::{joined, points, say, when, Language, Text, Voice};

const READERS_KEPT: u64 = 100_000;

pub struct Server {
    pub id: ServerId,
    /// The operator's settings, with `overrides` in place of theirs.
    pub games: GameSettings,
    /// What Discord has as the server's own language.
    pub locale: Language,
    /// That of its cards.
    pub voice: Voice,
    /// What was set in Discord, by key.
    pub overrides: BTreeMap<String, Value>,
    /// By user, with the reason.
    pub excluded: HashMap<UserId, String>,
    /// Those who are known to have left, in order.
    pub absent: Vec<UserId>,
    /// Those who have asked to be forgotten, and have not played since.
    pub forgotten: HashMap<UserId, ErasureStage>,
    /// The latest, which may be over.
    pub season: Option<Season>,
}

impl Server {
    pub fn is_excluded(&self, user: UserId) -> bool {
        self.excluded.contains_key(&user)
    }

    pub fn is_absent(&self, user: UserId) -> bool {
        self.absent.binary_search(&user).is_ok()
    }

    pub fn is_ranked(&self, user: UserId) -> bool {
        !self.is_excluded(user) && !self.is_absent(user)
    }

    pub fn is_erased(&self, user: UserId) -> bool {
        matches!(self.forgotten.get(&user), Some(ErasureStage::Erased { .. }))
    }

    /// Call before one member changes another's points, which would start a new record of them.
    pub fn require_remembered(&self, user: UserId) -> Result<(), Refusal> {
        if self.forgotten.contains_key(&user) {
            refuse!(member_forgotten, user);
        }
        Ok(())
    }

    /// Call before a member opens a game.
    pub fn require_game_channel(&self, actor: &Actor) -> Result<(), Refusal> {
        let channels = Vec::<ChannelId>::from_iter(self.games.game_channels.iter().map(|id| id.typed()));
        if !channels.is_empty() && !channels.iter().any(|it| *it == actor.channel || Some(*it) == actor.parent) {
            refuse!(not_a_game_channel, channels = joined(channels, ", "));
        }
        Ok(())
    }

    pub fn require_admitted(&self, user: UserId) -> Result<(), Refusal> {
        let Some(reason) = self.excluded.get(&user) else { return Ok(()) };
        refuse!(excluded, reason = (!reason.is_empty()).then(|| say!(excluded_reason, reason = escape(reason))))
    }

    /// Call before a member invites someone.
    pub fn require_guest(&self, guest: UserId) -> Result<(), Refusal> {
        if self.is_excluded(guest) {
            refuse!(guest_excluded, guest);
        }
        if self.forgotten.contains_key(&guest) {
            refuse!(guest_unavailable, guest);
        }
        Ok(())
    }

    /// When a user's account is old enough to play here, if that is still to come.
    pub fn too_young_until(&self, user: UserId, now: i64) -> Option<i64> {
        let age = self.games.min_account_age.0.as_secs() as i64;
        Some(user.made_at() / 1_000 + age).filter(|until| age > 0 && now < *until)
    }

    /// Call before a member asks, stakes, gives or claims.
    pub fn require_player(&self, user: UserId, now: i64) -> Result<(), Refusal> {
        self.require_admitted(user)?;
        if self.forgotten.get(&user) == Some(&ErasureStage::Waiting) {
            refuse!(being_forgotten);
        }
        if let Some(until) = self.too_young_until(user, now) {
            refuse!(account_too_new, age = self.games.min_account_age.to_string(), when = when(until));
        }
        Ok(())
    }

    /// For a member who has just been registered.
    pub fn welcome(&self) -> Text {
        say!(welcome, start = points(self.games.initial_balance))
    }

    /// Whether games in points are being refunded, and points reset.
    pub fn is_season_ending(&self) -> bool {
        self.season.as_ref().is_some_and(|season| season.is_ending() && !season.keeps_points)
    }

    /// How many seasons have ended with a reset.
    pub fn seasons_over(&self) -> u32 {
        let has_reset = |season: &Season| season.stage == SeasonStage::Over && !season.keeps_points;
        self.season.as_ref().map_or(0, |season| season.number - season.kept_before - u32::from(!has_reset(season)))
    }

    /// Call before anything that moves points, other than ending a game.
    pub fn require_points_free(&self) -> Result<(), Refusal> {
        if self.is_season_ending() {
            refuse!(points_resetting);
        }
        Ok(())
    }

    /// A message in one of its channels, as an effect.
    pub fn post(&self, id: String, channel: ChannelId, message: impl Into<Message>) -> Post {
        Post::new(id, Place::Channel(channel), message, &self.voice)
    }

    /// Stores a deed, and posts `message` under `id` if there is a log channel.
    pub fn log(&self, id: String, deed: Deed, message: impl Into<Message>) -> Effects {
        Effects::of(deed).with_all(self.log_post(id, message))
    }

    /// `None` if it has no log channel.
    pub fn log_post(&self, id: String, message: impl Into<Message>) -> Option<Post> {
        self.games.log_channel.map(|channel| self.post(id, channel.typed(), message))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Setting {
    pub server: ServerId,
    pub name: String,
    /// `None` goes back to the operator's value.
    pub json: Option<String>,
}

#[typetag::serde(name = "setting")]
#[async_trait::async_trait]
impl Effect for Setting {
    async fn write(&self, writing: &mut Writing<'_>) -> db::Result<()> {
        let (server, name) = (self.server, &*self.name);
        let change = match self.json.as_deref() {
            Some(json) => {
                sql!("REPLACE INTO server_settings (server_id, name, setting) VALUES (?, ?, ?)", server, name, json)
            }
            None => sql!("DELETE FROM server_settings WHERE server_id = ? AND name = ?", server, name),
        };
        change.run(&mut *writing.sql).await.map(drop)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Exclusion {
    pub server: ServerId,
    pub user: UserId,
    /// `None` readmits them.
    pub reason: Option<String>,
}

#[typetag::serde(name = "exclusion")]
#[async_trait::async_trait]
impl Effect for Exclusion {
    async fn write(&self, writing: &mut Writing<'_>) -> db::Result<()> {
        let (server, user) = (self.server, self.user);
        let change = match self.reason.as_deref() {
            Some(reason) => {
                sql!("REPLACE INTO exclusions (server_id, user_id, reason) VALUES (?, ?, ?)", server, user, reason)
            }
            None => sql!("DELETE FROM exclusions WHERE server_id = ? AND user_id = ?", server, user),
        };
        change.run(&mut *writing.sql).await.map(drop)
    }
}

#[derive(Default)]
struct Cache {
    servers: HashMap<ServerId, Arc<Server>>,
    /// Tells a read that began before a change from one that began after it.
    changes: u64,
}

pub struct Servers {
    settings: Arc<Settings>,
    db: Db,
    cache: Mutex<Cache>,
    /// The language that each user last had, for their DMs. It is never stored.
    readers: moka::future::Cache<UserId, Language>,
}

impl Servers {
    pub fn new(settings: Arc<Settings>, db: Db) -> Self {
        Self { settings, db, cache: Mutex::default(), readers: moka::future::Cache::new(READERS_KEPT) }
    }

    pub async fn get(&self, id: ServerId) -> db::Result<Arc<Server>> {
        let changes = {
            let cache = self.cache.lock().unwrap();
            if let Some(server) = cache.servers.get(&id) {
                return Ok(server.clone());
            }
            cache.changes
        };
        let (setting, exclusion) = (
            |row: &Row| Ok((row.get("name")?, row.json("setting")?)),
            |row: &Row| Ok((row.get("user_id")?, row.get("reason")?)),
        );
        let overrides = sql!("SELECT * FROM server_settings WHERE server_id = ?", id).all(&self.db, setting).await?;
        let excluded = sql!("SELECT * FROM exclusions WHERE server_id = ?", id).all(&self.db, exclusion).await?;
        let overrides = BTreeMap::from_iter(overrides);
        let (games, locale) = (self.settings.games_in(id.get()).overridden(&overrides), self.db.language_of(id).await?);
        let language = games.language.as_deref().and_then(Language::named).unwrap_or(locale);
        let server = Arc::new(Server {
            id,
            voice: Voice { language, currency: games.currency.clone().map(Arc::new) },
            locale,
            games,
            overrides,
            excluded: excluded.into_iter().collect(),
            absent: absences::of_server(&self.db, id).await?,
            forgotten: Erasure::of_server(&self.db, id).await?.into_iter().map(|it| (it.user, it.stage)).collect(),
            season: Season::all(&self.db, id).await?.into_iter().next(),
        });
        // Another shard's server changes without this one hearing of it.
        let mut cache = self.cache.lock().unwrap();
        if cache.changes == changes && self.settings.owns(id.get()) {
            cache.servers.insert(id, server.clone());
        }
        Ok(server)
    }

    /// Tells an actor how their server speaks, and notes what their request says of languages. Returns whether the
    /// server's own has changed.
    pub async fn receive(&self, actor: &Actor, locale: Option<Language>, is_public: bool) -> db::Result<bool> {
        if self.readers.get(&actor.user).await != Some(actor.language) {
            self.readers.insert(actor.user, actor.language).await;
        }
        let Some(id) = actor.server else { return Ok(false) };
        let known = self.get(id).await?.locale;
        let changed = locale.filter(|locale| *locale != known);
        if let Some(locale) = changed {
            self.db.set_language(id, locale).await?;
            self.forget(id);
        }
        actor.enter(&self.get(id).await?.voice, is_public);
        Ok(changed.is_some())
    }

    /// Has it read again from the database.
    pub fn forget(&self, id: ServerId) {
        let mut cache = self.cache.lock().unwrap();
        cache.servers.remove(&id);
        cache.changes += 1;
    }
}

#[async_trait::async_trait]
impl Voices for Servers {
    async fn voice(&self, server: ServerId, reader: Option<UserId>) -> db::Result<Voice> {
        let usual = self.get(server).await?.voice.clone();
        let own = if let Some(reader) = reader { self.readers.get(&reader).await } else { None };
        Ok(Voice { language: own.unwrap_or(usual.language), ..usual })
    }
}
