//! One interaction from start to end: save it, acknowledge it, let its feature decide, and answer.

use std::collections::HashSet;
use std::future::Future;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backon::Retryable;
use futures::future::maybe_done;
use parlor_client::retry;
use serenity::all::{
    ActionRowComponent, ButtonKind, CommandInteraction, ComponentInteraction, Interaction, InteractionId, MessageFlags,
    ModalInteraction,
};
use tracing::Instrument;

use super::acknowledgement::Acknowledgement;
use super::caller::{caller_of, Posting};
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
    pub(super) async fn handle(&self, interaction: Interaction) {
        let (_busy, id) = (self.health.busy(), interaction.id());
        if !self.serving.lock().unwrap().insert(id) {
            return;
        }
        let handling = async {
            match &interaction {
                Interaction::Command(command) => self.command(command).await,
                Interaction::Autocomplete(typing) => self.suggest(typing).await,
                Interaction::Component(press) => self.press(press).await,
                Interaction::Modal(form) => self.submit(form).await,
                _ => {}
            }
        };
        handling.instrument(tracing::info_span!("interaction", id = id.get())).await;
        self.serving.lock().unwrap().remove(&id);
    }

    async fn command(&self, command: &CommandInteraction) {
        let caller = caller_of!(command);
        let (public, work) = self.router.run_command(&caller, &command.data);
        let how = if public { Acknowledgement::Public } else { Acknowledgement::Private };
        self.serve(&caller, &command.data.name, how, self.router.is_paced(&command.data), work).await;
    }

    async fn suggest(&self, typing: &CommandInteraction) {
        let found = tokio::time::timeout(SUGGEST_WITHIN, async {
            self.admission.require_served(typing.guild_id?).await.ok()?;
            self.router.suggest(caller_of!(typing), &typing.data).await
        });
        let suggestions = found.await.ok().flatten().unwrap_or_default();
        self.acknowledge(typing.id, &typing.token, Acknowledgement::Suggestions(suggestions)).await;
    }

    async fn press(&self, press: &ComponentInteraction) {
        let id = &press.data.custom_id;
        let button = self.router.find_button(id);
        if let Some(form) = button.and_then(|button| (button.form)(id, label(press))) {
            self.acknowledge(press.id, &press.token, Acknowledgement::Form(form)).await;
            return;
        }
        let private = press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        let replaces = private && button.is_some_and(|button| button.replaces_message);
        let how = if replaces { Acknowledgement::Update } else { Acknowledgement::Private };
        let (caller, paced) = (caller_of!(press), button.is_none_or(|button| button.paced));
        self.serve(&caller, "button", how, paced, self.router.run_button(&caller, id, &[])).await;
    }

    async fn submit(&self, form: &ModalInteraction) {
        let typed = form.data.components.iter().flat_map(|row| &row.components).filter_map(|field| match field {
            ActionRowComponent::InputText(input) => Some(input.value.as_deref().unwrap_or_default()),
            _ => None,
        });
        let (caller, typed): (_, Vec<_>) = (caller_of!(form), typed.collect());
        let paced = self.router.find_button(&form.data.custom_id).is_none_or(|button| button.paced);
        let work = self.router.run_button(&caller, &form.data.custom_id, &typed);
        self.serve(&caller, "form", Acknowledgement::Private, paced, work).await;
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
        let member = caller.server.map(|server| (server.get(), caller.user.get(), caller.name.clone()));
        let saving =
            tokio::time::timeout(SAVE_WITHIN, self.in_flight.add_interaction(id, caller.token.clone(), member));
        let mut saved = std::pin::pin!(maybe_done(async { saving.await.unwrap_or(false) }));
        let _ = tokio::time::timeout_at(began + SAVE_BEFORE_ACKNOWLEDGING, saved.as_mut()).await;
        if saved.as_mut().output_mut() == Some(&mut false) {
            return self.turn_away(caller, Refusal::cannot_save()).await;
        }
        if !self.acknowledge(caller.interaction, &caller.token.0, how).await {
            self.in_flight.remove_interaction(id);
            return "unacknowledged";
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
        let sent = self.outbox.reply_with(&caller.token, &answer, caller.picture.get()).await;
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
                // It may have got through unanswered, and would then show "thinking" for good.
                if retried {
                    self.outbox.reply(&ReplyToken(token.to_owned()), &Refusal::from(error).into_message()).await;
                }
                false
            }
        }
    }
}

/// The label of the button that was pressed.
fn label(press: &ComponentInteraction) -> Option<&str> {
    press.message.components.iter().flat_map(|row| &row.components).find_map(|component| match component {
        ActionRowComponent::Button(button) => match &button.data {
            ButtonKind::NonLink { custom_id, .. } if *custom_id == press.data.custom_id => button.label.as_deref(),
            _ => None,
        },
        _ => None,
    })
}
