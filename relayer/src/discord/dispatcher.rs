//! One interaction from start to end: save it, acknowledge it, let its feature decide, and answer.

use std::collections::HashSet;
use std::future::Future;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backon::Retryable;
use futures::future::maybe_done;
use parlor_client::retry;
use serde_json::Value;
use serenity::all::{InteractionId, InteractionType};
use tracing::Instrument;

use super::acknowledgement::Acknowledgement;
use super::caller::Posting;
use super::interaction::Interaction;
use super::{Admission, Caller, Router};
use crate::health::Health;
use crate::message::ReplyToken;
use crate::outbox::{Api, ApiError, Outbox};
use crate::refusal::{Answer, Refusal};
use crate::store::InFlight;

/// Discord gives 3 s for the first response. Saving may take the first of these times, and retries the second.
const SAVE_BEFORE_ACKNOWLEDGING: Duration = Duration::from_millis(1_000);
const ACKNOWLEDGE_WITHIN: Duration = Duration::from_millis(1_500);
/// An interaction that is still not saved by then is refused.
const SAVE_WITHIN: Duration = Duration::from_secs(20);
/// Suggestions cannot be deferred, so a slow lookup gives none instead of a late answer.
const SUGGEST_WITHIN: Duration = Duration::from_millis(1_500);
const ALREADY_ACKNOWLEDGED: isize = 40_060;

pub struct Dispatcher {
    pub api: Api,
    pub router: Router,
    pub admission: Arc<Admission>,
    pub outbox: Arc<Outbox>,
    pub in_flight: InFlight,
    pub health: Arc<Health>,
    /// The interactions being served. Discord may deliver one again after a reconnection.
    pub serving: Mutex<HashSet<InteractionId>>,
}

impl Dispatcher {
    /// Takes an interaction from the gateway, and serves it in the background.
    pub(super) fn receive(self: &Arc<Self>, event: Value) {
        // The parser's own message may quote what a member typed.
        let Ok(interaction) = serde_json::from_value::<Interaction>(event) else {
            return self.note_dropped("it lacks a field, or has one of another type");
        };
        let Some(caller) = Caller::of(&interaction) else { return self.note_dropped("it names no user") };
        if !self.serving.lock().unwrap().insert(interaction.id) {
            return;
        }
        let (dispatcher, busy) = (self.clone(), self.health.busy());
        let span = tracing::info_span!("interaction", id = interaction.id.get());
        let handling = async move {
            match interaction.kind {
                InteractionType::Command => dispatcher.command(&caller, &interaction).await,
                InteractionType::Autocomplete => dispatcher.suggest(caller, &interaction).await,
                InteractionType::Component => dispatcher.press(&caller, &interaction).await,
                InteractionType::Modal => dispatcher.submit(&caller, &interaction).await,
                _ => dispatcher.note_dropped("it is of an unknown kind"),
            }
            dispatcher.serving.lock().unwrap().remove(&interaction.id);
            drop(busy);
        };
        tokio::spawn(handling.instrument(span));
    }

    pub(super) fn note_dropped(&self, cause: &str) {
        self.health.interactions.count("dropped");
        tracing::warn!(cause, "dropped an event from Discord");
    }

    async fn command(&self, caller: &Caller, Interaction { data, .. }: &Interaction) {
        let (public, work) = self.router.run_command(caller, data);
        let how = if public { Acknowledgement::Public } else { Acknowledgement::Private };
        self.serve(caller, &data.name, how, self.router.is_paced(data), work).await;
    }

    async fn suggest(&self, caller: Caller, typing: &Interaction) {
        let found = tokio::time::timeout(SUGGEST_WITHIN, async {
            self.admission.require_served(typing.guild_id?).await.ok()?;
            self.router.suggest(caller, &typing.data).await
        });
        let suggestions = found.await.ok().flatten().unwrap_or_default();
        self.acknowledge(typing.id, &typing.token, Acknowledgement::Suggestions(suggestions)).await;
    }

    async fn press(&self, caller: &Caller, press: &Interaction) {
        let id = &press.data.custom_id;
        let button = self.router.find_button(id);
        if let Some(form) = button.and_then(|button| (button.form)(id, press.pressed_label())) {
            self.acknowledge(press.id, &press.token, Acknowledgement::Form(form)).await;
            return;
        }
        let replaces = press.is_on_private_message() && button.is_some_and(|button| button.replaces_message);
        let how = if replaces { Acknowledgement::Update } else { Acknowledgement::Private };
        let paced = button.is_none_or(|button| button.paced);
        self.serve(caller, "button", how, paced, self.router.run_button(caller, id, &[])).await;
    }

