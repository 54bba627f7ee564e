//! Members, creators, judges and moderators who act at random, under the default settings.
//!
//! After every act the chain must show that points came only from grants, and that no member's ruling was paid before
//! those who lose by it had agreed or had their hour to dispute it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_client::state::{Asset, Bet, Purse, Question};
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::discord::user_id;
use parlor_sandbox::{Conversation, Options, Step};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};

use crate::trial::trial;

const MODERATOR: &str = "mod";
const MEMBERS: [&str; 6] = [MODERATOR, "alice", "bob", "carol", "dave", "erin"];
const ANSWERS: [&str; 3] = ["red", "green", "blue"];
const ACTS: usize = 300;
const HOUR: i64 = 3_600;
const START: i64 = 10_000;

type Name = &'static str;

pub fn trials() -> Vec<Trial> {
    let number = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().expect("a seed is a number"));
    let first = number("PARLOR_TEST_FIRST_SEED", 0);
    let seeds = first..first + number("PARLOR_TEST_SEEDS", 2);
    seeds.map(|seed| trial(format!("faults::fairness::seed_{seed}"), play(seed))).collect()
}

/// What the test knows of a question, from what it did and what it was answered.
struct Asked {
    creator: Name,
    judge: Option<Name>,
    /// The answer of each bettor, as the chain last had it.
    bets: BTreeMap<Name, usize>,
    ruling: Option<Ruled>,
    is_decided: bool,
}

struct Ruled {
    by: Name,
    at: i64,
    /// `None` for a refund.
    outcome: Option<usize>,
    agreed: BTreeSet<Name>,
    is_disputed: bool,
}

impl Asked {
    /// Why it may be paid by now, if it may.
    fn ground(&self, now: i64) -> Option<&'static str> {
        let ruling = self.ruling.as_ref()?;
        let mut losers = self.bets.iter().filter(|(name, on)| Some(**on) != ruling.outcome && **name != ruling.by);
        if ruling.by == MODERATOR || self.creator == MODERATOR && self.judge == Some(ruling.by) {
            Some("a moderator's ruling")
        } else if ruling.agreed.contains(MODERATOR) {
            Some("a moderator's agreement")
        } else if ruling.is_disputed || self.judge.unwrap_or(self.creator) != ruling.by {
            None
        } else if losers.all(|(name, _)| ruling.agreed.contains(name)) {
            Some("nobody opposed")
        } else {
            (now >= ruling.at + HOUR).then_some("an hour's hold")
        }
    }
}

struct Server {
    conversation: Conversation,
    random: StdRng,
    /// By number, from 1.
    questions: Vec<Asked>,
    granted: i64,
    lines: Vec<String>,
    /// The kinds of event that have happened.
    seen: BTreeSet<&'static str>,
}

async fn play(seed: u64) -> Result<()> {
    let mut conversation = Conversation::start_on(LedgerKind::Embedded, Options::for_tests()?).await?;
    conversation.run(&MEMBERS.map(|name| format!("{name} /register")).join("\n")).await?;
    let (random, granted) = (StdRng::seed_from_u64(seed), START * MEMBERS.len() as i64);
    let (questions, lines, seen) = Default::default();
    let mut server = Server { conversation, random, questions, granted, lines, seen };
    let wanted = ["a moderator's ruling", "nobody opposed", "an hour's hold", "a dispute", "a correction", "a debt"];
    for acts in 0.. {
        if acts >= ACTS && wanted.iter().all(|event| server.seen.contains(event)) {
            break;
        }
        ensure!(acts < 10 * ACTS, "only these came up: {:?}", server.seen);
        let acted = async { server.act().await.and(server.check().await) };
        acted.await.with_context(|| format!("seed {seed}, after:\n{}", server.lines.join("\n")))?;
    }
    for name in MEMBERS {
        server.conversation.run(&format!("{name} /history\nrefute missing")).await?;
    }
    server.conversation.sandbox.close().await
}

impl Server {
    async fn run(&mut self, line: String) -> Result<Step> {
        self.lines.push(line.clone());
        self.conversation.run(&line).await
    }

