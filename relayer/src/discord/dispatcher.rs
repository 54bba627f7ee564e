//! One interaction from start to end: save it, acknowledge it, let its feature decide, and reply.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backon::Retryable;
use futures::future::maybe_done;
use futures::FutureExt;
use parlor_client::retry;
use serde_json::Value;
use serenity::all::InteractionType;
use tracing::Instrument;

use super::acknowledgement::Acknowledgement;
use super::interaction::Interaction;
use super::router::{Manner, Work};
use super::{Admission, Router};
use crate::db::InFlight;
use crate::engine::{part, Actor, Follower, Locks, Posting, Presence, Servers};
use crate::health::Health;
use crate::ids::{RequestId, ServerId};
use crate::message::ReplyToken;
use crate::outbox::{Api, ApiError, Outbox};
use crate::refusal::{Refusal, Reply};
use crate::text::{say, Language};

/// Discord gives 3 s for the first response. Saving may take the first of these times, and retries the second.
const SAVE_BEFORE_ACKNOWLEDGING: Duration = Duration::from_millis(1_000);
const ACKNOWLEDGE_WITHIN: Duration = Duration::from_millis(1_500);
/// An interaction that is still not saved by then is refused.
const SAVE_WITHIN: Duration = Duration::from_secs(20);
/// Suggestions and forms cannot be deferred, so a slow lookup gives nothing instead of a late answer.
const SUGGEST_WITHIN: Duration = Duration::from_millis(1_500);
const ALREADY_ACKNOWLEDGED: isize = 40_060;

part! {
    pub struct Dispatcher { outbox: Arc<Outbox>, in_flight: InFlight, health: Arc<Health>, presence: Arc<Presence>, servers: Arc<Servers>, follower: Arc<Follower> }
    given { api: Api, router: Router, admission: Arc<Admission> }
    own {
        /// The interactions being served. Discord may deliver one again after a reconnection.
        serving: Mutex<HashSet<RequestId>>,
        /// Each server's lists and statistics queue here, before they take any other lock.
        reports: Locks<ServerId>,
    }
}

/// An interaction that is being served.
struct Serving<'a> {
    dispatcher: &'a Dispatcher,
    interaction: Interaction,
    actor: Arc<Actor>,
}

impl Dispatcher {
    /// Takes an interaction from the gateway, and serves it in the background.
    pub(super) fn receive(self: &Arc<Self>, event: Value) {
        // The parser's own message may quote what a member typed.
        let Ok(mut interaction) = serde_json::from_value::<Interaction>(event) else {
            return self.note_dropped("it lacks a field, or has one of another type");
        };
        interaction.data.resolved.bot = interaction.application_id;
        let (id, Some(actor)) = (interaction.id, interaction.actor()) else {
            return self.note_dropped("it names no user");
        };
        if !self.serving.lock().unwrap().insert(id) {
            return;
        }
        let (dispatcher, busy) = (self.clone(), self.health.busy());
        let handling = async move {
            Serving { dispatcher: &dispatcher, interaction, actor: Arc::new(actor) }.serve().await;
            dispatcher.serving.lock().unwrap().remove(&id);
            drop(busy);
        };
        tokio::spawn(handling.instrument(tracing::info_span!("interaction", id = id.get())));
    }

    pub(super) fn note_dropped(&self, cause: &str) {
        self.health.interactions.count("dropped");
        tracing::warn!(cause, "dropped an event from Discord");
    }
}

