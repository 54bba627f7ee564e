//! Whole tournaments. Their draw is random, so each player answers whatever is put before them, and the lowest number wins.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use libtest_mimic::Trial;
use parlor_client::state::{Bet, DealtTable, Match, Purse, Question};
use parlor_sandbox::chain::LedgerKind;
use parlor_sandbox::discord::{Id, Message, World};
use parlor_sandbox::{Conversation, Options, Sandbox};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::faults::havoc::{member, Act, Havoc, Told, SERVER};
use crate::season::grouped;
use crate::trial::trial;

const ENTRY: i64 = 100;
const PRIZE: i64 = 70;
const BET: i64 = 300;
/// None of these plays.
const HOST: usize = 64;
const SPECTATORS: [usize; 2] = [65, 66];

#[derive(Clone, Copy)]
struct Cup {
    game: &'static str,
    entrants: usize,
    entry: i64,
}

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for game in ["rps", "dice"] {
        let cups = [("::embedded", LedgerKind::Embedded, &[4, 5, 64][..]), ("", LedgerKind::Validator, &[5])];
        for (ledger, kind, sizes) in cups {
            for cup in sizes.iter().map(|&entrants| Cup { game, entrants, entry: ENTRY }) {
                trials.push(trial(
                    format!("conversations{ledger}::tournament_of_{}_at_{game}", cup.entrants),
                    async move {
                        let mut havoc = start(kind, cup.entrants).await?;
                        cup.play(&mut havoc).await.and(havoc.sandbox.close().await)
                    },
                ));
            }
        }
    }
    trials
}

async fn start(kind: LedgerKind, entrants: usize) -> Result<Havoc> {
    let havoc = Havoc::start(Sandbox::start_on(kind, Options::for_tests()?).await?).await?;
    let all = (0..entrants).chain([HOST]).chain(SPECTATORS).map(|index| format!("{} /register", member(index)));
    Conversation::new(havoc.sandbox.clone()).run(&format!("!together {}", Vec::from_iter(all).join(" ;; "))).await?;
    Ok(havoc)
}

/// Each seed has a cup of its own game and size, and every third is free to enter.
pub async fn killed(kind: LedgerKind, seeds: std::ops::Range<u64>) -> Result<()> {
    let mut havoc = start(kind, 6).await?;
    havoc.start_killing();
    for seed in seeds.clone() {
        havoc.random = StdRng::seed_from_u64(seed);
        let (game, entrants) = (["rps", "dice"][seed as usize % 2], havoc.random.random_range(4..=6));
        let cup = Cup { game, entrants, entry: if seed % 3 == 2 { 0 } else { ENTRY } };
        cup.play(&mut havoc).await.with_context(|| format!("seed {seed}\n{}", havoc.sandbox.relayer().log_tail()))?;
    }
    ensure!(u64::from(havoc.kills) >= 3 * (seeds.end - seeds.start), "only {} kills", havoc.kills);
    havoc.sandbox.close().await
}

fn is_absent(player: usize) -> bool {
    player % 7 == 4
}

/// Such a pairing is tied twice at RPS, and goes to a third game at dice.
fn is_close(players: &[usize]) -> bool {
    players.iter().sum::<usize>() % 3 == 1 && !players.iter().any(|player| is_absent(*player))
}

fn index(name: &str) -> Option<usize> {
    name.trim_matches(|c: char| !c.is_alphanumeric()).strip_prefix("member")?.parse().ok()
}

fn id_of(message: &Message, label: &str) -> Option<String> {
    message.buttons().find(|button| button["label"] == label)?["custom_id"].as_str().map(String::from)
}

/// The two whom a pairing's message names. Its thread has the same id.
fn players(world: &World, pairing: Id) -> Vec<usize> {
    let mut players: Vec<_> = world.transcribe(&world.messages[&pairing]).text.split(' ').filter_map(index).collect();
    players.truncate(2);
    players
}

impl Cup {
    /// What one of those whom a turn's message pings presses there.
    fn press(self, world: &World, turn: &Message, player: usize) -> Option<String> {
        let pair = players(world, turn.channel);
        let in_thread = world.messages.values().filter(|it| it.channel == turn.channel && it.only.is_none());
        let texts = in_thread.map(|message| world.transcribe(message).text);
        let games_over = texts.filter(|text| text.contains("Game Over!") || text.contains("Showdown")).count();
        let is_better = pair.iter().all(|other| player <= *other);
        if self.game == "rps" {
            return id_of(turn, if is_better && (!is_close(&pair) || games_over == 2) { "Paper" } else { "Rock" });
        }
        let lowest = turn.buttons().next()?["custom_id"].as_str()?;
        match is_better != (is_close(&pair) && games_over == 1) {
            true => id_of(turn, "Liar!").filter(|_| id_of(turn, "Bid").is_none()).or(Some(lowest.into())),
            // Ten ones, which no bid beats and no roll makes true.
            false => Some(format!("{}:10:1", lowest.rsplitn(3, ':').last()?)),
        }
    }

    /// Plays every turn that is open. False if none was, but for those of absent players.
    async fn move_once(self, havoc: &mut Havoc, done: &mut HashSet<(Id, usize)>) -> Result<bool> {
        let mut acts = Vec::new();
        havoc.sandbox.discord.read(|world| {
            for turn in
                world.messages.values().filter(|it| it.only.is_none() && world.messages.contains_key(&it.channel))
            {
                let pinged = turn.pings.iter().filter_map(|name| index(name));
                for player in
                    pinged.filter(|it| turn.buttons().count() > 1 && !is_absent(*it) && !done.contains(&(turn.id, *it)))
                {
                    acts.extend(self.press(world, turn, player).map(|id| (player, Act::Press((turn.id, id)))));
                }
            }
        });
        if acts.is_empty() {
            return Ok(false);
        }
        let kill = havoc.random.random_bool(0.3);
        for ((player, act), told) in acts.iter().zip(havoc.step("a tournament's turn", &acts, kill).await?) {
            if let (Act::Press((message, _)), Told::Answer(_)) = (act, told) {
                done.insert((*message, *player));
            }
        }
        Ok(true)
    }

