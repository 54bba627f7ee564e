//! `parlor question`: a question, by the link on its card.

mod betting;
mod linked;
mod view;

use anyhow::{bail, ensure, Context, Result};
use clap::{Args, Subcommand};
use parlor_client::state::QuestionPhase;
use parlor_rules::prediction::Outcomes;

use self::linked::Linked;
use super::options::Options;
use super::signer::Signer;
use super::terminal::say;
use super::units::seconds;

#[derive(Subcommand)]
pub enum Command {
    /// Show its wording, checked against the chain, with its stakes, judge and deadlines
    Show {
        #[command(flatten)]
        link: Link,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Bet with this wallet's signature and no allowance, depositing what the purse lacks
    Bet {
        #[command(flatten)]
        link: Link,
        answer: String,
        /// Such as 5, 0.25, half or all
        #[arg(allow_negative_numbers = true)]
        amount: String,
    },
    /// Take back a bet that this wallet signed
    Undo(Link),
    /// As its judge, sign the result
    Rule {
        #[command(flatten)]
        link: Link,
        /// The right answer, or several with | between them
        answer: String,
        /// Take ANSWER as the numbers that `show` gives, which needs no relayer
        #[arg(long)]
        by_number: bool,
        #[command(flatten)]
        signing: Signing,
    },
    /// As its judge, sign a refund of every bet
    Refund {
        #[command(flatten)]
        link: Link,
        #[command(flatten)]
        signing: Signing,
    },
}

#[derive(Args)]
pub struct Link {
    /// The address of Open on the question's card, in quotes
    link: String,
}

#[derive(Args)]
pub struct Signing {
    /// Print the transaction for a multisig to sign, and send nothing
    #[arg(long)]
    print: bool,
}

pub async fn run(command: Command, options: &Options) -> Result<()> {
    let client = &options.client()?;
    let find = async |Link { link }| Linked::find(client, &link).await;
    match command {
        Command::Show { link, json } => {
            let linked = find(link).await?;
            say!("{}", if json { view::json(&linked).to_string() } else { view::question(&linked) });
            Ok(())
        }
        Command::Bet { link, answer, amount } => {
            betting::bet(&options.wallet()?, &find(link).await?, &answer, &amount).await
        }
        Command::Undo(link) => betting::undo(&options.wallet()?, &find(link).await?).await,
        Command::Rule { link, answer, by_number, signing } => {
            let linked = find(link).await?;
            let result = if by_number { linked.numbered(&answer)? } else { linked.named(&answer)? };
            rule(options, &linked, result, signing).await
        }
        Command::Refund { link, signing } => rule(options, &find(link).await?, Outcomes::NONE, signing).await,
    }
}

async fn rule(options: &Options, linked: &Linked, result: Outcomes, Signing { print }: Signing) -> Result<()> {
    let Linked { address, question, now, .. } = linked;
    ensure!(question.phase != QuestionPhase::AwaitingJudge, "its judge has to press Accept on its card first");
    let judge = question.judge.context("this is not a signed question, so it is settled in Discord, with /result")?;
    let signer = Signer::new(options, print, judge, "the judge's wallet")?;
    match question.phase {
        _ if question.is_decided() => bail!("it is decided already"),
        QuestionPhase::Held { payable_at, .. } if *now >= payable_at => bail!("its hold is over, so its ruling stands"),
        QuestionPhase::Held { right, .. } if right == result.0 => bail!("that is its ruling already"),
        _ => {}
    }
    let then = match question.is_held_for_ruling() {
        true => format!("It is paid in {}; until then the judge can replace it.", seconds(question.hold.into())),
        false => "It stands at once.".into(),
    };
    let rule = options.client()?.program.question_rule(judge, (*address, question), result, 0);
    signer.submit(&[rule], &format!("The ruling is {}. {then}", linked.in_words(result))).await
}
