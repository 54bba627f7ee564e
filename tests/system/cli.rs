//! The `parlor` command line, where a conversation can't go: pipes, signals, files and a node that misbehaves.

mod by_hand;
mod dice;
mod house;
pub mod points;
mod purse;
mod rescue;
mod sessions;
mod setup;
pub mod shell;
mod verify;

use libtest_mimic::Trial;

pub fn trials() -> Vec<Trial> {
    [
        dice::trials(),
        house::trials(),
        points::trials(),
        purse::trials(),
        rescue::trials(),
        sessions::trials(),
        setup::trials(),
        verify::trials(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
