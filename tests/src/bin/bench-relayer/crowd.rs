//! A server full of registered members, and a relayer with its default settings. A validator is behind a
//! counting proxy.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{bail, ensure, Context, Result};
use futures::{stream, StreamExt, TryStreamExt};
use parlor_client::state::{Bet, Match, Purse, Question};
use parlor_client::Pubkey;
use parlor_sandbox::chain::{LedgerKind, Pace};
use parlor_sandbox::discord::{Answer, Id, Place, Reply};
use parlor_sandbox::proxy::Proxy;
use parlor_sandbox::{Binaries, Options, Sandbox};

pub const SERVER: &str = "alpha";
pub const STAKE: u64 = 100;
/// Members act in waves, since the relayer refuses work beyond its queue of 5,000.
const WAVE: usize = 1000;
const UNACKNOWLEDGED: usize = 64;
const PATIENCE: Duration = Duration::from_secs(30 * 60);

pub struct Crowd {
    pub sandbox: Arc<Sandbox>,
    /// The embedded ledger has no port to put one before.
    proxy: Option<Proxy>,
    pub members: Vec<Place>,
}

pub fn outcome(member: usize) -> u8 {
    u8::from(member.is_multiple_of(3))
}

pub fn bet(number: u32, member: usize) -> String {
    format!("/predict prediction:{number} outcome:{} amount:{STAKE}", ["yes", "no"][usize::from(outcome(member))])
}

impl Crowd {
    pub async fn gather(kind: LedgerKind, size: usize) -> Result<Self> {
        let pace = Pace { slot: Duration::from_millis(200), eager: false, frozen: false };
        let options = Options { pace, poll: None, card_edit: None, ..Options::quick(Binaries::find(None, None)?) };
        let sandbox = Arc::new(Sandbox::start_on(kind, options).await?);
        let mut proxy = None;
        if kind == LedgerKind::Validator {
            let url = proxy.insert(Proxy::start(&sandbox.chain).await?).url();
            sandbox.set("chain.rpc_url", &format!("{url:?}"))?;
        }
        // The first member gives the results, and a moderator's are paid at once.
        sandbox.set("games.moderators", &format!(r#"["{}"]"#, sandbox.discord.place("member0", SERVER).user))?;
        sandbox.start_relayer().await?;
        let members = (0..size).map(|index| sandbox.discord.place(&format!("member{index}"), SERVER)).collect();
        let crowd = Self { sandbox, proxy, members };
        crowd.all_type(|_| "/register".into()).await?;
        let registered = crowd.sandbox.chain.snapshot().await?.all::<Purse>().len();
        ensure!(registered == size, "only {registered} of {size} members were registered");
        Ok(crowd)
    }

    pub fn proxy(&self) -> Result<&Proxy> {
        self.proxy.as_ref().context("this crowd has no validator")
    }

    /// Returns when every member has their answer.
    pub async fn all_type(&self, line: impl Fn(usize) -> String) -> Result<()> {
        let (indices, line): (Vec<_>, _) = ((0..self.members.len()).collect(), &line);
        for wave in indices.chunks(WAVE) {
            let send = |index: &usize| {
                let (place, line) = (self.members[*index], line(*index));
                async move { acknowledged(self.sandbox.discord.command(place, &line).await?) }
            };
            let responses: Vec<_> = stream::iter(wave).map(send).buffer_unordered(UNACKNOWLEDGED).try_collect().await?;
            for response in responses {
                self.until(Duration::from_millis(2), async || Ok(!self.sandbox.discord.is_thinking(response))).await?;
            }
        }
        Ok(())
    }

    async fn until(&self, every: Duration, done: impl AsyncFn() -> Result<bool>) -> Result<()> {
        let began = Instant::now();
        while !done().await? {
            self.sandbox.relayer().check()?;
            ensure!(began.elapsed() < PATIENCE, "the relayer is stuck:\n{}", self.sandbox.relayer().log_tail());
            tokio::time::sleep(every).await;
        }
        Ok(())
    }

    /// A question's account closes once its last bet is paid.
    pub async fn until_closed(&self, question: Pubkey) -> Result<()> {
        self.until(Duration::from_millis(50), async || Ok(self.sandbox.chain.account(question).await?.is_none())).await
    }

    pub async fn type_in(&self, member: usize, line: &str) -> Result<()> {
        acknowledged(self.sandbox.discord.command(self.members[member], line).await?)?;
        self.sandbox.idle().await
    }

    pub async fn time_to_answer(&self, member: usize, line: &str) -> Result<Duration> {
        let discord = &self.sandbox.discord;
        let (mut changes, began) = (discord.revision(), Instant::now());
        let response = acknowledged(discord.command(self.members[member], line).await?)?;
        tokio::time::timeout(PATIENCE, async {
            while discord.is_thinking(response) && changes.changed().await.is_ok() {}
        })
        .await?;
        Ok(began.elapsed())
    }

    pub async fn press(&self, Place { user, channel }: Place, label: &str) -> Result<()> {
        let discord = &self.sandbox.discord;
        let (message, button) = discord.find_button(user, channel, label, false)?;
        acknowledged(discord.press(user, message, button["custom_id"].as_str().unwrap_or_default()).await?).map(drop)
    }

    /// Opens a question, and returns its number.
    pub async fn ask(&self) -> Result<u32> {
        self.type_in(0, "/question question:Will it be fast?").await?;
        let (_, question) =
            self.sandbox.chain.snapshot().await?.all::<Question>().pop().context("no question was opened")?;
        Ok(question.terms.number)
    }

    /// Fails unless each member's stake is on chain exactly once.
    pub async fn check_bets(&self) -> Result<()> {
        let bets = self.sandbox.chain.snapshot().await?.all::<Bet>();
        let right = bets.iter().filter(|(_, bet)| bet.total == STAKE).count();
        ensure!(right == self.members.len(), "{right} of {} bets landed once", self.members.len());
        Ok(())
    }

    /// Returns the time from Confirm until every bet was paid.
    pub async fn resolve(&self, number: u32) -> Result<Duration> {
        let chain = &self.sandbox.chain;
        let (question, _) = chain.snapshot().await?.all::<Question>().pop().context("there is no question")?;
        self.type_in(0, &format!("/result prediction:{number} outcome:yes")).await?;
        let confirmed = Instant::now();
        self.press(self.members[0], "Confirm").await?;
        self.until_closed(question).await?;
        let took = confirmed.elapsed();
        self.sandbox.idle().await.map(|()| took)
    }

    /// How many transactions a match of two players and three rounds takes.
    pub async fn play_match(&self) -> Result<u64> {
        let chain = &self.sandbox.chain;
        let before = chain.transactions().await?;
        self.type_in(0, "/rps new players:2 amount:100 rounds:3").await?;
        for (member, label) in [(1, "Join")].into_iter().chain([(0, "Rock"), (1, "Paper")].repeat(3)) {
            self.press(self.members[member], label).await?;
            self.sandbox.idle().await?;
        }
        ensure!(chain.snapshot().await?.all::<Match>().is_empty(), "the match did not end");
        Ok(chain.transactions().await? - before)
    }
}

fn acknowledged(answer: Answer) -> Result<Id> {
    match answer.reply {
        Reply::Message(response) => Ok(response),
        other => bail!("the relayer did not acknowledge an interaction in time: {other:?}"),
    }
}
