//! A member's wallet, as a message.

use parlor_client::state::Purse;
use parlor_client::Pubkey;

use crate::engine::Unit;
use crate::message::colour::OPEN;
use crate::message::{Button, Message};
use crate::text::{join, joined, say, when};

/// The most tokens that one message lists.
const SHOWN: usize = 15;

pub fn link_button(url: String) -> Button {
    Button::link(say!(wallet_button), url)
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
    let line = |(unit, purse): &(Unit, Purse)| {
        let allowance = match purse.custody.filter(|custody| purse.alias == *alias && custody.limit > 0) {
            None => say!(wallet_no_allowance),
            Some(custody) if now >= custody.expires_at => say!(wallet_allowance_expired),
            Some(it) => say!(
                wallet_allowance,
                left = unit.show(it.remaining),
                limit = unit.show(it.limit),
                ends = when(it.expires_at)
            ),
        };
        let (balance, in_play) = (unit.show(purse.balance), unit.show(purse.in_play));
        say!(wallet_purse, balance, has_stakes = purse.in_play > 0, in_play, allowance)
    };
    let linked = wallet.map_or(say!(wallet_not_linked), |wallet| say!(wallet_linked, wallet = wallet.to_string()));
    let more = (purses.len() > SHOWN).then(|| say!(wallet_more, more = purses.len() - SHOWN));
    let (list, backup) =
        (joined(purses.iter().take(SHOWN).map(line), "\n"), backup.map(|url| say!(wallet_backup, url)));
    let body = join!("\n"; linked, list, more, "", say!(wallet_advice), backup);
    Message::card(say!(wallet_title), body, OPEN).with([link_button(url)])
}
