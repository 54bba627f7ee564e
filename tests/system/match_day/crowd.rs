//! A slate of 25 for 200 members. What it should come to is worked out here, with none of the product's code.

use std::cmp::Reverse;

use anyhow::{ensure, Context, Result};
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::discord::{user_id, Posted};
use parlor_sandbox::{Conversation, Options};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use crate::season::grouped;

const MATCHES: usize = 25;
const MEMBERS: usize = 200;
const AT_ONCE: usize = 50;
const STAKE: i64 = 120;
const DRAW: usize = 1;
const POSTPONED: usize = 6;

/// For each match, each member's answer.
type Picks = Vec<Vec<Option<usize>>>;

fn name(member: usize) -> String {
    format!("member{member}")
}

fn answer(game: usize, outcome: usize) -> String {
    [format!("Home{game}"), "Draw".into(), format!("Away{game}")][outcome].clone()
}

/// Deals out the answers so that every payout is whole: 40, 80 and 40 members, in some order, and 40 who skip.
fn deal(random: &mut StdRng) -> Vec<Option<usize>> {
    let favourite = random.random_range(0..3);
    let mut picks: Vec<_> = [Some(0), Some(1), Some(2), Some(favourite), None].repeat(MEMBERS / 5);
    picks.shuffle(random);
    picks
}

async fn together(conversation: &mut Conversation, acts: impl Iterator<Item = (usize, String)>) -> Result<()> {
    let lines: Vec<_> = acts.map(|(member, act)| format!("{} {act}", name(member))).collect();
    for lines in lines.chunks(AT_ONCE) {
        conversation.run(&format!("!together {}", lines.join(" ;; "))).await?;
    }
    Ok(())
}

/// The members walk through these matches. Whoever has no pick for one skips it.
async fn walk(conversation: &mut Conversation, members: &[usize], games: &[usize], picks: &Picks) -> Result<()> {
    together(conversation, members.iter().map(|member| (*member, format!("[Make my picks] {STAKE}")))).await?;
    for game in games {
        let label = |member: usize| picks[*game][member].map_or("Skip".into(), |outcome| answer(*game, outcome));
        together(conversation, members.iter().map(|member| (*member, format!("[{}]", label(*member))))).await?;
    }
    Ok(())
}

/// A member's right answers, picks and gain. The winners share the whole pool.
fn figures(member: usize, games: &[usize], picks: &Picks, results: &[usize]) -> (i64, i64, i64) {
    games.iter().filter(|game| picks[**game][member].is_some()).fold((0, 0, 0), |(right, all, gain), game| {
        let (picks, result) = (&picks[*game], Some(results[*game]));
        let pool = STAKE * picks.iter().flatten().count() as i64;
        let share = pool / picks.iter().filter(|pick| **pick == result).count() as i64;
        let won = i64::from(picks[member] == result);
        (right + won, all + 1, gain + won * share - STAKE)
    })
}

fn table(games: &[usize], picks: &Picks, results: &[usize]) -> Vec<String> {
    let mut all: Vec<_> = (0..MEMBERS).map(|member| (name(member), figures(member, games, picks, results))).collect();
    all.sort_by_key(|(name, (right, _, gain))| (Reverse((*right, *gain)), user_id(name)));
    let line = |(name, (right, picked, gain)): &(String, (i64, i64, i64))| {
        let rank = 1 + all.iter().filter(|(_, other)| (other.0, other.2) > (*right, *gain)).count();
        let sign = ["−", "", "+"][(gain.signum() + 1) as usize];
        format!("**{rank}.** {name}: {right} right of {picked}, {sign}{} points", grouped(gain.abs()))
    };
    all.iter().map(line).collect()
}

fn places(message: &Posted) -> Vec<String> {
    message.text.lines().filter(|line| line.contains(".** ")).map(String::from).collect()
}

