//! Carries out what members do, all at once if there are several.

use anyhow::{bail, ensure, Context, Result};
use serde_json::Value;

use super::line::Act;
use super::output::Body;
use crate::discord::{Answer, Id, Place, Posted, Reply, ACKNOWLEDGE_WITHIN};
use crate::Sandbox;

enum Prepared<'a> {
    Command(&'a str),
    Press { message: Id, button: Value, fields: &'a str },
    Cli(&'a [String]),
}

/// Returns once the relayer is idle, with whatever the acts printed outside Discord's messages.
pub async fn perform(sandbox: &Sandbox, server: Id, channel: Id, acts: &[(&str, Act<'_>)]) -> Result<Vec<Body>> {
    // Every button is found before any is pressed, since a press may remove the next.
    let mut prepared = Vec::new();
    for (member, act) in acts {
        let place = place(sandbox, member, channel);
        let act = match act {
            Act::Command(command) => Prepared::Command(command),
            Act::Cli(arguments) => Prepared::Cli(arguments),
            Act::Press { label, stale, fields } => match sandbox.discord.find_button(place.user, server, label, *stale)
            {
                Ok((message, button)) => Prepared::Press { message, button, fields },
                Err(_) if sandbox.discord.click_disabled(place.user, server, label) => continue,
                Err(unseen) => return Err(unseen),
            },
        };
        prepared.push(one(sandbox, member, place, act));
    }
    let printed = futures::future::join_all(prepared).await.into_iter().collect::<Result<Vec<_>>>()?;
    if acts.iter().any(|(_, act)| matches!(act, Act::Cli(_))) {
        sandbox.sweep().await?;
    } else {
        sandbox.idle().await?;
    }
    Ok(printed.into_iter().flatten().collect())
}

fn place(sandbox: &Sandbox, member: &str, channel: Id) -> Place {
    Place { user: sandbox.discord.change(|world| world.member(member)), channel }
}

async fn one(sandbox: &Sandbox, member: &str, place: Place, act: Prepared<'_>) -> Result<Option<Body>> {
    let discord = &sandbox.discord;
    match act {
        Prepared::Command(command) => answered(sandbox, discord.command(place, command).await?).map(|_| None),
        Prepared::Cli(arguments) => {
            let (exit, text) = sandbox.cli(member, arguments).await?;
            Ok(Some(Body::Cli { printed: Posted { to: format!("cli:{member}"), text, ..Posted::default() }, exit }))
        }
        Prepared::Press { message, button, fields } => {
            let Some(custom_id) = button["custom_id"].as_str() else {
                let url = button["url"].as_str().context("the button has no link")?.to_owned();
                return Ok(Some(Body::Message(Posted { links: vec![url.clone()], ..private(member, url) })));
            };
            match answered(sandbox, discord.press(place.user, message, custom_id).await?)? {
                Reply::Form(form) if fields.is_empty() => Ok(Some(Body::Message(private(member, form_text(&form))))),
                Reply::Form(form) => {
                    answered(sandbox, discord.submit(place.user, message, &form, fields).await?).map(|_| None)
                }
                _ => Ok(None),
            }
        }
    }
}

pub async fn complete(sandbox: &Sandbox, channel: Id, member: &str, command: &str) -> Result<Body> {
    let answer = sandbox.discord.complete(place(sandbox, member, channel), command).await?;
    let Reply::Choices(choices) = answered(sandbox, answer)? else { bail!("autocomplete needs a running relayer") };
    let names: Vec<_> = choices.iter().filter_map(|choice| choice["name"].as_str()).collect();
    Ok(Body::Choices { shown: private(member, names.join("\n")), choices })
}

/// Silence is a fault only in a relayer that is running, and that Discord can reach.
fn answered(sandbox: &Sandbox, answer: Answer) -> Result<Reply> {
    sandbox.relayers.iter().try_for_each(|relayer| relayer.check())?;
    ensure!(
        answer.reply != Reply::Silence || !sandbox.relayer().is_started() || !sandbox.discord.is_gateway_up(),
        "the relayer did not acknowledge the interaction within {ACKNOWLEDGE_WITHIN:?}:\n{}",
        sandbox.relayer().log_tail()
    );
    Ok(answer.reply)
}

fn private(member: &str, text: String) -> Posted {
    Posted { to: format!("only:{member}"), text, ..Posted::default() }
}

fn form_text(form: &Value) -> String {
    let inputs = form["components"].as_array().into_iter().flatten().map(|row| &row["components"][0]);
    let parts = [&form["title"]].into_iter().chain(inputs.flat_map(|input| [&input["label"], &input["placeholder"]]));
    parts.filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
}
