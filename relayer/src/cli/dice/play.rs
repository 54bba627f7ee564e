//! `parlor dice play`: follows one table, asks for each bid, and makes every other move unprompted.

use std::io::IsTerminal;
use std::pin::pin;
use std::time::{Duration, Instant};

use anyhow::{bail, Context, Result};
use parlor_rules::dice::{challenge_stakes, Player};
use tokio::signal::unix::{signal, SignalKind};
use tokio::sync::mpsc;

use super::game::{Game, Stage};
use super::plan::Plan;
use super::seating::{self, Choices};
use super::target::Target;
use super::{means, moves, sessions, view, Sitting, Which};
use crate::cli::terminal::{remark, say};
use crate::cli::units::sol;
use crate::cli::wallet::Wallet;

const POLL: Duration = Duration::from_millis(500);
/// Looking for other tables is a scan, which nodes ration.
const LOOK_AROUND: Duration = Duration::from_secs(5);
/// Longer than any move may take: after this, trying on saves nothing.
const PATIENCE: Duration = Duration::from_secs(150);
/// How long the loser, whose budget is held until the table closes, leaves the winner to collect.
const WINNER_COLLECTS: Duration = Duration::from_secs(15);
const COME_BACK: &str = "the game goes on: return before your time runs out, with `parlor dice play`";

#[derive(Debug, PartialEq, Eq)]
enum Move {
    Bid(u8, u8),
    Challenge,
}

fn parse_move(line: &str) -> Option<Move> {
    let line = line.to_lowercase();
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["c" | "challenge"] => Some(Move::Challenge),
        [quantity, face] | ["bid", quantity, face] => Some(Move::Bid(quantity.parse().ok()?, face.parse().ok()?)),
        _ => None,
    }
}

struct Seat<'a> {
    wallet: &'a Wallet,
    game: Game,
    /// Kept while this run's own table waits, in case an older one turns up to be joined instead.
    choices: Option<Choices>,
    looked_around: Instant,
    typed: mpsc::UnboundedReceiver<String>,
    /// The stage and the number of bids last printed.
    shown: Option<(Stage, usize)>,
}

enum Step {
    Again,
    Done,
    InputEnded,
}

pub async fn run(wallet: &Wallet, target: Option<Target>, sitting: Sitting) -> Result<()> {
    let plan = Plan::make(wallet, target, sitting).await?;
    // From here Ctrl-C must not simply end the process, since a stake may be on its way.
    let mut interrupts = signal(SignalKind::interrupt())?;
    let mut seating = pin!(plan.take_seat(wallet));
    let ((game, choices), interrupted) = tokio::select! {
        seated = &mut seating => (seated?, false),
        _ = interrupts.recv() => {
            say!("Waiting to see whether the stake landed. Ctrl-C again gives up.");
            tokio::select! {
                seated = seating => (seated?, true),
                _ = interrupts.recv() => bail!("interrupted, and the stake may still land; check with `parlor dice show`"),
            }
        }
    };
    let mut seat = Seat { wallet, game, choices, looked_around: Instant::now(), typed: typed_lines(), shown: None };
    if !interrupted {
        tokio::select! {
            played = seat.play() => return played,
            _ = interrupts.recv() => {}
        }
    }
    // An unattended table would be lost to whoever joined it.
    seat.refresh().await?;
    let game = seat.game;
    match game.stage {
        Stage::Open | Stage::Expired => moves::leave(wallet, &game).await.context(COME_BACK),
        Stage::Cutting | Stage::Bidding | Stage::Revealing => bail!("interrupted, but {COME_BACK}"),
        _ => bail!("interrupted. {}", view::status(&game, game.player(Some(wallet.address())))),
    }
}

