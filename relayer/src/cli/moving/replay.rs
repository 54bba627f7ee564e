//! Putting each server's points and open questions on a new chain, with the instructions that the relayer always uses.
//!
//! Each step reads what is there and sends what is missing, until nothing is. Every instruction names the state that it
//! expects, so one that an earlier run left on its way can't count twice.

use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use futures::{stream, StreamExt};
use parlor_client::alias::Alias;
use parlor_client::send::{self, LAMPORTS_PER_SIGNATURE};
use parlor_client::state::{
    Asset, AssetKind, Bet, Correction, Counters, Edit, Purse, Question, QuestionOptions, QuestionPhase, QuestionTerms,
    Schedule, Wager, WrongBet, LANES,
};
use parlor_client::{
    Change, Client, Instruction, NewQuestion, Pubkey, ASSET_BYTES, COUNTERS_BYTES, DEBT_BYTES, POINTS_PURSE_BYTES,
};
use parlor_rules::prediction::MAX_QUESTION_SECONDS;

use super::holdings::{self, Holdings, Member, OpenQuestion, Stake};
use super::sides::Side;
use crate::cli::operator::Operator;
use crate::cli::terminal::{counted, remark, say, Progress};
use crate::cli::units::sol;
use crate::db::{sql, Db, Row};
use crate::deployment;
use crate::wall_clock::DAY;

const AT_ONCE: usize = 16;
const ACCOUNTS_PER_STEP: usize = 1_000;
const TRIES: u32 = 4;
/// Fewer than fit, so that the price is not too low.
const INSTRUCTIONS_PER_TRANSACTION: usize = 5;
/// A question that no longer takes bets is opened for this long, to be given those that it had.
const FILLING_SECONDS: i64 = 3_600;
/// One that closes sooner than this is closed at once.
const LEAST_SECONDS: i64 = 30;

pub struct Replay {
    pub operator: Operator,
    pub servers: Vec<Holdings>,
    /// The old ledger's time, which may be ahead of the new chain's.
    pub old_time: i64,
    is_begun: bool,
}

/// One server, on the new chain.
struct Target<'a> {
    replay: &'a Replay,
    client: &'a Client,
    relayer: Pubkey,
    points: Pubkey,
    held: &'a Holdings,
}

impl Replay {
    pub async fn plan((old, old_db): (&Side, &Db), new: &Side, is_begun: bool) -> Result<Self> {
        let (operator, ledger) = (Operator::new(new.settings.clone()).await?, old.settings.ledger_path());
        let client = &operator.wallet.client;
        ensure!(!deployment::house(client).await?.paused, "the new House is paused");
        let is_used = client.all::<Asset>().await?.iter().any(|(_, asset)| asset.is_points());
        ensure!(
            is_begun || !is_used,
            "the new chain has been used: a server has points there. Deploy the program afresh"
        );
        let (mut servers, old_time) =
            holdings::read(&ledger.context("it has no ledger")?, &old.settings.alias_key()?, old_db).await?;
        // Without a salt, a question's text is hashed with the alias key.
        let unsalted = sql!("SELECT * FROM questions WHERE progress < 2 AND salt = ''");
        let read = |row: &Row| {
            Ok((
                row.get::<u64>("server_id")?,
                row.get("number")?,
                row.get::<String>("question")?,
                row.json::<Vec<_>>("answers")?,
            ))
        };
        for (server, number, text, answers) in unsalted.all(old_db, read).await? {
            let old_hash = old.settings.alias_key()?.question_hash(server, number, &text, &answers);
            let terms = servers.iter_mut().flat_map(|it| &mut it.questions).map(|it| &mut it.state.terms);
            for terms in terms.filter(|terms| terms.text_hash == old_hash) {
                terms.text_hash = operator.alias_key.question_hash(server, number, &text, &answers);
            }
        }
        Ok(Self { operator, servers, old_time, is_begun })
    }

