//! One interaction from start to end: acknowledge before any I/O, let the games decide, answer.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backon::Retryable;
use futures::future::maybe_done;
use parlor_client::retry;
use serde_json::{json, Value};
use serenity::all::{
    ActionRowComponent, ButtonKind, ChannelId, ChannelType, ComponentInteraction, GuildId, Interaction, InteractionId,
    Member, MessageFlags, ModalInteraction, PartialChannel, Permissions, User,
};
use tracing::Instrument;

use super::{autocomplete, route};
use crate::games::{Answer, Caller, Games, Refusal};
use crate::message::{clip, limits, Action, Message, ReplyToken};
use crate::outbox::{wire, Api, ApiError};

/// Discord gives 3 s for the first response.
const ACKNOWLEDGE_WITHIN: Duration = Duration::from_millis(1_500);
/// How long the first response waits for the interaction to be saved, and how long its work does.
const SAVE_BEFORE_ACKNOWLEDGING: Duration = Duration::from_millis(1_000);
const SAVE_WITHIN: Duration = Duration::from_secs(20);
const ALREADY_ACKNOWLEDGED: isize = 40_060;

/// The first response.
enum Acknowledgement {
    /// An answer will follow, for the user alone.
    Private,
    Public,
    /// The message that was pressed will change.
    Update,
    /// The whole answer, for the user alone.
    TurnedAway(Message),
    Choices(Vec<Value>),
    Form(Value),
}

impl Acknowledgement {
    fn body(self) -> Value {
        match self {
            Self::Private => json!({"type": 5, "data": {"flags": MessageFlags::EPHEMERAL.bits()}}),
            Self::Public => json!({"type": 5}),
            Self::Update => json!({"type": 6}),
            Self::TurnedAway(message) => {
                let mut data = wire::body(&message);
                data["flags"] = json!(MessageFlags::EPHEMERAL.bits());
                json!({"type": 4, "data": data})
            }
            Self::Choices(choices) => json!({"type": 8, "data": {"choices": choices}}),
            Self::Form(form) => json!({"type": 9, "data": form}),
        }
    }
}

/// The fields that every kind of interaction has, under the same names but in different types.
macro_rules! caller {
    ($interaction:expr, $member:expr) => {{
        let it = $interaction;
        let can_post = can_post(it.app_permissions, it.channel.as_ref());
        let in_private_thread = it.channel.as_ref().is_some_and(|channel| channel.kind == ChannelType::PrivateThread);
        Caller {
            in_private_thread,
            ..caller((it.id, &it.token), (&it.user, $member), (it.guild_id, it.channel_id), can_post)
        }
    }};
}

fn can_post(bot_may: Option<Permissions>, channel: Option<&PartialChannel>) -> bool {
    let send = match channel.map(|channel| channel.kind) {
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
            Permissions::SEND_MESSAGES_IN_THREADS
        }
        _ => Permissions::SEND_MESSAGES,
    };
    let needed = Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS | send;
    let locked = channel.and_then(|channel| channel.thread_metadata).is_some_and(|thread| thread.locked);
    let needed = if locked { needed | Permissions::MANAGE_THREADS } else { needed };
    bot_may.is_none_or(|may| may.administrator() || may.contains(needed))
}

fn caller(
    (id, token): (InteractionId, &str),
    (user, member): (&User, Option<&Member>),
    (server, channel): (Option<GuildId>, ChannelId),
    can_post: bool,
) -> Caller {
    Caller {
        interaction: id.get(),
        token: ReplyToken(token.to_owned()),
        user: user.id.get(),
        name: member.and_then(|member| member.nick.as_deref()).unwrap_or(user.display_name()).to_owned(),
        username: user.tag(),
        server: server.map(GuildId::get),
        channel: channel.get(),
        manages_server: member
            .and_then(|member| member.permissions)
            .is_some_and(|may| may.manage_guild() || may.administrator()),
        can_post,
        in_private_thread: false,
        records: Default::default(),
    }
}

pub struct Desk {
    pub api: Api,
    pub games: Arc<Games>,
    /// The interactions being served. Discord may deliver one again after a reconnection.
    pub serving: Mutex<HashSet<InteractionId>>,
}

impl Desk {
    pub async fn handle(&self, interaction: Interaction) {
        let _busy = self.games.health.busy();
        if !self.serving.lock().unwrap().insert(interaction.id()) {
            return;
        }
        let span = tracing::info_span!("interaction", id = interaction.id().get());
        async {
            match &interaction {
                Interaction::Command(command) => {
                    let caller = caller!(command, command.member.as_deref());
                    let name = command.data.name.as_str();
                    let how =
                        if route::PUBLIC.contains(&name) { Acknowledgement::Public } else { Acknowledgement::Private };
                    self.serve(&caller, name, how, true, Box::pin(route::command(&self.games, &caller, &command.data)))
                        .await;
                }
                Interaction::Autocomplete(typing) => {
                    let choices = autocomplete::choices(&self.games, typing).await;
                    self.acknowledge(typing.id.get(), &typing.token, Acknowledgement::Choices(choices)).await;
                }
                Interaction::Component(press) => self.press(press).await,
                Interaction::Modal(form) => self.submit(form).await,
                _ => {}
            }
        }
        .instrument(span)
        .await;
        self.serving.lock().unwrap().remove(&interaction.id());
    }

