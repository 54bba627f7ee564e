//! The relayer's promises while processes die and networks fail.

mod havoc;
mod lasting;
mod operating;
mod question;
mod rps;
mod seeded;
mod sending;

use libtest_mimic::Trial;

pub fn trials() -> Vec<Trial> {
    [seeded::trials(), operating::trials(), sending::trials(), lasting::trials()].into_iter().flatten().collect()
}
