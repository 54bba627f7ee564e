//! A server whose members keep playing while the relayer is killed under them.

use std::collections::HashMap;
use std::future::Future;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{bail, ensure, Context, Result};
use futures::future::try_join_all;
use parlor_client::state::{Asset, Bet, DealtTable, Match, Purse, Question};
use parlor_rules::amount;
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::discord::{user_id, Id, Posted, Reply};
use parlor_sandbox::proxy::Proxy;
use parlor_sandbox::{Conversation, Options, Sandbox};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

pub const SERVER: &str = "alpha";
/// More than one batch of payouts.
pub const MEMBERS: usize = 30;
/// The members who play matches. On a validator they also have ICY.
pub const PLAYERS: usize = 3;
const POINTS: u64 = 1_000_000_000;

pub fn member(index: usize) -> String {
    format!("member{index}")
}

pub enum Act {
    Type(String),
    /// A message and the `custom_id` of one of its buttons.
    Press((Id, String)),
}

#[derive(Clone, Copy)]
pub enum Game {
    Match,
    Question,
    Dice,
    Slate,
}

/// What a member was shown for an act.
#[derive(Debug, PartialEq)]
pub enum Told {
    /// The relayer was killed before the member saw an acknowledgement.
    Nothing,
    NotCounted,
    Answer(String),
}

pub struct Havoc {
    pub sandbox: Arc<Sandbox>,
    pub random: StdRng,
    /// Whether the steps that a game marks are really interrupted.
    killing: bool,
    pub kills: u32,
    /// Kills after which a member was told that their act did not count.
    pub cut_short: u32,
    /// How long each kind of step last took, so that a kill falls inside it on a machine of any speed.
    took: HashMap<&'static str, Duration>,
    earlier_messages: usize,
}

impl Havoc {
    /// On a validator, which the relayer reaches through the proxy.
    pub async fn behind_a_proxy() -> Result<(Self, Proxy)> {
        let sandbox = Sandbox::start(Options::for_tests()?).await?;
        let proxy = Proxy::start(&sandbox.chain).await?;
        sandbox.set("chain.rpc_url", &format!("{:?}", proxy.url()))?;
        Ok((Self::start(sandbox).await?, proxy))
    }

    pub async fn start(sandbox: Sandbox) -> Result<Self> {
        let sandbox = Arc::new(sandbox);
        let mut conversation = Conversation::new(sandbox.clone());
        sandbox.set("games.initial_balance", &POINTS.to_string())?;
        let registrations: Vec<_> = (0..MEMBERS).map(|index| format!("{} /register", member(index))).collect();
        conversation.run(&format!("!together {}", registrations.join(" ;; "))).await?;
        for index in (0..PLAYERS).filter(|_| sandbox.chain.kind() == LedgerKind::Validator) {
            conversation.run(&format!("fund {} 100000 icy", member(index))).await?;
        }
        let (random, took) = (StdRng::seed_from_u64(0), HashMap::new());
        Ok(Self { sandbox, random, killing: false, kills: 0, cut_short: 0, took, earlier_messages: 0 })
    }

    /// One undisturbed game of each kind shows how long each step takes. From then on, steps are interrupted.
    pub async fn arm(&mut self) -> Result<()> {
        self.play(0).await?;
        self.play(1).await?;
        self.play_game(Game::Dice, 0).await?;
        self.start_killing();
        Ok(())
    }

    /// The first step of each kind is still left alone.
    pub fn start_killing(&mut self) {
        self.killing = true;
    }

    /// Plays one game: a match for an even seed, a question for an odd one.
    pub async fn play(&mut self, seed: u64) -> Result<()> {
        self.play_game(if seed.is_multiple_of(2) { Game::Match } else { Game::Question }, seed).await
    }

    pub async fn play_game(&mut self, game: Game, seed: u64) -> Result<()> {
        self.random = StdRng::seed_from_u64(seed);
        self.earlier_messages = self.sandbox.discord.read(|world| world.messages.len());
        let played = async {
            match game {
                Game::Match => super::rps::play(self).await?,
                Game::Question => super::question::play(self).await?,
                Game::Dice => super::points_dice::play(self).await?,
                Game::Slate => super::slate::play(self).await?,
            }
            self.check_nothing_is_left().await
        };
        played.await.with_context(|| {
            let messages: Vec<_> = self.all_messages().iter().map(|it| format!("{}: {:?}", it.to, it.text)).collect();
            format!("seed {seed}\n{}\n{}\n", messages.join("\n"), self.sandbox.relayer().log_tail())
        })
    }

    pub fn button(&self, index: usize, label: &str) -> Result<(Id, String)> {
        let place = self.sandbox.discord.place(&member(index), SERVER);
        let (message, button) = self.sandbox.discord.find_button(place.user, place.channel, label, false)?;
        Ok((message, button["custom_id"].as_str().context("that is a link")?.into()))
    }

