//! Liar's Dice for points, where a test must read the hands or count transactions.

use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_client::history::Event;
use parlor_client::state::DealtTable;
use parlor_rules::dice::{roll_both, Bid, Hand};
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::{Conversation, Options};

use crate::trial::trial;

const SEATED: &str = "alice /dice stake:100 token:points\nbob [Join]";

/// Named as conversations, so that the mysql suite runs them too.
pub fn trials() -> Vec<Trial> {
    let on = |(name, kind)| {
        [
            trial(format!("conversations::points_dice::{name}::the_hands_decide"), the_hands_decide(kind)),
            trial(format!("conversations::points_dice::{name}::three_transactions"), three_transactions(kind)),
        ]
    };
    let mut trials: Vec<_> =
        [("validator", LedgerKind::Validator), ("embedded", LedgerKind::Embedded)].into_iter().flat_map(on).collect();
    trials.push(trial("conversations::points_dice::hands_are_private", hands_are_private()));
    trials
}

/// The five numbers that follow `label`.
pub fn hand_after(text: &str, label: &str) -> Result<Hand> {
    let line = text.split_once(label).and_then(|(_, rest)| rest.lines().next());
    let dice = line.with_context(|| format!("no `{label}` in {text}"))?.split_whitespace();
    let dice: Vec<u8> = dice.map(|die| die.trim_matches('*').parse()).collect::<Result<_, _>>()?;
    Ok(dice[..].try_into()?)
}

async fn hands(conversation: &mut Conversation) -> Result<[Hand; 2]> {
    let mut hands = [Hand::default(); 2];
    for (hand, member) in hands.iter_mut().zip(["alice", "bob"]) {
        let step = conversation.run(&format!("{member} [My dice]")).await?;
        ensure!(step.messages().all(|message| message.to == format!("only:{member}")), "{}", step.json_lines());
        *hand = hand_after(&step.text(), "Your dice:")?;
    }
    Ok(hands)
}

/// A bid of exactly what was rolled stands, and one more falls. A restart changes neither hand.
async fn the_hands_decide(kind: LedgerKind) -> Result<()> {
    let mut conversation = Conversation::start_on(kind, Options::for_tests()?).await?;
    for (extra, verdict, alice) in [(0, "stands", 10_200), (1, "falls", 10_000)] {
        conversation.run(SEATED).await?;
        let dealt = hands(&mut conversation).await?;
        conversation.run("restart").await?;
        ensure!(hands(&mut conversation).await? == dealt, "a restart changed the hands");

        let counts = (1..=6).filter_map(|face| Some((Bid::new(1, face)?.count(&dealt), face)));
        let (count, face) = counts.filter(|(count, _)| (1..10).contains(count)).max().context("ten equal dice")?;
        let script = format!(
            "alice [Bid] quantity:{} face:{face}
            bob [Liar!]
            expect that makes **{count}**, so the bid {verdict}",
            count + extra
        );
        let step = conversation.run(&script).await?;
        let showdown = &step.messages().find(|message| message.text.contains("Showdown")).context("no showdown")?.text;
        ensure!([hand_after(showdown, "@alice rolled")?, hand_after(showdown, "@bob rolled")?] == dealt, "{showdown}");
        conversation.run(&format!("!balance alice points {alice}\n!balance bob points {}", 20_000 - alice)).await?;
    }
    conversation.sandbox.close().await
}

async fn three_transactions(kind: LedgerKind) -> Result<()> {
    let mut conversation = Conversation::start_on(kind, Options::for_tests()?).await?;
    conversation.run("alice /register\nbob /register").await?;
    let before = conversation.sandbox.chain.transactions().await?;
    conversation.run(SEATED).await?;
    let moves = "alice [My dice]\nalice [1 × 2s]\nbob [2 × 2s]\nalice [3 × 2s]\nbob [Liar!]\nexpect wins the pot";
    conversation.run(moves).await?;
    let sent = conversation.sandbox.chain.transactions().await? - before;
    ensure!(sent == 3, "the game took {sent} transactions");
    conversation.sandbox.close().await
}

/// The secrets are learnt from the program's event, and then looked for in all that came before it.
async fn hands_are_private() -> Result<()> {
    let mut conversation = Conversation::start(Options::for_tests()?).await?;
    let sandbox = conversation.sandbox.clone();
    conversation.run("!set log.level \"debug\"\nstart").await?;
    // Failed requests are the likeliest to be logged whole.
    sandbox.discord.set_outage(Some(parlor_sandbox::discord::Outage::new(0.2, 1)));
    conversation.run(SEATED).await?;
    let dealt = hands(&mut conversation).await?;
    conversation.run("alice [1 × 2s]").await?;
    for message in sandbox.discord.read(|world| world.transcript()) {
        let shows_a_hand = message.text.chars().filter(|c| ('⚀'..='⚅').contains(c)).count() >= dealt[0].len();
        ensure!(!shows_a_hand || message.to.starts_with("only:"), "a hand is public: {message:?}");
    }
    let (table, _) = sandbox.chain.snapshot().await?.all::<DealtTable>().pop().context("no table")?;
    conversation.run("bob [Liar!]").await?;

    let event = sandbox.chain.client().result(&table).await?.pop().map(|past| past.event);
    let Some(Event::DealtSettled(settled)) = event else { anyhow::bail!("it ended with {event:?}") };
    ensure!(roll_both(settled.secrets.each_ref()) == dealt, "the program rolled other hands");
    let as_list = |bytes: &[u8]| format!("{bytes:?}").replace(['[', ']', ' '], "");
    let mut hidden = vec!["Yourdice".to_owned()];
    hidden.extend(('⚀'..='⚅').map(String::from));
    hidden.extend(dealt.map(|hand| as_list(&hand)));
    hidden.extend(settled.secrets.iter().flat_map(|secret| [hex::encode(secret), as_list(secret)]));
    let log = sandbox.relayer().log();
    ensure!(log.contains("landed"), "there is no debug log to search");
    for line in log.lines() {
        ensure!(!hidden.iter().any(|it| line.replace(' ', "").contains(it)), "a hand was logged: {line}");
    }
    sandbox.close().await
}
