//! Running an asynchronous test, and waiting in one.

use std::future::Future;
use std::time::{Duration, Instant};

use libtest_mimic::Trial;

/// Only a hang should run out of it, however busy the machine is.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn trial(name: impl Into<String>, test: impl Future<Output = anyhow::Result<()>> + Send + 'static) -> Trial {
    Trial::test(name, || {
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        runtime.block_on(test).map_err(|error| format!("{error:#}").into())
    })
}

pub async fn until(what: &str, mut happened: impl FnMut() -> bool) -> anyhow::Result<()> {
    let began = Instant::now();
    while !happened() {
        anyhow::ensure!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    Ok(())
}
