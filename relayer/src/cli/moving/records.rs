//! Taking the database across, and recording there the games that the move refunds.

use anyhow::{bail, Result};
use parlor_client::alias::BOT;

use super::addresses::Addresses;
use super::holdings::RunningGame;
use super::replay::Replay;
use super::sides::Side;
use crate::cli::terminal::Progress;
use crate::db::{json, sql, Cell, Db, Effects, Entry, Row, Table};
use crate::engine::{Common, GameKind, Line, Servers};
use crate::ids::{ServerId, UserId};
use crate::message::{Message, Rendered};
use crate::pairing::MoveStage;
use crate::text::say;

/// `replay` is given if the chain changes too. The new database is left at `stage`.
pub async fn copy(
    (old, old_db): (&Side, &Db),
    new_db: &Db,
    replay: Option<&Replay>,
    stage: &MoveStage,
    rows: u64,
) -> Result<()> {
    let addresses = match replay.map(|replay| &replay.operator) {
        Some(new) => Some(
            Addresses::new(old_db, &old.settings.alias_key()?, (&new.wallet.client.program, &new.alias_key)).await?,
        ),
        None => None,
    };
    let progress = Progress::new(rows, "rows");
    let edit = |table: &Table, cells: &mut [Cell]| {
        progress.add(1);
        for (column, cell) in table.columns().zip(&mut *cells) {
            *cell = match (table.name.as_str(), column) {
                ("pairing", "move_stage") => json(stage).into(),
                // It is tied to the new chain once that has been checked against it.
                ("pairing", "deployment") if replay.is_some() => "".into(),
                ("pairing", "revision" | "ledger_transactions") | ("servers", "spent" | "deposits")
                    if replay.is_some() =>
                {
                    Cell::Number(0)
                }
                _ => continue,
            };
        }
        addresses.as_ref().is_none_or(|addresses| addresses.in_row(table, cells))
    };
    let written = new_db.load(old_db.dump().await?, edit).await?;
    drop(progress);
    let progress = Progress::new(written.values().map(|(rows, _)| rows).sum(), "rows compared");
    let found = new_db.dump().await?.summary(|| progress.add(1)).await?;
    if let Some((table, _)) = written.iter().find(|(table, rows)| found.get(*table) != Some(rows)) {
        bail!("the table {table} does not read back as it was written");
    }
    let Some((replay, addresses)) = replay.zip(addresses) else { return Ok(()) };
    let servers = Servers::new(replay.operator.settings.clone().into(), new_db.clone());
    for held in &replay.servers {
        let server = servers.get(ServerId::of(held.server)).await?;
        for game in &held.games {
            let notice = Message::from(say!(refunded_by_move)).render(&server.voice);
            record_refund(
                new_db,
                (server.id, replay.old_time),
                game,
                &addresses.in_text(&game.address.to_string()),
                &notice,
            )
            .await?;
        }
    }
    Ok(())
}

/// `notice` takes the place of each message that had buttons, once the bot starts.
async fn record_refund(
    db: &Db,
    (server, at): (ServerId, i64),
    game: &RunningGame,
    address: &str,
    notice: &Rendered,
) -> Result<()> {
    let line = |&(user, stake): &(u64, u64)| {
        Line::new(server, UserId::of(user), at, Common::Refunded(game.kind), 0).staking(-(stake as i64))
    };
    let lines = game.stakes.iter().filter(|(user, stake)| *user != BOT && *stake > 0).map(line);
    db.write_entry(0, Entry { name: format!("moved:{address}"), effects: Effects::default().with_all(lines) }).await?;
    sql!("DELETE FROM solo_games WHERE address = ?", address).run(db).await?;
    let group = format!("{}:{address}", if game.kind == GameKind::Match { "match" } else { "dealt" });
    let select =
        sql!("SELECT id, message FROM outbox WHERE id > ? AND id < ?", format!("{group}:"), format!("{group};"));
    for (id, message) in
        select.all(db, |row: &Row| Ok((row.get::<String>("id")?, row.json::<Rendered>("message")?))).await?
    {
        if !message.buttons.is_empty() {
            let update = "UPDATE outbox SET message = ?, revision = revision + 1, waiting = 1";
            sql!("{update} WHERE id = ? AND (waiting = 1 OR message_id <> 0)", json(notice), id).run(db).await?;
        }
    }
    Ok(())
}
