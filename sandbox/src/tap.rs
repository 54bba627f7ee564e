//! A [`Proxy`] that is used only to see transactions and to tamper.

use std::sync::MutexGuard;

use anyhow::Result;

use crate::proxy::Proxy;
pub use crate::proxy::Tampering as State;
use crate::Sandbox;

pub struct Tap {
    pub url: String,
    proxy: Proxy,
}

impl Tap {
    pub async fn start(sandbox: &Sandbox) -> Result<Self> {
        let proxy = Proxy::start(&sandbox.chain).await?;
        Ok(Self { url: proxy.url(), proxy })
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.proxy.tampering()
    }

    pub fn has_seen(&self, bytes: &[u8]) -> bool {
        self.proxy.has_seen(bytes)
    }
}
