//! Putting a list of members' points on chain.
//!
//! The chain is the only record of progress: a purse is made once, with its balance, and never closed. So a run that
//! was cut short resumes, and a finished one has nothing left to do, however the balances have moved since.

use anyhow::{ensure, Context, Result};
use futures::{stream, StreamExt};
use parlor_client::send::{self, LAMPORTS_PER_SIGNATURE};
use parlor_client::state::{Asset, AssetKind, Counters, Purse};
use parlor_client::{
    Change, Instruction, Pubkey, ASSET_BYTES, COUNTERS_BYTES, POINTS_PURSE_BYTES, PURSES_PER_ADJUSTMENT,
};

use super::Member;
use crate::cli::operator::{self, Operator};
use crate::cli::terminal::{counted, printable, remark, say, Progress};
use crate::cli::units::sol;
use crate::db::{renew_names, Db, Effects, Entry};
use crate::engine::{history, Common, Line, Tickets};
use crate::ids::{ServerId, UserId};
use crate::wall_clock;

const CONCURRENT_BATCHES: usize = 4;
const MOST_KEPT_SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct Flags {
    /// Show what would be done and its cost, and change nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Also overwrite the balances of members who already have one, printing each old balance
    #[arg(long)]
    pub replace: bool,
}

/// What remains to be done, as the chain stands.
pub struct Plan<'a> {
    operator: &'a Operator,
    server: u64,
    members: &'a [Member],
    flags: &'a Flags,
    new: Vec<&'a Member>,
    /// Members whose purse holds what the import has.
    same: Vec<(&'a Member, Purse)>,
    /// Members whose purse holds another amount.
    different: Vec<(&'a Member, Purse)>,
    /// Makes the server's points and their Counters, and moves its question numbers on; lands before the rest.
    opening: Vec<Instruction>,
    /// They register the `new`, in order.
    batches: Vec<Vec<Instruction>>,
    /// The members whose balances are overwritten, each with their purse.
    replacing: Vec<(&'a Member, Pubkey)>,
    asset: Pubkey,
    rent: u64,
}

/// A purse's points, counting its open stakes as returned and its debt as repaid from them, as far as they go.
pub fn points_in(purse: &Purse) -> u64 {
    purse.balance.saturating_add(purse.in_play).saturating_sub(purse.debt)
}

/// What a purse must gain to hold a member's points. Open stakes stay in their games, and count as an export counts them.
fn difference(member: &Member, purse: &Purse) -> i64 {
    member.points.saturating_sub(purse.in_play) as i64 - purse.net()
}

impl<'a> Plan<'a> {
    /// To give `members` their points in `server`, and have its questions numbered on from `last`.
    pub async fn new(
        operator: &'a Operator,
        server: u64,
        members: &'a [Member],
        last: u32,
        flags: &'a Flags,
    ) -> Result<Self> {
        let (client, relayer, key) = (&operator.wallet.client, operator.wallet.address(), &operator.alias_key);
        let (program, asset) = (&client.program, client.program.points_asset(&key.server(server)));
        let (mut opening, mut rent) = (Vec::new(), 0);
        let numbered = match client.read::<Asset>(&asset).await?.map(|asset| asset.kind) {
            Some(AssetKind::Points { last_question, .. }) => last_question,
            _ => {
                opening.push(program.points_open(relayer, key.server(server)));
                rent += client.rpc.rent(ASSET_BYTES).await?;
                0
            }
        };
        if last > numbered {
            opening.push(program.question_skip_to(relayer, asset, last));
        }

        let addresses: Vec<_> =
            members.iter().map(|member| program.points_purse(&asset, &key.member(member.id, server))).collect();
        let purses = client.read_many::<Purse>(&addresses).await?;
        let (mut new, mut same, mut different, mut instructions) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut replacing = Vec::new();
        for ((member, address), purse) in members.iter().zip(addresses).zip(purses) {
            match purse {
                None => {
                    instructions.push(program.points_register(
                        relayer,
                        asset,
                        key.member(member.id, server),
                        member.points,
                    ));
                    new.push(member);
                }
                Some(purse) if points_in(&purse) == member.points => same.push((member, purse)),
                Some(purse) => {
                    replacing.extend((flags.replace && difference(member, &purse) != 0).then_some((member, address)));
                    different.push((member, purse));
                }
            }
        }
        if !replacing.is_empty() && client.read::<Counters>(&program.counters(&asset)).await?.is_none() {
            opening.push(program.counters_open(relayer, asset));
            rent += client.rpc.rent(COUNTERS_BYTES).await?;
        }
        rent += new.len() as u64 * client.rpc.rent(POINTS_PURSE_BYTES).await?;
        Ok(Self {
            operator,
            server,
            members,
            flags,
            new,
            same,
            different,
            opening,
            batches: send::pack(&relayer, instructions),
            replacing,
            asset,
            rent,
        })
    }

    fn transactions(&self) -> usize {
        self.batches.len()
            + self.replacing.len().div_ceil(PURSES_PER_ADJUSTMENT)
            + usize::from(!self.opening.is_empty())
    }

    fn cost(&self) -> u64 {
        self.rent + self.transactions() as u64 * LAMPORTS_PER_SIGNATURE
    }

    fn report(&self) {
        let replace = self.flags.replace;
        let points: u128 = self.new.iter().map(|member| u128::from(member.points)).sum();
        say!("To register in server {}: {} with {points} points.", self.server, counted(self.new.len(), "member"));
        if !self.same.is_empty() {
            say!("Already there: {}.", counted(self.same.len(), "member"));
        }
        if !self.different.is_empty() {
            let verb = if replace { "To replace" } else { "Left as they are (--replace overwrites them)" };
            say!("{verb}: {} with another balance.", counted(self.different.len(), "member"));
        }
        let shown = if replace { usize::MAX } else { MOST_KEPT_SHOWN };
        for (member, purse) in self.different.iter().take(shown) {
            let staked =
                if purse.in_play > 0 { format!(" ({} in play, which stay)", purse.in_play) } else { String::new() };
            let who = format!("{} {}", member.id, printable(&member.name));
            say!("  {}: has {}{staked}; the import has {}", who.trim_end(), points_in(purse), member.points);
        }
        if self.different.len() > shown {
            say!("  and {} more", self.different.len() - shown);
        }
        let above: Vec<_> =
            self.different.iter().filter(|(member, purse)| replace && purse.in_play > member.points).collect();
        if !above.is_empty() {
            say!(
                "Left above the import's figure: {}. More than that is in their open games, and an import does not touch \
                 stakes. Their balances become 0; import again once those games end.",
                counted(above.len(), "member")
            );
        }
        for (member, purse) in above {
            let who = format!("{} {}", member.id, printable(&member.name));
            say!(
                "  {}: {} in play, {} above the import's {}",
                who.trim_end(),
                purse.in_play,
                purse.in_play - member.points,
                member.points
            );
        }
        if self.transactions() > 0 && !self.operator.settings.is_embedded() {
            let transactions = counted(self.transactions(), "transaction");
            say!("Cost: {} for rent and {transactions}, before any priority fee.", sol(self.cost()));
        }
    }

    /// Prints the plan, and refuses one that the relayer can't pay for.
    pub async fn review(&self) -> Result<()> {
        self.report();
        let (wallet, settings) = (&self.operator.wallet, &self.operator.settings);
        if !settings.may_serve(self.server) {
            remark!("The bot will not answer in server {} until limits.allowed_servers lists it.", self.server);
        }
        let (held, kept) = wallet.funds().await?;
        let needed = self.cost().saturating_add(kept.max(settings.limits.reserve_sol.0));
        if self.transactions() > 0 && held < needed {
            let short = format!(
                "the relayer {} holds {}, and with its reserve needs {}",
                wallet.address(),
                sol(held),
                sol(needed)
            );
            ensure!(self.flags.dry_run, "nothing was imported: {short}");
            say!("Not enough SOL yet: {short}.");
        }
        Ok(())
    }

    pub async fn carry_out(&self) -> Result<()> {
        if self.flags.dry_run {
            say!("This was a dry run: nothing was changed.");
            return Ok(());
        }
        let db = operator::db(&self.operator.settings).await?;
        let outcome = self.change(&db).await;
        db.close().await;
        outcome
    }

    async fn change(&self, db: &Db) -> Result<()> {
        db.add_server(ServerId::of(self.server)).await?;
        self.save_names(db).await.context("cannot save the usernames")?;
        self.finish_histories(db).await?;
        if self.transactions() == 0 {
            say!("Nothing to change on chain.");
            return Ok(());
        }
        let sent = async {
            if !self.opening.is_empty() {
                self.operator.wallet.land(&self.opening).await?;
            }
            self.register(db).await?;
            self.replace(db).await
        };
        sent.await.context("the import stopped part-way; run it again to go on")?;
        let replaced = self.replacing.len();
        say!("Registered {} and replaced {}.", counted(self.new.len(), "member"), counted(replaced, "balance"));
        Ok(())
    }

    /// A name that the relayer already knows is newer than the import's.
    async fn save_names(&self, db: &Db) -> Result<()> {
        let server = ServerId::of(self.server);
        let known = db.names(server).await?;
        let names = self.members.iter().map(|member| (Some(server), UserId::of(member.id), member.name.clone()));
        let names: Vec<_> = names.filter(|(_, user, name)| !name.is_empty() && !known.contains_key(user)).collect();
        Ok(renew_names(&mut *db.connection().await?, &names).await?)
    }

    /// An earlier run may have been stopped between landing a batch and writing its lines of history.
    async fn finish_histories(&self, db: &Db) -> Result<()> {
        let users = self.same.iter().map(|(member, _)| UserId::of(member.id)).collect();
        let totals = history::totals(&mut *db.connection().await?, ServerId::of(self.server), users).await?;
        let lacking = self.same.iter().filter_map(|(member, purse)| match totals.get(&UserId::of(member.id)) {
            None if purse.in_play == 0 => Some(self.line(member, Common::Imported, purse.net())),
            Some(total) if self.flags.replace && total.anchored && total.in_play == purse.in_play as i64 => {
                (total.balance != purse.net()).then(|| self.line(member, Common::Replaced, purse.net() - total.balance))
            }
            _ => None,
        });
        self.write(db, lacking).await
    }

    fn line(&self, member: &Member, why: Common, gain: i64) -> Line {
        Line::new(ServerId::of(self.server), UserId::of(member.id), wall_clock::seconds(), why, gain)
    }

    async fn write(&self, db: &Db, lines: impl Iterator<Item = Line>) -> Result<()> {
        let entry =
            Entry { name: format!("import:{}", rand::random::<u128>()), effects: Effects::default().with_all(lines) };
        Ok(db.write_entry(self.operator.settings.discord.shard, entry).await?)
    }

    /// Lands instructions, and then writes their lines of history: each member, and what they gained.
    async fn land(
        &self,
        db: &Db,
        batch: &[Instruction],
        why: fn() -> Common,
        gains: Vec<(&Member, i64)>,
    ) -> Result<()> {
        self.operator.wallet.land(batch).await?;
        self.write(db, gains.into_iter().map(|(member, gain)| self.line(member, why(), gain))).await
    }

    /// Each batch reads its purses after its ticket, so one that an earlier run left on its way can't count twice.
    async fn replace(&self, db: &Db) -> Result<()> {
        let Operator { wallet, settings, .. } = self.operator;
        let (client, asset) = (&wallet.client, self.asset);
        for batch in self.replacing.chunks(PURSES_PER_ADJUSTMENT) {
            let counters: Counters =
                client.read(&client.program.counters(&asset)).await?.context("it has no Counters")?;
            let change = Change { relayer: wallet.address(), asset, ticket: counters.ticket(u8::MAX) };
            let purses = client.read_many::<Purse>(&Vec::from_iter(batch.iter().map(|(_, purse)| *purse))).await?;
            let gains = batch.iter().zip(purses).filter_map(|(&(member, address), purse)| {
                Some(difference(member, &purse?))
                    .filter(|gain| *gain != 0)
                    .map(|gain| ((member, gain), (address, gain)))
            });
            let (gains, amounts): (Vec<_>, Vec<_>) = gains.unzip();
            if amounts.is_empty() {
                continue;
            }
            if !settings.is_embedded() {
                db.write_entry(settings.discord.shard, Tickets::note(&counters, change)).await?;
            }
            self.land(db, &[client.program.points_adjust(change, &amounts)], || Common::Replaced, gains).await?;
        }
        Ok(())
    }

    async fn register(&self, db: &Db) -> Result<()> {
        let progress = Progress::new(self.new.len() as u64, "members");
        let mut gains = self.new.iter().map(|member| (*member, member.points as i64));
        let landings = self.batches.iter().map(|batch| {
            let landed = self.land(db, batch, || Common::Imported, gains.by_ref().take(batch.len()).collect());
            async move { landed.await.map(|()| batch.len()) }
        });
        let mut landings = stream::iter(landings).buffer_unordered(CONCURRENT_BATCHES);
        while let Some(landed) = landings.next().await {
            progress.add(landed? as u64);
        }
        Ok(())
    }
}
