//! A match as a hosted game, and its lobby's next step.

use std::sync::Arc;

use parlor_client::alias::Alias;
use parlor_client::history::Event;
use parlor_client::state::{Match, MatchPhase, MatchTerms};
use parlor_client::{Instruction, Pubkey};
use parlor_rules::rps::{MIN_PLAYERS, ROUND_SECONDS};

use super::buttons::PlayBot;
use super::cards::MatchView;
use super::invitations::Stage;
use super::rows::MatchRow;
use super::Matches;
use crate::chain::Intent;
use crate::db;
use crate::engine::hosted::{Arranged, CalledOff, Hosted, Hosting, Part, Phase, Seating};
use crate::engine::{GameKind, Next, OpenTurn, Progress};
use crate::ids::{ServerId, UserId};
use crate::message::{Button, Style};
use crate::refusal::Refusal;
use crate::text::{say, Text};

#[async_trait::async_trait]
impl Hosted for Matches {
    type Account = Match;
    type Row = MatchRow;
    const NAME: &str = "match";
    const KIND: GameKind = GameKind::Match;
    const TURN_SECONDS: i64 = ROUND_SECONDS;

    fn hosting(&self) -> &Hosting {
        &self.hosting
    }

    fn seating(row: &MatchRow) -> Seating {
        let phase = match (row.called_off, row.round, row.progress) {
            // A host's Cancel sends the refund itself. If that fails, the match goes on.
            (Some(why), ..) if why != CalledOff::ByHost => Phase::CalledOff(why),
            (_, 1.., _) => Phase::Playing,
            (.., Progress::Opening) => Phase::Opening,
            _ => Phase::Lobby,
        };
        let MatchRow { address, server, channel, players, invited, .. } = row.clone();
        Seating { address, server, channel, players, invited, phase }
    }

    fn belongs_to(game: &Match) -> (Pubkey, Alias) {
        (game.asset, game.terms.server)
    }

    fn seated(&self, game: &Match) -> Vec<UserId> {
        game.players.iter().map(|player| self.aliases.user_behind(&player.alias)).collect()
    }

    fn lobby_ends(game: &Match) -> Option<i64> {
        (game.phase == MatchPhase::Lobby).then_some(game.deadline)
    }

    fn thread_name(players: Text) -> Text {
        say!(rps_thread, players)
    }

    fn address(&self, purse: &Pubkey, nth: u64) -> Pubkey {
        self.chain.program().rps_match(purse, nth)
    }

    async fn add_arranged(&self, wanted: Arranged, purse: Pubkey, number: u64) -> db::Result<Instruction> {
        let Arranged { server, channel, players: [host, guest], rounds } = wanted;
        let row = MatchRow::new(self.address(&purse, number), server, Some(channel));
        MatchRow { players: vec![host], invited: vec![guest], ..row }.save(&self.db).await?;
        let terms = MatchTerms { server: self.aliases.server(server), number, stake: 0, fee_bps: 0, seats: 2, rounds };
        let (points, alias) = (self.assets.points(server).asset(), self.aliases.member(host, server));
        Ok(self.chain.program().match_open(self.chain.relayer(), points, purse, alias, terms))
    }

    fn refund(&self, address: Pubkey, game: &Match) -> Instruction {
        self.chain.program().match_refund(self.chain.relayer(), address, game)
    }

    async fn row(&self, address: Pubkey) -> db::Result<Option<MatchRow>> {
        MatchRow::find(&self.db, address).await
    }

    async fn rows(&self, server: Option<ServerId>) -> db::Result<Vec<MatchRow>> {
        MatchRow::all(&self.db, server).await
    }

    async fn add_lost(&self, address: Pubkey, server: ServerId) -> db::Result<()> {
        self.call_off(MatchRow::new(address, server, None), CalledOff::RecordsLost).await
    }

    async fn mark_open(&self, row: &mut MatchRow) -> db::Result<()> {
        row.progress = Progress::Live;
        row.save(&self.db).await
    }

    async fn call_off(&self, row: MatchRow, why: CalledOff) -> db::Result<()> {
        MatchRow { called_off: Some(why), ..row }.save(&self.db).await
    }

    async fn delete(&self, address: Pubkey) -> db::Result<()> {
        MatchRow::delete(&self.db, address).await
    }

    async fn play(self: Arc<Self>, row: MatchRow, game: &Match, now: i64) -> anyhow::Result<Next> {
        let view = self.view(row.address, game).await?;
        match game.phase {
            MatchPhase::Lobby => self.advance_lobby(row, &view, now).await,
            MatchPhase::Playing => self.advance_rounds(row, &view, now).await,
        }
    }

    async fn announce(&self, row: &MatchRow, event: Option<&Event>, now: i64) -> anyhow::Result<bool> {
        match event {
            Some(Event::MatchSettled(result)) => self.announce_winnings(row, result, now).await.map(|()| true),
            Some(Event::MatchRefunded(result)) => self.announce_refund(row, result).await.map(|()| true),
            _ => Ok(false),
        }
    }

    async fn announce_unknown(&self, row: &MatchRow) -> anyhow::Result<()> {
        let messages = self.messages(row);
        if row.round > 0 {
            messages.post(Part::Result, say!(result_unknown)).await?;
        }
        let invitations = row.invited.iter().map(|guest| super::invitations::part(*guest));
        for part in Vec::from_iter(invitations.chain([Part::Card, super::rounds::part(row.round)])) {
            messages.revise(part, say!(result_unknown)).await?;
        }
        Ok(())
    }

    async fn turns(&self, rows: Vec<MatchRow>, user: UserId) -> Result<Vec<OpenTurn>, Refusal> {
        self.open_rounds(rows, user).await
    }
}

impl Matches {
    async fn advance_lobby(&self, row: MatchRow, view: &MatchView<'_>, now: i64) -> anyhow::Result<Next> {
        let (chain, messages, rejections) = (&self.chain, self.messages(&row), row.rejections(&self.db).await?);
        let unasked = view.seated_unasked(&row.invited);
        if let Some(guest) = unasked.filter(|guest| !view.players.contains(guest)) {
            let alias = self.aliases.member(guest, row.server);
            let join = |purse| chain.program().match_join(chain.relayer(), row.address, view.game, purse, alias);
            return self.hosting.seat((row.address, row.server), (guest, view.game.terms.stake), join).await;
        }
        let unseated = row.invited.iter().filter(|user| !view.players.contains(user));
        let (rejected, awaited): (Vec<UserId>, Vec<_>) = unseated.partition(|user| rejections.contains(user));
        for guest in &rejected {
            messages.post(Part::About("rejection", *guest), view.rejection(*guest)).await?;
        }
        let seats = if unasked.is_some() { 2 } else { usize::from(view.game.terms.seats) - rejected.len() };
        if seats < usize::from(MIN_PLAYERS) {
            self.call_off(row, CalledOff::AllRejected).await?;
            return Ok(Next::Now);
        }
        if view.players.len() >= seats {
            let start = chain.program().match_start(chain.relayer(), row.address, view.game);
            chain.step(Intent::on(row.address, start)).await?;
            return Ok(Next::Now);
        }
        let offers_bot = view.players.len() == 1 && self.hosting.offers_bot(row.server, &view.unit).await?;
        let bot =
            offers_bot.then(|| Button::press(say!(play_the_bot), Style::Secondary, PlayBot { game: row.address }));
        messages.show(Part::Card, view.lobby(&awaited, seats).with(bot)).await?;
        self.show_invitations(&row, view, Stage::Lobby).await?;
        Ok(self.await_guests(&row, now, view.game.deadline))
    }
}
