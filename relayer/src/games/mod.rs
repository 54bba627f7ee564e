//! What the relayer decides: who may do what, and each game's next step.
//!
//! A request from a user checks the chain, sends at most a transaction or two, and answers. All that follows
//! (cards, rounds, payouts, results) is the work of a game's `advance`, which compares the chain and the
//! database with what should be and does what is missing. It may run any number of times, so a restart needs
//! no path of its own.

mod budget;
mod caller;
pub mod dice;
mod follow;
mod locks;
mod points;
pub mod prediction;
mod recovery;
mod refusal;
pub mod rps;
mod search;
mod staking;
mod sweep;
mod tokens;
pub mod wallet;

use std::sync::Arc;

pub use caller::Caller;
use parlor_client::alias::AliasKey;
use parlor_client::{Client, Program, Pubkey};
pub(crate) use refusal::refuse;
pub use refusal::{Answer, Refusal};

use crate::chain::{Intent, Reader, Receipt, Sender};
use crate::health::Health;
use crate::message::Message;
use crate::outbox::Outbox;
use crate::settings::Settings;
use crate::store::{InFlight, Store};

/// What the games work through.
pub(crate) struct Services {
    pub settings: Settings,
    pub client: Client,
    pub aliases: AliasKey,
    pub store: Store,
    pub in_flight: InFlight,
    pub sender: Arc<Sender>,
    pub outbox: Arc<Outbox>,
    pub health: Arc<Health>,
}

pub struct Games {
    pub settings: Settings,
    pub client: Client,
    pub health: Arc<Health>,
    pub outbox: Arc<Outbox>,
    pub(crate) in_flight: InFlight,
    /// Given a reason when the relayer must not go on.
    pub halt: tokio::sync::watch::Sender<Option<String>>,
    round_clocks: rps::RoundClocks,
    program: Program,
    /// The relayer key's address.
    relayer: Pubkey,
    aliases: AliasKey,
    store: Store,
    reader: Reader,
    sender: Arc<Sender>,
    /// Taken before a game's lock, never after. One user's actions queue here, and so do those on each of their purses.
    user_locks: locks::Locks<u64>,
    game_locks: locks::Locks<Pubkey>,
    server_locks: locks::Locks<u64>,
    followed: follow::Followed,
    tokens: tokens::Tokens,
    budget: budget::Budget,
}

impl Games {
    /// Takes up whatever was under way, and returns once the chain has been read.
    pub(crate) async fn start(services: Services) -> anyhow::Result<Arc<Self>> {
        let Services { settings, client, aliases, store, in_flight, sender, outbox, health } = services;
        let games = Arc::new(Self {
            program: client.program,
            relayer: sender.address(),
            reader: Reader::start(client.clone()),
            user_locks: Default::default(),
            game_locks: Default::default(),
            server_locks: Default::default(),
            followed: Default::default(),
            tokens: Default::default(),
            budget: budget::Budget::new(&settings.limits),
            halt: Default::default(),
            round_clocks: Default::default(),
            in_flight,
            settings,
            client,
            health,
            outbox,
            aliases,
            store,
            sender,
        });
        games.require_records().await?;
        games.recover().await?;
        games.start_sweeping().await?;
        Ok(games)
    }

    /// Lands what a user asked for. `done` is their answer, which they get even if the relayer restarts first.
    async fn commit(&self, caller: &Caller, intent: Intent, done: Message) -> Answer {
        let receipt = Some(Receipt { token: caller.token.clone(), message: done.clone() });
        let outcome = self.sender.send(Intent { interaction: Some(caller.interaction), receipt, ..intent }).await;
        caller.keep(outcome.record);
        let signature = outcome.result?;
        tracing::debug!(interaction = caller.interaction, %signature, "landed");
        Ok(done)
    }

    /// Lands a step that nobody is waiting on.
    async fn step(&self, intent: Intent) -> Result<(), crate::chain::Failure> {
        self.sender.send(intent).await.result.map(drop)
    }

    fn app_url(&self, route: &str) -> String {
        format!("{}/#/{route}", self.settings.public_url())
    }
}
