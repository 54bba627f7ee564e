//! `parlor dice`: Liar's Dice with a keypair file, straight to an RPC node.

mod game;
mod invitation;
mod means;
mod moves;
mod plan;
mod play;
mod seating;
mod secrets;
mod sessions;
mod target;
mod view;

use anyhow::{bail, ensure, Context, Result};
use clap::{Args, Subcommand};
use parlor_client::state::{Profile, Referral};
use parlor_client::{Client, Pubkey};

use self::game::Game;
use self::seating::{Choices, Terms};
use self::sessions::Budget;
use self::target::{NamedTable, Target};
pub use self::view::{describe_bid, describe_ending, describe_hand};
use super::options::Options;
use super::terminal::{ask_unseen, quoted, say};
use super::units::{parse_address, sol};
use super::wallet::Wallet;
use crate::deployment;

#[derive(Subcommand)]
pub enum Command {
    /// Make this wallet's Referral and Profile accounts
    Register {
        /// The registered wallet that invited this one; it can't be set later
        #[arg(long, value_name = "WALLET", value_parser = parse_address)]
        referrer: Option<Pubkey>,
    },
    /// Open a table and wait for an opponent
    Open {
        /// 0.02, 0.04, 0.08, 0.16 or 0.32 SOL; every bid costs another. Or the link that /dice gave you, in quotes
        #[arg(value_name = "STAKE|LINK", allow_negative_numbers = true)]
        stake: String,
        /// The only wallet that may join
        #[arg(long, value_name = "WALLET", value_parser = parse_address)]
        opponent: Option<Pubkey>,
        #[command(flatten)]
        sitting: Sitting,
    },
    /// Join a table, and send the cut
    Join {
        /// A stake, to join the oldest table waiting at it; a table's address or link; or a /dice card's link
        #[arg(value_name = "STAKE|TABLE", allow_negative_numbers = true)]
        table: String,
        #[command(flatten)]
        sitting: Sitting,
    },
    /// Claim that both hands hold this many of a face; costs one stake
    Bid {
        /// 1 to 10
        quantity: u8,
        /// 1 to 6; faces rank 2 3 4 5 6 1, and ones are wild
        face: u8,
        #[command(flatten)]
        which: Which,
    },
    /// Dispute the last bid, and reveal; costs player 2 one stake
    Challenge(Which),
    /// Reveal after a challenge; also sends a cut that an interrupted join left unsent
    Reveal(Which),
    /// Pay the pot of a decided game to its winner, and return what is left of each budget
    Collect(Which),
    /// Take back the stake from a table that nobody has joined
    Leave(Which),
    /// Move this wallet's referral rewards into it
    Claim,
    /// Show the table, also after it has closed
    Show {
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        which: Which,
    },
    /// Play a whole game, or go on with an unfinished one
    Play {
        /// A stake, to join the oldest table waiting at it or open one; a table's address or link; or a link from /dice
        #[arg(value_name = "STAKE|TABLE", allow_negative_numbers = true, conflicts_with = "table")]
        stake: Option<String>,
        #[command(flatten)]
        sitting: Sitting,
        #[command(flatten)]
        which: Which,
    },
}

#[derive(Args)]
pub struct Which {
    /// Act on this table instead of the wallet's latest
    #[arg(long, value_parser = NamedTable::parse)]
    table: Option<NamedTable>,
}

#[derive(Args)]
pub struct Sitting {
    /// The lucky word, mixed with random bytes into your secret [default: ask, unseen]
    #[arg(long, allow_hyphen_values = true)]
    word: Option<String>,
    /// Set this many stakes aside for your moves, in a session: 2 to 30, or 0 for none [default: 0; for `play`, up to 5]
    #[arg(long, value_name = "STAKES", value_parser = Budget::parse)]
    budget: Option<Budget>,
    /// Stake although this wallet is still playing at another table
    #[arg(long)]
    another: bool,
}

impl Sitting {
    fn read(self, default_budget: Budget) -> Result<Choices> {
        let word = match self.word {
            Some(word) => word,
            None => ask_unseen("Lucky word (hidden): ")?.context("no lucky word was given; pass one with --word")?,
        };
        Ok(Choices { word, budget: self.budget.unwrap_or(default_budget), another: self.another })
    }
}

impl Which {
    /// The table named, or else the one that `wallet` last opened or joined.
    async fn address(&self, client: &Client, wallet: Option<Pubkey>) -> Result<Option<Pubkey>> {
        if let Some(table) = &self.table {
            return table.address(client).await.map(Some);
        }
        let Some(wallet) = wallet else { return Ok(None) };
        let profile = client.read::<Profile>(&client.program.profile(&wallet)).await?;
        if profile.is_none() {
            deployment::house(client).await?;
        }
        Ok(profile.and_then(|profile| profile.last_table))
    }

    async fn game(&self, wallet: &Wallet) -> Result<Game> {
        let address = self.address(&wallet.client, Some(wallet.address())).await?;
        Game::read(&wallet.client, address.context("this wallet has no table yet; open or join one first")?).await
    }

    /// Closes the wallet's session if another client closed the table without it, and says whether it did.
    async fn close_leftover(&self, wallet: &Wallet) -> Result<bool> {
        let Some(address) = self.address(&wallet.client, Some(wallet.address())).await? else { return Ok(false) };
        sessions::close_leftover(wallet, address).await
    }
}