impl Serving<'_> {
    async fn serve(self) {
        let (Dispatcher { router, health, .. }, interaction, actor) =
            (self.dispatcher, &self.interaction, self.actor.clone());
        let (data, id) = (&interaction.data, &interaction.data.custom_id);
        // `what` goes into the log, so it never holds a button's id, which may name a pick.
        let (what, (manner, work)) = match interaction.kind {
            InteractionType::Autocomplete => return self.suggest().await,
            InteractionType::Command => (&*data.name, router.command(actor, data)),
            InteractionType::Component => match router.form(id, interaction.pressed_label()) {
                Some(form) => {
                    let typed =
                        tokio::time::timeout(SUGGEST_WITHIN, router.typed_before(actor, id)).await.ok().flatten();
                    return self.acknowledge(Acknowledgement::Form(form, id.clone(), typed)).map(drop).await;
                }
                None => ("button", router.button(actor, id, Vec::new())),
            },
            InteractionType::Modal => ("form", router.button(actor, id, interaction.typed())),
            _ => return self.dispatcher.note_dropped("it is of an unknown kind"),
        };
        let outcome = self.carry_out(manner, work).await;
        health.interactions.count(outcome);
        tracing::info!(what, outcome, server = self.actor.server.map(ServerId::get), "handled");
    }

    async fn suggest(&self) {
        let found = tokio::time::timeout(SUGGEST_WITHIN, async {
            self.dispatcher.admission.require_served(self.actor.server?).await.ok()?;
            self.dispatcher.servers.receive(&self.actor, None, false).await.ok()?;
            self.dispatcher.router.suggest(self.actor.clone(), &self.interaction.data).await
        });
        self.acknowledge(Acknowledgement::Suggestions(found.await.ok().flatten().unwrap_or_default())).await;
    }

    /// Returns a word for the log and the metrics.
    async fn carry_out(&self, manner: Manner, work: Work) -> &'static str {
        let (Dispatcher { admission, in_flight, outbox, reports, .. }, actor) = (self.dispatcher, &*self.actor);
        let began = tokio::time::Instant::now();
        // Decided before Discord hears anything, so that a stop does not refuse what a user has seen accepted.
        if let Err(refusal) = admission.check(actor, !manner.is_unpaced).await {
            return self.turn_away(refusal).await;
        }
        // Saved first, so that whatever a user sees accepted is answered, by the next start if need be.
        let saving =
            in_flight.add_request(actor.request, actor.token.clone(), actor.language, self.interaction.names());
        let saving = tokio::time::timeout(SAVE_WITHIN, saving);
        let mut saved = std::pin::pin!(maybe_done(async { saving.await.unwrap_or(false) }));
        let _ = tokio::time::timeout_at(began + SAVE_BEFORE_ACKNOWLEDGING, saved.as_mut()).await;
        if saved.as_mut().output_mut() == Some(&mut false) {
            return self.turn_away(say!(cannot_save).into()).await;
        }
        let how = match manner {
            Manner { is_public: true, .. } => Acknowledgement::Public,
            Manner { replaces_message: true, .. } if self.interaction.is_on_private_message() => {
                Acknowledgement::Update
            }
            _ => Acknowledgement::Private,
        };
        if !self.acknowledge(how).await {
            in_flight.remove_request(actor.request);
            return "unacknowledged";
        }
        if let Some(server) = actor.server {
            outbox.note_channel(actor.channel, server).await;
        }
        if actor.posting == Posting::Allowed {
            outbox.retry_allowed_in(actor.channel);
        }
        saved.as_mut().await;
        if let Some(server) = actor.server.filter(|_| saved.as_mut().output_mut() == Some(&mut true)) {
            self.dispatcher.presence.note_present(server, actor.user).await;
        }
        let work = async {
            self.learn_languages(manner).await?;
            work.await
        };
        let reply = match (saved.take_output(), actor.server.filter(|_| manner.is_report)) {
            (Some(true), None) => work.await,
            (Some(true), Some(server)) => (reports.lock(server).await, work.await).1,
            _ => Err(say!(cannot_save).into()),
        };
        let outcome = match &reply {
            Ok(_) => "done",
            Err(Refusal::Said(_)) => "refused",
            Err(Refusal::Fault { .. }) => "failed",
        };
        self.reply(reply).await;
        in_flight.remove_request(actor.request);
        outcome
    }

    async fn learn_languages(&self, manner: Manner) -> Result<(), Refusal> {
        let Dispatcher { servers, follower, .. } = self.dispatcher;
        let locale = self.interaction.guild_locale.as_deref().map(Language::of);
        if servers.receive(&self.actor, locale, manner.is_public).await? {
            follower.touch_all(self.actor.server()?);
        }
        Ok(())
    }

    async fn reply(&self, reply: Reply) {
        let message = reply.unwrap_or_else(Refusal::into_message).render(&self.actor.voice());
        let (token, channel) =
            (ReplyToken(self.interaction.token.clone()), self.actor.server.map(|_| self.actor.channel));
        self.dispatcher.outbox.reply(&token, channel, &message).await;
    }

    async fn turn_away(&self, refusal: Refusal) -> &'static str {
        match self.acknowledge(Acknowledgement::TurnedAway(refusal.into_message().into())).await {
            true => "refused",
            false => "unacknowledged",
        }
    }

    /// False if the user was told that it failed, or if this is a second delivery of one already handled.
    /// Either way it must not be carried out.
    async fn acknowledge(&self, how: Acknowledgement) -> bool {
        let (body, mut retried) = (how.body(&self.actor.voice()), false);
        let acknowledged = (|| self.dispatcher.api.acknowledge(self.interaction.id, &self.interaction.token, &body))
            .retry(retry::within(ACKNOWLEDGE_WITHIN))
            .when(ApiError::is_transient)
            .notify(|_, _| retried = true)
            .await;
        match acknowledged {
            Ok(()) => true,
            Err(error) if error.is(ALREADY_ACKNOWLEDGED) => retried,
            Err(error) => {
                tracing::warn!(%error, "cannot acknowledge an interaction");
                if error.is_transient() {
                    self.dispatcher.health.note_failing_messages();
                }
                // It may have got through unanswered, and would then show "thinking" for good.
                if retried {
                    self.reply(Err(error.into())).await;
                }
                false
            }
        }
    }
}