    /// Members act at once. Returns, when the relayer is idle again, what each was shown.
    pub async fn step(&mut self, kind: &'static str, acts: &[(usize, Act)], kill: bool) -> Result<Vec<Told>> {
        let sandbox = self.sandbox.clone();
        let responses = Mutex::new(HashMap::new());
        let send = |(index, act): &(usize, Act)| {
            let (discord, responses, index) = (&sandbox.discord, &responses, *index);
            let (line, press) = match act {
                Act::Type(line) => (line.clone(), None),
                Act::Press(button) => (String::new(), Some(button.clone())),
            };
            async move {
                let answer = match press {
                    None => discord.command(discord.place(&member(index), SERVER), &line).await?,
                    Some((message, id)) => discord.press(user_id(&member(index)), message, &id).await?,
                };
                let Reply::Message(response) = answer.reply else { bail!("{kind} got {:?}", answer.reply) };
                responses.lock().expect("nothing panics with it").insert(index, response);
                Ok(())
            }
        };
        let sends: Vec<_> = acts.iter().map(send).collect();
        let killed = self.interrupt(kind, kill, async { try_join_all(sends).await.and(sandbox.idle().await) }).await?;

        let responses = responses.into_inner()?;
        let shown = |(index, _): &(usize, Act)| {
            let Some(response) = responses.get(index) else { return Told::Nothing };
            match sandbox.discord.read(|world| world.transcribe(&world.messages[response]).text) {
                text if text.contains("did not count") => Told::NotCounted,
                text => Told::Answer(text),
            }
        };
        let answers: Vec<_> = acts.iter().map(shown).collect();
        let thinking = sandbox.discord.read(|world| world.messages.values().any(|message| message.loading));
        // Confirm has no "thinking": its own card changes.
        let unchanged = |told: &Told| matches!(told, Told::Answer(text) if text.contains("Settle prediction"));
        let unanswered = thinking || kind == "confirm" && answers.iter().any(unchanged);
        ensure!(!unanswered, "{kind} was never answered");
        ensure!(killed || answers.iter().all(|told| matches!(told, Told::Answer(_))), "{kind} got {answers:?}");
        self.cut_short += u32::from(answers.contains(&Told::NotCounted));
        Ok(answers)
    }

    /// Moves the clock, and returns when the relayer has acted on it.
    pub async fn wait(&mut self, kind: &'static str, time: Duration, kill: bool) -> Result<()> {
        let sandbox = self.sandbox.clone();
        sandbox.wait(time).await?;
        self.interrupt(kind, kill, sandbox.sweep()).await.map(drop)
    }

    async fn interrupt(
        &mut self,
        kind: &'static str,
        kill: bool,
        work: impl Future<Output = Result<()>>,
    ) -> Result<bool> {
        let (fraction, began) = (self.random.random::<f64>(), Instant::now());
        let Some(usual) = self.took.get(kind).filter(|_| kill && self.killing) else {
            work.await?;
            self.took.insert(kind, began.elapsed());
            return Ok(false);
        };
        if let Ok(done) = tokio::time::timeout(usual.mul_f64(fraction), work).await {
            done?;
            self.took.insert(kind, began.elapsed());
        }
        self.sandbox.kill_relayer().await?;
        self.kills += 1;
        self.sandbox.start_relayer().await?;
        self.sandbox.sweep().await?;
        Ok(true)
    }

    /// Each member's balance in base units, and last the House's fees.
    pub async fn balances(&self, token: &str, decimals: u8) -> Result<Vec<u64>> {
        let balances = self.sandbox.balances(SERVER).await?;
        let holders = (0..MEMBERS).map(member).chain(["house".into()]);
        holders.map(|holder| Ok(amount::parse_or_zero(balances.of(&holder, token), decimals, None)?)).collect()
    }

    fn all_messages(&self) -> Vec<Posted> {
        self.sandbox
            .discord
            .read(|world| world.messages.values().skip(self.earlier_messages).map(|it| world.transcribe(it)).collect())
    }

    /// Fails unless this game has made exactly one such message.
    pub fn posted_once(&self, to: &str, text: &str) -> Result<()> {
        let count =
            self.all_messages().iter().filter(|message| message.to == to && message.text.contains(text)).count();
        ensure!(count == 1, "`{text}` was posted to {to} {count} times");
        Ok(())
    }

    async fn check_nothing_is_left(&self) -> Result<()> {
        let chain = self.sandbox.chain.snapshot().await?;
        let games = chain.all::<Match>().len() + chain.all::<Question>().len() + chain.all::<Bet>().len();
        let games = games + chain.all::<DealtTable>().len();
        ensure!(games == 0, "{games} game accounts are still open");
        let purses = chain.all::<Purse>();
        ensure!(purses.iter().all(|(_, purse)| purse.in_play == 0), "a stake is still in play");
        for (address, asset) in chain.all::<Asset>() {
            let held: u64 = purses.iter().filter(|(_, purse)| purse.asset == address).map(|(_, it)| it.balance).sum();
            ensure!(held == asset.owed, "purses hold {held} {}, but {} is owed", asset.symbol, asset.owed);
            ensure!(!asset.is_points() || held == POINTS * MEMBERS as u64, "points were made or lost");
        }

        let mut public: Vec<_> = self
            .all_messages()
            .into_iter()
            .filter(|it| !it.to.starts_with("only:"))
            .map(|it| (it.to, it.text))
            .collect();
        public.sort();
        if let Some(pair) = public.windows(2).find(|pair| pair[0] == pair[1]) {
            bail!("a message was posted twice: {:?}", pair[0]);
        }
        let violations = self.sandbox.discord.take_violations();
        ensure!(violations.is_empty(), "the relayer broke Discord's rules: {violations:?}");
        Ok(())
    }
}
