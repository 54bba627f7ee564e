//! `parlor verify`: computes a finished game again with `parlor-rules`, and compares it with what the program recorded.

mod correction;
mod payouts;
mod points_dice;
mod prediction;
mod rps;
mod wallet_dice;
mod working;

use anyhow::{anyhow, bail, ensure, Context, Result};
use clap::Args;
use parlor_client::events::{DealtRefunded, DealtSettled, MatchRefunded, MatchSettled};
use parlor_client::history::{Event, PastEvent};
use parlor_client::state::{Asset, AssetKind, DealtTable, Match, Question, Table};
use parlor_client::{Client, Pubkey, RpcError};
use serde::Serialize;
use serde_json::{json, Value};
use solana_signature::Signature;

use self::working::Working;
use super::options::Options;
use super::site::{AppLink, Wording};
use super::terminal::{counted, quoted, say};
use super::units::{parse_game, token_json, SOL_DECIMALS};
use crate::deployment;

#[derive(Args)]
pub struct Command {
    /// The link of a Check button, in quotes; the transaction that ended, paid or corrected a game; or a game's address
    #[arg(value_name = "LINK|SIGNATURE|ADDRESS")]
    game: String,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    address: String,
    /// Of the transaction that ended it.
    signature: String,
    #[serde(flatten)]
    working: Working,
    /// `None` unless it matches the hash on chain.
    wording: Option<Wording>,
    token: Value,
    payouts: Vec<payouts::Payout>,
}

pub async fn run(command: Command, options: &Options) -> Result<()> {
    let (client, game) = (&options.client()?, command.game.trim());
    let games = match (game.parse::<Signature>(), parse_game(game)) {
        (Ok(signature), _) => ended_by(client, signature).await,
        (_, Ok(address)) => records_of(client, address).await.map(|records| vec![records]),
        _ => bail!("{} is neither a transaction's signature nor a game's address or link", quoted(game)),
    };
    let games = games.map_err(|error| match error.downcast_ref::<RpcError>() {
        Some(error) if error.is_lack_of_history() => {
            anyhow!("this node keeps no history, and a result is read from past transactions; name another with --url")
        }
        _ => error,
    })?;
    let mut reports = Vec::new();
    for records in games {
        reports.push(report(client, &records, AppLink::parse(game)).await?);
    }
    let mismatches: usize = reports.iter().map(|report| report.working.mismatches()).sum();
    match command.json {
        true => say!("{}", json!({"verified": mismatches == 0, "mismatches": mismatches, "games": reports})),
        false => reports.iter().for_each(|report| say!("{}", report.working)),
    }
    ensure!(mismatches == 0, "the chain's record differs from the rules in {}", counted(mismatches, "place"));
    if !command.json {
        say!("Verified: the chain's record follows the rules.");
    }
    Ok(())
}

async fn report(client: &Client, records: &[PastEvent], link: Option<AppLink>) -> Result<Report> {
    let (PastEvent { signature, event }, later) = records.split_first().context("the game has no record")?;
    let asset = match event {
        Event::MatchSettled(MatchSettled { game, .. }) | Event::MatchRefunded(MatchRefunded { game, .. }) => {
            Some(game.asset)
        }
        Event::DealtSettled(DealtSettled { table, .. }) | Event::DealtRefunded(DealtRefunded { table, .. }) => {
            Some(table.asset)
        }
        Event::QuestionSettled(settled) => Some(settled.question.asset),
        _ => None,
    };
    let asset = match asset {
        Some(address) => client.read(&address).await?.context("the game's asset is missing")?,
        // Dice for SOL need no asset, so there may be none on chain.
        None => Asset::new(0, AssetKind::Sol, "SOL".into(), SOL_DECIMALS, 1).map_err(|error| anyhow!("{error}"))?,
    };
    let (mut working, mut wording) = (recompute(client, event, later, &asset).await?, None);
    if let (Event::QuestionSettled(settled), Some(link)) = (event, link) {
        wording = prediction::wording(settled, &link, &mut working).await;
    }
    working.note(format!("Ended by transaction {signature}"));
    let (address, signature) = (event.game().to_string(), signature.to_string());
    Ok(Report { address, signature, working, wording, token: token_json(&asset), payouts: payouts::recorded(records) })
}

/// The records of each game that this transaction ended, paid or corrected.
async fn ended_by(client: &Client, signature: Signature) -> Result<Vec<Vec<PastEvent>>> {
    let events = client.events(&signature).await?.context("this node's history has no such transaction")?;
    ensure!(!events.is_empty(), "that transaction failed or ended no game; give the game's address instead");
    let mut games: Vec<Vec<PastEvent>> = Vec::new();
    for event in events {
        match event {
            _ if games.iter().flatten().any(|record| record.event.game() == event.game()) => {}
            Event::QuestionSettled(_) | Event::QuestionPaid(_) | Event::QuestionCorrected(_) => {
                games.push(records_of(client, event.game()).await?)
            }
            event => games.push(vec![PastEvent { signature, event }]),
        }
    }
    Ok(games)
}

async fn records_of(client: &Client, address: Pubkey) -> Result<Vec<PastEvent>> {
    let records = client.result(&address).await?;
    if !records.is_empty() {
        return Ok(records);
    }
    deployment::house(client).await?;
    let (program, account) = (&client.program, client.rpc.account(&address).await?);
    let running = program.decode::<Table>(account.as_ref())?.is_some()
        || program.decode::<DealtTable>(account.as_ref())?.is_some()
        || program.decode::<Match>(account.as_ref())?.is_some()
        || program.decode::<Question>(account.as_ref())?.is_some();
    ensure!(!running, "the game at {address} has not been paid out yet, so there is nothing to verify");
    bail!("this node's history has no finished game at {address}")
}

async fn recompute(client: &Client, ending: &Event, later: &[PastEvent], asset: &Asset) -> Result<Working> {
    Ok(match ending {
        Event::TableLeft(event) => wallet_dice::left(event),
        Event::TableCollected(event) => wallet_dice::collected(event),
        Event::MatchSettled(event) => rps::settled(event, asset),
        Event::MatchRefunded(event) => rps::refunded(event, asset),
        Event::DealtSettled(event) => points_dice::settled(event, asset),
        Event::DealtRefunded(event) => points_dice::refunded(event, asset),
        Event::QuestionSettled(event) => {
            let (mut batches, mut corrections) = (Vec::new(), Vec::new());
            for record in later {
                match &record.event {
                    Event::QuestionPaid(batch) => batches.push(batch),
                    Event::QuestionCorrected(batch) => corrections.push(batch),
                    _ => {}
                }
            }
            let paid: usize = batches.iter().map(|batch| batch.bets.len()).sum();
            let finished = client.read::<Question>(&event.address).await?.is_none();
            ensure!(
                !finished || paid >= event.question.bets as usize,
                "this node's history lacks some of the question's payouts; try again, or ask another node"
            );
            let mut working = prediction::decided(event, &batches, asset);
            correction::check(&event.question, &batches, &corrections, asset, &mut working);
            working
        }
        Event::QuestionPaid(_) | Event::QuestionCorrected(_) => {
            bail!("this node's history lacks the question's result")
        }
    })
}
