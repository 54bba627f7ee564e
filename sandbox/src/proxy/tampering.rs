//! Refusing chosen transactions, and altering answers.

use base64::prelude::{Engine, BASE64_STANDARD};
use serde_json::Value;

#[derive(Default)]
pub struct Tampering {
    /// Simulated or sent.
    transactions: Vec<Vec<u8>>,
    /// Transactions that hold these bytes are refused.
    pub refuse: Option<&'static [u8]>,
    /// Whether v1 transactions are refused, as an older node would.
    pub legacy_only: bool,
    /// How many more transactions may be simulated, and so sent.
    pub quota: Option<usize>,
    /// What would be refused gets no answer at all.
    pub stalls: bool,
    pub alter: Option<fn(&mut Value)>,
}

const V1_PREFIX: u8 = 0x81;

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

impl Tampering {
    pub(super) fn admits(&mut self, request: &Value) -> bool {
        let simulated = request["method"] == "simulateTransaction";
        if !simulated && request["method"] != "sendTransaction" {
            return true;
        }
        let wire = BASE64_STANDARD.decode(request["params"][0].as_str().unwrap_or_default()).unwrap_or_default();
        let refused = self.refuse.is_some_and(|part| contains(&wire, part)) || simulated && self.quota == Some(0);
        let refused = refused || self.legacy_only && wire.first() == Some(&V1_PREFIX);
        self.quota = self.quota.map(|quota| quota.saturating_sub(simulated.into()));
        self.transactions.push(wire);
        !refused
    }

    pub(super) fn has_seen(&self, bytes: &[u8]) -> bool {
        self.transactions.iter().any(|wire| contains(wire, bytes))
    }
}
