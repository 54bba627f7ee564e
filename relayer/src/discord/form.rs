//! The form that a button opens. It comes back under the button's id.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use crate::message::{clip, limits};
use crate::text::{Language, Text};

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
    pub(super) fn modal(self, id: &str, language: Language) -> CreateModal {
        let row = |input: Input| {
            let made = CreateInputText::new(InputTextStyle::Short, language.render(&input.label), input.name);
            CreateActionRow::InputText(made.max_length(input.longest).placeholder(language.render(&input.example)))
        };
        let title = clip(&language.render(&self.title), limits::FORM_TITLE);
        CreateModal::new(id, title).components(self.inputs.into_iter().map(row).collect())
    }
}
