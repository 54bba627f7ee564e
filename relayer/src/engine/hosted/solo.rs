//! The daily cap on what a member can win from the bot. A game counts on the day that it began, and until it ends, with
//! the most that it could win.

use parlor_client::Pubkey;

use super::{Hosted, Hosting, Lobby, Seating};
use crate::db::{self, sql, Db};
use crate::engine::{points, results, Actor, Unit};
use crate::ids::{ServerId, UserId};
use crate::refusal::{refuse, Refusal};
use crate::text::when;
use crate::wall_clock::DAY;

/// A member who is about to play the bot.
pub struct Solo {
    /// How much more they may win today.
    pub room: u64,
    server: ServerId,
    user: UserId,
    now: i64,
    midnight: i64,
}

/// A game against the bot that fits under the cap.
pub struct SoloGame {
    solo: Solo,
    address: Pubkey,
    could_win: u64,
}

impl Hosting {
    pub async fn offers_bot(&self, server: ServerId, unit: &Unit) -> db::Result<bool> {
        Ok(unit.is_points() && self.servers.get(server).await?.games.solo_daily_win > 0)
    }

    /// Call under the member's lock.
    pub async fn solo(&self, server: ServerId, user: UserId, now: i64) -> Result<Solo, Refusal> {
        let server = self.servers.get(server).await?;
        let (cap, zone) = (server.games.solo_daily_win, server.games.zone());
        if cap == 0 {
            refuse!(solo_off);
        }
        let select = "SELECT gain FROM solo_games WHERE server_id = ? AND user_id = ? AND made_at >= ?";
        let today = sql!("{select}", server.id, user, zone.start_of_day(now));
        let won: i64 = today.all(&self.db, |row| row.get::<i64>("gain")).await?.iter().sum();
        let (room, midnight) = (cap.saturating_add_signed(-won), zone.next_midnight(now));
        Ok(Solo { room, server: server.id, user, now, midnight })
    }

    /// Checks that the actor may have the bot join this lobby, where so many stakes could be won, and counts the game.
    pub async fn call_bot<H: Hosted>(
        &self,
        actor: &Actor,
        lobby: &Lobby<H>,
        seated: &[UserId],
        (stake, stakes): (u64, u8),
    ) -> Result<(), Refusal> {
        let Seating { address, server, .. } = H::seating(&lobby.row);
        if seated.first() != Some(&actor.user) {
            refuse!(solo_not_host, game = H::NAME);
        }
        if seated.len() > 1 {
            refuse!(solo_not_alone);
        }
        if H::belongs_to(&lobby.account).0 != self.assets.points(server).asset() {
            refuse!(solo_points_only);
        }
        self.servers.get(server).await?.require_player(actor.user, lobby.now)?;
        self.breaks.require_none(actor.user).await?;
        let game = self.solo(server, actor.user, lobby.now).await?.game(address, stake, stakes)?;
        Ok(game.save(&self.db).await?)
    }

    /// Counts a game that has ended with what it did win. One that was played, and has no known result, stays as it is.
    pub(super) async fn count_solo(&self, address: Pubkey, is_known: bool) -> db::Result<()> {
        let player = sql!("SELECT user_id FROM solo_games WHERE address = ?", address);
        let Some(user) = player.find(&self.db, |row| row.get("user_id")).await?.filter(|_| is_known) else {
            return Ok(());
        };
        let result = results::find(&self.db, address, user).await?.filter(|result| result.is_solo);
        let gain = result.map_or(0, |result| result.gain() as i64);
        sql!("UPDATE solo_games SET gain = ? WHERE address = ?", gain, address).run(&self.db).await.map(drop)
    }
}

impl Solo {
    /// Refuses a game in which so many stakes could be won, if they would pass the cap.
    pub fn game(self, address: Pubkey, stake: u64, stakes: u8) -> Result<SoloGame, Refusal> {
        let (could_win, most) = (stake.saturating_mul(stakes.into()), self.room / u64::from(stakes));
        let (could, room, midnight) = (points(could_win), points(self.room), when(self.midnight));
        if most == 0 {
            refuse!(solo_capped, midnight);
        }
        if could_win > self.room {
            refuse!(solo_too_large, could, room, most = points(most), midnight);
        }
        Ok(SoloGame { solo: self, address, could_win })
    }
}

impl SoloGame {
    pub(super) async fn save(self, db: &Db) -> db::Result<()> {
        let Self { solo: Solo { server, user, now, .. }, address, could_win } = self;
        let old = "server_id = ? AND user_id = ? AND made_at < ?";
        sql!("DELETE FROM solo_games WHERE {old}", server, user, now - 2 * DAY).run(db).await?;
        let table = "solo_games (address, server_id, user_id, made_at, gain)";
        sql!("REPLACE INTO {table} VALUES (?, ?, ?, ?, ?)", address, server, user, now, could_win)
            .run(db)
            .await
            .map(drop)
    }
}
