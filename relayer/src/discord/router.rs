//! From a command's name or a button's id to the action that a feature has given for it.

use std::collections::HashMap;
use std::future::Future;
use std::sync::Arc;

use futures::future::BoxFuture;
use futures::FutureExt;
use serde_json::{json, Value};
use serenity::all::{CommandDataOption, CommandDataOptionValue, CommandType, InstallationContext, InteractionContext};

use super::command::Command;
use super::definition;
use super::form::Form;
use super::interaction::Data;
use super::option::{Given, Suggestion, Typing};
use super::registration::{self, CommandIds};
use crate::engine::Actor;
use crate::message::ButtonId;
use crate::outbox::{Api, ApiError};
use crate::refusal::{Refusal, Reply};
use crate::text::{say, Text};

/// An action, which does nothing until it is awaited.
pub(super) type Work = BoxFuture<'static, Reply>;
/// An error if the options can't be read.
type RunCommand = Box<dyn Fn(Arc<Actor>, Given<'_>) -> Result<Work, Refusal> + Send + Sync>;
type Suggest = Box<dyn Fn(Typing) -> BoxFuture<'static, Vec<Suggestion>> + Send + Sync>;
/// Takes the button's id, and what was typed in its form. `None` if the id can't be read.
type RunButton = Box<dyn Fn(Arc<Actor>, &str, Vec<String>) -> Option<Work> + Send + Sync>;
/// Takes the button's id and its label.
type OpenForm = Box<dyn Fn(&str, Option<&str>) -> Option<Form> + Send + Sync>;
type Refill = Box<dyn Fn(Arc<Actor>, &str) -> Option<BoxFuture<'static, Option<String>>> + Send + Sync>;

/// How a command or a button is served.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    pub(super) is_public: bool,
    pub(super) is_unpaced: bool,
    pub(super) replaces_message: bool,
    pub(super) is_report: bool,
}

impl Manner {
    /// Everyone sees the reply.
    pub fn public(&mut self) -> &mut Self {
        self.is_public = true;
        self
    }

    /// It does not count towards `limits.actions_per_minute`.
    pub fn unpaced(&mut self) -> &mut Self {
        self.is_unpaced = true;
        self
    }

    /// The reply takes the place of the pressed message, if that is a private one.
    pub fn replacing(&mut self) -> &mut Self {
        self.replaces_message = true;
        self
    }

    /// A list or statistics. A server's run one at a time, so that a crowd's reading delays no other server.
    pub fn report(&mut self) -> &mut Self {
        self.is_report = true;
        self
    }
}

struct CommandEntry {
    name: &'static str,
    descriptions: Vec<Text>,
    options: Vec<Value>,
    manner: Manner,
    run: RunCommand,
    suggesters: HashMap<&'static str, Suggest>,
}

#[derive(Default)]
pub struct Router {
    pub ids: CommandIds,
    commands: Vec<CommandEntry>,
    buttons: HashMap<&'static str, (Manner, RunButton)>,
    forms: HashMap<&'static str, OpenForm>,
    refills: HashMap<&'static str, Refill>,
}

/// Adds one feature's commands and buttons to a router.
pub struct Handlers<'a, F> {
    router: &'a mut Router,
    feature: Arc<F>,
}

impl<F: Send + Sync + 'static> Handlers<'_, F> {
    pub fn command<C: Command<Feature = F>, R: Future<Output = Reply> + Send + 'static>(
        &mut self,
        run: impl Fn(Arc<F>, Arc<Actor>, C) -> R + Send + Sync + 'static,
    ) -> &mut Manner {
        assert!(self.router.find(C::NAME).is_none(), "/{} is defined twice", C::NAME);
        let (mut options, mut suggesters) = (Vec::new(), HashMap::<_, Suggest>::new());
        for option in C::declare() {
            options.push(option.definition);
            if let Some(suggest) = option.suggester {
                let feature = self.feature.clone();
                suggesters.insert(option.name, Box::new(move |typing| suggest(feature.clone(), typing)));
            }
        }
        let (feature, descriptions) = (self.feature.clone(), C::descriptions());
        let run: RunCommand = Box::new(move |actor, given| Ok(run(feature.clone(), actor, C::read(given)?).boxed()));
        let entry = CommandEntry { name: C::NAME, descriptions, options, manner: Manner::default(), run, suggesters };
        &mut self.router.commands.push_mut(entry).manner
    }

    pub fn button<B: ButtonId, R: Future<Output = Reply> + Send + 'static>(
        &mut self,
        run: impl Fn(Arc<F>, Arc<Actor>, B) -> R + Send + Sync + 'static,
    ) -> &mut Manner {
        self.add_button(move |feature, actor, button, _| run(feature, actor, button))
    }

    /// A button that opens a form. A form can't be deferred, so `open` has only the button and its label to go by.
    /// `submit` gets what was typed in each of the `N` inputs.
    pub fn form<B: ButtonId, const N: usize, R: Future<Output = Reply> + Send + 'static>(
        &mut self,
        open: fn(B, Option<&str>) -> Form,
        submit: impl Fn(Arc<F>, Arc<Actor>, B, [String; N]) -> R + Send + Sync + 'static,
    ) -> &mut Manner {
        self.router.forms.insert(B::NAME, Box::new(move |id, label| Some(open(B::parse(id)?, label))));
        self.add_button(move |feature, actor, button, typed| {
            submit(feature, actor, button, std::array::from_fn(|at| typed.get(at).cloned().unwrap_or_default()))
        })
    }

    /// Has a button's form open with what was typed in it before, so that a long text can be put right.
    pub fn refill<B: ButtonId, R: Future<Output = Option<String>> + Send + 'static>(
        &mut self,
        find: impl Fn(Arc<F>, Arc<Actor>, B) -> R + Send + Sync + 'static,
    ) {
        let feature = self.feature.clone();
        self.router
            .refills
            .insert(B::NAME, Box::new(move |actor, id| Some(find(feature.clone(), actor, B::parse(id)?).boxed())));
    }

    fn add_button<B: ButtonId, R: Future<Output = Reply> + Send + 'static>(
        &mut self,
        run: impl Fn(Arc<F>, Arc<Actor>, B, Vec<String>) -> R + Send + Sync + 'static,
    ) -> &mut Manner {
        assert!(!self.router.buttons.contains_key(B::NAME), "the button `{}` is defined twice", B::NAME);
        let feature = self.feature.clone();
        let run: RunButton =
            Box::new(move |actor, id, typed| Some(run(feature.clone(), actor, B::parse(id)?, typed).boxed()));
        &mut self.router.buttons.entry(B::NAME).or_insert((Manner::default(), run)).0
    }
}

