//! A question whose opening, betting, held ruling and payouts may be cut short.

use std::time::Duration;

use anyhow::{ensure, Context, Result};
use parlor_client::state::{Question, QuestionPhase};
use parlor_rules::prediction::{Outcomes, Payer, PayoutRule, Pool};
use rand::Rng;

use super::havoc::{Act, Havoc, Told, MEMBERS};

const ANSWERS: [&str; 3] = ["red", "green", "blue"];
/// First bets, then top-ups.
const WAVES: usize = 2;
const HOLD: Duration = Duration::from_secs(3_600);
const CONFIRMED: &str = "You bet";
const RESULT: &str = "is settled";

pub async fn play(havoc: &mut Havoc) -> Result<()> {
    let before = havoc.balances("points", 0).await?;
    let ask = [(0, Act::Type(format!("/question question:Which colour? answers:{}", ANSWERS.join(","))))];
    let kill = havoc.random.random_bool(0.3);
    let told = havoc.step("ask", &ask, kill).await?.remove(0);
    // If it did count, asking again opens a second question, which fails below.
    if told == Told::NotCounted || told == Told::Nothing && open_question(havoc).await?.is_none() {
        havoc.step("ask", &ask, false).await?;
    }
    let number = open_question(havoc).await?.context("the question is not on chain")?.terms.number;
    havoc.posted_once("channel", "Which colour?")?;

    let outcomes: Vec<_> = (0..MEMBERS).map(|_| havoc.random.random_range(0..ANSWERS.len())).collect();
    let mut stakes = [0u64; MEMBERS];
    let doomed = havoc.random.random_range(0..WAVES);
    for wave in 0..WAVES {
        let amounts: Vec<u64> = (0..MEMBERS).map(|_| havoc.random.random_range(100..10_000)).collect();
        let bet = |i: usize| {
            (
                i,
                Act::Type(format!(
                    "/predict prediction:{number} outcome:{} amount:{}",
                    ANSWERS[outcomes[i]], amounts[i]
                )),
            )
        };
        let answers = havoc.step("bets", &(0..MEMBERS).map(bet).collect::<Vec<_>>(), wave == doomed).await?;
        let balances = havoc.balances("points", 0).await?;
        for (index, answer) in answers.iter().enumerate() {
            let taken = before[index] - stakes[index] - balances[index];
            let is_right = match answer {
                Told::Answer(answer) => answer.contains(CONFIRMED) && taken == amounts[index],
                Told::NotCounted => taken == 0,
                Told::Nothing => taken == amounts[index] || taken == 0,
            };
            ensure!(is_right, "member {index} bet {}, was told {answer:?} and paid {taken}", amounts[index]);
            stakes[index] += taken;
        }
    }
    let pools: Vec<u64> = (0..ANSWERS.len())
        .map(|answer| (0..MEMBERS).filter(|i| outcomes[*i] == answer).map(|i| stakes[i]).sum())
        .collect();
    ensure!(open_question(havoc).await?.is_some_and(|question| question.pools == pools), "the pools are not {pools:?}");

    let winner = havoc.random.random_range(0..ANSWERS.len());
    let is_open =
        async |havoc: &Havoc| anyhow::Ok(open_question(havoc).await?.is_some_and(|it| it.phase == QuestionPhase::Open));
    for kill in [true, false] {
        if is_open(havoc).await? {
            let result = Act::Type(format!("/result prediction:{number} outcome:{}", ANSWERS[winner]));
            havoc.step("result", &[(0, result)], false).await?;
            let confirm = Act::Press(havoc.button(0, "Confirm")?);
            let told = havoc.step("confirm", &[(0, confirm)], kill).await?.remove(0);
            let counted = !is_open(havoc).await?;
            ensure!(told == Told::Nothing || counted == (told != Told::NotCounted), "Confirm was answered {told:?}");
        }
    }
    havoc.posted_once("channel", "has a result")?;
    ensure!(open_question(havoc).await?.is_some_and(|it| !it.is_decided()), "a member's ruling was not held");
    // A restart prolongs the hold, so it may take a second wait.
    for kill in [true, false] {
        if open_question(havoc).await?.is_some() {
            havoc.wait("payouts", HOLD, kill).await?;
        }
    }

    let pool = Pool::new(PayoutRule::Capped, &pools, Outcomes::one(winner as u8), 0).context("the pools are small")?;
    let after = havoc.balances("points", 0).await?;
    for index in 0..MEMBERS {
        // A share can be one unit more than the first payee's, by the order in which bets are paid.
        let least = if stakes[index] == 0 {
            0
        } else {
            Payer::new(pool).pay(outcomes[index] as u8, stakes[index]).context("the stake is in the pool")?
        };
        let paid = after[index] + stakes[index] - before[index];
        ensure!(
            paid == least || paid == least + 1,
            "member {index} staked {} and was paid {paid}, not {least}",
            stakes[index]
        );
    }
    havoc.posted_once("channel", RESULT)
}

async fn open_question(havoc: &Havoc) -> Result<Option<Question>> {
    let mut questions = havoc.sandbox.chain.snapshot().await?.all::<Question>();
    ensure!(questions.len() <= 1, "the question was opened {} times", questions.len());
    Ok(questions.pop().map(|(_, question)| question))
}