    fn anyone(&mut self) -> Name {
        MEMBERS[self.random.random_range(0..MEMBERS.len())]
    }

    /// The position of a question that is decided, or of one that is not.
    fn some_question(&mut self, decided: bool) -> Option<usize> {
        let fitting = (0..self.questions.len()).rev().filter(|at| self.questions[*at].is_decided == decided);
        fitting.take(3).choose(&mut self.random)
    }

    async fn act(&mut self) -> Result<()> {
        let (who, other) = (self.anyone(), self.anyone());
        let amount = *["100", "700", "2500", "50%", "all"].choose(&mut self.random).context("there are five")?;
        let outcome = self.random.random_range(0..ANSWERS.len());
        let line = match (self.random.random_range(0..100), self.some_question(false)) {
            (0..6, _) | (_, None) => return self.ask(who, other).await,
            (6..44, Some(at)) => {
                format!("{who} /predict prediction:{} outcome:{} amount:{amount}", at + 1, ANSWERS[outcome])
            }
            (44..56, Some(at)) => return self.rule(at, who, outcome).await,
            (56..70, Some(at)) => return self.answer_ruling(at, who).await,
            (70..79, _) => return self.correct(who, outcome).await,
            (79..84, _) => format!("wait {}m", self.random.random_range(1..70)),
            (84..88, _) => format!("{who} /give user:@{other} amount:{amount}"),
            (88..92, _) => format!("{who} /rps new players:2 amount:{amount}"),
            (92..94, Some(at)) => format!("{who} /close prediction:{}", at + 1),
            (94, _) => "restart".into(),
            _ => {
                let added = self.run(format!("{MODERATOR} /addpoints user:@{who} amount:3000")).await?;
                self.granted += 3_000;
                ensure!(added.contains("now has"), "{}", added.text());
                return Ok(());
            }
        };
        self.run(line).await.map(drop)
    }

    async fn ask(&mut self, creator: Name, judge: Name) -> Result<()> {
        let judge = self.random.random_bool(0.4).then_some(judge);
        let payout = if self.random.random() { "pool" } else { "capped" };
        let options = format!("payout:{payout}{}", judge.map_or(String::new(), |judge| format!(" judge:@{judge}")));
        let asked =
            self.run(format!("{creator} /question question:Which? answers:{} {options}", ANSWERS.join(","))).await?;
        if asked.contains(&format!("Prediction #{} is open", self.questions.len() + 1)) {
            self.questions.push(Asked { creator, judge, bets: BTreeMap::new(), ruling: None, is_decided: false });
        }
        Ok(())
    }

    /// Mostly by whoever has the right. Somebody may bet between the command and its Confirm.
    async fn rule(&mut self, at: usize, anyone: Name, outcome: usize) -> Result<()> {
        let (number, asked) = (at + 1, &self.questions[at]);
        let by = if self.random.random_bool(0.7) { asked.judge.unwrap_or(asked.creator) } else { anyone };
        let outcome = self.random.random_bool(0.85).then_some(outcome);
        let command = match outcome {
            Some(outcome) => format!("{by} /result prediction:{number} outcome:{}", ANSWERS[outcome]),
            None => format!("{by} /refund prediction:{number}"),
        };
        let mut step = self.run(command).await?;
        if step.contains(r#""buttons":["Confirm"]"#) {
            if self.random.random_bool(0.3) {
                self.run(format!("{anyone} /predict prediction:{number} outcome:red amount:100")).await?;
                self.check().await?;
            }
            step = self.run(format!("{by} [Confirm]")).await?;
        }
        if [" is announced ", "The result of #", "is refunded."].iter().any(|words| step.contains(words)) {
            let now = self.conversation.sandbox.chain.now().await;
            self.questions[at].ruling =
                Some(Ruled { by, at: now, outcome, agreed: BTreeSet::new(), is_disputed: false });
        }
        Ok(())
    }