    /// Acts under a kill, and again if that did not count.
    async fn act(
        havoc: &mut Havoc,
        kind: &'static str,
        act: (usize, Act),
        has_counted: impl Fn(&str) -> bool,
    ) -> Result<()> {
        let (acts, kill) = ([act], havoc.random.random_bool(0.6));
        let told = havoc.step(kind, &acts, kill).await?.remove(0);
        let card = havoc
            .sandbox
            .discord
            .read(|world| world.transcript())
            .into_iter()
            .rfind(|it| it.text.contains("🏆 Tournament"));
        match card.is_some_and(|card| has_counted(&card.text)) {
            true => ensure!(told != Told::NotCounted, "{kind} counted, and was said not to"),
            false => drop(havoc.step(kind, &acts, false).await?),
        }
        Ok(())
    }

    async fn play(self, havoc: &mut Havoc) -> Result<()> {
        let (Self { game, entrants, entry }, sandbox) = (self, havoc.sandbox.clone());
        let mut conversation = Conversation::new(sandbox.clone());
        let all: Vec<_> = (0..entrants).chain([HOST]).chain(SPECTATORS).collect();
        let state = async || {
            let (balances, purses) = (sandbox.balances(SERVER).await?, sandbox.chain.snapshot().await?.all::<Purse>());
            let points = all.iter().map(|index| balances.of(&member(*index), "points").parse::<i64>());
            anyhow::Ok((
                points.collect::<Result<Vec<_>, _>>()?,
                purses.iter().map(|(_, it)| it.next_game()).sum::<u64>(),
            ))
        };
        let ((before, games_before), earlier) = (state().await?, sandbox.discord.read(|world| world.messages.len()));

        let new = format!("/tournament new game:{game} entry:{entry} prize:{PRIZE} seats:{entrants}");
        Self::act(havoc, "announce a tournament", (HOST, Act::Type(new)), |card| card.contains("0 of")).await?;
        for player in 0..entrants {
            let is_in = |card: &str| card.contains(&format!("{} of", player + 1));
            Self::act(havoc, "join a tournament", (player, Act::Press(havoc.button(player, "Join")?)), is_in).await?;
        }
        let number = sandbox.chain.snapshot().await?.all::<Question>().iter().map(|(_, it)| it.terms.number).max();
        let bet = |who, on| {
            format!("{} /predict prediction:{} outcome:{} amount:{BET}", member(who), number.unwrap_or(0), member(on))
        };
        let [right, wrong] = SPECTATORS;
        conversation
            .run(&format!("{}\n{}\n{}\nexpect you can't bet on", bet(right, 0), bet(wrong, 1), bet(1, 0)))
            .await?;

        let (mut done, mut waits) = (HashSet::new(), 0);
        while !sandbox.chain.snapshot().await?.all::<Question>().is_empty() {
            if !self.move_once(havoc, &mut done).await? {
                waits += 1;
                ensure!(waits < 60, "it does not end");
                // A kill gives every open turn its whole time again.
                let kill = havoc.random.random_bool(0.2);
                havoc.wait("an absent player", Duration::from_secs(121), kill).await?;
            }
        }

        let ((after, games_after), winnings) = (state().await?, entry * entrants as i64 + PRIZE);
        let gains: Vec<_> = after.iter().zip(before).map(|(after, before)| after - before).collect();
        let due = [&[winnings - entry], &vec![-entry; entrants - 1][..], &[-PRIZE, BET, -BET]].concat();
        ensure!(gains == due, "the gains are {gains:?}, not {due:?}");
        let (posted, pairs) = sandbox.discord.read(|world| {
            let posted: Vec<_> = world.messages.values().skip(earlier).map(|it| world.transcribe(it)).collect();
            let calls = posted.iter().filter(|it| it.to == "channel" && world.channels.contains_key(&it.id));
            let pairs: Vec<_> = calls.map(|call| players(world, call.id)).collect();
            (posted, pairs)
        });
        let absent = |pair: &&Vec<usize>| pair.iter().filter(|player| is_absent(**player)).count();
        let both_out = pairs.iter().filter(|pair| game == "rps" && absent(pair) == 2).count();
        ensure!(pairs.len() + both_out == entrants - 1, "the pairings were {pairs:?}");
        let games =
            |pair: &Vec<usize>| if is_close(pair) { 3 } else { 1 + u64::from(game == "dice" && absent(&pair) == 0) };
        ensure!(
            games_after - games_before == pairs.iter().map(games).sum::<u64>(),
            "a game was played twice, or not at all"
        );
        let won =
            format!("🏆 @member0 is the champion of {entrants} players, and takes **{} points**!", grouped(winnings));
        ensure!(
            posted.iter().filter(|it| it.text == won && it.pings == ["member0"]).count() == 1,
            "`{won}` is not there once"
        );
        let chain = sandbox.chain.snapshot().await?;
        ensure!(
            chain.all::<Match>().len() + chain.all::<DealtTable>().len() + chain.all::<Bet>().len() == 0,
            "an account is left"
        );
        ensure!(chain.all::<Purse>().iter().all(|(_, purse)| purse.in_play == 0), "a stake is still in play");
        let history =
            format!("member0 /history\nexpect **+{}** Paid by a tournament\nrefute missing", grouped(winnings));
        conversation.run(&format!("{history}\nmember1 /stats\nexpect Tournaments: 0 won")).await.map(drop)
    }
}
