//! Makes a trial of an asynchronous test.

use std::future::Future;

use libtest_mimic::Trial;

pub fn trial(name: impl Into<String>, test: impl Future<Output = anyhow::Result<()>> + Send + 'static) -> Trial {
    Trial::test(name, || {
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        runtime.block_on(test).map_err(|error| format!("{error:#}").into())
    })
}
