use super::{count, OPEN};
use crate::message::Message;
use crate::settings::GameSettings;

pub fn help(games: &GameSettings, tokens: bool) -> Message {
    let mut body = format!(
        "Every stake is held, and every payout worked out, by a program on Solana.\n\n\
         **Points**\n\
         `/register` gives you {start}, once. `/balance` and `/leaderboard` show how it's going.\n\n\
         **Rock-Paper-Scissors**\n\
         `/rps new` with `players` (mentions, or a number of seats), `amount` and `rounds`. \
         Against each other player a win scores 2 and a tie 1; the pot is split by points.\n\n\
         **Predictions**\n\
         `/question` asks, `/openpredictions` lists, and `/predict` or a card's buttons bet from {min} to {max}. \
         The asker or a moderator gives the `/result`.\n\
         Moderators also have `/close`, `/refund` and `/setpoints`.\n\n",
        start = count(games.initial_balance, "point"),
        min = count(games.min_bet, "point"),
        max = count(games.max_bet, "point"),
    );
    if tokens {
        body += "**Tokens and Liar's Dice**\n\
                 `/wallet` links a wallet, so that you can add `token` to a match or a question. \
                 Only your wallet can withdraw. `/dice` opens a table of Liar's Dice for SOL.\n\n";
    }
    body += "Amounts can be written as `250`, `1.5k`, `25%`, `half` or `all`.";
    Message::card("🎲 Parlor", body, OPEN)
}