/// Gives results, and checks the table wherever it shows.
async fn settle(conversation: &mut Conversation, presses: Vec<String>, expected: &[String]) -> Result<()> {
    let presses: String = presses.iter().map(|label| format!("mod [{label}]\n")).collect();
    let step = conversation.run(&format!("mod [Results]\n{presses}mod [Confirm]")).await?;
    let new: Vec<_> = step.messages().filter(|message| message.to == "channel" && !message.edited).collect();
    ensure!(new.len() == 1 && places(new[0]) == expected[..5], "the channel got {new:#?}, not {:#?}", &expected[..5]);
    let card = step.messages().filter(|message| message.text.starts_with("📋")).last().context("no card")?;
    ensure!(places(card) == expected[..10], "the card is {}", card.text);

    let (mut button, mut lines) = ("Whole table", Vec::new());
    while lines.len() < MEMBERS {
        let step = conversation.run(&format!("member0 [{button}]")).await?;
        lines.extend(places(step.messages().last().context("there was no answer")?));
        button = "Next";
    }
    ensure!(lines == expected, "the table is {lines:#?}, not {expected:#?}");
    Ok(())
}

pub async fn play() -> Result<()> {
    let mut conversation = Conversation::start_on(LedgerKind::Embedded, Options::for_tests()?).await?;
    let conversation = &mut conversation;
    let (mut random, everyone, all) =
        (StdRng::seed_from_u64(1), Vec::from_iter(0..MEMBERS), Vec::from_iter(0..MATCHES));
    let lines: Vec<_> = all.iter().map(|game| format!("Home{game} v Away{game} | 2h")).collect();
    let script = format!(
        "!set limits.actions_per_minute 100
        mod /slate new name:Round 1 payout:pool
        mod [Add questions] lines:{:?}
        mod [Post]",
        lines.join("\n")
    );
    conversation.run(&script).await?;

    // A tenth of the members begin with other answers, and then change them.
    let picks: Picks = all.iter().map(|_| deal(&mut random)).collect();
    let wavers = |member: usize| member.is_multiple_of(10);
    let at_first = |(member, pick): (usize, &Option<usize>)| pick.map(|it| (it + usize::from(wavers(member))) % 3);
    let first = picks.iter().map(|picks| picks.iter().enumerate().map(at_first).collect()).collect();
    walk(conversation, &everyone, &all, &first).await?;
    walk(conversation, &Vec::from_iter((0..MEMBERS).filter(|it| wavers(*it))), &all, &picks).await?;

    let step = conversation.run(&format!("mod /edit prediction:{} closes:3d", POSTPONED + 1)).await?;
    let mut told: Vec<_> = step.messages().flat_map(|message| message.pings.clone()).collect();
    let mut bettors: Vec<_> = (0..MEMBERS).filter(|it| picks[POSTPONED][*it].is_some()).map(name).collect();
    told.sort();
    bettors.sort();
    ensure!(told == bettors, "the postponement pinged {told:?}");
    conversation.run("wait 3h").await?;

    let mut results: Vec<_> = all.iter().map(|_| random.random_range(0..3)).collect();
    results[0] = DRAW;
    let played: Vec<_> = all.iter().copied().filter(|game| *game != POSTPONED).collect();
    let press = |game: &usize| if *game == POSTPONED { "Skip".into() } else { answer(*game, results[*game]) };
    settle(conversation, all.iter().map(press).collect(), &table(&played, &picks, &results)).await?;
    conversation.run("wait 3d").await?;
    settle(conversation, vec![answer(POSTPONED, results[POSTPONED])], &table(&all, &picks, &results)).await?;

    let balances = conversation.sandbox.balances("alpha").await?;
    for member in everyone {
        let (held, due) = (balances.of(&name(member), "points"), 10_000 + figures(member, &all, &picks, &results).2);
        ensure!(held == due.to_string(), "member {member} has {held}, not {due}");
    }
    conversation.sandbox.close().await
}
