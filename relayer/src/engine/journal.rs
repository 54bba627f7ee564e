//! Making a change together with its effects, exactly once.
//!
//! A change on chain carries its effects with it, so that a restart can write those of one that landed. A member's lock
//! is held from before it is sent until its effects are queued, so whoever holds that lock sees a purse and a history
//! that agree. Take no other lock after it.

use std::collections::BTreeSet;
use std::future::Future;
use std::sync::Arc;

use tokio::sync::RwLock;

use super::absences::Absence;
use super::actor::Actor;
use super::causes::Common;
use super::deeds::Deed;
use super::erasures::{Comeback, Erasure, ErasureStage};
use super::history::Line;
use super::locks::{Guard, Locks};
use super::seasons::Season;
use super::servers::{Exclusion, Servers, Setting};
use crate::chain::{Chain, Failure, Intent, Receipt};
use crate::db::{Effects, Entry, InFlight};
use crate::health::Health;
use crate::ids::{RequestId, ServerId, UserId};
use crate::message::Message;
use crate::outbox::{Channels, Outbox, Post};
use crate::refusal::Reply;
use crate::text::{join, say, Language, Text};

pub struct Journal {
    pub(super) chain: Arc<dyn Chain>,
    pub(super) in_flight: InFlight,
    pub(super) outbox: Arc<Outbox>,
    pub(super) servers: Arc<Servers>,
    pub(super) channels: Arc<Channels>,
    pub(super) health: Arc<Health>,
    pub(super) members: Locks<(ServerId, UserId)>,
    /// Held for writing while what was on its way at the last stop is still being looked for.
    pub(super) recovery: Arc<RwLock<()>>,
}

impl Journal {
    /// Lands what the actor asked for, and writes its effects. `done` is their reply, which they get even if the relayer
    /// restarts first. Lines of history are queued; any other effect is in the database when this returns.
    pub async fn commit(&self, actor: &Actor, intent: Intent, effects: Effects, done: impl Into<Message>) -> Reply {
        let done = done.into();
        let done = Message { content: join!("\n"; done.content, self.log_warning(actor, &effects).await), ..done };
        let intent = Intent { server: intent.server.or(actor.server), ..intent };
        let effects = self.comeback(actor, intent.server).await.then(effects);
        match actor.token.clone() {
            None => self.step(intent, effects).await?,
            Some(token) => {
                let receipt = Some(Receipt { token, message: done.render(&actor.voice()) });
                self.land(Intent { interaction: Some(actor.request), receipt, ..intent }, effects, Some(actor)).await?
            }
        }
        Ok(done)
    }

    /// [`Journal::commit`], for a step that nobody waits on.
    pub async fn step(&self, intent: Intent, effects: Effects) -> Result<(), Failure> {
        // Saved so that a restart asks what became of it.
        let request = RequestId::draw();
        if !self.in_flight.add_request(request, None, Language::default(), Vec::new()).await {
            return Err(Failure::NotRecorded);
        }
        let landed = self.land(Intent { step: Some(request), ..intent }, effects, None).await;
        self.in_flight.remove_request(request);
        landed
    }

    async fn land(&self, intent: Intent, effects: Effects, waiting: Option<&Actor>) -> Result<(), Failure> {
        let guards = self.lock(effects.all::<Line>().map(|line| (line.server, line.user)).collect()).await;
        let only_lines = effects.all::<Line>().count() == effects.count();
        let name = || format!("request:{}", intent.interaction.or(intent.step).unwrap_or_else(RequestId::draw));
        let entry = (effects.count() > 0).then(|| Entry { name: name(), effects });
        let sent = self.chain.send(Intent { entry: entry.clone(), ..intent }).await;
        waiting.inspect(|actor| actor.kept.lock().unwrap().extend(sent.row.clone()));
        let signature = sent.result?;
        tracing::debug!(%signature, "landed");
        let written = entry.map(|entry| self.write(entry));
        drop(guards);
        if let Some(written) = written.filter(|_| !only_lines) {
            written.await;
        }
        Ok(())
    }