pub async fn run(command: Command, options: &Options) -> Result<()> {
    if let Command::Show { json, which } = &command {
        return show(options, which, *json).await;
    }
    let wallet = &options.wallet()?;
    let game = match command {
        Command::Register { referrer } => return seating::register(wallet, referrer).await,
        Command::Claim => return claim(wallet).await,
        Command::Leave(ref which) | Command::Collect(ref which) | Command::Play { stake: None, ref which, .. }
            if which.close_leftover(wallet).await? =>
        {
            return Ok(())
        }
        Command::Leave(which) => return moves::leave(wallet, &which.game(wallet).await?).await,
        Command::Collect(which) => return moves::collect(wallet, &which.game(wallet).await?).await,
        Command::Play { stake, sitting, which } => {
            let target = stake.as_deref().map(Target::parse).transpose()?.or(which.table.map(Target::Table));
            return play::run(wallet, target, sitting).await;
        }
        Command::Open { stake, opponent, sitting } => {
            seating::open(wallet, &terms(wallet, &stake, opponent).await?, &sitting.read(Budget::Nothing)?).await?
        }
        Command::Join { table, sitting } => join(wallet, &table, sitting).await?,
        Command::Bid { quantity, face, which } => {
            moves::bid(wallet, &which.game(wallet).await?, quantity, face).await?
        }
        Command::Challenge(which) => moves::challenge(wallet, &which.game(wallet).await?).await?,
        Command::Reveal(which) => moves::disclose(wallet, &which.game(wallet).await?).await?,
        Command::Show { .. } => unreachable!("handled above, where no keypair is needed"),
    };
    say!("{}", view::text(&game, Some(wallet.address())));
    means::report(wallet, &game).await;
    Ok(())
}

async fn terms(wallet: &Wallet, text: &str, opponent: Option<Pubkey>) -> Result<Terms> {
    let link = match Target::parse(text)? {
        Target::Stake(stake) => return Ok(Terms::Own { stake, opponent }),
        Target::Table(NamedTable::Address(_)) => {
            bail!("that is a table, not a stake; `parlor dice join` takes a seat at it")
        }
        Target::Table(NamedTable::Invitation(link)) => link,
    };
    let invitation = link.read(&wallet.client).await?;
    ensure!(invitation.is_hosts(), "only the host's own link opens this table; give this one to `parlor dice join`");
    ensure!(opponent.is_none(), "the /dice card says who may join, so leave out --opponent");
    invitation.require_accepted()?;
    if let Some(game) = &invitation.game {
        bail!("this invitation already has its table, {}, so nothing was staked", game.address);
    }
    Ok(Terms::Card(invitation.into()))
}

async fn join(wallet: &Wallet, text: &str, sitting: Sitting) -> Result<Game> {
    let client = &wallet.client;
    let stake = match Target::parse(text)
        .with_context(|| format!("{} is neither a table's address nor a stake", quoted(text)))?
    {
        Target::Stake(stake) => stake,
        Target::Table(table) => {
            table.reserve_seat(wallet.address()).await?;
            let choices = sitting.read(Budget::Nothing)?;
            return seating::join(wallet, &Game::read(client, table.address(client).await?).await?, &choices, None)
                .await;
        }
    };
    let joined = seating::join_oldest(wallet, stake, &sitting.read(Budget::Nothing)?).await?;
    joined.with_context(|| format!("no table is waiting at {}; open one with `parlor dice open`", sol(stake)))
}

async fn claim(wallet: &Wallet) -> Result<()> {
    let (client, me) = (&wallet.client, wallet.address());
    let rewards = client.read::<Referral>(&client.program.referral(&me)).await?.map_or(0, |referral| referral.rewards);
    ensure!(rewards > 0, parlor_client::ParlorError::NothingToClaim);
    wallet.send(&[client.program.referral_claim(me)], &format!("Claimed {} of referral rewards.", sol(rewards))).await
}

async fn show(options: &Options, which: &Which, json: bool) -> Result<()> {
    let client = options.client()?;
    // Anyone may watch a named table, with or without a keypair.
    let wallet = match options.wallet() {
        Ok(wallet) => Some(wallet),
        Err(_) if which.table.is_some() => None,
        Err(error) => return Err(error),
    };
    let viewer = wallet.as_ref().map(Wallet::address);
    let game = match which.address(&client, viewer).await? {
        Some(address) => Some(Game::read(&client, address).await?),
        None => None,
    };
    if json {
        say!("{}", view::json(game.as_ref(), viewer));
        return Ok(());
    }
    say!("{}", game.as_ref().map_or("This wallet has no table yet.".into(), |game| view::text(game, viewer)));
    if let Some((wallet, game)) = wallet.as_ref().zip(game.as_ref()) {
        means::report(wallet, game).await;
    }
    if let (None, Some(wallet)) = (&which.table, viewer) {
        let profile = client.read::<Profile>(&client.program.profile(&wallet)).await?;
        let referral = client.read::<Referral>(&client.program.referral(&wallet)).await?;
        if let Some((profile, referral)) = profile.zip(referral) {
            say!("\n{}", view::record(&profile, &referral));
        }
    }
    Ok(())
}
