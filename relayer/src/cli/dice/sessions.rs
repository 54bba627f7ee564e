//! Sessions: accounts that hold a seat's budget until its table closes.

use anyhow::{bail, Result};
use parlor_client::state::Session;
use parlor_client::{Client, Instruction, Pubkey};

use super::game::Game;
use crate::cli::units::sol;
use crate::cli::wallet::Wallet;

/// In stakes, beside the seat's own. Two pay for a bid and a challenge in either seat.
pub const LEAST_BUDGET: u64 = 2;
pub const USUAL_BUDGET: u64 = 5;
/// No player can make more moves than this.
const MOST_BUDGET: u64 = parlor_rules::dice::MAX_BIDS as u64 / 2;

/// What a new seat sets aside for its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// No session: the wallet pays for each move.
    Nothing,
    Stakes(u64),
    /// [`USUAL_BUDGET`], or as much of it as the wallet can pay.
    Usual,
}

impl Budget {
    pub fn parse(text: &str) -> Result<Self> {
        match text.parse() {
            Ok(0) => Ok(Self::Nothing),
            Ok(stakes @ LEAST_BUDGET..=MOST_BUDGET) => Ok(Self::Stakes(stakes)),
            _ => bail!("write a number of stakes from {LEAST_BUDGET} to {MOST_BUDGET}, or 0 for no session"),
        }
    }
}

pub async fn read(client: &Client, table: &Pubkey, wallet: &Pubkey) -> Result<Option<Session>> {
    Ok(client.read(&client.program.session(table, wallet)).await?)
}

/// Sends an instruction that closes a table, and with it closes its players' sessions.
pub async fn close_with(wallet: &Wallet, game: &Game, closing: Instruction, done: String) -> Result<()> {
    let program = &wallet.client.program;
    let addresses = game.table.seats.map(|seat| program.session(&game.address, &seat.wallet));
    let (mut instructions, mut lines) = (vec![closing], vec![done]);
    for session in wallet.client.read_many::<Session>(&addresses).await?.iter().flatten() {
        instructions.push(program.session_close(session));
        lines.push(returned(session));
    }
    wallet.send(&instructions, &lines.join("\n")).await
}

/// Closes this wallet's session if its table has closed without it, and says whether there was one.
pub async fn close_leftover(wallet: &Wallet, table: Pubkey) -> Result<bool> {
    let client = &wallet.client;
    let Some(session) = read(client, &table, &wallet.address()).await? else { return Ok(false) };
    if Game::read_live(client, table).await?.is_some() {
        return Ok(false);
    }
    wallet.send(&[client.program.session_close(&session)], &returned(&session)).await?;
    Ok(true)
}

fn returned(session: &Session) -> String {
    format!("Returned an unspent budget of {}, and its rent, to {}.", sol(session.budget), session.wallet)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_is_a_whole_number_of_stakes() {
        let read = ["0", "2", "30"].map(|text| Budget::parse(text).unwrap());
        assert_eq!(read, [Budget::Nothing, Budget::Stakes(2), Budget::Stakes(30)]);
        for text in ["", "1", "31", "0.1", "-2", "all"] {
            assert!(Budget::parse(text).unwrap_err().to_string().contains("from 2 to 30"), "{text}");
        }
    }
}
