//! Writing a slate, up to the press of **Post**.

use std::sync::Arc;

use super::buttons::{AddQuestions, PostSlate, PreviewPage};
use super::lines::{Line, Read, Reader};
use super::rows::{Draft, Planned, Slate, Stage};
use super::{Slates, MOST_QUESTIONS};
use crate::db::Effects;
use crate::engine::{Actor, Server, Unit};
use crate::features::prediction::cards::answers;
use crate::features::prediction::rows::SlateId;
use crate::ids::ServerId;
use crate::message::markup::rich;
use crate::message::pages::paged;
use crate::message::{clip, escape, Button, Message, Style};
use crate::refusal::{refuse, Refusal, Reply};
use crate::settings::{GameSettings, Payout};
use crate::text::{bold, join, moment, say, Text};
use crate::typed_text::key;

pub const MAX_NAME_CHARS: usize = 50;
const LINES_IN_PAGE: usize = 60;

fn lines<'a>(actor: &Actor, draft: &'a Draft, server: &Server, unit: &Unit) -> Vec<Line<'a>> {
    let games = GameSettings { time_zone: draft.zone.clone(), ..server.games.clone() };
    Reader { unit, games: &games, now: draft.read_at, typist: &actor.typist() }.read(&draft.typed)
}

/// The questions, unless something keeps them from being posted.
fn questions(lines: &[Line]) -> Result<Vec<Planned>, Text> {
    let question = |line: &Line| if let Read::Question(planned) = &line.read { Some(planned.clone()) } else { None };
    let questions: Vec<_> = lines.iter().filter_map(question).collect();
    match (lines.iter().filter(|line| matches!(line.read, Read::Wrong(_))).count(), questions.len()) {
        (0, 0) => Err(say!(slate_no_questions)),
        (0, 1..=MOST_QUESTIONS) => Ok(questions),
        (0, count) => Err(say!(slate_too_many_questions, count, most = MOST_QUESTIONS)),
        (wrong, _) => Err(say!(slate_lines_wrong, wrong)),
    }
}

fn describe(Line { number, typed, read }: &Line) -> Text {
    let typed = escape(&clip(typed, 80));
    match read {
        Read::Heading => say!(slate_read_heading, number, typed),
        Read::Wrong(why) => say!(slate_read_wrong, number, typed, why),
        Read::Question(question) => {
            let closes =
                question.closes_at.map_or(say!(slate_read_no_time), |at| say!(slate_read_closes, at = moment(at)));
            join!("\n> "; join!(" "; "✅", bold(rich(&question.text))), answers(&question.answers), closes)
        }
    }
}

fn add_questions(slate: SlateId, style: Style) -> Button {
    Button::press(say!(add_questions), style, AddQuestions { slate })
}

impl Slates {
    pub async fn begin(&self, actor: &Actor, name: &str, token: Option<&str>, payout: Option<Payout>) -> Reply {
        let now = self.chain.now().await?;
        let (server, name) = (self.require_asker(actor, now).await?, name.trim());
        if key(name).is_empty() || name.chars().count() > MAX_NAME_CHARS {
            refuse!(slate_name_length, most = MAX_NAME_CHARS);
        }
        let slate = Slate {
            id: actor.request,
            server: server.id,
            channel: actor.channel,
            creator: actor.user,
            name: name.into(),
            asset: self.assets.named(server.id, actor.token_meant(token).as_deref()).await?.asset(),
            payout: payout.unwrap_or(server.games.payout),
            stage: Stage::Draft(Draft { read_at: now, ..Draft::default() }),
        };
        Slate::delete_old_drafts(&self.db, server.id, now).await?;
        slate.save(&mut *self.db.connection().await?).await?;
        let zone = server
            .games
            .time_zone
            .as_ref()
            .map_or(say!(slate_name_zone), |zone| say!(slate_in_zone, zone = zone.to_string()));
        let advice = say!(slate_begun, name = escape(name), most = MOST_QUESTIONS, zone);
        Ok(Message::from(advice).with([add_questions(slate.id, Style::Primary)]))
    }

    /// The actor's own.
    async fn draft(&self, actor: &Actor, id: SlateId) -> Result<(Slate, Draft), Refusal> {
        match Slate::find(&self.db, id).await?.filter(|it| it.creator == actor.user && Some(it.server) == actor.server)
        {
            Some(ref slate @ Slate { stage: Stage::Draft(ref draft), .. }) => Ok((slate.clone(), draft.clone())),
            Some(slate) => refuse!(slate_posted_already, name = escape(&slate.name)),
            None => refuse!(slate_draft_gone),
        }
    }

