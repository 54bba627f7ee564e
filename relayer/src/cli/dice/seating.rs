//! Getting a seat: registering, opening and joining.

use anyhow::{bail, ensure, Context, Result};
use parlor_client::read::size_of;
use parlor_client::refusal::Cause;
use parlor_client::state::{Profile, Referral, Table};
use parlor_client::{Instruction, ParlorError, Pubkey};

use super::game::{Game, Stage};
use super::{moves, secrets};
use crate::cli::files;
use crate::cli::terminal::say;
use crate::cli::units::{percent, sol};
use crate::cli::wallet::{refusal, Wallet};
use crate::deployment;

async fn profile(wallet: &Wallet) -> Result<Option<Profile>> {
    Ok(wallet.client.read(&wallet.client.program.profile(&wallet.address())).await?)
}

async fn registration_rent(wallet: &Wallet) -> Result<u64> {
    let rpc = &wallet.client.rpc;
    Ok(rpc.rent(size_of::<Referral>()).await? + rpc.rent(size_of::<Profile>()).await?)
}

pub async fn register(wallet: &Wallet, referrer: Option<Pubkey>) -> Result<()> {
    let (client, me) = (&wallet.client, wallet.address());
    deployment::house(client).await?;
    ensure!(profile(wallet).await?.is_none(), "this wallet is already registered, and its referrer cannot change");
    if let Some(referrer) = referrer {
        ensure!(referrer != me, ParlorError::SelfReferral);
        let registered = client.read::<Referral>(&client.program.referral(&referrer)).await?.is_some();
        ensure!(registered, "the referrer {referrer} is not registered; they must run `parlor dice register` first");
    }
    let referred = referrer.map(|referrer| format!(", referred by {referrer}")).unwrap_or_default();
    let done = format!("Registered {me}{referred}. Rent: {}.", sol(registration_rent(wallet).await?));
    wallet.send(&[client.program.player_register(me, referrer)], &done).await
}

/// What must come before a stake: checks that the wallet can play on, and registers it if it is new.
///
/// A seat, a bid and a challenge each cost a stake. Whoever can't pay all three may be left with no move, and lose.
async fn prepare(wallet: &Wallet, profile: Option<&Profile>, stake: u64, table_rent: u64) -> Result<Vec<Instruction>> {
    let (held, kept) = wallet.funds().await?;
    let rent = table_rent + if profile.is_none() { registration_rent(wallet).await? } else { 0 };
    let needed = 3 * stake + rent + kept;
    ensure!(
        held >= needed,
        "a game takes at least three stakes, so with rent and fees this one needs {}, and wallet {} holds {}",
        sol(needed),
        wallet.address(),
        sol(held)
    );
    Ok(profile.is_none().then(|| wallet.client.program.player_register(wallet.address(), None)).into_iter().collect())
}

/// Later commands act on the new table, so one that still holds a stake must not be forgotten.
async fn recall(wallet: &Wallet, profile: Option<Profile>) {
    let Some(earlier) = profile.and_then(|profile| profile.last_table) else { return };
    if let Ok(Some(_)) = Game::read_live(&wallet.client, earlier).await {
        say!("Your earlier table is unfinished; reach it with --table {earlier}");
    }
}

pub async fn open(wallet: &Wallet, stake: u64, opponent: Option<Pubkey>, word: &str) -> Result<Game> {
    let (client, me) = (&wallet.client, wallet.address());
    let house = deployment::house(client).await?;
    ensure!(!house.paused, ParlorError::Paused);
    ensure!(opponent != Some(me), ParlorError::OwnTable);
    let profile = profile(wallet).await?;
    let table_rent = client.rpc.rent(size_of::<Table>()).await?;
    let mut instructions = prepare(wallet, profile.as_ref(), stake, table_rent).await?;

    let number = profile.as_ref().map_or(0, |profile| profile.tables_opened);
    let address = client.program.table(&me, number);
    let commitment = secrets::commit(&files::home()?, &address, &me, word)?;
    instructions.push(client.program.dice_open(me, number, stake, house.fee, commitment, opponent));
    let done = format!("Opened table {address} for {}; the fee is {}.", sol(stake), percent(house.fee.fee_bps));
    wallet.send(&instructions, &done).await?;
    recall(wallet, profile).await;
    Game::read(client, address).await
}

/// The tables that this wallet could join at this stake, oldest first.
pub async fn waiting(wallet: &Wallet, stake: u64) -> Result<Vec<Game>> {
    let (tables, now) = tokio::try_join!(wallet.client.all::<Table>(), wallet.client.rpc.now())?;
    let games = tables.into_iter().map(|(address, table)| Game::live(address, table, now));
    let mut games: Vec<_> =
        games.filter(|game| game.table.stake == stake && require_joinable(game, &wallet.address()).is_ok()).collect();
    games.sort_by_key(age);
    Ok(games)
}

/// Sorts older tables first, in an order that every client agrees on.
pub fn age(game: &Game) -> (i64, String) {
    (game.table.created_at, game.address.to_string())
}

fn require_joinable(game: &Game, wallet: &Pubkey) -> Result<()> {
    ensure!(game.table.seats[0].wallet != *wallet, ParlorError::OwnTable);
    match game.stage {
        Stage::Open => {}
        Stage::Expired => bail!("nobody joined this table in time, so it can only be refunded"),
        Stage::Refunded => bail!("this table has closed: nobody joined it, and its stake was refunded"),
        _ => bail!("this table already has two players"),
    }
    ensure!(game.table.invited.is_none_or(|invited| invited == *wallet), ParlorError::NotInvited);
    Ok(())
}

/// Whether a join failed only because the table was taken, left or timed out first.
pub fn was_beaten(error: &anyhow::Error) -> bool {
    matches!(refusal(error), Some(Cause::Missing | Cause::Program(ParlorError::WrongPhase | ParlorError::TooLate)))
}

/// `None` if no table is waiting.
pub async fn join_oldest(wallet: &Wallet, stake: u64, word: &str) -> Result<Option<Game>> {
    deployment::house(&wallet.client).await?;
    for game in waiting(wallet, stake).await? {
        match join(wallet, &game, word, None).await {
            Err(error) if was_beaten(&error) => {}
            joined => return joined.map(Some),
        }
    }
    Ok(None)
}

/// Joins and cuts. The wallet's own open table, if `leaving` names it, is refunded in the same transaction.
pub async fn join(wallet: &Wallet, game: &Game, word: &str, leaving: Option<&Game>) -> Result<Game> {
    let (client, me, address) = (&wallet.client, wallet.address(), game.address);
    require_joinable(game, &me)?;
    let profile = profile(wallet).await?;
    let mut instructions = match leaving {
        Some(own) => vec![client.program.dice_leave(me, own.address, &own.table)],
        None => prepare(wallet, profile.as_ref(), game.table.stake, 0).await?,
    };
    let commitment = secrets::commit(&files::home()?, &address, &me, word)?;
    instructions.push(client.program.dice_join(me, address, &game.table, commitment));
    let (stake, fee) = (sol(game.table.stake), percent(game.table.fee.fee_bps));
    wallet.send(&instructions, &format!("Joined table {address} for {stake}; the fee is {fee}.")).await?;

    // Flattened to text, so that no caller takes a refused cut for a refused join and stakes again.
    let cut = async { moves::disclose(wallet, &Game::read(client, address).await?).await };
    let game = cut.await.map_err(|error| anyhow::anyhow!("{error:#}"));
    let game = game.context("you have joined, but the cut was not sent; run `parlor dice reveal` at once")?;
    recall(wallet, profile).await;
    Ok(game)
}
