//! A table as a hosted game, and its next step.

use std::sync::Arc;

use anyhow::Context;
use parlor_client::alias::Alias;
use parlor_client::history::Event;
use parlor_client::secret::Secret;
use parlor_client::state::{Bid, DealtTable};
use parlor_client::{DealtMoves, Instruction, NewSeat, Pubkey};
use parlor_rules::dice::MOVE_SECONDS;
use parlor_rules::points_dice::MAX_HELD;

use super::buttons::PlayBot;
use super::play::Play;
use super::rows::{Stage, State, TableRow};
use super::{cards, PointsDice};
use crate::db;
use crate::engine::hosted::{Arranged, CalledOff, Hosted, Hosting, Part, Seating};
use crate::engine::{Clock, GameKind, Next, OpenTurn};
use crate::ids::{ServerId, UserId};
use crate::message::{Button, Style};
use crate::refusal::Refusal;
use crate::text::{say, Text};

/// The message that has a turn's buttons.
fn part(turn: usize) -> Part {
    Part::Numbered("turn", turn)
}

#[async_trait::async_trait]
impl Hosted for PointsDice {
    type Account = DealtTable;
    type Row = TableRow;
    const NAME: &str = "dealt";
    const KIND: GameKind = GameKind::Dice;
    const TURN_SECONDS: i64 = MOVE_SECONDS;

    fn hosting(&self) -> &Hosting {
        &self.hosting
    }

    fn seating(&TableRow { address, server, host, ref game, .. }: &TableRow) -> Seating {
        let (players, invited) = (game.players.map_or(Vec::from_iter(host), Vec::from), Vec::from_iter(game.invited));
        Seating { address, server, channel: game.channel, players, invited, phase: game.stage.phase() }
    }

    fn belongs_to(table: &DealtTable) -> (Pubkey, Alias) {
        (table.asset, table.server)
    }

    fn seated(&self, table: &DealtTable) -> Vec<UserId> {
        table.seats.iter().map(|seat| self.aliases.user_behind(&seat.alias)).collect()
    }

    fn lobby_ends(table: &DealtTable) -> Option<i64> {
        (!table.is_joined()).then(|| table.open_until())
    }

    fn thread_name(players: Text) -> Text {
        say!(dice_thread, players)
    }

    fn address(&self, purse: &Pubkey, nth: u64) -> Pubkey {
        self.chain.program().dealt_table(purse, nth)
    }

    async fn add_arranged(&self, wanted: Arranged, purse: Pubkey, nth: u64) -> db::Result<Instruction> {
        let Arranged { server, channel, players: [host, guest], .. } = wanted;
        let game = State { channel: Some(channel), invited: Some(guest), secrets: rand::random(), ..State::default() };
        let seat = NewSeat { relayer: self.chain.relayer(), purse, held: MAX_HELD, secret: Secret(game.secrets[0]) };
        TableRow { address: self.address(&purse, nth), server, host: Some(host), revision: 0, game }
            .add(&self.db)
            .await?;
        Ok(self.chain.program().dealt_open(seat, self.assets.points(server).asset(), nth, 0))
    }

    fn refund(&self, address: Pubkey, table: &DealtTable) -> Instruction {
        self.chain.program().dealt_refund(self.chain.relayer(), address, table)
    }

    async fn row(&self, address: Pubkey) -> db::Result<Option<TableRow>> {
        TableRow::find(&self.db, address).await
    }

    async fn rows(&self, server: Option<ServerId>) -> db::Result<Vec<TableRow>> {
        TableRow::all(&self.db, server).await
    }

    async fn add_lost(&self, address: Pubkey, server: ServerId) -> db::Result<()> {
        let game = State { stage: Stage::CalledOff(CalledOff::RecordsLost), ..State::default() };
        TableRow { address, server, host: None, revision: 0, game }.add(&self.db).await
    }

    async fn mark_open(&self, row: &mut TableRow) -> db::Result<()> {
        row.game.stage = Stage::Waiting;
        row.change(&self.db, None).await.map(drop)
    }

    async fn call_off(&self, row: TableRow, why: CalledOff) -> db::Result<()> {
        self.change(row, |game| game.stage = Stage::CalledOff(why)).await.map(drop)
    }

    async fn delete(&self, address: Pubkey) -> db::Result<()> {
        TableRow::delete(&self.db, address).await
    }

    async fn play(self: Arc<Self>, row: TableRow, table: &DealtTable, now: i64) -> anyhow::Result<Next> {
        match row.game.stage {
            Stage::Challenged | Stage::TimedOut => self.settle(&row, table).await,
            Stage::Playing => self.await_move(row, table, now).await,
            _ if table.is_joined() => Ok(self.deal(row, table).await?),
            _ => self.await_guest(&row, table).await,
        }
    }

    async fn announce(&self, row: &TableRow, event: Option<&Event>, now: i64) -> anyhow::Result<bool> {
        if let Some(play) = Play::of(row) {
            self.close_turns(row, &play, play.turn() + 1).await?;
        }
        match event {
            Some(Event::DealtSettled(result)) => self.announce_winner(row, result, now).await.map(|()| true),
            Some(Event::DealtRefunded(result)) => self.announce_refund(row, result).await.map(|()| true),
            _ => Ok(false),
        }
    }

