//! Counting a finished table in its server's statistics.

use parlor_client::events::TableCollected;
use parlor_rules::dice::Player;

use super::cards::TableView;
use super::Tables;
use crate::store::{Entry, GameKind, GameResult, Record, TableRow, Verdict};

impl Tables {
    /// Only for the players whom its card names, so that a leaderboard ties nobody else to a wallet.
    pub(super) async fn record(&self, row: &TableRow, collected: &TableCollected) {
        let (Some(server), table) = (row.server(), &collected.table) else { return };
        let result = |player: Player| {
            let won = player.index() + 1 == usize::from(collected.winner);
            Some(Record::Result(GameResult {
                game: collected.address,
                server: server.get(),
                user: TableView { row, table }.user(player)?.get(),
                at: collected.collected_at,
                asset: self.chain.program().sol_asset(),
                kind: GameKind::Dice,
                verdict: if won { Verdict::Won } else { Verdict::Lost },
                stake: table.wagered(player),
                payout: if won { collected.payout } else { 0 },
                outcome: 0,
                round: 0,
                short: 0,
            }))
        };
        let records = [Player::One, Player::Two].into_iter().filter_map(result).collect();
        self.journal.write(Entry { name: format!("table:{}:ended", collected.address), records }).await;
    }
}