    async fn submit(&self, caller: &Caller, form: &Interaction) {
        let (id, typed) = (&form.data.custom_id, form.typed());
        let paced = self.router.find_button(id).is_none_or(|button| button.paced);
        self.serve(caller, "form", Acknowledgement::Private, paced, self.router.run_button(caller, id, &typed)).await;
    }

    /// `what` goes into the log, so it never holds a button's id, which may name a pick.
    async fn serve(
        &self,
        caller: &Caller,
        what: &str,
        how: Acknowledgement,
        paced: bool,
        work: impl Future<Output = Answer>,
    ) {
        let outcome = self.carry_out(caller, how, paced, work).await;
        self.health.interactions.count(outcome);
        tracing::info!(what, outcome, server = caller.server.map(|server| server.get()), "handled");
    }

    /// Returns a word for the log and the metrics.
    async fn carry_out(
        &self,
        caller: &Caller,
        how: Acknowledgement,
        paced: bool,
        work: impl Future<Output = Answer>,
    ) -> &'static str {
        let began = tokio::time::Instant::now();
        // Decided before Discord hears anything, so that a stop does not refuse what a user has seen accepted.
        if let Err(refusal) = self.admission.check(caller, paced).await {
            return self.turn_away(caller, refusal).await;
        }
        // Saved first, so that whatever a user sees accepted is answered, by the next start if need be.
        let id = caller.interaction.get();
        let saving = tokio::time::timeout(
            SAVE_WITHIN,
            self.in_flight.add_interaction(id, caller.token.clone(), caller.names.clone()),
        );
        let mut saved = std::pin::pin!(maybe_done(async { saving.await.unwrap_or(false) }));
        let _ = tokio::time::timeout_at(began + SAVE_BEFORE_ACKNOWLEDGING, saved.as_mut()).await;
        if saved.as_mut().output_mut() == Some(&mut false) {
            return self.turn_away(caller, Refusal::cannot_save()).await;
        }
        if !self.acknowledge(caller.interaction, &caller.token.0, how).await {
            self.in_flight.remove_interaction(id);
            return "unacknowledged";
        }
        if let Some(server) = caller.server {
            self.outbox.note_channel(caller.channel.get(), server.get()).await;
        }
        if caller.posting == Posting::Allowed {
            self.outbox.retry_allowed_in(caller.channel.get());
        }
        saved.as_mut().await;
        let answer = if saved.take_output() == Some(true) { work.await } else { Err(Refusal::cannot_save()) };
        let outcome = match &answer {
            Ok(_) => "done",
            Err(Refusal::Said(_)) => "refused",
            Err(Refusal::Fault { .. }) => "failed",
        };
        let answer = answer.unwrap_or_else(Refusal::into_message);
        let channel = caller.server.map(|_| caller.channel.get());
        let sent = self.outbox.reply_with(&caller.token, channel, &answer, caller.picture.get()).await;
        if let Some((id, sent)) = caller.answer_id.get().zip(sent) {
            if let Err(error) = self.outbox.remember(id, caller.channel.get(), &answer, &sent).await {
                tracing::warn!(%error, "cannot remember an answer");
            }
        }
        self.in_flight.remove_interaction(id);
        outcome
    }

    async fn turn_away(&self, caller: &Caller, refusal: Refusal) -> &'static str {
        let how = Acknowledgement::TurnedAway(refusal.into_message());
        match self.acknowledge(caller.interaction, &caller.token.0, how).await {
            true => "refused",
            false => "unacknowledged",
        }
    }

    /// False if the user was told that it failed, or if this is a second delivery of one already handled.
    /// Either way it must not be carried out.
    async fn acknowledge(&self, id: InteractionId, token: &str, how: Acknowledgement) -> bool {
        let (body, mut retried) = (how.body(), false);
        let acknowledged = (|| self.api.acknowledge(id.get(), token, &body))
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
                    self.health.note_failing_messages();
                }
                // It may have got through unanswered, and would then show "thinking" for good.
                if retried {
                    self.outbox.reply(&ReplyToken(token.to_owned()), &Refusal::from(error).into_message()).await;
                }
                false
            }
        }
    }
}
