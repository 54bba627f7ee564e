//! What opening a question takes, whether a member asks it alone or in a slate, or the bot for a tournament.

use std::sync::Arc;

use parlor_client::alias::Alias;
use parlor_client::state::{self, Asset, AssetKind, Question, QuestionOptions, QuestionTerms};
use parlor_client::{wording, NewQuestion, Pubkey};

use super::details::Details;
use super::rows::{QuestionRow, SlateId};
use super::Predictions;
use crate::chain::{Intent, Snapshot};
use crate::engine::{running_house, Actor, Claim, Guard, Progress, Server, Unit};
use crate::ids::{ChannelId, RequestId, RoleId, ServerId, UserId};
use crate::refusal::{refuse, Refusal};
use crate::settings::Payout;
use crate::text::say;

/// A server's next question. Nobody else can open it while this is kept.
pub struct Numbered<'a> {
    pub number: u32,
    pub address: Pubkey,
    pub snapshot: Arc<Snapshot>,
    _guards: (Claim<'a, Pubkey>, Guard),
}

/// A question that has passed every check.
pub struct Asked {
    pub channel: ChannelId,
    pub creator: UserId,
    pub text: String,
    pub answers: Vec<String>,
    pub closes_at: i64,
    pub payout: Payout,
    pub changes: bool,
    pub prize: u64,
    /// The purse that stakes the prize, and its alias.
    pub sponsor: Option<(Pubkey, Alias)>,
    pub part_of: Option<PartOf>,
    pub details: Details,
}

#[derive(Clone, Copy)]
pub enum PartOf {
    Slate(SlateId),
    /// It is refunded if it has no result when its betting closes. With an `entry` it is the pot, and has no card.
    Tournament {
        id: RequestId,
        entry: Option<u64>,
    },
}

impl Predictions {
    /// The actor's server, if they may ask a question in this channel.
    pub(super) async fn require_asker(&self, actor: &Actor, now: i64) -> Result<Arc<Server>, Refusal> {
        let server = self.servers.get(actor.server()?).await?;
        server.require_player(actor.user, now)?;
        if let Some(role) = server.games.asker_role.filter(|role| !actor.has_role(Some(*role))) {
            actor.require_moderator(&server.games, say!(only_askers, role = RoleId::of(role.0)))?;
        }
        server.require_game_channel(actor)?;
        actor.require_card(&self.channels).await.map(|()| server)
    }

    /// Each open question locks some of the relayer's SOL as rent, so nobody may ask them without end. `next` is the
    /// number of the first of the `new` ones: a row that has it is from an attempt that failed.
    pub(super) async fn require_room(
        &self,
        actor: &Actor,
        server: &Server,
        next: u32,
        new: usize,
    ) -> Result<(), Refusal> {
        let mut open = QuestionRow::unfinished(&self.db, Some(server.id)).await?;
        open.retain(|row| row.number != next && row.tournament.is_none());
        match (open.len(), server.games.open_questions_per_server) {
            (open, most) if open >= most => refuse!(server_asks_too_many, open),
            (open, most) if open + new > most => refuse!(server_has_no_room, open, most, new),
            _ => open.retain(|row| row.creator == Some(actor.user)),
        }
        match (open.len(), server.games.open_questions_per_user) {
            (open, most) if open >= most => refuse!(you_ask_too_many, open),
            (open, most) if open + new > most => refuse!(you_have_no_room, open, most, new),
            _ => Ok(()),
        }
    }

    /// Its snapshot has the House, which is running, and the `sponsor`'s purse.
    pub(super) async fn next_number(&self, server: ServerId, sponsor: Option<Pubkey>) -> Result<Numbered<'_>, Refusal> {
        let (program, points) = (self.chain.program(), self.assets.points(server).asset());
        self.assets.open_points(server).await?;
        // A server's questions are numbered one at a time.
        let (numbering, mut claim) = (self.follower.locks.lock(points).await, self.follower.locks.claim());
        loop {
            let snapshot = self.chain.read(&[program.house(), points, sponsor.unwrap_or(points)]).await?;
            let kind = snapshot.get::<Asset>(&points)?.map(|asset| asset.kind);
            let Some(AssetKind::Points { last_question: last, .. }) = kind else { refuse!(question_points_missing) };
            let Some(number) = last.checked_add(1) else { refuse!(question_numbers_used) };
            let address = program.question(&points, number);
            if claim.confirms(address).await {
                running_house(program, &snapshot)?;
                return Ok(Numbered { number, address, snapshot, _guards: (claim, numbering) });
            }
        }
    }

    /// Saves its row, and gives what opens it on chain.
    pub(super) async fn prepare(
        self: &Arc<Self>,
        &Numbered { number, address, ref snapshot, .. }: &Numbered<'_>,
        (own, unit): (&Server, &Unit),
        asked: Asked,
    ) -> Result<(QuestionRow, Intent), Refusal> {
        let Asked { text, answers, closes_at, changes, prize, sponsor, part_of, details, .. } = asked;
        let (server, games, asset, created_at, salt) = (own.id, &own.games, unit.asset(), snapshot.now, rand::random());
        let usual_deadline = created_at + games.refund_after.0.as_secs() as i64;
        let (slate, tournament, entry, deadline) = match part_of {
            None => (None, None, None, usual_deadline),
            Some(PartOf::Slate(slate)) => (Some(slate), None, None, usual_deadline),
            Some(PartOf::Tournament { id, entry }) => (None, Some(id), entry, closes_at),
        };
        let (min_bet, max_bet) = match entry {
            Some(entry) => (entry, entry),
            None if unit.is_points() => (games.min_bet, games.max_bet),
            None => (unit.min_stake(), u64::MAX),
        };
        let (text_hash, closes_at) = (wording::hash(&salt, &text, &answers), closes_at.min(deadline));
        let terms =
            QuestionTerms { number, text_hash, answers: answers.len() as u8, min_bet, max_bet, closes_at, deadline };
        let details = Details { token_hold: games.token_hold.0.as_secs() as i64, ..details };
        let (channel, creator, progress, salt) =
            (entry.is_none().then_some(asked.channel), Some(asked.creator), Progress::Opening, Some(salt));
        let row = QuestionRow {
            address,
            server,
            number,
            channel,
            creator,
            asset,
            text,
            answers,
            salt,
            slate,
            tournament,
            created_at,
            progress,
        };
        row.save_details(&self.db, &details).await?;
        row.save(&self.db).await?;
        self.touch(address, server);

        let options = QuestionOptions {
            payout: match asked.payout {
                Payout::Pool => state::Payout::Pool,
                Payout::Capped => state::Payout::Capped,
            },
            changes,
            signed: details.signed,
            hold: if unit.is_points() { 0 } else { details.token_hold as u32 },
            prize,
            sponsor_alias: sponsor.map_or([0; 16], |(_, alias)| alias),
        };
        let (relayer, points, sponsor) =
            (self.chain.relayer(), self.assets.points(server).asset(), sponsor.map(|(purse, _)| purse));
        let open = self.chain.program().question_open(NewQuestion { relayer, points, asset, terms, options, sponsor });
        Ok((row, Intent::on(address, open).opening_sized(1, Question::bytes(terms.answers, prize > 0, details.signed))))
    }
}
