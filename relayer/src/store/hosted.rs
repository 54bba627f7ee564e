//! The games that share the caps on open games.

use parlor_client::Pubkey;

use super::{Result, Store};

impl Store {
    /// A server's unfinished matches and dealt tables, each with its host if that is known.
    pub(crate) async fn hosted_games(&self, server: u64) -> Result<Vec<(Pubkey, Option<u64>)>> {
        let (matches, tables) = (self.matches_in(server).await?, self.dealt_tables(Some(server)).await?);
        let matches = matches.iter().map(|row| (row.address, row.players.first().copied()));
        Ok(matches.chain(tables.iter().map(|row| (row.address, Some(row.host)))).collect())
    }
}
