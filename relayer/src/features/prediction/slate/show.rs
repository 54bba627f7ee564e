//! What a member can look up: a slate's card, its whole table, and their own picks.

use parlor_client::state::Bet;

use super::advance::PLACES_ON_CARD;
use super::buttons::{OwnPicksPage, TablePage};
use super::cards::FULL;
use super::rows::Slate;
use super::sheet::{Entry, Sheet};
use super::table::places;
use super::Slates;
use crate::engine::{results, Actor, Verdict};
use crate::features::prediction::cards::answer;
use crate::message::pages::{one_page, paged};
use crate::message::{escape, excerpt};
use crate::refusal::{refuse, Refusal, Reply};
use crate::text::{join, joined, say, Text};
use crate::typed_text::key;

/// How many of a server's last slates can be named.
const RECENT: u32 = 200;
const PLACES_IN_PAGE: usize = 20;

impl Slates {
    /// Those that the actor can see, newest first.
    pub async fn visible(&self, actor: &Actor) -> Result<Vec<Slate>, Refusal> {
        let (server, mut visible) = (actor.server()?, Vec::new());
        for slate in Slate::recent(&self.db, server, RECENT).await? {
            let is_here = slate.channel == actor.channel || actor.is_administrator;
            if is_here
                || self.channels.is_seen_by((server, slate.channel), actor.user, &actor.roles).await? == Some(true)
            {
                visible.push(slate);
            }
        }
        Ok(visible)
    }

    /// With no name, the latest.
    pub async fn show(&self, actor: &Actor, name: Option<&str>) -> Reply {
        let all = self.visible(actor).await?;
        let Some(slate) = all.iter().find(|it| name.is_none_or(|name| key(name) == key(&it.name))) else {
            let latest = joined(all.iter().take(5).map(|slate| escape(&slate.name)), ", ");
            match name.filter(|_| !all.is_empty()) {
                Some(name) => refuse!(slate_not_named, typed = excerpt(name), latest),
                None => refuse!(slate_none),
            }
        };
        let sheet = self.sheet_for(actor, slate.id).await?;
        let paid = self.paid(&sheet).await?;
        let server = self.without_leavers(&sheet, &paid, (0, PLACES_ON_CARD)).await?;
        let (lines, has_more) = self.top(&sheet, &server, &paid).await?;
        Ok(sheet.card((&lines, has_more)))
    }

    pub async fn table(&self, actor: &Actor, wanted: TablePage) -> Reply {
        let sheet = self.sheet_for(actor, wanted.slate).await?;
        let (paid, skip) = (self.paid(&sheet).await?, wanted.page.saturating_mul(PLACES_IN_PAGE));
        let places =
            places(paid.values().flatten(), &*self.without_leavers(&sheet, &paid, (skip, PLACES_IN_PAGE)).await?);
        let pages: Vec<_> = places.chunks(PLACES_IN_PAGE).collect();
        let page = wanted.page.min(pages.len().saturating_sub(1));
        let lines = self.table_lines(&sheet, pages.get(page).copied().unwrap_or_default()).await?;
        let own = places.iter().find(|place| place.user == actor.user).map_or(say!(not_ranked), |own| {
            say!(rank_of, rank = own.rank, size = places.len(), figure = sheet.unit.right_answers(own.figures))
        });
        let body = join!("\n\n"; joined(lines, "\n"), say!(rank_own, name = excerpt(&actor.name), place = own));
        Ok(one_page(sheet.title(), body, (page, pages.len()), |page| TablePage { page, ..wanted }))
    }

    pub async fn show_own_picks(&self, actor: &Actor, OwnPicksPage { slate, page }: OwnPicksPage) -> Reply {
        self.own_picks(actor, &self.sheet_for(actor, slate).await?, page).await
    }

    /// Every question, with the actor's bet, what it paid, and the link to its page.
    pub(super) async fn own_picks(&self, actor: &Actor, sheet: &Sheet, page: usize) -> Reply {
        let (unit, mut lines) = (&sheet.unit, Vec::new());
        let addresses =
            Vec::from_iter(sheet.entries.iter().map(|entry| self.bet_address(&entry.row, unit, actor.user)));
        let (snapshot, mut picks, mut right, mut gain) = (self.chain.read(&addresses).await?, 0, 0, None);
        for (entry @ Entry { row, .. }, address) in sheet.entries.iter().zip(&addresses) {
            let result =
                if entry.is_undecided() { None } else { results::find(&self.db, row.address, actor.user).await? };
            let bet = snapshot
                .get::<Bet>(address)?
                .map(|bet| (bet.outcome, bet.total))
                .or(result.map(|it| (it.outcome, it.stake)));
            let pick = bet.map_or(say!(slate_no_pick), |(outcome, stake)| {
                say!(slate_pick, stake = unit.show(stake), answer = answer(row, outcome))
            });
            let link: Option<Text> = match entry.is_undecided() {
                true => self.page(row).map(|page| say!(slate_open_link, url = self.settings.app_url(&page))),
                false => self.check_url(row, bet.map(|_| (actor.user, unit))).map(|url| say!(history_check, url)),
            };
            let own = join!(" · "; pick, result.map(|result| unit.signed(result.gain())), link);
            lines.push(
                actor
                    .voice()
                    .render(&join!("\n> "; join!(" · "; entry.heading(FULL), entry.state(sheet.now, FULL)), own)),
            );
            picks += usize::from(bet.is_some());
            right += usize::from(result.is_some_and(|result| result.verdict == Verdict::Won));
            gain = result.map(|result| result.gain() + gain.unwrap_or(0)).or(gain);
        }
        let (slate, so_far) =
            (sheet.slate.id, gain.map(|gain| say!(slate_own_so_far, right, gain = unit.signed(gain))));
        let title =
            join!(" · "; sheet.title(), join!(", "; say!(slate_own_count, picks, questions = lines.len()), so_far));
        Ok(paged(title, &lines, lines.len(), page, |page| OwnPicksPage { slate, page }))
    }
}