/// A command's full name, and its options.
fn open(data: &Data) -> (String, Given<'_>) {
    let (name, options) = match data.options.first().map(|option| (&option.name, &option.value)) {
        Some((sub, CommandDataOptionValue::SubCommand(options))) => (format!("{} {sub}", data.name), options),
        _ => (data.name.clone(), &data.options),
    };
    (name, Given { options, resolved: &data.resolved })
}

fn name_of(button: &str) -> &str {
    button.split(':').next().unwrap_or_default()
}

fn refusing(refusal: impl Into<Refusal>) -> Work {
    std::future::ready(Err(refusal.into())).boxed()
}

impl Router {
    pub fn of<F>(&mut self, feature: &Arc<F>) -> Handlers<'_, F> {
        Handlers { router: self, feature: feature.clone() }
    }

    /// Shard 0 registers the commands for all.
    pub async fn register(&self, api: &Api, shard: u32) -> Result<(), ApiError> {
        registration::register(api.clone(), (shard == 0).then(|| json!(self.definitions())), self.ids.clone()).await
    }

    /// The commands as Discord registers them. None has a default permission, since a listed moderator may hold none.
    fn definitions(&self) -> Vec<Value> {
        let mut groups: Vec<(&str, &Text, Vec<Value>)> = Vec::new();
        for CommandEntry { name, descriptions, options, .. } in &self.commands {
            let Some((group, name)) = name.split_once(' ') else {
                groups.push((name, &descriptions[0], options.clone()));
                continue;
            };
            let subcommand = definition::subcommand(name, &descriptions[0], options);
            match groups.iter_mut().find(|(known, ..)| *known == group) {
                Some((.., subcommands)) => subcommands.push(subcommand),
                None => groups.push((group, &descriptions[1], vec![subcommand])),
            }
        }
        let define = |(name, description, options)| {
            let (types, contexts) = ([InstallationContext::Guild], [InteractionContext::Guild]);
            let fields = json!({"type": CommandType::ChatInput, "integration_types": types, "contexts": contexts, "options": options});
            definition::entry(name, description, fields)
        };
        groups.into_iter().map(define).collect()
    }

    fn find(&self, name: &str) -> Option<&CommandEntry> {
        self.commands.iter().find(|command| command.name == name)
    }

    pub(super) fn command(&self, actor: Arc<Actor>, data: &Data) -> (Manner, Work) {
        let (name, given) = open(data);
        let Some(command) = self.find(&name) else { return (Manner::default(), refusing(say!(command_changed))) };
        match (command.run)(actor, given) {
            Ok(work) => (command.manner, work),
            // A refusal of its options is private even if its reply is not.
            Err(refusal) => (Manner { is_public: false, ..command.manner }, refusing(refusal)),
        }
    }

    pub(super) async fn suggest(&self, actor: Arc<Actor>, data: &Data) -> Option<Vec<Suggestion>> {
        let (name, given) = open(data);
        let (focused, text) = given.options.iter().find_map(|CommandDataOption { name, value, .. }| match value {
            CommandDataOptionValue::Autocomplete { value, .. } => Some((name.as_str(), value.clone())),
            _ => None,
        })?;
        let suggest = self.find(&name)?.suggesters.get(focused)?;
        Some(suggest(Typing { server: actor.server?, actor, text, options: given.options.to_vec() }).await)
    }

    pub(super) fn form(&self, id: &str, label: Option<&str>) -> Option<Form> {
        self.forms.get(name_of(id))?(id, label)
    }

    pub(super) async fn typed_before(&self, actor: Arc<Actor>, id: &str) -> Option<String> {
        self.refills.get(name_of(id))?(actor, id)?.await
    }

    pub(super) fn button(&self, actor: Arc<Actor>, id: &str, typed: Vec<String>) -> (Manner, Work) {
        let found = self.buttons.get(name_of(id)).and_then(|(manner, run)| Some((*manner, run(actor, id, typed)?)));
        found.unwrap_or_else(|| (Manner::default(), refusing(say!(dead_button))))
    }
}
