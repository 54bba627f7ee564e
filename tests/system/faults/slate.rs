//! Slates whose posting and settling may be cut short.

use std::time::Duration;

use anyhow::{bail, ensure, Result};
use parlor_client::state::Question;
use parlor_sandbox::discord::{user_id, Id, Reply};
use parlor_sandbox::proxy::{Fault, Proxy, Weather};
use parlor_sandbox::Conversation;
use rand::Rng;

use super::havoc::{member, Act, Havoc, Told};
use crate::cli::shell::succeeds;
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

/// Presses a button, and returns the message that will answer it as soon as it is acknowledged.
async fn pressed(havoc: &Havoc, who: usize, label: &str) -> Result<Id> {
    let (message, id) = havoc.button(who, label)?;
    match havoc.sandbox.discord.press(user_id(&member(who)), message, &id).await?.reply {
        Reply::Message(answer) => Ok(answer),
        _ => bail!("{label} was not acknowledged"),
    }
}

async fn comes_to_say(havoc: &Havoc, one_of: &[Id], expected: &str) -> Result<()> {
    let text = |message| havoc.sandbox.discord.read(|world| world.transcribe(&world.messages[message]).text);
    until(expected, || one_of.iter().any(|message| text(message).contains(expected))).await
}

/// Presses a button, and waits for its answer but not for what follows from it.
async fn answered(havoc: &Havoc, who: usize, label: &str, expected: &str) -> Result<()> {
    comes_to_say(havoc, &[pressed(havoc, who, label).await?], expected).await
}

/// Reads are slow too, so that a second press reaches the relayer before the first is dealt with.
fn drop_transactions(proxy: &Proxy) {
    let latency = Duration::from_millis(200);
    proxy.take_counts();
    proxy.set(Weather { latency, faults: vec![Fault::Drop], sends: 1.0, ..Weather::default() }, 0);
}

async fn one_was_dropped(proxy: &Proxy) -> Result<()> {
    until("a transaction was dropped", || !proxy.take_counts().faults.is_empty()).await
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
    drop_transactions(&proxy);
    answered(&havoc, 0, "Post", "I am opening the questions").await?;
    one_was_dropped(&proxy).await?;
    answered(&havoc, 1, "Post", "I am still opening another slate here").await?;

    sandbox.wait(Duration::from_secs(660)).await?;
    proxy.set(Weather::default(), 0);
    sandbox.sweep().await?;
    havoc.posted_once("channel", "I could not open all of **Late**")?;
    ensure!(open(&havoc).await?.is_empty() && havoc.posted_once("channel", "Rain?").is_err(), "it is partly open");
    conversation.run("member1 [Post]\nexpect 📋 Next").await?;
    sandbox.close().await
}

/// A slow node lets something come between the steps of a changed pick, of two Confirms, and of a result.
pub async fn each_step_that_is_overtaken_says_so() -> Result<()> {
    let (havoc, proxy) = Havoc::behind_a_proxy().await?;
    let (sandbox, mut conversation) = (&havoc.sandbox, Conversation::new(havoc.sandbox.clone()));
    let house =
        async |command| succeeds(sandbox, "admin", &format!("house {command} --url {}", sandbox.chain.url())).await;
    let before = havoc.balances("points", 0).await?;
    let script = r#"mod /settings set key:moderators value:@member2 @member3
        mod /slate new name:Friday
        mod [Add questions] lines:"Rain?\nSnow?"
        mod [Post]
        member0 [Make my picks] 100
        member0 [yes]
        member0 [yes]
        member0 [Make my picks] 200"#;
    conversation.run(script).await?;

    drop_transactions(&proxy);
    let change = pressed(&havoc, 0, "no").await?;
    one_was_dropped(&proxy).await?;
    house("pause").await?;
    proxy.set(Weather::default(), 0);
    comes_to_say(
        &havoc,
        &[change],
        "#1 is undone and you have it back, but the new one was not made.\nParlor is paused",
    )
    .await?;
    house("resume").await?;
    ensure!(havoc.balances("points", 0).await?[0] == before[0] - STAKE, "only the other pick should be staked");

    conversation
        .run("member2 [Results]\nmember2 [Skip]\nmember2 [yes]\nmember3 [Results]\nmember3 [Skip]\nmember3 [no]")
        .await?;
    let held = proxy.hold().await;
    let confirms = [pressed(&havoc, 2, "Confirm").await?, pressed(&havoc, 3, "Confirm").await?];
    drop_transactions(&proxy);
    drop(held);
    comes_to_say(&havoc, &confirms, "1 result is being paid").await?;
    comes_to_say(&havoc, &confirms, "are being given right now, so this changed nothing").await?;

    // The relayer then stays down until the question is past its deadline.
    one_was_dropped(&proxy).await?;
    sandbox.kill_relayer().await?;
    proxy.set(Weather::default(), 0);
    conversation.run("stop\nwait 31d\nstart\nexpect Your result for #2 was not given").await?;
    ensure!(open(&havoc).await?.is_empty() && havoc.balances("points", 0).await? == before, "it was not refunded");
    sandbox.close().await
}
