//! The question behind a link: its account from the chain, and its wording from the relayer.

use anyhow::{anyhow, bail, ensure, Context, Result};
use parlor_client::state::{Asset, Question};
use parlor_client::wording::Salt;
use parlor_client::{Client, Pubkey};
use parlor_rules::prediction::Outcomes;
use url::Url;

use crate::cli::site::{AppLink, Wording};
use crate::cli::terminal::{printable, quoted};
use crate::deployment;
use crate::features::prediction::matching::{self, Unclear};
use crate::message::markup::plain;

pub struct Linked {
    pub relayer: Url,
    pub key: String,
    pub address: Pubkey,
    pub question: Question,
    pub asset: Asset,
    pub now: i64,
    /// The one that the chain vouches for, or why the relayer did not give it.
    pub wording: Result<Wording>,
}

/// From `RELAYER/#/question/ADDRESS?key=SALT`, or from its Check link.
fn parse(link: &str) -> Option<(Url, Pubkey, Salt)> {
    let link = AppLink::parse(link.trim())?;
    let salt = link.key()?;
    let address = link.page.strip_prefix("question/").or(link.page.strip_prefix("check/"))?.parse().ok()?;
    Some((link.relayer, address, salt))
}

impl Linked {
    pub async fn find(client: &Client, link: &str) -> Result<Self> {
        let (relayer, address, salt) =
            parse(link).context("that is not the whole link of a question; they end in #/question/…?key=…")?;
        deployment::house(client).await?;
        let question: Question = client.read(&address).await?.with_context(|| {
            format!(
                "there is no open question at {address}; if it is over, `parlor verify` with this link checks its result"
            )
        })?;
        let (asset, key) = (client.read(&question.asset).await?.context("its asset is missing")?, hex::encode(salt));
        let wording = Wording::fetch(&relayer, &address, &salt).await;
        if let Ok(wording) = &wording {
            ensure!(
                wording.is_that_of(&question, &salt),
                "the wording that {relayer} gives is not the one on chain. If it was edited just now, try again"
            );
        }
        Ok(Self { relayer, key, address, question, asset, now: client.rpc.now().await?, wording })
    }

    /// Its number, and its text if that is known.
    pub fn answer(&self, outcome: u8) -> String {
        match self.wording.as_ref().ok().and_then(|wording| wording.answers.get(usize::from(outcome))) {
            Some(text) => format!("{} (answer {})", printable(&plain(text)), outcome + 1),
            None => format!("answer {}", outcome + 1),
        }
    }

    pub fn in_words(&self, result: Outcomes) -> String {
        match result {
            Outcomes::NONE => "a refund".into(),
            right => right.positions().map(|outcome| self.answer(outcome)).collect::<Vec<_>>().join(" and "),
        }
    }

    pub fn named(&self, typed: &str) -> Result<Outcomes> {
        let wording = self.wording.as_ref().map_err(|error| anyhow!("its answers can't be read: {error:#}"))?;
        matching::several(&wording.answers, typed).map_err(|Unclear { typed, meant }| {
            let fault = if meant.is_empty() { "is not one of its answers" } else { "could mean more than one answer" };
            anyhow!("{} {fault}; `parlor question show` lists them", quoted(&typed))
        })
    }

    pub fn numbered(&self, typed: &str) -> Result<Outcomes> {
        let answers = self.question.terms.answers;
        let outcome = |part: &str| match parlor_rules::digits::in_ascii(part).trim().parse::<u8>() {
            Ok(number) if (1..=answers).contains(&number) => Ok(number - 1),
            _ => bail!("{} is not a number from 1 to {answers}", quoted(part)),
        };
        typed.split(['|', ',']).map(outcome).collect()
    }
}
