//! `parlor dice`: Liar's Dice with a keypair file, straight to an RPC node.

mod game;
mod moves;
mod plan;
mod play;
mod seating;
mod secrets;
mod view;

use anyhow::{ensure, Context, Result};
use clap::{Args, Subcommand};
use parlor_client::state::{Profile, Referral};
use parlor_client::{Client, Pubkey};
use parlor_rules::dice::STAKES;

use self::game::Game;
pub use self::view::{describe_bid, describe_ending, describe_hand};
use super::options::Options;
use super::terminal::{ask_unseen, quoted, say};
use super::units::{parse_address, parse_amount, parse_game, sol, SOL_DECIMALS};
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
        /// 0.02, 0.04, 0.08, 0.16 or 0.32 SOL; every bid costs another
        #[arg(allow_negative_numbers = true)]
        stake: String,
        /// The only wallet that may join
        #[arg(long, value_name = "WALLET", value_parser = parse_address)]
        opponent: Option<Pubkey>,
        #[command(flatten)]
        word: Word,
    },
    /// Join a table, and send the cut
    Join {
        /// A stake, to join the oldest table waiting at it; or a table's address or link
        #[arg(value_name = "STAKE|TABLE", allow_negative_numbers = true)]
        table: String,
        #[command(flatten)]
        word: Word,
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
    /// Pay the pot of a decided game to its winner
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
        /// Joins the oldest table waiting at this stake, or opens one
        #[arg(allow_negative_numbers = true, conflicts_with = "table")]
        stake: Option<String>,
        #[command(flatten)]
        word: Word,
        #[command(flatten)]
        which: Which,
    },
}

#[derive(Args)]
pub struct Which {
    /// Act on this table instead of the wallet's latest
    #[arg(long, value_parser = parse_game)]
    table: Option<Pubkey>,
}

#[derive(Args)]
pub struct Word {
    /// The lucky word, mixed with random bytes into your secret [default: ask, unseen]
    #[arg(long, allow_hyphen_values = true)]
    word: Option<String>,
}

impl Word {
    fn read(self) -> Result<String> {
        match self.word {
            Some(word) => Ok(word),
            None => ask_unseen("Lucky word (hidden): ")?.context("no lucky word was given; pass one with --word"),
        }
    }
}

impl Which {
    /// The table named, or else the one that `wallet` last opened or joined.
    async fn address(&self, client: &Client, wallet: Option<Pubkey>) -> Result<Option<Pubkey>> {
        let (None, Some(wallet)) = (self.table, wallet) else { return Ok(self.table) };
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
}

fn parse_stake(text: &str) -> Result<u64> {
    let stake = parse_amount(text, "SOL", SOL_DECIMALS, None)?;
    ensure!(STAKES.contains(&stake), parlor_client::ParlorError::BadStake);
    Ok(stake)
}

pub async fn run(command: Command, options: &Options) -> Result<()> {
    if let Command::Show { json, which } = &command {
        return show(options, which, *json).await;
    }
    let wallet = &options.wallet()?;
    let game = match command {
        Command::Register { referrer } => return seating::register(wallet, referrer).await,
        Command::Claim => return claim(wallet).await,
        Command::Leave(which) => return moves::leave(wallet, &which.game(wallet).await?).await,
        Command::Collect(which) => return moves::collect(wallet, &which.game(wallet).await?).await,
        Command::Play { stake, word, which } => {
            return play::run(wallet, stake.as_deref().map(parse_stake).transpose()?, word, &which).await
        }
        Command::Open { stake, opponent, word } => {
            seating::open(wallet, parse_stake(&stake)?, opponent, &word.read()?).await?
        }
        Command::Join { table, word } => join(wallet, &table, word).await?,
        Command::Bid { quantity, face, which } => {
            moves::bid(wallet, &which.game(wallet).await?, quantity, face).await?
        }
        Command::Challenge(which) => moves::challenge(wallet, &which.game(wallet).await?).await?,
        Command::Reveal(which) => moves::disclose(wallet, &which.game(wallet).await?).await?,
        Command::Show { .. } => unreachable!("handled above, where no keypair is needed"),
    };
    say!("{}", view::text(&game, Some(wallet.address())));
    Ok(())
}

async fn join(wallet: &Wallet, table: &str, word: Word) -> Result<Game> {
    if let Ok(address) = parse_game(table) {
        let word = word.read()?;
        return seating::join(wallet, &Game::read(&wallet.client, address).await?, &word, None).await;
    }
    let stake =
        parse_stake(table).with_context(|| format!("{} is neither a table's address nor a stake", quoted(table)))?;
    let joined = seating::join_oldest(wallet, stake, &word.read()?).await?;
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
    let viewer = match options.wallet() {
        Ok(wallet) => Some(wallet.address()),
        Err(_) if which.table.is_some() => None,
        Err(error) => return Err(error),
    };
    let game = match which.address(&client, viewer).await? {
        Some(address) => Some(Game::read(&client, address).await?),
        None => None,
    };
    if json {
        say!("{}", view::json(game.as_ref(), viewer));
        return Ok(());
    }
    say!("{}", game.map_or("This wallet has no table yet.".into(), |game| view::text(&game, viewer)));
    if let (None, Some(wallet)) = (which.table, viewer) {
        let profile = client.read::<Profile>(&client.program.profile(&wallet)).await?;
        let referral = client.read::<Referral>(&client.program.referral(&wallet)).await?;
        if let Some((profile, referral)) = profile.zip(referral) {
            say!("\n{}", view::record(&profile, &referral));
        }
    }
    Ok(())
}
