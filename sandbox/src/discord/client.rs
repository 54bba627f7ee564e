//! What a member can do: type a command, press a button, fill in a form.

use std::time::Duration;

use anyhow::{anyhow, Context, Result};
use serde_json::{json, Value};

use super::ids::Id;
use super::interaction::ACKNOWLEDGE_WITHIN;
use super::json::{items, text};
use super::pending::{Kind, Reply};
use super::transcript::{label, without_emoji};
use super::world::Message;
use super::{lock, slash, Discord};

const LONGEST_INPUT: u64 = 4000;
/// Lets an acknowledgement that arrived in time be checked against the schema.
const CHECKING_TIME: Duration = Duration::from_secs(1);

/// A member and the channel where they type.
#[derive(Clone, Copy)]
pub struct Place {
    pub user: Id,
    pub channel: Id,
}

#[derive(Debug)]
pub struct Answer {
    pub reply: Reply,
    /// From the dispatch to the acknowledgement's arrival.
    pub took: Duration,
}

fn is_labelled(button: &Value, wanted: &str) -> bool {
    label(button).to_lowercase() == without_emoji(wanted).to_lowercase()
}

impl Discord {
    /// A member in a server's text channel. Both are made if they are new.
    pub fn place(&self, member: &str, server: &str) -> Place {
        self.change(|world| Place { user: world.member(member), channel: world.server(server) })
    }

    /// Sends a line such as `/rps new players:@bob amount:10`.
    pub async fn command(&self, place: Place, line: &str) -> Result<Answer> {
        let typed = self.change(|world| world.read_command(place.user, place.channel, line, false))?;
        Ok(match typed.data {
            Ok(data) => self.interact(place, Kind::Command { name: typed.name }, data).await,
            Err(reason) => self.hold_back(place, &typed.name, &reason),
        })
    }

    /// Asks for the choices for a line's last option.
    pub async fn complete(&self, place: Place, line: &str) -> Result<Answer> {
        let typed = self.shared.world().read_command(place.user, place.channel, line, true)?;
        let data = typed.data.map_err(|reason| anyhow!("{}: {reason}", typed.name))?;
        Ok(self.interact(place, Kind::Autocomplete { option_type: typed.last_type }, data).await)
    }

    /// The newest button with this label that a member sees, and its message. With `stale`, a button that has since
    /// been disabled or removed counts too.
    pub fn find_button(&self, user: Id, server: Id, wanted: &str, stale: bool) -> Result<(Id, Value)> {
        let find = |message: &Message| {
            let buttons: Vec<_> =
                if stale { message.past_buttons.iter().rev().collect() } else { message.buttons().collect() };
            let mut enabled = buttons.into_iter().filter(|button| button["disabled"] != true);
            enabled.find(|button| is_labelled(button, wanted)).map(|b| (message.id, b.clone()))
        };
        self.read(|world| {
            world.visible(user, server).rev().find_map(find).with_context(|| {
                let mut seen: Vec<_> = world.visible(user, server).flat_map(|m| world.transcribe(m).buttons).collect();
                seen.sort();
                seen.dedup();
                format!("{} sees no enabled button [{wanted}]; there are: {seen:?}", world.name(user))
            })
        })
    }

    /// Clicks a greyed-out button with this label, for which Discord's client sends nothing. False if there is none.
    pub fn click_disabled(&self, user: Id, server: Id, wanted: &str) -> bool {
        let has_it = |message: &&Message| message.buttons().any(|it| it["disabled"] == true && is_labelled(it, wanted));
        let channel = self.read(|world| world.visible(user, server).rfind(has_it).map(|message| message.channel));
        channel
            .map(|channel| self.hold_back(Place { user, channel }, &format!("[{wanted}]"), "it is disabled"))
            .is_some()
    }

    pub async fn press(&self, user: Id, message: Id, custom_id: &str) -> Result<Answer> {
        let place = self.place_of(user, message)?;
        Ok(self.interact(place, Kind::Button { message }, json!({"custom_id": custom_id, "component_type": 2})).await)
    }

    /// Submits the form that a button of `message` opened. `typed` is `name:value …`, or the first input's value.
    pub async fn submit(&self, user: Id, message: Id, form: &Value, typed: &str) -> Result<Answer> {
        let place = self.place_of(user, message)?;
        let inputs: Vec<_> = items(&form["components"]).iter().map(|row| &row["components"][0]).collect();
        let names: Vec<_> = inputs.iter().map(|input| text(&input["custom_id"])).collect();
        let is_named = names.iter().any(|name| typed.starts_with(&format!("{name}:")));
        let given = if is_named { slash::split_options(typed, &names)? } else { vec![(0, typed.to_owned())] };
        let mut rows = Vec::new();
        for (index, input) in inputs.iter().enumerate() {
            let value = given.iter().find(|(at, _)| *at == index).map_or(text(&input["value"]), |(_, value)| value);
            let checked = match value {
                "" if input["required"] != false => Err("filled in".into()),
                "" => Ok(()),
                _ => slash::fits(input, value, LONGEST_INPUT),
            };
            if let Err(need) = checked {
                return Ok(self.hold_back(place, "the form", &format!("`{}` must be {need}", names[index])));
            }
            rows.push(json!({"type": 1, "components": [{"type": 4, "custom_id": names[index], "value": value}]}));
        }
        let data = json!({"custom_id": form["custom_id"], "components": rows});
        Ok(self.interact(place, Kind::Form { message: Some(message) }, data).await)
    }

    /// Whether a deferred response still awaits its text.
    pub fn is_thinking(&self, response: Id) -> bool {
        self.read(|world| world.messages.get(&response).is_some_and(|message| message.loading))
    }

    fn place_of(&self, user: Id, message: Id) -> Result<Place> {
        let channel = self.read(|world| world.messages.get(&message).map(|message| message.channel));
        Ok(Place { user, channel: channel.context("that message has been deleted")? })
    }

    fn hold_back(&self, place: Place, what: &str, reason: &str) -> Answer {
        self.change(|world| world.notify(place.user, place.channel, format!("Discord did not send {what}: {reason}.")));
        Answer { reply: Reply::NotSent, took: Duration::ZERO }
    }

    async fn interact(&self, place: Place, kind: Kind, data: Value) -> Answer {
        let is_typing = matches!(kind, Kind::Autocomplete { .. });
        if !self.read(|world| world.can_reach(place.channel, place.user)) {
            return match is_typing {
                true => Answer { reply: Reply::Choices(Vec::new()), took: Duration::ZERO },
                false => self.hold_back(place, "that", "you have left this server, or can't see this channel"),
            };
        }
        let (server, (event, acknowledged)) = {
            let mut world = self.shared.world();
            let server = world.server_of(place.channel);
            (server, world.open_interaction(place.user, place.channel, kind, data))
        };
        // Discord has given up on an interaction long before a gateway is back.
        let dispatched =
            self.is_gateway_up() && lock(&self.shared.sessions).dispatch(server, "INTERACTION_CREATE", event);
        if dispatched {
            if let Ok(Ok((reply, took))) = tokio::time::timeout(ACKNOWLEDGE_WITHIN + CHECKING_TIME, acknowledged).await
            {
                return Answer { reply, took };
            }
        }
        if !is_typing {
            self.change(|world| world.notify(place.user, place.channel, "The application did not respond.".into()));
        }
        Answer { reply: Reply::Silence, took: ACKNOWLEDGE_WITHIN }
    }
}
