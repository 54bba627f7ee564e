//! The relayer's promises while processes die and networks fail.

mod correction;
mod discord;
mod fairness;
mod guard;
pub mod havoc;
mod lasting;
mod machine;
mod operating;
pub mod pairing;
mod points;
mod points_dice;
mod question;
mod rps;
mod season;
mod seeded;
mod sending;
mod services;
mod shop;
mod slate;
mod thrift;

use libtest_mimic::Trial;

pub fn trials() -> Vec<Trial> {
    [
        seeded::trials(),
        correction::trials(),
        discord::trials(),
        fairness::trials(),
        pairing::trials(),
        guard::trials(),
        thrift::trials(),
        operating::trials(),
        sending::trials(),
        services::trials(),
        machine::trials(),
        lasting::trials(),
        points::trials(),
        season::trials(),
        shop::trials(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
