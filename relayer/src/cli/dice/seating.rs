//! Getting a seat: registering, opening and joining.

use anyhow::{bail, ensure, Context, Result};
use parlor_client::read::size_of;
use parlor_client::refusal::Cause;
use parlor_client::state::{Profile, Referral, Session, Table};
use parlor_client::{Instruction, ParlorError, Pubkey};
use solana_keypair::Keypair;
use solana_signer::Signer;

use super::game::{Game, Stage};
use super::invitation::Invitation;
use super::sessions::{self, Budget, LEAST_BUDGET, USUAL_BUDGET};
use super::{moves, secrets};
use crate::cli::files;
use crate::cli::terminal::say;
use crate::cli::units::{percent, sol};
use crate::cli::wallet::{refusal, Wallet};
use crate::deployment;

/// The network fees of the longest game, which a wallet must have beside its stakes.
const GAME_FEES: u64 = 500_000;

/// What a player chooses when sitting down.
pub struct Choices {
    pub word: String,
    pub budget: Budget,
    /// Whether the wallet may already be playing at another table.
    pub another: bool,
}

pub enum Terms {
    Own {
        stake: u64,
        opponent: Option<Pubkey>,
    },
    /// The host's link to a `/dice` card.
    Card(Box<Invitation>),
}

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

/// The table that this wallet last opened or joined, unless it has closed.
pub async fn latest(wallet: &Wallet) -> Result<Option<Game>> {
    let Some(address) = profile(wallet).await?.and_then(|profile| profile.last_table) else { return Ok(None) };
    Game::read_live(&wallet.client, address).await
}

/// Each table has its own clock, so a command that is run twice must not stake at a second.
pub async fn require_free(wallet: &Wallet, another: bool) -> Result<()> {
    let Some(game) = latest(wallet).await?.filter(|game| game.is_running() && !another) else { return Ok(()) };
    bail!(
        "this wallet already has a seat at table {}, for {}, so nothing was staked. Go on with `parlor dice play`{}, \
         or add --another to play at two tables",
        game.address,
        sol(game.table.stake),
        if game.stage == Stage::Open { ", take the stake back with `parlor dice leave`" } else { "" }
    )
}

/// A seat that the wallet has been found able to pay for.
struct Seat {
    /// What goes before the instruction that stakes.
    first: Vec<Instruction>,
    /// In lamports; `None` without a session.
    budget: Option<u64>,
}

impl Seat {
    /// Checks that the wallet can play on, and registers it if it is new.
    ///
    /// A seat, a bid and a challenge each cost a stake. Whoever can't pay all three may be left with no move, and lose.
    async fn new(
        wallet: &Wallet,
        profile: Option<&Profile>,
        stake: u64,
        table_rent: u64,
        budget: Budget,
    ) -> Result<Self> {
        let (client, me) = (&wallet.client, wallet.address());
        if let Some(earlier) = profile.and_then(|profile| profile.last_table) {
            sessions::close_leftover(wallet, earlier).await?;
        }
        let (held, kept) = wallet.funds().await?;
        let registration = if profile.is_none() { registration_rent(wallet).await? } else { 0 };
        let session_rent = if budget == Budget::Nothing { 0 } else { client.rpc.rent(size_of::<Session>()).await? };
        let before_moves = stake + table_rent + registration + session_rent + kept + GAME_FEES;
        let spare = held.saturating_sub(before_moves) / stake;
        ensure!(
            spare >= LEAST_BUDGET,
            "a game takes at least three stakes, so with rent and fees this one needs {}, and wallet {me} holds {}",
            sol(before_moves + LEAST_BUDGET * stake),
            sol(held)
        );
        let stakes = match budget {
            Budget::Nothing => None,
            Budget::Usual => Some(spare.min(USUAL_BUDGET)),
            Budget::Stakes(stakes) if stakes <= spare => Some(stakes),
            Budget::Stakes(_) => bail!("wallet {me} holds {}, which allows a --budget of at most {spare}", sol(held)),
        };
        let first = profile.is_none().then(|| client.program.player_register(me, None)).into_iter().collect();
        Ok(Self { first, budget: stakes.map(|stakes| stakes * stake) })
    }

    /// The seat that a wallet gets by leaving its own open table, which pays for it. Its budget moves along.
    async fn in_place_of(wallet: &Wallet, own: &Game) -> Result<Self> {
        let (program, me) = (&wallet.client.program, wallet.address());
        let session = sessions::read(&wallet.client, &own.address, &me).await?;
        let mut first = vec![program.dice_leave(me, own.address, &own.table)];
        first.extend(session.as_ref().map(|session| program.session_close(session)));
        Ok(Self { first, budget: session.map(|session| session.budget) })
    }

