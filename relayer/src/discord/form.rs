//! The form that a button opens. It comes back under the button's id.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use crate::message::{clip, limits};
use crate::text::{Text, Voice};

/// An input that takes more has several lines.
const LONGEST_LINE: u16 = 400;

pub struct Form {
    pub title: Text,
    pub inputs: Vec<Input>,
}

pub struct Input {
    pub name: &'static str,
    pub label: Text,
    pub example: Text,
    pub longest: u16,
}

impl Form {
    /// `typed` is what its first input starts with.
    pub(super) fn modal(self, id: &str, mut typed: Option<String>, voice: &Voice) -> CreateModal {
        let row = |input: Input| {
            let style = if input.longest > LONGEST_LINE { InputTextStyle::Paragraph } else { InputTextStyle::Short };
            let made = CreateInputText::new(style, voice.render(&input.label), input.name);
            let made = made.max_length(input.longest).placeholder(voice.render(&input.example));
            CreateActionRow::InputText(typed.take().into_iter().fold(made, CreateInputText::value))
        };
        let title = clip(&voice.render(&self.title), limits::FORM_TITLE);
        CreateModal::new(id, title).components(self.inputs.into_iter().map(row).collect())
    }
}
