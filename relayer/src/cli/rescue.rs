//! `parlor rescue`: ends every game that is past its deadline, with nothing but a node and a wallet for the fees.

use anyhow::{ensure, Context, Result};
use clap::Args;
use futures::{stream, StreamExt};
use parlor_client::overdue::Overdue;
use parlor_client::read::Stored;
use parlor_client::state::{Asset, Match, Question, Referral, Table};
use parlor_client::{Client, Pubkey};

use super::options::Options;
use super::terminal::{counted, remark, say};
use super::units::{of_asset, sol};
use super::wallet::Wallet;
use crate::deployment;

const CONCURRENT_BATCHES: usize = 4;

#[derive(Args)]
pub struct Command {
    /// List what is overdue, and send nothing
    #[arg(long)]
    dry_run: bool,
}

/// A game that anyone may end now.
pub struct OverdueGame {
    address: Pubkey,
    game: Game,
}

enum Game {
    Unjoined(Table),
    Decided(Table, Pubkey),
    Match(Match),
    Question(Question),
}

impl OverdueGame {
    /// The deadline that it has passed. A decided question can be paid before its own.
    pub fn deadline(&self) -> i64 {
        match &self.game {
            Game::Unjoined(table) | Game::Decided(table, _) => table.deadline,
            Game::Match(game) => game.deadline,
            Game::Question(question) => question.terms.deadline,
        }
    }

    /// The chain does not say since when.
    pub fn awaits_payouts(&self) -> bool {
        matches!(&self.game, Game::Question(question) if question.is_decided())
    }

    async fn describe(&self, client: &Client) -> Result<String> {
        let address = self.address;
        let asset = async |address| client.read::<Asset>(address).await?.context("a game's asset is missing");
        Ok(match &self.game {
            Game::Unjoined(table) => format!("Table {address}: refund {} to {}", sol(table.pot), table.seats[0].wallet),
            Game::Decided(table, winner) => format!("Table {address}: pay the pot of {} to {winner}", sol(table.pot)),
            Game::Match(game) => {
                let stake = of_asset(game.terms.stake, &asset(&game.asset).await?);
                format!("Match {address}: refund {stake} each to {}", counted(game.players.len(), "player"))
            }
            Game::Question(question) => {
                let verb = if question.outcome().is_some() { "pay" } else { "refund" };
                let bets = counted(question.bets.saturating_sub(question.bets_paid) as usize, "bet");
                let pool = of_asset(question.pools.iter().sum(), &asset(&question.asset).await?);
                format!("Question {address} (number {}): {verb} {bets} from a pool of {pool}", question.terms.number)
            }
        })
    }

    async fn end(&self, wallet: &Wallet) -> Result<()> {
        let (client, program, me, address) = (&wallet.client, &wallet.client.program, wallet.address(), self.address);
        let last = match &self.game {
            Game::Unjoined(table) => program.dice_leave(me, address, table),
            Game::Decided(table, winner) => {
                let referral: Option<Referral> = client.read(&program.referral(winner)).await?;
                program.dice_collect(address, table, &referral.context("the winner's Referral account is missing")?)
            }
            Game::Match(game) => program.match_refund(me, address, game),
            Game::Question(question) => {
                if !question.is_decided() {
                    say!("  Signature: {}", wallet.land(&[program.question_refund(me, address)]).await?);
                }
                pay_bets(wallet, address).await?;
                program.question_finish(address, question)
            }
        };
        say!("  Signature: {}", wallet.land(&[last]).await?);
        Ok(())
    }
}

/// Tries every batch, whatever becomes of the others.
async fn pay_bets(wallet: &Wallet, question: Pubkey) -> Result<()> {
    let batches = wallet.client.program.question_pay_all(question, wallet.client.bets(&question).await?);
    let pay = async |batch| {
        say!("  Signature: {}", wallet.land(&[batch]).await?);
        Ok(())
    };
    let paid: Vec<Result<()>> = stream::iter(batches).map(&pay).buffer_unordered(CONCURRENT_BATCHES).collect().await;
    paid.into_iter().collect()
}

async fn overdue<T: Stored + Overdue>(client: &Client, now: i64, wrap: impl Fn(T) -> Game) -> Result<Vec<OverdueGame>> {
    let overdue = client.all::<T>().await?.into_iter().filter(|(_, game)| game.is_overdue(now));
    Ok(overdue.map(|(address, game)| OverdueGame { address, game: wrap(game) }).collect())
}

/// Oldest first.
pub async fn find(client: &Client, now: i64) -> Result<Vec<OverdueGame>> {
    let table = |table: Table| match table.ending(now).map(|ending| table.seat(ending.winner()).wallet) {
        Some(winner) => Game::Decided(table, winner),
        None => Game::Unjoined(table),
    };
    let mut found = overdue(client, now, table).await?;
    found.extend(overdue(client, now, Game::Match).await?);
    found.extend(overdue(client, now, Game::Question).await?);
    found.sort_by_key(|overdue| (overdue.deadline(), overdue.address));
    Ok(found)
}

pub async fn run(command: Command, options: &Options) -> Result<()> {
    let client = options.client()?;
    let wallet = (!command.dry_run).then(|| options.wallet()).transpose()?;
    deployment::house(&client).await?;
    let overdue = find(&client, client.rpc.now().await?).await?;
    let mut failed = 0;
    for one in &overdue {
        say!("{}", one.describe(&client).await?);
        let Some(wallet) = &wallet else { continue };
        let Err(error) = one.end(wallet).await else { continue };
        if client.rpc.account(&one.address).await?.is_some_and(|account| account.owner == client.program.id()) {
            remark!("  Failed: {error:#}");
            failed += 1;
        } else {
            say!("  It has ended meanwhile.");
        }
    }
    let games = counted(overdue.len(), "overdue game");
    ensure!(failed == 0, "{failed} of {games} could not be ended; it is safe to run this again");
    match (overdue.is_empty(), command.dry_run) {
        (true, _) => say!("Nothing is overdue."),
        (false, true) => say!("Found {games}. Nothing was sent."),
        (false, false) => say!("Ended {games}."),
    }
    Ok(())
}
