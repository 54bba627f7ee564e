//! A points server on the embedded ledger.

mod backups;
mod clock;
mod files;
mod host;
mod ledger;
mod serving;

use libtest_mimic::Trial;

pub fn trials() -> Vec<Trial> {
    [serving::trials(), backups::trials(), files::trials(), clock::trials(), ledger::trials()]
        .into_iter()
        .flatten()
        .collect()
}