    pub async fn typed_before(&self, actor: &Actor, slate: SlateId) -> Option<String> {
        self.draft(actor, slate).await.ok().map(|(_, draft)| draft.typed).filter(|typed| !typed.is_empty())
    }

    /// `typed` takes the place of any earlier lines.
    pub async fn write(&self, actor: &Actor, id: SlateId, typed: String) -> Reply {
        let _guard = self.lock_slate(id).await;
        let (slate, Draft { revision, .. }) = self.draft(actor, id).await?;
        let zone = self.servers.get(slate.server).await?.games.time_zone.clone();
        let draft = Draft { typed, read_at: self.chain.now().await?, zone, revision: revision + 1 };
        Slate { stage: Stage::Draft(draft), ..slate }.save(&mut *self.db.connection().await?).await?;
        self.preview(actor, PreviewPage { slate: id, page: 0 }).await
    }

    pub async fn preview(&self, actor: &Actor, wanted: PreviewPage) -> Reply {
        let (slate, draft) = self.draft(actor, wanted.slate).await?;
        let lines = lines(actor, &draft, &*self.servers.get(slate.server).await?, &self.unit(&slate).await?);
        let shown: Vec<_> = lines.iter().map(|line| actor.voice().render(&describe(line))).collect();
        let title = say!(slate_title, name = escape(&slate.name));
        let card = match shown.is_empty() {
            true => Message::default(),
            false => paged(title, &shown, LINES_IN_PAGE, wanted.page, |page| PreviewPage { page, ..wanted }),
        };
        let post =
            Button::press(say!(post_slate), Style::Success, PostSlate { slate: slate.id, revision: draft.revision });
        let (content, post) = match questions(&lines) {
            Ok(questions) => (say!(slate_ready, count = questions.len()), Some(post)),
            Err(obstacle) => (obstacle, None),
        };
        Ok(Message { content, ..card }.with(post).with([add_questions(slate.id, Style::Secondary)]))
    }

    /// A refusal leaves the preview, and so the lines, where they were.
    pub async fn post(self: &Arc<Self>, actor: &Actor, wish: PostSlate) -> Reply {
        let _guard = self.lock_slate(wish.slate).await;
        let (slate, draft) = self.draft(actor, wish.slate).await?;
        let Err(refusal) = self.start_opening(actor, &slate, &draft, wish.revision).await else {
            self.touch(slate.id, slate.server);
            return Ok(say!(slate_posting, name = escape(&slate.name)).into());
        };
        let preview = self.preview(actor, PreviewPage { slate: slate.id, page: 0 }).await?;
        Err(refusal.over(preview))
    }

    /// A slate that is being opened has questions that the caps can't count yet.
    async fn require_none_opening(&self, server: ServerId) -> Result<(), Refusal> {
        let is_opening = |it: &Slate| it.server == server && matches!(it.stage, Stage::Opening { .. });
        if Slate::followed(&self.db).await?.iter().any(is_opening) {
            refuse!(slate_another_opening);
        }
        Ok(())
    }

    async fn start_opening(&self, actor: &Actor, slate: &Slate, draft: &Draft, revision: u32) -> Result<(), Refusal> {
        if revision != draft.revision {
            refuse!(slate_preview_stale);
        }
        let (now, unit) = (self.chain.now().await?, self.unit(slate).await?);
        let server = self.require_asker(actor, now).await?;
        let lines = lines(actor, draft, &server, &unit);
        let has_closed =
            |line: &&Line| matches!(line.read, Read::Question(Planned { closes_at: Some(at), .. }) if at <= now);
        if let Some(line) = lines.iter().find(has_closed) {
            refuse!(slate_line_passed, line = line.number);
        }
        let questions = questions(&lines)?;
        match unit.is_points() {
            true => server.require_points_free()?,
            false => self.assets.require_tokens(server.id)?,
        }
        self.budget.require_share(server.id).await?;
        // Before the lock too, which the other holds for as long as each of its transactions takes.
        self.require_none_opening(server.id).await?;
        let next = self.next_number(server.id, None).await?;
        self.require_none_opening(server.id).await?;
        self.require_room(actor, &server, next.number, questions.len()).await?;
        let stage = Stage::Opening { questions, by_moderator: actor.is_moderator(&server.games) };
        let done = say!(slate_posting, name = escape(&slate.name));
        self.journal.save(actor, Effects::of(Slate { stage, ..slate.clone() }), done).await;
        Ok(())
    }
}
