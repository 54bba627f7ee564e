//! The values that `{…}` stands for in a line.

use anchor_lang::Discriminator;
use anyhow::{Context, Result};
use parlor_client::Pubkey;
use solana_signer::Signer;

use super::Step;
use crate::discord::{server_id, Id};
use crate::members::{check_name, is_name};
use crate::Sandbox;

/// The latest of each that a step printed.
#[derive(Default)]
pub struct Placeholders {
    signature: Option<String>,
    table: Option<String>,
    link: Option<String>,
}

impl Placeholders {
    pub async fn learn(&mut self, sandbox: &Sandbox, step: &Step) -> Result<()> {
        for message in step.messages() {
            let texts = [&message.text].into_iter().chain(&message.links);
            for word in texts.flat_map(|text| text.split(|c: char| !c.is_ascii_alphanumeric())) {
                if (86..=88).contains(&word.len()) && bs58::decode(word).into_vec().is_ok_and(|bytes| bytes.len() == 64)
                {
                    self.signature = Some(word.into());
                } else if let Ok(address) = word.parse::<Pubkey>() {
                    let account = sandbox.chain.account(address).await?;
                    if account.is_some_and(|account| account.data.starts_with(parlor::state::Table::DISCRIMINATOR)) {
                        self.table = Some(word.into());
                    }
                }
            }
            self.link = message.links.last().cloned().or(self.link.take());
        }
        Ok(())
    }

    /// Braces around anything else stay as they are.
    pub async fn expand(&self, sandbox: &Sandbox, server: Id, line: &str) -> Result<String> {
        let mut parts = line.split('{');
        let mut expanded = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, rest) = part.split_once('}').unwrap_or(("", part));
            match self.value(sandbox, server, name).await? {
                Some(value) => expanded += &format!("{value}{rest}"),
                None => expanded += &format!("{{{part}"),
            }
        }
        Ok(expanded)
    }

    async fn value(&self, sandbox: &Sandbox, server: Id, name: &str) -> Result<Option<String>> {
        let printed = |value: &Option<String>| value.clone().with_context(|| format!("no {name} has been printed yet"));
        Ok(Some(match (name, name.split_at_checked(1)) {
            ("signature", _) => printed(&self.signature)?,
            ("table", _) => printed(&self.table)?,
            ("link", _) => printed(&self.link)?,
            ("icy", _) => sandbox.house.icy.pubkey().to_string(),
            (_, Some(("@", member))) => {
                sandbox.discord.change(|world| check_name(member).map(|name| world.member(name)))?.to_string()
            }
            (_, Some(("#", name))) => {
                let channel = sandbox.discord.read(|world| world.find_text_channel(server, name));
                channel.unwrap_or(server_id(check_name(name)?)).to_string()
            }
            (_, Some(("&", role))) => {
                let id = |name| sandbox.discord.change(|world| world.role(server, check_name(name)?));
                match role.strip_suffix(".id") {
                    Some(name) => id(name)?.to_string(),
                    None => format!("<@&{}>", id(role)?),
                }
            }
            _ if is_name(name) => sandbox.wallet(name).await?.pubkey().to_string(),
            _ => return Ok(None),
        }))
    }
}
