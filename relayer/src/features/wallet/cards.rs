//! A member's wallet, as a message.

use parlor_client::state::Purse;
use parlor_client::Pubkey;

use crate::engine::Unit;
use crate::message::colour::OPEN;
use crate::message::{when, Button, Message};

/// The most tokens that one message lists.
const SHOWN: usize = 15;

pub fn link_button(url: String) -> Button {
    Button::link("Open my purse", url)
}

/// `purses` are the linked wallet's; `alias` is the user's own; `backup` is the purse page on another host.
pub fn wallet(
    wallet: Option<Pubkey>,
    purses: &[(Unit, Purse)],
    alias: &[u8; 16],
    now: i64,
    url: String,
    backup: Option<String>,
) -> Message {
    let mut lines = vec![match wallet {
        Some(wallet) => format!("Linked to `{wallet}`."),
        None => "No wallet is linked yet.".to_owned(),
    }];
    for (unit, purse) in purses.iter().take(SHOWN) {
        let allowance = match purse.custody.filter(|custody| purse.alias == *alias && custody.limit > 0) {
            None => "no allowance".to_owned(),
            Some(custody) if now >= custody.expires_at => "allowance expired".to_owned(),
            Some(custody) => {
                let (left, limit) = (unit.show(custody.remaining), unit.show(custody.limit));
                format!("allowance {left} of {limit}, ends {}", when(custody.expires_at))
            }
        };
        let in_play = if purse.in_play > 0 { format!(", {} in play", unit.show(purse.in_play)) } else { String::new() };
        lines.push(format!("- **{}**{in_play} · {allowance}", unit.show(purse.balance)));
    }
    if purses.len() > SHOWN {
        lines.push(format!("…and {} more in the app.", purses.len() - SHOWN));
    }
    lines.push(
        "\nLink, deposit, allow or withdraw in the app. Only your wallet can withdraw. \
         The link works once, for 10 minutes; don't share it."
            .to_owned(),
    );
    lines.extend(backup.map(|url| format!("If I am ever down, you can still withdraw at <{url}>. Bookmark it.")));
    Message::card("👛 Your wallet", lines.join("\n"), OPEN).with([link_button(url)])
}