    fn targets(&self) -> impl Iterator<Item = Target<'_>> {
        let Operator { wallet, alias_key, .. } = &self.operator;
        self.servers.iter().map(|held| {
            let points = wallet.client.program.points_asset(&alias_key.server(held.server));
            Target { replay: self, client: &wallet.client, relayer: wallet.address(), points, held }
        })
    }

    /// Prints what is to be done and its price, and refuses what the relayer can't pay for.
    pub async fn review(&self, dry_run: bool) -> Result<()> {
        let (Operator { wallet, settings, .. }, mut cost) = (&self.operator, 0);
        for target @ Target { held, .. } in self.targets() {
            let (members, questions) =
                (counted(held.members.len(), "member"), counted(held.questions.len(), "open question"));
            let (bets, games) = (counted(target.bets(), "bet"), counted(held.games.len(), "running game"));
            say!("Server {}: {members}, and {questions} with {bets}. {games} will be refunded.", held.server);
            if !settings.may_serve(held.server) {
                remark!("The bot will not answer in server {} until limits.allowed_servers lists it.", held.server);
            }
            cost += target.cost().await?;
        }
        if settings.is_embedded() {
            return Ok(());
        }
        say!(
            "Cost: {} for rent and fees, before any priority fee. The rent of questions and bets comes back.",
            sol(cost)
        );
        let (held, kept) = wallet.funds().await?;
        let needed = cost.saturating_add(kept.max(settings.limits.reserve_sol.0));
        if held < needed {
            let short = format!(
                "the relayer {} holds {}, and with its reserve needs {}",
                wallet.address(),
                sol(held),
                sol(needed)
            );
            ensure!(dry_run, "nothing was moved: {short}");
            say!("Not enough SOL yet: {short}.");
        }
        Ok(())
    }

    pub async fn carry_out(&self) -> Result<()> {
        let accounts = self.targets().map(|it| it.held.members.len() + it.bets()).sum::<usize>();
        let progress = Progress::new(accounts as u64, "purses and bets");
        for target in self.targets() {
            target.fill(&progress).await?;
            target.compare().await.with_context(|| format!("server {} is not as it was", target.held.server))?;
        }
        Ok(())
    }
}

