//! Whose purse pays a stake, and whether it can. The program checks all this again; here it is put into words.

use std::sync::Arc;

use parlor_client::alias::Alias;
use parlor_client::state::{House, Purse};
use parlor_client::{Program, Pubkey};
use parlor_rules::amount::{self, AmountError};

use super::amounts::{bad_amount, bare_amount, read_amount};
use super::{part, Actor, Aliases, Breaks, Budget, Common, GameKind, Journal, Line, Purses, Server, Servers, Unit};
use crate::chain::{Intent, Snapshot};
use crate::db::Effects;
use crate::ids::ServerId;
use crate::message::Message;
use crate::outbox::Channels;
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, say, Text};

/// The feature through which members come by one kind of asset.
#[async_trait::async_trait]
pub trait Funding: Send + Sync {
    /// The address of the purse that an actor stakes from. `None` if they have no wallet.
    async fn purse(&self, actor: &Actor, server: &Server, unit: &Unit) -> Result<Option<Pubkey>, Refusal>;

    /// Tells an actor what they lack, and how to put that right.
    async fn refuse(&self, actor: &Actor, server: &Server, lack: Text, wish: (&Unit, &Wish)) -> Refusal;
}

/// What an actor is trying to stake, so that a refusal can lead to what is missing.
#[derive(Clone, Default)]
pub struct Wish {
    /// `None` if it is a part of their balance, or can't be read.
    pub amount: Option<u64>,
    /// The app's route at which their wallet could stake it, with no allowance.
    pub page: Option<String>,
}

impl Wish {
    pub fn exactly(amount: u64) -> Self {
        Self { amount: Some(amount), page: None }
    }

    pub fn typed(actor: &Actor, text: &str, unit: &Unit) -> Self {
        Self { amount: read_amount(text, unit, &actor.typist(), None).ok(), page: None }
    }
}

part! {
    pub struct Stakes {
        aliases: Arc<Aliases>,
        breaks: Arc<Breaks>,
        budget: Arc<Budget>,
        channels: Arc<Channels>,
        servers: Arc<Servers>,
        purses: Arc<Purses>,
        journal: Arc<Journal>,
    }
    given { points: Arc<dyn Funding>, tokens: Arc<dyn Funding> }
}

/// An actor, as a holder of one asset.
pub struct Staker<'a> {
    pub actor: &'a Actor,
    pub alias: Alias,
    pub purse: Pubkey,
    pub server: Arc<Server>,
    pub wish: Wish,
    stakes: &'a Stakes,
    unit: &'a Unit,
}

/// `snapshot` must include the House.
pub fn running_house(program: &Program, snapshot: &Snapshot) -> Result<House, Refusal> {
    snapshot.get::<House>(&program.house())?.filter(|house| !house.paused).ok_or_else(|| say!(paused).into())
}

impl Stakes {
    pub async fn staker<'a>(
        &'a self,
        actor: &'a Actor,
        server: ServerId,
        unit: &'a Unit,
        wish: Wish,
    ) -> Result<Staker<'a>, Refusal> {
        let server = self.servers.get(server).await?;
        actor.enter(&server.voice, false);
        server.require_admitted(actor.user)?;
        self.breaks.require_none(actor.user).await?;
        self.budget.require_share(server.id).await?;
        let funding = self.funding(unit);
        let Some(purse) = funding.purse(actor, &server, unit).await? else {
            return Err(funding.refuse(actor, &server, say!(wallet_needed, symbol = unit.name()), (unit, &wish)).await);
        };
        Ok(Staker {
            actor,
            alias: self.aliases.staking(actor.user, server.id, unit),
            purse,
            server,
            wish,
            stakes: self,
            unit,
        })
    }

    fn funding(&self, unit: &Unit) -> &dyn Funding {
        &**if unit.is_points() { &self.points } else { &self.tokens }
    }
}