    async fn announce_unknown(&self, row: &TableRow) -> anyhow::Result<()> {
        self.announce_from_row(row).await
    }

    async fn turns(&self, rows: Vec<TableRow>, user: UserId) -> Result<Vec<OpenTurn>, Refusal> {
        let now = self.chain.now().await?;
        let open = |row: &TableRow| {
            let (play, ends) =
                (Play::of(row)?, if row.game.turn_ends == 0 { now + MOVE_SECONDS } else { row.game.turn_ends });
            Some(OpenTurn { ends: (play.mover(play.turn()) == user).then_some(ends), message: play.card(ends) })
        };
        Ok(rows.iter().filter_map(open).collect())
    }
}

impl PointsDice {
    /// If a player has moved since `row` was read, their move stands and this change is dropped.
    async fn change(&self, mut row: TableRow, change: impl FnOnce(&mut State)) -> db::Result<Next> {
        change(&mut row.game);
        row.change(&self.db, None).await.map(|_| Next::Now)
    }

    async fn await_guest(&self, row: &TableRow, table: &DealtTable) -> anyhow::Result<Next> {
        let (address, held) = (row.address, table.seats[0].held);
        if let Some(guest) = row.game.invited.filter(|guest| *guest == UserId::BOT || table.stake == 0) {
            let (relayer, secret) = (self.chain.relayer(), Secret(row.game.secrets[1]));
            let join = |purse| self.chain.program().dealt_join(NewSeat { relayer, purse, held, secret }, address);
            return self.hosting.seat((address, row.server), (guest, table.holding(&table.seats[0])), join).await;
        }
        let offers_bot = self.hosting.offers_bot(row.server, &self.assets.points(row.server)).await?;
        let bot = offers_bot.then(|| Button::press(say!(play_the_bot), Style::Secondary, PlayBot { table: address }));
        let card = cards::lobby(address, self.seated(table)[0], row.game.invited, table.stake, table.open_until());
        self.messages(row).show(Part::Card, card.with(bot)).await?;
        Ok(Next::At(table.open_until()))
    }

    /// Looks at every turn so far, since players may have moved again before the last one's message was closed.
    async fn close_turns(&self, row: &TableRow, play: &Play, before: usize) -> db::Result<()> {
        for turn in 0..before {
            self.messages(row).revise(part(turn), play.prompt_closed(turn)).await?;
        }
        Ok(())
    }

    async fn settle(&self, row: &TableRow, table: &DealtTable) -> anyhow::Result<Next> {
        let moves = DealtMoves {
            secrets: row.game.secrets.map(Secret),
            bids: row.game.bids.iter().map(|&(quantity, face)| Bid { quantity, face }).collect(),
            challenged: row.game.stage == Stage::Challenged,
        };
        let settle = self.chain.program().dealt_settle(self.chain.relayer(), row.address, table, moves);
        self.hosting.close::<Self>(row.address, row.server, settle).await
    }

    /// Copies the seats into the row, so that a move needs no read of the chain.
    async fn deal(&self, row: TableRow, table: &DealtTable) -> db::Result<Next> {
        // The program would not accept other secrets, as a database from an old backup might have.
        let mut seats = table.seats.iter().zip(row.game.secrets.map(Secret));
        if seats.any(|(seat, secret)| secret.commitment(&row.address, &seat.purse) != seat.commitment) {
            return self.change(row, |game| game.stage = Stage::CalledOff(CalledOff::RecordsLost)).await;
        }
        let begin = |game: &mut State| {
            (game.stage, game.players) = (Stage::Playing, self.seated(table).try_into().ok());
            (game.held, game.stake) = ([0, 1].map(|seat| table.seats[seat].held), table.stake);
        };
        self.change(row, begin).await
    }

    /// Nobody runs out of time without having had their turn's buttons for all of it.
    async fn await_move(self: &Arc<Self>, row: TableRow, table: &DealtTable, now: i64) -> anyhow::Result<Next> {
        if row.game.turn_ends == 0 {
            return Ok(self.change(row, |game| game.turn_ends = now + MOVE_SECONDS).await?);
        }
        let (play, messages) = (Play::of(&row).context("a game in play has no players")?, self.messages(&row));
        // A game that had no lobby has no card yet, and its thread hangs from that.
        if play.is_solo() || play.stake == 0 {
            messages.post(Part::Card, play.card(row.game.turn_ends)).await?;
        }
        self.close_turns(&row, &play, play.turn()).await?;
        let (times, prompt) = ((row.game.turn_ends, now), |ends| play.prompt(ends));
        let (stated, clock) = self.hosting.await_turn((self, &row), part(play.turn()), times, prompt).await?;
        messages.show(Part::Card, play.card(stated)).await?;
        Ok(match clock {
            Clock::Running(until) => Next::At(until.min(table.deadline)),
            Clock::Extended(ends) => self.change(row, |game| game.turn_ends = ends).await?,
            Clock::RunOut | Clock::DeletedAgain => self.change(row, |game| game.stage = Stage::TimedOut).await?,
            Clock::NeverShown => self.change(row, |game| game.stage = Stage::CalledOff(CalledOff::NotShown)).await?,
        })
    }
}