    /// Saves the secret and the session's key, and then sends what `staking` builds from the commitment.
    async fn take(
        self,
        wallet: &Wallet,
        table: Pubkey,
        word: &str,
        staking: impl FnOnce([u8; 32]) -> Instruction,
        mut done: String,
    ) -> Result<()> {
        let (me, key) = (wallet.address(), self.budget.map(|_| Keypair::new()));
        let mut instructions = self.first;
        instructions.push(staking(secrets::commit(&files::home()?, &table, &me, word, key.as_ref())?));
        if let Some((key, budget)) = key.zip(self.budget) {
            instructions.push(wallet.client.program.session_open(me, table, key.pubkey(), budget));
            done += &format!("\nSet aside {} for your moves. What you don't spend comes back.", sol(budget));
        }
        wallet.send(&instructions, &done).await
    }
}

/// Later commands act on the new table, so one that still holds a stake must not be forgotten.
async fn recall(wallet: &Wallet, profile: Option<Profile>) {
    let Some(earlier) = profile.and_then(|profile| profile.last_table) else { return };
    if let Ok(Some(_)) = Game::read_live(&wallet.client, earlier).await {
        say!("Your earlier table is unfinished; reach it with --table {earlier}");
    }
}

pub async fn open(wallet: &Wallet, terms: &Terms, choices: &Choices) -> Result<Game> {
    let (client, me) = (&wallet.client, wallet.address());
    let (stake, opponent) = match terms {
        Terms::Own { stake, opponent } => (*stake, *opponent),
        Terms::Card(invitation) => (invitation.stake, invitation.opponent),
    };
    let house = deployment::house(client).await?;
    ensure!(!house.paused, ParlorError::Paused);
    ensure!(opponent != Some(me), ParlorError::OwnTable);
    // Read first: if another run opens a table after the check, the program refuses this one's number.
    let profile = profile(wallet).await?;
    require_free(wallet, choices.another).await?;
    let table_rent = client.rpc.rent(size_of::<Table>()).await?;
    let seat = Seat::new(wallet, profile.as_ref(), stake, table_rent, choices.budget).await?;

    let number = profile.as_ref().map_or(0, |profile| profile.tables_opened);
    let address = client.program.table(&me, number);
    if let Terms::Card(invitation) = terms {
        invitation.announce(me, number).await?;
    }
    let staking = |commitment| client.program.dice_open(me, number, stake, house.fee, commitment, opponent);
    let done = format!("Opened table {address} for {}; the fee is {}.", sol(stake), percent(house.fee.fee_bps));
    seat.take(wallet, address, &choices.word, staking, done).await?;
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

pub fn require_joinable(game: &Game, wallet: &Pubkey) -> Result<()> {
    ensure!(game.table.seats[0].wallet != *wallet, ParlorError::OwnTable);
    ensure!(game.table.seats[1].wallet != *wallet, "this wallet has already joined that table, so nothing was staked");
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
pub async fn join_oldest(wallet: &Wallet, stake: u64, choices: &Choices) -> Result<Option<Game>> {
    deployment::house(&wallet.client).await?;
    require_free(wallet, choices.another).await?;
    for game in waiting(wallet, stake).await? {
        match join(wallet, &game, choices, None).await {
            Err(error) if was_beaten(&error) => {}
            joined => return joined.map(Some),
        }
    }
    Ok(None)
}

/// Joins and cuts. The wallet's own open table, if `leaving` names it, is refunded in the same transaction.
pub async fn join(wallet: &Wallet, game: &Game, choices: &Choices, leaving: Option<&Game>) -> Result<Game> {
    let (client, me, address) = (&wallet.client, wallet.address(), game.address);
    require_joinable(game, &me)?;
    let profile = profile(wallet).await?;
    let seat = match leaving {
        Some(own) => Seat::in_place_of(wallet, own).await?,
        None => {
            require_free(wallet, choices.another).await?;
            Seat::new(wallet, profile.as_ref(), game.table.stake, 0, choices.budget).await?
        }
    };
    let staking = |commitment| client.program.dice_join(me, address, &game.table, commitment);
    let (stake, fee) = (sol(game.table.stake), percent(game.table.fee.fee_bps));
    let done = format!("Joined table {address} for {stake}; the fee is {fee}.");
    seat.take(wallet, address, &choices.word, staking, done).await.map_err(|error| match was_beaten(&error) {
        true => {
            error.context("you have not joined, and nothing was staked: the seat was taken or the table closed first")
        }
        false => error,
    })?;

    // Flattened to text, so that no caller takes a refused cut for a refused join and stakes again.
    let cut = async { moves::disclose(wallet, &Game::read(client, address).await?).await };
    let game = cut.await.map_err(|error| anyhow::anyhow!("{error:#}"));
    let game = game.context("you have joined, but the cut was not sent; run `parlor dice reveal` at once")?;
    recall(wallet, profile).await;
    Ok(game)
}
