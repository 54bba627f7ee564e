//! Slates whose posting and settling may be cut short.

use std::time::Duration;

use anyhow::{bail, ensure, Result};
use parlor_client::state::Question;
use parlor_sandbox::discord::{user_id, Reply};
use parlor_sandbox::proxy::{Fault, Weather};
use parlor_sandbox::Conversation;
use rand::Rng;

use super::havoc::{member, Act, Havoc, Told};
use crate::trial::until;

const MATCHES: usize = 6;
const BETTORS: usize = 4;
const STAKE: u64 = 100;
/// A moderator, whose results are paid at once.
const STEWARD: usize = BETTORS;

/// The number of each question that is on chain.
async fn open(havoc: &Havoc) -> Result<Vec<u32>> {
    let questions = havoc.sandbox.chain.snapshot().await?.all::<Question>();
    let mut numbers: Vec<_> = questions.iter().map(|(_, question)| question.terms.number).collect();
    numbers.sort_unstable();
    Ok(numbers)
}

/// Presses a button under a kill. It must do all of its work or none, and if none, the next press must do it.
async fn press(havoc: &mut Havoc, (kind, label): (&'static str, &str), left_open: usize) -> Result<()> {
    let (act, before) = ([(STEWARD, Act::Press(havoc.button(STEWARD, label)?))], open(havoc).await?.len());
    let told = havoc.step(kind, &act, true).await?.remove(0);
    if open(havoc).await?.len() == before {
        ensure!(!matches!(&told, Told::Answer(text) if text.contains("being paid") || text.contains("I am opening")));
        havoc.step(kind, &act, false).await?;
    } else {
        ensure!(told != Told::NotCounted, "{label} counted, and was said not to");
    }
    let open = open(havoc).await?;
    ensure!(open.len() == left_open, "{label} left {open:?} open");
    Ok(())
}

pub async fn play(havoc: &mut Havoc) -> Result<()> {
    let (mut conversation, steward) = (Conversation::new(havoc.sandbox.clone()), member(STEWARD));
    let before = havoc.balances("points", 0).await?;
    let lines: Vec<_> = (0..MATCHES).map(|game| format!("Home{game} v Away{game}")).collect();
    let script = format!(
        "mod /settings set key:moderators value:@{steward}
        mod /settings set key:ping_role role:{{&fans}}
        {steward} /slate new name:Friday
        {steward} [Add questions] lines:{:?}",
        lines.join("\n")
    );
    conversation.run(&script).await?;
    press(havoc, ("post a slate", "Post"), MATCHES).await?;
    let numbers = open(havoc).await?;
    ensure!(numbers[MATCHES - 1] - numbers[0] == MATCHES as u32 - 1, "it opened {numbers:?}");
    havoc.posted_once("channel", "is open for picks")?;
    havoc.posted_once("channel", "📋 Friday")?;

    // Half back each side, so a winner gains one stake and a loser loses one.
    let side = |home: bool, game: usize| format!("{}{game}", if home { "Home" } else { "Away" });
    let all = |act: &dyn Fn(usize) -> String| {
        let lines: Vec<_> = (0..BETTORS).map(|bettor| format!("{} {}", member(bettor), act(bettor))).collect();
        format!("!together {}", lines.join(" ;; "))
    };
    conversation.run(&all(&|_| format!("[Make my picks] {STAKE}"))).await?;
    conversation.run(&format!("{steward} [Results]")).await?;
    let mut expected = before;
    for game in 0..MATCHES {
        let (offset, home_wins) = (havoc.random.random_range(0..BETTORS), havoc.random.random_bool(0.5));
        let backs_home = |bettor: usize| (bettor + offset) % BETTORS < BETTORS / 2;
        conversation.run(&all(&|bettor| format!("[{}]", side(backs_home(bettor), game)))).await?;
        conversation.run(&format!("{steward} [{}]", side(home_wins, game))).await?;
        for (bettor, points) in expected.iter_mut().enumerate().take(BETTORS) {
            *points = *points - STAKE + 2 * STAKE * u64::from(backs_home(bettor) == home_wins);
        }
    }
    press(havoc, ("settle a slate", "Confirm"), 0).await?;
    let after = havoc.balances("points", 0).await?;
    ensure!(after == expected, "the balances are {after:?}, not {expected:?}");
    havoc.posted_once("channel", "Friday: results")
}

/// Presses a button, and waits for its answer but not for what follows from it.
async fn answered(havoc: &Havoc, who: usize, label: &str, expected: &str) -> Result<()> {
    let (discord, (message, id)) = (&havoc.sandbox.discord, havoc.button(who, label)?);
    let Reply::Message(answer) = discord.press(user_id(&member(who)), message, &id).await?.reply else {
        bail!("{label} was not acknowledged")
    };
    until(expected, || discord.read(|world| world.transcribe(&world.messages[&answer]).text.contains(expected))).await
}

/// The node takes no transactions until one of a slate's times has passed.
pub async fn one_that_cannot_open_whole_opens_none() -> Result<()> {
    let (havoc, proxy) = Havoc::behind_a_proxy().await?;
    let (sandbox, mut conversation) = (&havoc.sandbox, Conversation::new(havoc.sandbox.clone()));
    let script = r#"member0 /slate new name:Late
        member0 [Add questions] lines:"Rain? | 2d\nSnow? | 10m"
        member1 /slate new name:Next
        member1 [Add questions] lines:"Fog?""#;
    conversation.run(script).await?;
    proxy.take_counts();
    proxy.set(Weather { faults: vec![Fault::Drop], sends: 1.0, ..Weather::default() }, 0);
    answered(&havoc, 0, "Post", "I am opening the questions").await?;
    until("a question was dropped", || !proxy.take_counts().faults.is_empty()).await?;
    answered(&havoc, 1, "Post", "I am still opening another slate here").await?;

    sandbox.wait(Duration::from_secs(660)).await?;
    proxy.set(Weather::default(), 0);
    sandbox.sweep().await?;
    havoc.posted_once("channel", "I could not open all of **Late**")?;
    ensure!(open(&havoc).await?.is_empty() && havoc.posted_once("channel", "Rain?").is_err(), "it is partly open");
    conversation.run("member1 [Post]\nexpect 📋 Next").await?;
    sandbox.close().await
}
