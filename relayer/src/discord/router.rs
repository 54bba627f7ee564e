//! From a command's name or a button's id to the feature that handles it.

use std::collections::HashMap;
use std::sync::Arc;

use futures::future::BoxFuture;
use futures::FutureExt;
use serde_json::json;
use serenity::all::{
    CommandDataOption, CommandDataOptionValue, CommandOptionType, CommandType, CreateActionRow, CreateCommand,
    CreateCommandOption, CreateModal, InstallationContext, InteractionContext,
};

use super::button::{Form, Press};
use super::command::Command;
use super::interaction::Data;
use super::option::{out_of_date, Given, Suggestion, Typing};
use super::registration::{self, CommandIds};
use super::Caller;
use crate::message::{clip, limits};
use crate::outbox::{Api, ApiError};
use crate::refusal::{Answer, Refusal};

type Work<'a> = BoxFuture<'a, Answer>;
type RunCommand = Box<dyn for<'a> Fn(&'a Caller, Given<'a>) -> Work<'a> + Send + Sync>;
type Suggest = Box<dyn Fn(Typing) -> BoxFuture<'static, Vec<Suggestion>> + Send + Sync>;
/// Takes the button's id, and what was typed in its form.
type RunButton = Box<dyn for<'a> Fn(&'a Caller, &'a str, &'a [&'a str]) -> Work<'a> + Send + Sync>;

struct CommandEntry {
    name: &'static str,
    description: &'static str,
    group_description: &'static str,
    options: Vec<CreateCommandOption>,
    /// A refusal of its options is private even if its answer is not.
    public: fn(Given<'_>) -> bool,
    paced: bool,
    run: RunCommand,
    suggesters: HashMap<&'static str, Suggest>,
}

pub(super) struct ButtonEntry {
    pub paced: bool,
    pub replaces_message: bool,
    /// Takes the button's id and its label.
    pub form: fn(&str, Option<&str>) -> Option<CreateModal>,
    run: RunButton,
}

#[derive(Default)]
pub struct Router {
    pub ids: CommandIds,
    commands: Vec<CommandEntry>,
    buttons: HashMap<&'static str, ButtonEntry>,
}

fn dead_button() -> Refusal {
    Refusal::said("That button no longer does anything.")
}

/// A command's full name, and its options.
fn open(data: &Data) -> (String, Given<'_>) {
    let (name, options) = match data.options.first().map(|option| (&option.name, &option.value)) {
        Some((sub, CommandDataOptionValue::SubCommand(options))) => (format!("{} {sub}", data.name), options),
        _ => (data.name.clone(), &data.options),
    };
    (name, Given { options, resolved: &data.resolved })
}

impl Router {
    pub fn command<C: Command>(&mut self, feature: &Arc<C::Feature>) {
        assert!(self.commands.iter().all(|command| command.name != C::NAME), "/{} is defined twice", C::NAME);
        let (mut options, mut suggesters) = (Vec::new(), HashMap::<_, Suggest>::new());
        for option in C::declare() {
            options.push(option.definition);
            if let Some(suggest) = option.suggester {
                let feature = feature.clone();
                suggesters.insert(option.name, Box::new(move |typing| suggest(feature.clone(), typing)));
            }
        }
        let feature = feature.clone();
        let run: RunCommand = Box::new(move |caller, given| {
            let feature = feature.clone();
            async move { C::read(given)?.run(&feature, caller).await }.boxed()
        });
        let (name, description, group_description) = (C::NAME, C::DESCRIPTION, C::GROUP_DESCRIPTION);
        self.commands.push(CommandEntry {
            name,
            description,
            group_description,
            options,
            public: |given| C::PUBLIC && C::read(given).is_ok(),
            paced: C::PACED,
            run,
            suggesters,
        });
    }

    pub fn button<B: Press>(&mut self, feature: &Arc<B::Feature>) {
        let feature = feature.clone();
        let run: RunButton = Box::new(move |caller, id, _| {
            let feature = feature.clone();
            async move { B::parse(id).ok_or_else(dead_button)?.run(&feature, caller).await }.boxed()
        });
        self.add_button(
            B::NAME,
            ButtonEntry { paced: B::PACED, replaces_message: B::REPLACES_MESSAGE, form: |_, _| None, run },
        );
    }

    pub fn form<B: Form>(&mut self, feature: &Arc<B::Feature>) {
        let feature = feature.clone();
        let run: RunButton = Box::new(move |caller, id, typed| {
            let feature = feature.clone();
            async move { B::parse(id).ok_or_else(dead_button)?.submit(&feature, caller, typed).await }.boxed()
        });
        let form = |id: &str, label: Option<&str>| {
            let (title, inputs) = B::parse(id)?.open(label);
            Some(
                CreateModal::new(id, clip(&title, limits::FORM_TITLE))
                    .components(inputs.into_iter().map(CreateActionRow::InputText).collect()),
            )
        };
        self.add_button(B::NAME, ButtonEntry { paced: B::PACED, replaces_message: false, form, run });
    }

    fn add_button(&mut self, name: &'static str, entry: ButtonEntry) {
        assert!(self.buttons.insert(name, entry).is_none(), "the button `{name}` is defined twice");
    }

    /// Shard 0 registers the commands for all.
    pub async fn register(&self, api: &Api, shard: u32) -> Result<(), ApiError> {
        registration::register(api.clone(), (shard == 0).then(|| json!(self.definitions())), self.ids.clone()).await
    }

    /// The commands as Discord registers them. None has a default permission, since a listed moderator may hold none.
    fn definitions(&self) -> Vec<CreateCommand> {
        let mut groups: Vec<(&str, &str, Vec<CreateCommandOption>)> = Vec::new();
        for command in &self.commands {
            let Some((group, name)) = command.name.split_once(' ') else {
                groups.push((command.name, command.description, command.options.clone()));
                continue;
            };
            let subcommand = CreateCommandOption::new(CommandOptionType::SubCommand, name, command.description)
                .set_sub_options(command.options.clone());
            match groups.iter_mut().find(|(known, ..)| *known == group) {
                Some((.., subcommands)) => subcommands.push(subcommand),
                None => groups.push((group, command.group_description, vec![subcommand])),
            }
        }
        let define = |(name, description, options)| {
            CreateCommand::new(name)
                .description(description)
                .kind(CommandType::ChatInput)
                .integration_types(vec![InstallationContext::Guild])
                .contexts(vec![InteractionContext::Guild])
                .set_options(options)
        };
        groups.into_iter().map(define).collect()
    }

    fn find(&self, name: &str) -> Option<&CommandEntry> {
        self.commands.iter().find(|command| command.name == name)
    }

    pub(super) fn is_paced(&self, data: &Data) -> bool {
        self.find(&open(data).0).is_none_or(|command| command.paced)
    }

    /// Whether everyone is to see the answer, and the work, which does nothing until it is awaited.
    pub(super) fn run_command<'a>(&self, caller: &'a Caller, data: &'a Data) -> (bool, Work<'a>) {
        let (name, given) = open(data);
        match self.find(&name) {
            Some(command) => ((command.public)(given), (command.run)(caller, given)),
            None => (false, async { Err(out_of_date()) }.boxed()),
        }
    }

    pub(super) async fn suggest(&self, caller: Caller, data: &Data) -> Option<Vec<Suggestion>> {
        let (name, given) = open(data);
        let (focused, text) = given.options.iter().find_map(|CommandDataOption { name, value, .. }| match value {
            CommandDataOptionValue::Autocomplete { value, .. } => Some((name.as_str(), value.clone())),
            _ => None,
        })?;
        let suggest = self.find(&name)?.suggesters.get(focused)?;
        Some(suggest(Typing { server: caller.server?, caller, text, options: given.options.to_vec() }).await)
    }

    pub(super) fn find_button(&self, id: &str) -> Option<&ButtonEntry> {
        self.buttons.get(id.split(':').next()?)
    }

    pub(super) fn run_button<'a>(&self, caller: &'a Caller, id: &'a str, typed: &'a [&'a str]) -> Work<'a> {
        match self.find_button(id) {
            Some(button) => (button.run)(caller, id, typed),
            None => async { Err(dead_button()) }.boxed(),
        }
    }
}
