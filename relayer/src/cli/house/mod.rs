//! `parlor house`: the admin's commands.

mod assets;
mod summary;

use anyhow::{ensure, Context, Result};
use clap::{Args, Subcommand};
use parlor_client::state::FeeTerms;
use parlor_client::{ParlorError, Pubkey};
use solana_signer::Signer as _;

use super::options::Options;
use super::signer::Signer;
use super::terminal::remark;
use super::units::{parse_address, parse_percent, percent};
use crate::deployment;

#[derive(Args)]
pub struct Command {
    #[command(subcommand)]
    action: Action,
    /// Print the unsigned transaction in base58, for a multisig, instead of sending it; needs no keypair
    #[arg(long, global = true)]
    print: bool,
}

#[derive(Subcommand)]
enum Action {
    /// Make the House, for the alias key in the settings; the program's upgrade authority signs and becomes its admin
    Init {
        /// The relayer's address [default: that of the relayer key in the settings]
        #[arg(long, value_name = "WALLET", value_parser = parse_address)]
        relayer: Option<Pubkey>,
        /// The fee on dice and on token matches, at most 10% [default: 2%]
        #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
        fee: Option<u16>,
        /// The part of a dice fee that goes to the winner's referrer [default: 20%]
        #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
        referral_share: Option<u16>,
    },
    /// Show the House's settings, tokens and fees
    Show,
    /// Make SOL or a token playable from purses, for good
    AddAsset(assets::New),
    /// Set the fee of games created from now on
    SetFee {
        /// At most 10%
        #[arg(value_name = "PERCENT", value_parser = parse_percent)]
        fee: u16,
        /// The part of a dice fee that goes to the winner's referrer [default: unchanged]
        #[arg(long, value_name = "PERCENT", value_parser = parse_percent)]
        referral_share: Option<u16>,
    },
    /// Refuse new games, deposits and stakes; running dice games and every exit go on
    Pause,
    /// End a pause
    Resume,
    /// Take the fees earned
    WithdrawFees {
        /// A symbol or a mint; SOL includes the dice fees [default: every token]
        token: Option<String>,
        /// Who receives them [default: the admin]
        #[arg(long, value_name = "WALLET", value_parser = parse_address)]
        to: Option<Pubkey>,
    },
    /// Replace the relayer's key, for running games too
    RotateRelayer {
        /// The new key's address
        #[arg(value_name = "WALLET", value_parser = parse_address)]
        relayer: Pubkey,
    },
    /// Offer the House to a new admin, who takes it with `accept`
    HandOver {
        /// The new admin
        #[arg(value_name = "WALLET", value_parser = parse_address, required_unless_present = "cancel")]
        successor: Option<Pubkey>,
        /// Withdraw the offer
        #[arg(long, conflicts_with = "successor")]
        cancel: bool,
    },
    /// Become the admin, after a hand-over to this wallet
    Accept,
}

fn describe_fee(terms: FeeTerms) -> String {
    format!("{}, of which {} goes to a dice winner's referrer", percent(terms.fee_bps), percent(terms.referral_bps))
}

fn revised(terms: FeeTerms, fee: Option<u16>, referral_share: Option<u16>) -> Result<FeeTerms> {
    let terms =
        FeeTerms { fee_bps: fee.unwrap_or(terms.fee_bps), referral_bps: referral_share.unwrap_or(terms.referral_bps) };
    ensure!(terms.validate().is_ok(), ParlorError::FeeTooHigh);
    Ok(terms)
}

pub async fn run(Command { action, print }: Command, options: &Options) -> Result<()> {
    if let Action::Init { relayer, fee, referral_share } = action {
        return init(options, print, relayer, revised(FeeTerms::default(), fee, referral_share)?).await;
    }
    let client = &options.client()?;
    let (house, program) = (&deployment::house(client).await?, &client.program);
    let admin = || Signer::new(options, print, house.admin, "the admin");
    let (instruction, done) = match action {
        Action::Init { .. } => unreachable!("handled above, before there is a House to read"),
        Action::Show => return summary::show(client, house).await,
        Action::AddAsset(new) => return assets::add(client, &admin()?, new).await,
        Action::WithdrawFees { token, to } => return assets::withdraw_fees(client, house, &admin()?, token, to).await,
        Action::Accept => {
            let successor = house.successor.context("the House is not on offer; its admin runs `hand-over` first")?;
            let signer = Signer::new(options, print, successor, "the wallet that was offered the House")?;
            return signer.submit(&[program.house_accept(successor)], &format!("The admin is {successor}.")).await;
        }
        Action::SetFee { fee, referral_share } => {
            let terms = revised(house.fee, Some(fee), referral_share)?;
            (program.house_set_fee(house, terms), format!("The fee of new games is {}.", describe_fee(terms)))
        }
        Action::Pause => {
            ensure!(!house.paused, "the House is already paused");
            (program.house_set_paused(house, true), "The House is paused.".into())
        }
        Action::Resume => {
            ensure!(house.paused, "the House is not paused");
            (program.house_set_paused(house, false), "The House is running.".into())
        }
        Action::RotateRelayer { relayer } => {
            ensure!(relayer != house.relayer, "{relayer} is already the relayer");
            let done = format!("The relayer is {relayer}. Fund that key, and restart `parlor serve` with it.");
            (program.house_set_relayer(house, relayer), done)
        }
        Action::HandOver { successor, cancel: _ } => {
            ensure!(successor.or(house.successor).is_some(), "the House is not on offer");
            let done = successor.map_or("The offer is withdrawn.".into(), |successor| {
                format!("The House is offered to {successor}, who takes it with `parlor house accept`.")
            });
            (program.house_hand_over(house, successor), done)
        }
    };
    admin()?.submit(&[instruction], &done).await
}

async fn init(options: &Options, print: bool, relayer: Option<Pubkey>, terms: FeeTerms) -> Result<()> {
    let (client, settings) = (options.client()?, options.settings()?);
    deployment::require_program(&client).await?;
    ensure!(client.house().await?.is_none(), "the House already exists; see `parlor house show`");
    let fingerprint = settings.alias_key()?.fingerprint();
    let relayer = match relayer {
        Some(relayer) => relayer,
        None => settings.relayer_key()?.pubkey(),
    };
    let authority = client.upgrade_authority().await?;
    let authority = authority.context("the program has no upgrade authority, and only that can make the House")?;
    let signer = Signer::new(options, print, authority, "the program's upgrade authority")?;
    if relayer == authority {
        remark!("Warning: the relayer's key lives on a server, and should not also be the admin's.");
    }
    let (house, fee) = (client.program.house(), describe_fee(terms));
    let done = format!("The House is {house}, with admin {authority} and relayer {relayer}. The fee is {fee}.");
    signer.submit(&[client.program.house_init(authority, relayer, fingerprint, terms)], &done).await
}