impl Staker<'_> {
    /// Refuses for something that they lack, and says how to come by it.
    pub async fn refuse<T>(&self, lack: Text) -> Result<T, Refusal> {
        self.refuse_wish(lack, &self.wish).await
    }

    async fn refuse_wish<T>(&self, lack: Text, wish: &Wish) -> Result<T, Refusal> {
        Err(self.stakes.funding(self.unit).refuse(self.actor, &self.server, lack, (self.unit, wish)).await)
    }

    /// `snapshot` must include it. A newcomer's points are those that [`Staker::commit`] will register them with.
    pub async fn purse_in(&self, snapshot: &Snapshot) -> Result<Purse, Refusal> {
        let (Stakes { channels, purses, .. }, user) = (self.stakes, self.actor.user);
        self.server.require_player(user, snapshot.now)?;
        match (snapshot.get::<Purse>(&self.purse)?, self.unit) {
            (Some(Purse { debt: debt @ 1.., .. }), _) => self.refuse(say!(in_debt, debt = self.unit.show(debt))).await,
            (Some(purse), _) => Ok(purse),
            (None, Unit::Token { symbol, .. }) => self.refuse(say!(nothing_deposited, symbol)).await,
            // An invitation can be accepted in a DM, by someone who was never in the server.
            _ if self.actor.server.is_none() && !channels.is_member(self.server.id, user).await? => {
                refuse!(not_in_games_server)
            }
            _ => Ok(purses.first_purse(user, &self.server)),
        }
    }

    /// Lands an intent that stakes `amount` in a game, with its line of history. `snapshot` is the one that had their purse.
    pub async fn commit(
        &self,
        snapshot: &Snapshot,
        intent: Intent,
        (game, amount): (GameKind, u64),
        done: impl Into<Message>,
    ) -> Reply {
        self.commit_with(snapshot, (intent, Effects::default()), (game, amount), done).await
    }

    /// [`Staker::commit`], with further effects.
    pub async fn commit_with(
        &self,
        snapshot: &Snapshot,
        (intent, effects): (Intent, Effects),
        (game, amount): (GameKind, u64),
        done: impl Into<Message>,
    ) -> Reply {
        let done = done.into();
        let (Stakes { purses, journal, .. }, user, in_points) = (self.stakes, self.actor.user, self.unit.is_points());
        let is_new = in_points && snapshot.get::<Purse>(&self.purse)?.is_none();
        let welcome = (is_new && purses.register(user, &self.server).await?).then(|| self.server.welcome());
        let line = Line::new(self.server.id, user, snapshot.now, Common::Staked(game), 0).staking(amount as i64);
        let effects = effects.with_all(in_points.then_some(line));
        let done = Message { content: join!(" "; done.content, welcome), ..done };
        journal.commit(self.actor, intent.for_server(self.server.id), effects, done).await
    }

    /// `half` and percentages are parts of the balance. `all` is as much as the balance, the allowance and the `room`
    /// in the game let them stake.
    pub async fn amount(&self, text: &str, purse: &Purse, room: u64) -> Result<u64, Refusal> {
        let bare = bare_amount(text, self.unit, &self.actor.typist()).map_err(|cause| bad_amount(text, cause))?;
        let amount = match amount::parse(&bare, self.unit.decimals(), Some(purse.balance)) {
            Err(AmountError::EmptyBalance) if self.unit.is_points() => {
                return self.refuse(say!(nothing_to_stake)).await
            }
            read => read.map_err(|error| bad_amount(text, error))?,
        };
        // A limit that is used up is left to the refusal that names it.
        let limits = [room].into_iter().chain(purse.custody.map(|custody| custody.remaining)).filter(|left| *left > 0);
        Ok(if amount::is_all(&bare) { limits.fold(amount, u64::min) } else { amount })
    }

    pub async fn require_funds(&self, purse: &Purse, amount: u64, now: i64) -> Result<(), Refusal> {
        let (symbol, needed, balance) = (self.unit.name(), self.unit.show(amount), self.unit.show(purse.balance));
        let lack = match purse.custody {
            None if purse.balance < amount => say!(too_few_points, needed, balance),
            Some(_) if purse.balance < amount => say!(too_few_tokens, needed, balance),
            Some(custody) if purse.alias != self.alias || custody.limit == 0 => say!(no_allowance, symbol, needed),
            Some(custody) if now >= custody.expires_at => say!(allowance_expired, symbol),
            Some(it) if it.remaining < amount => say!(allowance_too_small, needed, left = self.unit.show(it.remaining)),
            _ => return Ok(()),
        };
        self.refuse_wish(lack, &Wish { amount: Some(amount), ..self.wish.clone() }).await
    }
}
