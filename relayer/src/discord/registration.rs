//! Keeping Discord's list of the bot's commands up to date. Discord rations changes to it, so only a change is sent.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, RwLock};

use backon::Retryable;
use parlor_client::retry;
use regex::{Captures, Regex};
use serde_json::{json, Value};

use super::setup::RETRY_FOR;
use crate::outbox::{Api, ApiError};

/// The fields of a command, an option or a choice that Parlor sets, besides their translations. Discord adds others.
const FIELDS: [&str; 10] = [
    "name",
    "description",
    "type",
    "options",
    "choices",
    "value",
    "required",
    "autocomplete",
    "contexts",
    "integration_types",
];

static COMMAND: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"`/((\w+)(?: \w+)?)`").expect("the pattern is valid"));

/// Discord's id for each command, by name.
#[derive(Clone, Default)]
pub struct CommandIds(Arc<RwLock<HashMap<String, String>>>);

impl CommandIds {
    /// Makes each command that a text names in backticks clickable.
    pub fn link(&self, text: &str) -> String {
        let ids = self.0.read().unwrap();
        let link = |found: &Captures| ids.get(&found[2]).map_or(found[0].into(), |id| format!("</{}:{id}>", &found[1]));
        COMMAND.replace_all(text, link).into_owned()
    }

    fn learn(&self, registered: &Value) {
        let entry = |command: &Value| Some((command["name"].as_str()?.to_owned(), command["id"].as_str()?.to_owned()));
        *self.0.write().unwrap() = registered.as_array().into_iter().flatten().filter_map(entry).collect();
    }
}

/// Without what Discord adds, and without the defaults that it leaves out.
fn essence(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(essence).collect(),
        Value::Object(fields) => {
            let is_default = |value: &Value| [Value::Null, json!(false), json!([])].contains(value);
            let set = FIELDS.iter().filter_map(|key| Some((*key, fields.get(*key).filter(|it| !is_default(it))?)));
            let translations = fields.iter().filter(|(key, it)| key.ends_with("_localizations") && it.is_object());
            let translations = translations.map(|(key, it)| (key.as_str(), it.clone()));
            set.map(|(key, value)| (key, essence(value))).chain(translations).collect()
        }
        plain => plain.clone(),
    }
}

/// Discord lists commands in an order of its own.
fn are_same(one: &Value, other: &Value) -> bool {
    let [one, other] = [one, other].map(|commands| {
        let mut commands: Vec<_> = commands.as_array().into_iter().flatten().map(essence).collect();
        commands.sort_by_key(|command| command["name"].to_string());
        commands
    });
    one == other
}

async fn update(api: &Api, wanted: Option<&Value>, ids: &CommandIds) -> Result<(), ApiError> {
    let path = format!("applications/{}/commands", api.application()?);
    let registered: Value = api.get(&format!("{path}?with_localizations=true")).await?;
    ids.learn(&registered);
    if let Some(wanted) = wanted.filter(|wanted| !are_same(wanted, &registered)) {
        ids.learn(&api.put(&path, wanted).await?);
        tracing::info!("registered the commands");
    }
    Ok(())
}

/// Learns the commands' ids, and registers `wanted` unless that is left to another shard. If Discord puts that off, the
/// bot starts with the commands that it has, and this goes on in the background.
pub async fn register(api: Api, wanted: Option<Value>, ids: CommandIds) -> Result<(), ApiError> {
    let soon = (|| update(&api, wanted.as_ref(), &ids)).retry(retry::within(RETRY_FOR));
    let error = match soon.when(|error| error.is_transient() && !error.is_long_limit()).await {
        Err(error) if error.is_transient() => error,
        done => return done,
    };
    tracing::warn!(%error, "cannot register the commands yet");
    tokio::spawn(async move {
        let later = (|| update(&api, wanted.as_ref(), &ids)).retry(retry::forever());
        if let Err(error) = later.when(ApiError::is_transient).await {
            tracing::error!(%error, "cannot register the commands");
        }
    });
    Ok(())
}
