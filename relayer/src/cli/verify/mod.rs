//! `parlor verify`: computes a finished game again with `parlor-rules`, and compares it with what the program recorded.

mod correction;
mod points_dice;
mod prediction;
mod rps;
mod wallet_dice;
mod working;

use anyhow::{bail, ensure, Context, Result};
use clap::Args;
use parlor_client::history::{Event, PastEvent};
use parlor_client::state::{Asset, DealtTable, Match, Question, Table};
use parlor_client::{Client, Pubkey};
use solana_signature::Signature;

use self::working::Working;
use super::options::Options;
use super::terminal::{counted, quoted, say};
use super::units::parse_game;
use crate::deployment;

#[derive(Args)]
pub struct Command {
    /// The transaction that ended, paid or corrected a game; or the address of a table, match or question
    #[arg(value_name = "SIGNATURE|ADDRESS")]
    game: String,
}

pub async fn run(command: Command, options: &Options) -> Result<()> {
    let client = &options.client()?;
    let games = match (command.game.trim().parse::<Signature>(), parse_game(&command.game)) {
        (Ok(signature), _) => ended_by(client, signature).await?,
        (_, Ok(address)) => vec![records_of(client, address).await?],
        _ => bail!("{} is neither a transaction's signature nor a game's address", quoted(&command.game)),
    };
    let mut mismatches = 0;
    for records in games {
        let working = recompute(client, &records).await?;
        say!("{working}");
        mismatches += working.mismatches();
    }
    ensure!(mismatches == 0, "the chain's record differs from the rules in {}", counted(mismatches, "place"));
    say!("Verified: the chain's record follows the rules.");
    Ok(())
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

async fn recompute(client: &Client, records: &[PastEvent]) -> Result<Working> {
    let asset = async |address| client.read::<Asset>(address).await?.context("the game's asset is missing");
    let (first, later) = records.split_first().context("the game has no record")?;
    let mut working = match &first.event {
        Event::TableLeft(event) => wallet_dice::left(event),
        Event::TableCollected(event) => wallet_dice::collected(event),
        Event::MatchSettled(event) => rps::settled(event, &asset(&event.game.asset).await?),
        Event::MatchRefunded(event) => rps::refunded(event, &asset(&event.game.asset).await?),
        Event::DealtSettled(event) => points_dice::settled(event, &asset(&event.table.asset).await?),
        Event::DealtRefunded(event) => points_dice::refunded(event, &asset(&event.table.asset).await?),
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
            let asset = asset(&event.question.asset).await?;
            let mut working = prediction::decided(event, &batches, &asset);
            correction::check(&event.question, &batches, &corrections, &asset, &mut working);
            working
        }
        Event::QuestionPaid(_) | Event::QuestionCorrected(_) => {
            bail!("this node's history lacks the question's result")
        }
    };
    working.note(format!("Ended by transaction {}", first.signature));
    Ok(working)
}