/// A thread of its own, because a pending read of standard input would keep the runtime from stopping.
fn typed_lines() -> mpsc::UnboundedReceiver<String> {
    let (sender, receiver) = mpsc::unbounded_channel();
    std::thread::spawn(move || std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    receiver
}

impl Seat<'_> {
    /// A failed step is tried again from a fresh reading, since giving up would forfeit the pot.
    async fn play(&mut self) -> Result<()> {
        let mut failing: Option<(Instant, String)> = None;
        loop {
            match self.step().await {
                Ok(Step::Done) => return Ok(()),
                Ok(Step::InputEnded) => bail!("the input ended on your turn, but {COME_BACK}"),
                Ok(Step::Again) => failing = None,
                Err(error) => {
                    let (since, told) = failing.get_or_insert_with(|| (Instant::now(), String::new()));
                    if since.elapsed() > PATIENCE {
                        return Err(error.context(COME_BACK));
                    }
                    let cause = format!("{error:#}");
                    if *told != cause {
                        remark!("Trying again: {cause}");
                        *told = cause;
                    }
                    tokio::time::sleep(POLL).await;
                }
            }
        }
    }

    /// Goes by the chain alone: a move to an older table may have landed whatever its sending reported.
    async fn refresh(&mut self) -> Result<()> {
        let (client, address) = (&self.wallet.client, self.game.address);
        let was_waiting = self.choices.is_some() && matches!(self.game.stage, Stage::Open | Stage::Expired);
        let game = match Game::read_live(client, address).await? {
            Some(game) => game,
            // The wallet's profile names its new table at once, while the node's history may lag.
            None if was_waiting => Which { table: None }.game(self.wallet).await?,
            None => Game::read(client, address).await?,
        };
        if game.address != address {
            say!("Your own table was refunded; you are at table {}.", game.address);
            self.shown = None;
        }
        self.game = game;
        Ok(())
    }

    async fn step(&mut self) -> Result<Step> {
        let wallet = self.wallet;
        self.refresh().await?;
        let me = self.game.player(Some(wallet.address())).context("this wallet has no seat at the table")?;
        self.announce(me).await;
        let game = &self.game;
        match (game.stage, game.awaits(me)) {
            (Stage::Collected { .. } | Stage::Refunded, _) => {
                return sessions::close_leftover(wallet, game.address).await.map(|_| Step::Done)
            }
            (Stage::Expired, _) => return moves::leave(wallet, game).await.map(|()| Step::Done),
            (Stage::Decided(ending), _) if ending.winner() != me => {
                return self.take_back_budget().await.map(|()| Step::Done)
            }
            (Stage::Decided(_), _) => return moves::collect(wallet, game).await.map(|()| Step::Done),
            (Stage::Cutting | Stage::Revealing, true) => drop(moves::disclose(wallet, game).await?),
            (Stage::Bidding, true) => return self.take_turn().await,
            (Stage::Open, _) if self.looked_around.elapsed() >= LOOK_AROUND => self.join_an_older_table().await?,
            _ => tokio::time::sleep(POLL).await,
        }
        Ok(Step::Again)
    }

    async fn announce(&mut self, me: Player) {
        let (game, table) = (&self.game, &self.game.table);
        let moment = Some((game.stage, table.bids.len()));
        if std::mem::replace(&mut self.shown, moment) == moment {
            return;
        }
        match (game.stage, game.awaits(me)) {
            (Stage::Open, _) => say!("{} Ctrl-C takes your stake back.", view::status(game, Some(me))),
            (Stage::Cutting, _) => say!("Both players have staked."),
            (Stage::Revealing, _) => say!("The last bid is challenged; both players reveal."),
            (Stage::Bidding, false) => say!("{}", view::status(game, Some(me))),
            _ => say!("\n{}", view::text(game, Some(self.wallet.address()))),
        }
        if game.stage == Stage::Bidding && game.awaits(me) {
            means::report(self.wallet, game).await;
            // A person typed these before seeing what they are asked. A script may well supply its moves ahead.
            while std::io::stdin().is_terminal() && self.typed.try_recv().is_ok() {}
            let challenge = match (table.bids.is_empty(), challenge_stakes(me)) {
                (true, _) => String::new(),
                (false, 0) => ", or `challenge` (free)".into(),
                (false, stakes) => format!(", or `challenge` ({})", sol(stakes * table.stake)),
            };
            say!("Type a quantity and a face, such as `3 4` ({}){challenge}:", sol(table.stake));
        }
    }

    async fn take_turn(&mut self) -> Result<Step> {
        let line = match tokio::time::timeout(POLL, self.typed.recv()).await {
            Ok(Some(line)) => line,
            Ok(None) => return Ok(Step::InputEnded),
            Err(_) => return Ok(Step::Again),
        };
        let made = match parse_move(&line) {
            Some(Move::Bid(quantity, face)) => moves::bid(self.wallet, &self.game, quantity, face).await,
            Some(Move::Challenge) => moves::challenge(self.wallet, &self.game).await,
            None => Err(anyhow::anyhow!("type two numbers, the quantity and then the face, or `challenge`")),
        };
        if let Err(error) = made {
            say!("Try again: {error:#}");
        }
        Ok(Step::Again)
    }

    /// After a loss. Pays a winner who does not collect, since that is what frees the budget.
    async fn take_back_budget(&self) -> Result<()> {
        let (wallet, address) = (self.wallet, self.game.address);
        if sessions::read(&wallet.client, &address, &wallet.address()).await?.is_none() {
            return Ok(());
        }
        say!("What is left of your budget comes back once the pot is collected…");
        let began = Instant::now();
        while let Some(game) = Game::read_live(&wallet.client, address).await? {
            if began.elapsed() >= WINNER_COLLECTS {
                return moves::collect(wallet, &game).await;
            }
            tokio::time::sleep(POLL).await;
        }
        if !sessions::close_leftover(wallet, address).await? {
            say!("It is back in your wallet.");
        }
        Ok(())
    }

    /// Two players who opened at the same moment meet at the older table.
    async fn join_an_older_table(&mut self) -> Result<()> {
        self.looked_around = Instant::now();
        let Some(choices) = &self.choices else { return Ok(()) };
        let waiting = seating::waiting(self.wallet, self.game.table.stake).await?;
        let Some(older) = waiting.into_iter().find(|other| seating::age(other) < seating::age(&self.game)) else {
            return Ok(());
        };
        let joined = seating::join(self.wallet, &older, choices, Some(&self.game)).await;
        joined.map(drop).or_else(|error| if seating::was_beaten(&error) { Ok(()) } else { Err(error) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_clear_move_is_a_move() {
        assert_eq!([" 3  4 ", "BID 3 4"].map(parse_move), [Some(Move::Bid(3, 4)), Some(Move::Bid(3, 4))]);
        assert_eq!(["c", "Challenge"].map(parse_move), [Some(Move::Challenge), Some(Move::Challenge)]);
        for line in ["", "3", "34", "3 4 5", "-1 2", "300 2", "challenge 3", "cancel"] {
            assert_eq!(parse_move(line), None, "{line}");
        }
    }
}