    async fn press(&self, press: &ComponentInteraction) {
        let action = Action::parse(&press.data.custom_id);
        let private = press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        let how = match action {
            Some(Action::Bet { question, .. }) => {
                self.acknowledge(press.id.get(), &press.token, Acknowledgement::Form(bet_form(press, question))).await;
                return;
            }
            Some(Action::Confirm { .. } | Action::Page { .. }) if private => Acknowledgement::Update,
            _ => Acknowledgement::Private,
        };
        let caller = caller!(press, press.member.as_ref());
        let paced = !matches!(action, Some(Action::Pick { .. }));
        self.serve(&caller, "button", how, paced, Box::pin(route::action(&self.games, &caller, action, None))).await;
    }

    async fn submit(&self, form: &ModalInteraction) {
        let amount = form.data.components.iter().flat_map(|row| &row.components).find_map(|field| match field {
            ActionRowComponent::InputText(input) => input.value.as_deref(),
            _ => None,
        });
        let caller = caller!(form, form.member.as_ref());
        let work = route::action(&self.games, &caller, Action::parse(&form.data.custom_id), amount);
        self.serve(&caller, "form", Acknowledgement::Private, true, Box::pin(work)).await;
    }

    /// `what` goes into the log, so it never holds a button's id, which may name a pick.
    async fn serve(
        &self,
        caller: &Caller,
        what: &str,
        how: Acknowledgement,
        paced: bool,
        work: impl std::future::Future<Output = Answer>,
    ) {
        let handled = |outcome| {
            self.games.health.interactions.count(outcome);
            tracing::info!(what, outcome, server = caller.server, "handled");
        };
        // Decided before Discord hears anything, so that a stop neither refuses what a user has seen accepted,
        // nor ends the process between a deferral and its refusal.
        let in_flight = &self.games.in_flight;
        let turn_away = async |refusal: Refusal| {
            let how = Acknowledgement::TurnedAway(refusal.into_message());
            handled(if self.acknowledge(caller.interaction, &caller.token.0, how).await {
                "refused"
            } else {
                "unacknowledged"
            });
        };
        if let Err(refusal) = self.games.admit(caller, paced) {
            return turn_away(refusal).await;
        }
        // Saved first, so that whatever a member sees accepted is answered, by the next start if need be.
        let saving =
            tokio::time::timeout(SAVE_WITHIN, in_flight.add_interaction(caller.interaction, caller.token.clone()));
        let mut saving = std::pin::pin!(maybe_done(async { saving.await.unwrap_or(false) }));
        let _ = tokio::time::timeout(SAVE_BEFORE_ACKNOWLEDGING, saving.as_mut()).await;
        if saving.as_mut().output_mut() == Some(&mut false) {
            return turn_away(Refusal::cannot_save()).await;
        }
        if !self.acknowledge(caller.interaction, &caller.token.0, how).await {
            in_flight.remove_interaction(caller.interaction);
            return handled("unacknowledged");
        }
        if caller.can_post {
            self.games.outbox.retry_allowed_in(caller.channel);
        }
        saving.as_mut().await;
        let answer = if saving.take_output() == Some(true) { work.await } else { Err(Refusal::cannot_save()) };
        handled(match &answer {
            Ok(_) => "done",
            Err(Refusal::Said(_)) => "refused",
            Err(Refusal::Fault { .. }) => "failed",
        });
        self.games.outbox.reply(&caller.token, &answer.unwrap_or_else(Refusal::into_message)).await;
        in_flight.remove_interaction(caller.interaction);
    }

    /// False if the user was told that it failed, or if this is a second delivery of one already handled.
    /// Either way it must not be carried out.
    async fn acknowledge(&self, id: u64, token: &str, how: Acknowledgement) -> bool {
        let (body, mut retried) = (how.body(), false);
        let acknowledged = (|| self.api.acknowledge(id, token, &body))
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
                    let refusal = Refusal::from(error).into_message();
                    self.games.outbox.reply(&ReplyToken(token.to_owned()), &refusal).await;
                }
                false
            }
        }
    }
}

/// A form cannot be deferred, so it is made from the pressed button alone.
fn bet_form(press: &ComponentInteraction, question: u32) -> Value {
    let mut buttons = press.message.components.iter().flat_map(|row| &row.components);
    let label = buttons.find_map(|component| match component {
        ActionRowComponent::Button(button) => match &button.data {
            ButtonKind::NonLink { custom_id, .. } if *custom_id == press.data.custom_id => button.label.as_deref(),
            _ => None,
        },
        _ => None,
    });
    let amount = json!({
        "type": 4, "custom_id": "amount", "label": "Amount", "style": 1, "required": true, "max_length": 40,
        "placeholder": "250, 1.5k, 25%, half or all",
    });
    json!({
        "custom_id": press.data.custom_id,
        "title": clip(&format!("#{question}: bet on {}", label.unwrap_or("this outcome")), limits::FORM_TITLE),
        "components": [{"type": 1, "components": [amount]}],
    })
}