    /// Presses Agree or Dispute on the question's latest announcement, whether or not it still shows them.
    async fn answer_ruling(&mut self, at: usize, who: Name) -> Result<()> {
        let label = if self.random.random_bool(0.25) { "Dispute" } else { "Agree" };
        let (sandbox, title) = (self.conversation.sandbox.clone(), format!("⏳ Prediction #{} ", at + 1));
        let found = sandbox.discord.read(|world| {
            let announcement = world.messages.values().rfind(|it| world.transcribe(it).text.contains(&title))?;
            let button = announcement.past_buttons.iter().rfind(|button| button["label"] == label)?;
            Some((announcement.id, button["custom_id"].as_str()?.to_owned()))
        });
        let Some((message, button)) = found else { return Ok(()) };
        self.lines.push(format!("# {who} [{label}] on #{}", at + 1));
        sandbox.discord.press(user_id(who), message, &button).await?;
        sandbox.idle().await?;
        let (step, asked) = (self.run("balances".into()).await?, &mut self.questions[at]);
        let ruling = asked.ruling.as_mut().context("a ruling that nobody gave was announced")?;
        if label == "Agree" && who != ruling.by {
            ruling.agreed.insert(who);
        } else if label == "Dispute" && asked.bets.contains_key(who) {
            ensure!(step.contains("disputed"), "{}", step.text());
            ruling.is_disputed = true;
            self.seen.insert("a dispute");
        }
        Ok(())
    }

    /// Mostly by the moderator. Somebody may hide all their points in a lobby first.
    async fn correct(&mut self, anyone: Name, outcome: usize) -> Result<()> {
        let Some(number) = self.some_question(true).map(|at| at + 1) else { return Ok(()) };
        let by = if self.random.random_bool(0.8) { MODERATOR } else { anyone };
        if self.random.random() {
            self.run(format!("{anyone} /rps new players:2 amount:all")).await?;
        }
        let command = match self.random.random_bool(0.85) {
            true => format!("{by} /correct prediction:{number} outcome:{}", ANSWERS[outcome]),
            false => format!("{by} /refund prediction:{number}"),
        };
        if self.run(command).await?.contains(r#""buttons":["Confirm"]"#) {
            ensure!(by == MODERATOR, "a member may correct a result");
            self.run(format!("{by} [Confirm]")).await?;
            self.seen.insert("a correction");
        }
        Ok(())
    }

    async fn check(&mut self) -> Result<()> {
        let sandbox = self.conversation.sandbox.clone();
        let (chain, now) = (sandbox.chain.snapshot().await?, sandbox.chain.now().await);
        let purses: Vec<_> = chain.all::<Purse>().into_iter().map(|(_, purse)| purse).collect();
        let total: i64 = purses.iter().map(|it| (it.balance + it.in_play) as i64 - it.debt as i64).sum();
        ensure!(total == self.granted, "the members have {total} points, and were granted {}", self.granted);
        ensure!(chain.all::<Asset>().iter().any(|(_, it)| it.is_points() && it.total_points() == total));
        ensure!(purses.iter().all(|it| it.debt == 0 || it.balance == 0), "a debtor has points to spend");
        self.seen.extend(purses.iter().any(|it| it.debt > 0).then_some("a debt"));

        let (open, bets) = (chain.all::<Question>(), chain.all::<Bet>());
        for (at, asked) in self.questions.iter_mut().enumerate().filter(|(_, asked)| !asked.is_decided) {
            match open.iter().find(|(_, it)| it.terms.number as usize == at + 1 && !it.is_decided()) {
                Some((address, _)) => {
                    for (_, bet) in bets.iter().filter(|(_, bet)| bet.question == *address) {
                        let (user, _) = sandbox.house.alias_key.open(&bet.alias);
                        let name = MEMBERS.into_iter().find(|name| user_id(name) == user).context("a stranger bet")?;
                        asked.bets.insert(name, bet.outcome.into());
                    }
                }
                None => {
                    self.seen.insert(asked.ground(now).with_context(|| format!("#{} was paid too soon", at + 1))?);
                    asked.is_decided = true;
                }
            }
        }
        Ok(())
    }
}