impl Target<'_> {
    fn bets(&self) -> usize {
        self.held.questions.iter().map(|question| question.bets.len()).sum()
    }

    fn alias(&self, user: u64) -> Alias {
        self.replay.operator.alias_key.member(user, self.held.server)
    }

    fn purse(&self, user: u64) -> Pubkey {
        self.client.program.points_purse(&self.points, &self.alias(user))
    }

    fn question(&self, open: &OpenQuestion) -> Pubkey {
        self.client.program.question(&self.points, open.state.terms.number)
    }

    async fn purses<'m>(&self, members: impl Iterator<Item = &'m Member>) -> Result<Vec<Option<Purse>>> {
        Ok(self.client.read_many(&Vec::from_iter(members.map(|member| self.purse(member.user)))).await?)
    }

    /// Of what is still missing, in lamports.
    async fn cost(&self) -> Result<u64> {
        let (Holdings { members, questions, .. }, rpc) = (self.held, &self.client.rpc);
        let (mut purses, mut bets, mut rent) =
            (members.len(), self.bets(), rpc.rent(ASSET_BYTES).await? + rpc.rent(COUNTERS_BYTES).await?);
        for some in members.chunks(ACCOUNTS_PER_STEP).filter(|_| self.replay.is_begun) {
            purses -= self.purses(some.iter()).await?.iter().flatten().count();
        }
        let there =
            self.client.read_many::<Question>(&Vec::from_iter(questions.iter().map(|it| self.question(it)))).await?;
        for (OpenQuestion { state, .. }, there) in questions.iter().zip(there) {
            match there {
                Some(there) => bets = bets.saturating_sub(there.bets as usize),
                None => rent += rpc.rent(Question::bytes(state.terms.answers, state.prize.is_some(), false)).await?,
            }
        }
        let (debts, purse) = (members.iter().filter(|it| it.debt > 0).count(), rpc.rent(POINTS_PURSE_BYTES).await?);
        rent += purses as u64 * purse + bets as u64 * rpc.rent(Bet::bytes(Bet::VERSION)).await?;
        rent += debts as u64 * (rpc.rent(POINTS_PURSE_BYTES + DEBT_BYTES).await? - purse);
        let transactions = (purses + bets) / INSTRUCTIONS_PER_TRANSACTION + 4 * questions.len() + 2 * debts + 3;
        Ok(rent + transactions as u64 * LAMPORTS_PER_SIGNATURE)
    }

    /// Sends what is `missing`, in any order, until nothing is.
    async fn send(&self, missing: impl AsyncFn() -> Result<Vec<Instruction>>) -> Result<()> {
        let (wallet, mut failures) = (&self.replay.operator.wallet, 0);
        loop {
            let batches = send::pack(&self.relayer, missing().await?);
            if batches.is_empty() {
                return Ok(());
            }
            let landed = stream::iter(&batches).map(|batch| wallet.land(batch)).buffer_unordered(AT_ONCE);
            if let Some(error) = landed.collect::<Vec<_>>().await.into_iter().find_map(Result::err) {
                failures += 1;
                ensure!(failures < TRIES, error);
                tokio::time::sleep(Duration::from_secs(failures.into())).await;
            }
        }
    }

    async fn fill(&self, progress: &Progress) -> Result<()> {
        let (&Self { client, relayer, points, held, .. }, program) = (self, &self.client.program);
        self.send(async || {
            Ok(
                match (client.read::<Asset>(&points).await?, client.read::<Counters>(&program.counters(&points)).await?)
                {
                    (None, _) => vec![program.points_open(relayer, self.replay.operator.alias_key.server(held.server))],
                    (_, None) => vec![program.counters_open(relayer, points)],
                    _ => Vec::new(),
                },
            )
        })
        .await?;
        for members in held.members.chunks(ACCOUNTS_PER_STEP) {
            let register =
                |it: &Member| program.points_register(relayer, points, self.alias(it.user), it.balance + it.in_play);
            self.send(async || {
                let lacking =
                    members.iter().zip(self.purses(members.iter()).await?).filter(|(_, purse)| purse.is_none());
                Ok(lacking.map(|(member, _)| register(member)).collect())
            })
            .await?;
            progress.add(members.len() as u64);
        }
        for question in &held.questions {
            self.skip_to(question.state.terms.number - 1).await?;
            self.reopen(question, progress)
                .await
                .with_context(|| format!("cannot move question {}", question.state.terms.number))?;
        }
        self.skip_to(held.last_question).await?;
        for debtors in Vec::from_iter(held.members.iter().filter(|it| it.debt > 0)).chunks(LANES) {
            self.send(async || self.missing_debts(debtors).await).await?;
        }
        Ok(())
    }

    async fn skip_to(&self, last: u32) -> Result<()> {
        self.send(async || {
            let kind = self.client.read::<Asset>(&self.points).await?.map(|asset| asset.kind);
            let is_behind = matches!(kind, Some(AssetKind::Points { last_question, .. }) if last_question < last);
            Ok(Vec::from_iter(is_behind.then(|| self.client.program.question_skip_to(self.relayer, self.points, last))))
        })
        .await
    }

    async fn counters(&self) -> Result<Counters> {
        self.client.read(&self.client.program.counters(&self.points)).await?.context("its Counters are missing")
    }

    fn change(&self, counters: &Counters, lane: u8) -> Change {
        Change { relayer: self.relayer, asset: self.points, ticket: counters.ticket(lane) }
    }

    /// Only a correction makes a debt, so each is one: of a bet of one point, on a question that is over.
    async fn missing_debts(&self, debtors: &[&Member]) -> Result<Vec<Instruction>> {
        let is_over = |number: &u32| self.held.questions.iter().all(|it| it.state.terms.number != *number);
        let number = (1..).find(is_over).context("no question is over")?;
        // In this order, so that a debt which lands in between spends the ticket that was read.
        let (counters, purses) = (self.counters().await?, self.purses(debtors.iter().copied()).await?);
        let instruction = |((lane, member), purse): ((u8, &&Member), Option<Purse>)| {
            let (address, held) = (self.purse(member.user), member.debt + 1);
            let bets = vec![WrongBet { outcome: 0, stake: 1, held, spendable: held }];
            let correction = Correction { number, round: 1, answers: 2, losers: 1, bets, ..Correction::default() };
            purse.filter(|purse| purse.debt == 0).map(|purse| match purse.can_owe() {
                true => self.client.program.question_correct(self.change(&counters, lane), correction, &[address]),
                false => self.client.program.debt_open(self.relayer, address),
            })
        };
        Ok((0..).zip(debtors).zip(purses).filter_map(instruction).collect())
    }

    /// Whether a question still takes bets by both clocks, and the times with which it can be given its own.
    fn schedule(&self, old: &Question, now: i64) -> (bool, Schedule) {
        let takes_bets = old.takes_bets(self.replay.old_time.max(now + LEAST_SECONDS));
        // A day is left for the move itself, which can't go on past a deadline.
        let deadline = old.terms.deadline.clamp(now + DAY, now + MAX_QUESTION_SECONDS - DAY);
        (
            takes_bets,
            Schedule {
                closes_at: if takes_bets { old.terms.closes_at.min(deadline) } else { now + FILLING_SECONDS },
                deadline,
            },
        )
    }

    async fn reopen(&self, open: &OpenQuestion, progress: &Progress) -> Result<()> {
        let (&Self { client, relayer, points, .. }, address, old) = (self, self.question(open), &open.state);
        let read = async || anyhow::Ok((client.read::<Question>(&address).await?, client.rpc.now().await?));
        let edit = async |schedule| {
            let edit =
                Edit { text_hash: old.terms.text_hash, answers: old.terms.answers, schedule, before_bets: false };
            anyhow::Ok(vec![client.program.question_edit(self.change(&self.counters().await?, 0), address, edit)])
        };
        self.send(async || {
            let (None, now) = read().await? else { return Ok(Vec::new()) };
            let Schedule { closes_at, deadline } = self.schedule(old, now).1;
            let (prize, sponsor_alias) =
                (old.prize.map_or(0, |it| it.amount), open.sponsor.map(|it| self.alias(it)).unwrap_or_default());
            let options = QuestionOptions {
                payout: old.payout,
                changes: old.changes,
                prize,
                sponsor_alias,
                ..Default::default()
            };
            let (terms, sponsor) =
                (QuestionTerms { closes_at, deadline, ..old.terms }, open.sponsor.map(|it| self.purse(it)));
            Ok(vec![client.program.question_open(NewQuestion {
                relayer,
                points,
                asset: points,
                terms,
                options,
                sponsor,
            })])
        })
        .await?;
        // An edit lets the bets before it be undone, so one is made between the two kinds.
        for predates_edit in [true, false] {
            let bets = Vec::from_iter(open.bets.iter().filter(|bet| bet.predates_edit == predates_edit));
            for some in bets.chunks(ACCOUNTS_PER_STEP) {
                self.send(async || {
                    let (Some(question), now) = read().await? else { bail!("it has been ended") };
                    match self.missing_bets((address, &question), some).await? {
                        missing if missing.is_empty() || question.takes_bets(now) => Ok(missing),
                        _ => {
                            edit(Some(Schedule {
                                closes_at: question.terms.deadline.min(now + FILLING_SECONDS),
                                deadline: question.terms.deadline,
                            }))
                            .await
                        }
                    }
                })
                .await?;
                progress.add(some.len() as u64);
            }
            self.send(async || match read().await?.0 {
                Some(Question { edits: 0, .. }) if predates_edit && !bets.is_empty() => edit(None).await,
                _ => Ok(Vec::new()),
            })
            .await?;
        }
        self.send(async || {
            let (question, now) = read().await?;
            // Betting that has only run out of time is left so, unless its time was put off to fill it.
            let is_open = |it: Question| {
                it.phase == QuestionPhase::Open && (it.terms.closes_at != old.terms.closes_at || old.phase != it.phase)
            };
            let must_close = !self.schedule(old, now).0 && question.is_some_and(is_open);
            Ok(Vec::from_iter(must_close.then(|| client.program.question_close(relayer, address))))
        })
        .await
    }

    async fn missing_bets(&self, question: (Pubkey, &Question), bets: &[&Stake]) -> Result<Vec<Instruction>> {
        let (program, addresses) =
            (&self.client.program, bets.iter().map(|it| self.client.program.bet(&question.0, &self.alias(it.user))));
        let there = self.client.read_many::<Bet>(&Vec::from_iter(addresses)).await?;
        let place = |&&Stake { user, outcome, total, .. }: &&Stake| {
            let wager = Wager { alias: self.alias(user), outcome, earlier: 0, amount: total };
            program.bet_place(self.relayer, question, (self.purse(user), &Purse::default()), wager)
        };
        Ok(bets.iter().zip(there).filter(|(_, there)| there.is_none()).map(|(bet, _)| place(bet)).collect())
    }

    async fn compare(&self) -> Result<()> {
        for members in self.held.members.chunks(ACCOUNTS_PER_STEP) {
            for (member, purse) in members.iter().zip(self.purses(members.iter()).await?) {
                let (found, due) =
                    (purse.map(|it| [it.balance, it.in_play, it.debt]), [member.balance, member.in_play, member.debt]);
                ensure!(
                    found == Some(due),
                    "member {} should have {due:?} in hand, in play and owing, and has {found:?}",
                    member.user
                );
            }
        }
        for open @ OpenQuestion { state, .. } in &self.held.questions {
            let essence =
                |it: &Question| (it.terms.text_hash, it.pools.clone(), it.bets, it.prize.map(|prize| prize.amount));
            let found = self.client.read::<Question>(&self.question(open)).await?;
            ensure!(found.as_ref().map(essence) == Some(essence(state)), "question {} differs", state.terms.number);
        }
        Ok(())
    }
}
