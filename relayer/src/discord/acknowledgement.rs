//! The first response to an interaction.

use serde_json::{json, Value};
use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage as ResponseMessage,
};

use super::form::Form;
use super::option::Suggestion;
use crate::message::markup::plain;
use crate::message::{clip, limits, Message};
use crate::outbox::wire;
use crate::text::Voice;

pub enum Acknowledgement {
    /// A reply will follow, for the user alone.
    Private,
    Public,
    /// The message that was pressed will change.
    Update,
    /// The whole reply, for the user alone.
    TurnedAway(Box<Message>),
    Suggestions(Vec<Suggestion>),
    /// With the id of the button that opens it.
    Form(Form, String, Option<String>),
}

impl Acknowledgement {
    pub fn body(self, voice: &Voice) -> Value {
        let private = ResponseMessage::new().ephemeral(true);
        match self {
            Self::Private => json!(Response::Defer(private)),
            Self::Public => json!(Response::Defer(ResponseMessage::new())),
            Self::Update => json!(Response::Acknowledge),
            Self::TurnedAway(message) => {
                let mut response = json!(Response::Message(private));
                let flags = response["data"]["flags"].take();
                response["data"] = wire::body(&message.render(voice));
                response["data"]["flags"] = flags;
                response
            }
            Self::Suggestions(suggestions) => {
                let choice = |it: Suggestion| {
                    AutocompleteChoice::new(clip(&plain(&voice.render(&it.shown)), limits::CHOICE), it.value)
                };
                let choices = suggestions.into_iter().take(limits::CHOICES).map(choice).collect();
                json!(Response::Autocomplete(CreateAutocompleteResponse::new().set_choices(choices)))
            }
            Self::Form(form, id, typed) => json!(Response::Modal(form.modal(&id, typed, voice))),
        }
    }
}
