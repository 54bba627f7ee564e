//! `parlor rescue`: ends every game that is past its deadline, and closes the sessions of dice games that are over.
//! It needs nothing but a node, and a wallet for the fees.

use anyhow::{ensure, Context, Result};
use clap::Args;
use futures::{stream, StreamExt};
use parlor_client::overdue::Overdue;
use parlor_client::read::Stored;
use parlor_client::state::{Asset, DealtTable, Match, Question, QuestionPhase, Referral, Table};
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
    Dealt(DealtTable),
    Match(Match),
    Question(Question),
}

impl OverdueGame {
    /// The deadline that it has passed. A decided question can be paid before its own.
    pub fn deadline(&self) -> i64 {
        match &self.game {
            Game::Unjoined(table) | Game::Decided(table, _) => table.deadline,
            Game::Dealt(table) => table.deadline,
            Game::Match(game) => game.deadline,
            Game::Question(question) => match question.phase {
                QuestionPhase::Held { payable_at, .. } => payable_at,
                _ => question.terms.deadline,
            },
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
            Game::Dealt(table) => {
                let held =
                    of_asset(table.seats.iter().map(|seat| table.holding(seat)).sum(), &asset(&table.asset).await?);
                format!("Table {address}: refund {held} in all to {}", counted(table.seats.len(), "player"))
            }
            Game::Match(game) => {
                let stake = of_asset(game.terms.stake, &asset(&game.asset).await?);
                format!("Match {address}: refund {stake} each to {}", counted(game.players.len(), "player"))
            }
            Game::Question(question) => {
                let verb = match question.phase {
                    QuestionPhase::Resolved { .. } | QuestionPhase::Held { right: 1.., .. } => "pay",
                    _ => "refund",
                };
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
            Game::Dealt(table) => program.dealt_refund(me, address, table),
            Game::Match(game) => program.match_refund(me, address, game),
            Game::Question(question) => {
                if !question.is_decided() {
                    let decide = match question.phase {
                        QuestionPhase::Held { .. } => program.question_release(me, address),
                        _ => program.question_refund(me, address),
                    };
                    say!("  Signature: {}", wallet.land(&[decide]).await?);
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
    found.extend(overdue(client, now, Game::Dealt).await?);
    found.extend(overdue(client, now, Game::Match).await?);
    found.extend(overdue(client, now, Game::Question).await?);
    found.sort_by_key(|overdue| (overdue.deadline(), overdue.address));
    Ok(found)
}

/// Whether an attempt to close an account failed and left it open. Someone else may have got there first.
async fn is_left_open(client: &Client, address: &Pubkey, attempt: Result<()>) -> Result<bool> {
    let Err(error) = attempt else { return Ok(false) };
    let is_open = client.rpc.account(address).await?.is_some_and(|account| account.owner == client.program.id());
    if is_open {
        remark!("  Failed: {error:#}");
    } else {
        say!("  It has ended meanwhile.");
    }
    Ok(is_open)
}

pub async fn run(command: Command, options: &Options) -> Result<()> {
    let client = options.client()?;
    let wallet = (!command.dry_run).then(|| options.wallet()).transpose()?;
    deployment::house(&client).await?;
    let now = client.rpc.now().await?;
    // Sessions are listed first and closed last, so that the table of each is gone by then.
    let sessions = client.finished_sessions(now).await?;
    let games = find(&client, now).await?;
    let mut failed = 0;
    for game in &games {
        say!("{}", game.describe(&client).await?);
        let Some(wallet) = &wallet else { continue };
        failed += usize::from(is_left_open(&client, &game.address, game.end(wallet).await).await?);
    }
    for (address, session) in &sessions {
        say!("Session {address}: return {} and the rent to {}", sol(session.budget), session.wallet);
        let Some(wallet) = &wallet else { continue };
        let closed = wallet.land(&[client.program.session_close(session)]).await;
        let closed = closed.map(|signature| say!("  Signature: {signature}"));
        failed += usize::from(is_left_open(&client, address, closed.map_err(Into::into)).await?);
    }

    let found = [(games.len(), "overdue game"), (sessions.len(), "leftover session")];
    let found: Vec<_> =
        found.into_iter().filter(|(count, _)| *count > 0).map(|(count, noun)| counted(count, noun)).collect();
    let found = found.join(" and ");
    ensure!(failed == 0, "{failed} of {found} could not be ended; it is safe to run this again");
    match (found.is_empty(), command.dry_run) {
        (true, _) => say!("Nothing is overdue."),
        (false, true) => say!("Found {found}. Nothing was sent."),
        (false, false) => say!("Ended {found}."),
    }
    Ok(())
}
