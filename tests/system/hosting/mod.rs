//! A points server on the embedded ledger.

mod backups;
mod host;
mod ledger;
mod serving;

use libtest_mimic::Trial;

pub fn trials() -> Vec<Trial> {
    [serving::trials(), backups::trials(), ledger::trials()].into_iter().flatten().collect()
}