    /// [`Journal::commit`], for an action that changes only the database.
    pub async fn save(&self, actor: &Actor, effects: Effects, done: Text) -> Message {
        let done = Message::from(join!("\n"; done, self.log_warning(actor, &effects).await));
        self.save_wish(actor, self.comeback(actor, actor.server).await.then(effects), done).await
    }

    /// [`Journal::save`], for what a member wishes of the bot itself. One who was forgotten stays so.
    pub async fn save_wish(&self, actor: &Actor, effects: Effects, done: Message) -> Message {
        let effects = effects.with(actor.saved(&done));
        self.write(Entry { name: format!("request:{}", actor.request), effects }).await;
        done
    }

    /// For an actor who was forgotten: what starts their record again, from the purse that they left.
    async fn comeback(&self, actor: &Actor, server: Option<ServerId>) -> Effects {
        let find = async {
            let (server, user) = (self.servers.get(server?).await.ok()?, actor.user);
            let ErasureStage::Erased { debt } = *server.forgotten.get(&user)? else { return None };
            let now = self.chain.now().await.ok()?;
            let line = debt.map(|debt| Line::new(server.id, user, now, Common::Returned, -(debt as i64)));
            Some(Effects::of(Comeback { server: server.id, user, name: actor.name.clone() }).with_all(line))
        };
        find.await.unwrap_or_default()
    }

    /// Waits until every entry that is queued has been written.
    pub async fn flush(&self) {
        self.write(Entry { name: "flush".into(), effects: Effects::default() }).await;
    }

    /// For a moderator whose deed ought to appear in a log channel that the bot can't post in.
    async fn log_warning(&self, actor: &Actor, effects: &Effects) -> Option<Text> {
        let moves_log = effects.all::<Setting>().any(|setting| setting.name == "log_channel");
        let server = self.servers.get(effects.all::<Deed>().next().filter(|_| !moves_log)?.server).await.ok()?;
        let channel = server.games.log_channel.filter(|_| actor.is_moderator(&server.games))?.typed();
        let obstacle = self.channels.obstacle(server.id, channel).await.ok()??;
        Some(say!(log_unreachable, channel, obstacle))
    }

    /// Queues an entry at once, and gives what waits for it to be written. A name is written only the first time.
    pub fn write(&self, entry: Entry) -> impl Future<Output = ()> + Send + 'static {
        let (servers, outbox, busy) = (self.servers.clone(), self.outbox.clone(), self.health.busy());
        let (effects, written) = (entry.effects.clone(), self.in_flight.write(entry));
        let finished = tokio::spawn(async move {
            let _ = written.await;
            effects.all::<Setting>().for_each(|it| servers.forget(it.server));
            effects.all::<Exclusion>().for_each(|it| servers.forget(it.server));
            effects.all::<Season>().for_each(|it| servers.forget(it.server));
            effects.all::<Absence>().for_each(|it| servers.forget(it.server));
            effects.all::<Erasure>().for_each(|it| servers.forget(it.server));
            effects.all::<Comeback>().for_each(|it| servers.forget(it.server));
            effects.all::<Post>().for_each(|post| outbox.send_stored(post));
            drop(busy);
        });
        async move { drop(finished.await) }
    }

    /// In order, so that two callers can't each wait for the other.
    pub(super) async fn lock(&self, members: BTreeSet<(ServerId, UserId)>) -> Vec<Guard> {
        let mut guards = Vec::with_capacity(members.len());
        for member in members {
            guards.push(self.members.lock(member).await);
        }
        guards
    }

    /// Waits until all that was on its way when the relayer last stopped is in the database, or never will be.
    pub async fn recovered(&self) {
        drop(self.recovery.read().await);
    }
}
