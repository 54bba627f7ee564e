//! Making a change together with its record in the database, exactly once.
//!
//! A change on chain carries its records with it, so that a restart can write those of one that landed. A member's lock
//! is held from before it is sent until its records are queued, so whoever holds that lock sees a purse and a history
//! that agree. Take no other lock after it.

use std::collections::BTreeSet;
use std::future::Future;
use std::sync::Arc;

use serenity::all::GuildId;
use tokio::sync::{OwnedRwLockWriteGuard, RwLock};

use super::channels::Channels;
use super::locks::{Guard, Locks};
use super::servers::Servers;
use crate::chain::{Chain, Failure, Intent};
use crate::discord::Caller;
use crate::health::Health;
use crate::message::{Message, ReplyToken};
use crate::outbox::Outbox;
use crate::refusal::Answer;
use crate::store::{typed, Entry, InFlight, Record};

pub struct Journal {
    chain: Arc<dyn Chain>,
    in_flight: InFlight,
    outbox: Arc<Outbox>,
    servers: Arc<Servers>,
    channels: Arc<Channels>,
    health: Arc<Health>,
    /// By server and user.
    members: Locks<(u64, u64)>,
    recovery: Arc<RwLock<()>>,
}

impl Journal {
    pub fn new(
        chain: Arc<dyn Chain>,
        in_flight: InFlight,
        outbox: Arc<Outbox>,
        servers: Arc<Servers>,
        channels: Arc<Channels>,
        health: Arc<Health>,
    ) -> Self {
        Self {
            chain,
            in_flight,
            outbox,
            servers,
            channels,
            health,
            members: Locks::default(),
            recovery: Arc::default(),
        }
    }

    /// Lands what the caller asked for, and writes its records. `done` is their answer, which they get even if the
    /// relayer restarts first. Lines of history are queued; any other record is in the database when this returns.
    pub async fn commit(&self, caller: &Caller, intent: Intent, records: Vec<Record>, mut done: Message) -> Answer {
        done.content.extend(self.log_warning(caller, &records).await);
        let entry = Entry::of(format!("interaction:{}", caller.interaction), records);
        let guards = self.lock(members_of(&entry)).await;
        let done = caller.commit(&*self.chain, Intent { entry: entry.clone(), ..intent }, done).await?;
        self.write_landed(entry, guards).await;
        Ok(done)
    }

    /// [`Journal::commit`], for a step that the relayer takes by itself.
    pub async fn step(&self, intent: Intent, records: Vec<Record>) -> Result<(), Failure> {
        // Far above any of Discord's ids, and still a positive number in SQL.
        let id = (rand::random::<u64>() >> 2) | (1 << 62);
        let entry = Entry::of(format!("step:{id}"), records);
        if !self.in_flight.add_interaction(id, ReplyToken::none(), Vec::new()).await {
            return Err(Failure::NotRecorded);
        }
        let guards = self.lock(members_of(&entry)).await;
        let sent = self.chain.send(Intent { entry: entry.clone(), step: Some(id), ..intent }).await;
        self.write_landed(entry.filter(|_| sent.result.is_ok()), guards).await;
        self.in_flight.remove_interaction(id);
        sent.result.map(drop)
    }

    /// [`Journal::commit`], for a request that changes only the database.
    pub async fn save(&self, caller: &Caller, mut records: Vec<Record>, mut done: Message) -> Message {
        done.content.extend(self.log_warning(caller, &records).await);
        records.push(Record::Answer { interaction: caller.interaction.get(), message: done.clone() });
        self.write(Entry { name: format!("interaction:{}", caller.interaction), records }).await;
        done
    }

    /// For a moderator whose action ought to appear in a log channel that the bot can't post in.
    async fn log_warning(&self, caller: &Caller, records: &[Record]) -> Option<String> {
        let moves_log = |record: &Record| matches!(record, Record::Setting { name, .. } if name == "log_channel");
        if !records.iter().any(|record| matches!(record, Record::Action(_))) || records.iter().any(moves_log) {
            return None;
        }
        let server = self.servers.get(caller.server?).await.ok()?;
        let channel = server.games.log_channel.filter(|_| caller.is_moderator(&server.games))?;
        let obstacle = self.channels.obstacle(server.id, channel.0).await.ok()??;
        Some(format!("\n⚠️ Nothing reaches the log channel <#{channel}>: {obstacle}."))
    }

    /// Queues an entry at once, and gives what waits for it to be written. A name is written only the first time.
    pub fn write(&self, entry: Entry) -> impl Future<Output = ()> + Send + 'static {
        let (mut changed, mut posts) = (Vec::<GuildId>::new(), Vec::new());
        for record in &entry.records {
            match record {
                Record::Setting { server, .. } | Record::Exclusion { server, .. } => {
                    changed.extend(typed::<GuildId>(*server))
                }
                Record::Season(season) => changed.extend(typed::<GuildId>(season.server)),
                Record::Post { id, place, .. } => posts.push((id.clone(), place.clone())),
                _ => {}
            }
        }
        let (servers, outbox, busy) = (self.servers.clone(), self.outbox.clone(), self.health.busy());
        let written = self.in_flight.write(entry);
        let finished = tokio::spawn(async move {
            let _ = written.await;
            changed.into_iter().for_each(|server| servers.forget(server));
            posts.iter().for_each(|(id, place)| outbox.send_stored(id, place));
            drop(busy);
        });
        async move { drop(finished.await) }
    }

    async fn write_landed(&self, entry: Option<Entry>, guards: Vec<Guard>) {
        let Some(entry) = entry else { return };
        let only_lines = entry.records.iter().all(|record| matches!(record, Record::Line(_)));
        let written = self.write(entry);
        drop(guards);
        if !only_lines {
            written.await;
        }
    }

    /// In order, so that two callers can't each wait for the other.
    pub(super) async fn lock(&self, members: BTreeSet<(u64, u64)>) -> Vec<Guard> {
        let mut guards = Vec::with_capacity(members.len());
        for member in members {
            guards.push(self.members.lock(member).await);
        }
        guards
    }

    /// Holds up [`Journal::recovered`] until it is dropped.
    pub(super) async fn begin_recovery(&self) -> OwnedRwLockWriteGuard<()> {
        self.recovery.clone().write_owned().await
    }

    /// Waits until all that was on its way when the relayer last stopped is in the database, or never will be.
    pub async fn recovered(&self) {
        drop(self.recovery.read().await);
    }
}

fn members_of(entry: &Option<Entry>) -> BTreeSet<(u64, u64)> {
    let member = |record: &Record| match record {
        Record::Line(line) => Some((line.server, line.user)),
        _ => None,
    };
    entry.iter().flat_map(|entry| &entry.records).filter_map(member).collect()
}
