//! What an embedded ledger holds for each server, by Discord's ids and so apart from any chain.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{ensure, Context, Result};
use parlor_client::alias::{Alias, AliasKey};
use parlor_client::read::{Search, Stored};
use parlor_client::state::{Asset, AssetKind, Bet, DealtTable, Match, Purse, Question, MAX_POINTS};
use parlor_client::{Program, Pubkey, DECLARED_ID};
use parlor_ledger::{Ledger, Reader};

use crate::db::{sql, Db};
use crate::engine::GameKind;

const MID_WORK: &str =
    "the bot was stopped in the middle of some work. Start it, wait a minute, and stop it with Ctrl-C";

pub struct Holdings {
    pub server: u64,
    pub last_question: u32,
    pub members: Vec<Member>,
    /// By number.
    pub questions: Vec<OpenQuestion>,
    /// The matches and tables, which are refunded.
    pub games: Vec<RunningGame>,
}

/// As they are once their running games are refunded.
pub struct Member {
    pub user: u64,
    pub balance: u64,
    pub in_play: u64,
    pub debt: u64,
}

pub struct OpenQuestion {
    pub state: Question,
    pub sponsor: Option<u64>,
    pub bets: Vec<Stake>,
}

pub struct Stake {
    pub user: u64,
    pub outcome: u8,
    pub total: u64,
    /// Whether its question has been edited since, which lets it be undone.
    pub predates_edit: bool,
}

pub struct RunningGame {
    pub address: Pubkey,
    pub kind: GameKind,
    /// Each player, and what they have in it.
    pub stakes: Vec<(u64, u64)>,
}

fn search<T: Stored>(ledger: &Reader, search: Search<T>) -> Result<Vec<(Pubkey, T)>> {
    Ok(Program::new(DECLARED_ID).decode_all(ledger.matching(&search.filters())?)?)
}

/// With the ledger's time. It refuses a ledger that its database has not caught up with.
pub async fn read(file: &Path, key: &AliasKey, db: &Db) -> Result<(Vec<Holdings>, i64)> {
    let (ledger, user) = (Ledger::read_only(file)?, |alias: &Alias| key.open(alias).0);
    let questions = search(&ledger, Search::<Question>::all())?;
    let mut games = Vec::new();
    for (address, Match { asset, terms, players, .. }) in search(&ledger, Search::all())? {
        let stakes = players.iter().map(|it| (user(&it.alias), terms.stake)).collect();
        games.push((asset, RunningGame { address, kind: GameKind::Match, stakes }));
    }
    for (address, DealtTable { asset, stake, seats, .. }) in search(&ledger, Search::all())? {
        let stakes = seats.iter().map(|it| (user(&it.alias), stake * u64::from(it.held))).collect();
        games.push((asset, RunningGame { address, kind: GameKind::Dice, stakes }));
    }
    let undecided = questions.iter().filter(|(_, it)| !it.is_decided()).map(|(address, _)| *address);
    require_caught_up(db, undecided.chain(games.iter().map(|(_, it)| it.address)).collect()).await?;

    let mut all = Vec::new();
    for (points, asset) in search(&ledger, Search::<Asset>::all())? {
        let AssetKind::Points { server, last_question } = asset.kind else { continue };
        let (server, purses) = (key.open(&server).1, search(&ledger, Search::purses(&points))?);
        let mut open = Vec::new();
        for (address, state) in questions.iter().filter(|(_, it)| it.asset == points).cloned() {
            ensure!(!state.is_decided(), MID_WORK);
            let stake = |(_, Bet { alias, outcome, total, edits, .. }): (_, Bet)| Stake {
                user: user(&alias),
                outcome,
                total,
                predates_edit: edits != state.edits,
            };
            let bets = search(&ledger, Search::bets(&address))?.into_iter().map(stake).collect();
            let sponsor =
                state.prize.and_then(|prize| purses.iter().find(|(address, _)| Some(*address) == prize.sponsor));
            open.push(OpenQuestion { sponsor: sponsor.map(|(_, purse)| user(&purse.alias)), state, bets });
        }
        open.sort_by_key(|it| it.state.terms.number);
        let games = Vec::from_iter(games.extract_if(.., |(asset, _)| *asset == points).map(|(_, game)| game));
        let mut refunds = HashMap::<u64, u64>::new();
        games
            .iter()
            .flat_map(|game| &game.stakes)
            .for_each(|(user, stake)| *refunds.entry(*user).or_default() += stake);
        let member = |(_, mut purse): (_, Purse)| {
            let user = user(&purse.alias);
            let refund = refunds.get(&user).copied().unwrap_or_default();
            purse.settle(refund, refund).ok().context("the ledger's games hold more than was staked")?;
            let Purse { balance, in_play, debt, .. } = purse;
            ensure!(
                balance + in_play <= MAX_POINTS,
                "member {user} has more than 10^15 points; take some with /addpoints"
            );
            Ok(Member { user, balance, in_play, debt })
        };
        let members = purses.into_iter().map(member).collect::<Result<_>>()?;
        all.push(Holdings { server, last_question, members, questions: open, games });
    }
    let in_points = all.iter().map(|it| it.questions.len()).sum::<usize>();
    ensure!(games.is_empty() && in_points == questions.len(), "a game in a sandbox's tokens is open; refund it first");
    Ok((all, ledger.head()?.time))
}

/// Every game that the database follows must be among the `open` ones: how any other ended is only in the old ledger.
async fn require_caught_up(db: &Db, open: HashSet<Pubkey>) -> Result<()> {
    let games =
        "SELECT address FROM questions WHERE progress = 1 UNION ALL SELECT address FROM matches WHERE progress = 1";
    let games = sql!("{games} UNION ALL SELECT address FROM dealt_tables").all(db, |row| row.get("address")).await?;
    let requests = db.unfinished_requests(0, 1).await?;
    ensure!(requests.is_empty() && games.iter().all(|game| open.contains(game)), MID_WORK);
    Ok(())
}
