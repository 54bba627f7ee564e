//! Compute limits for a crowd's packs, from earlier simulations of the same instruction.
//!
//! Simulating each pack would have the node run every bet twice, just when it is busiest.

use std::collections::HashMap;
use std::sync::Mutex;

use parlor_client::Instruction;

/// A pack this large means a crowd, and evens out what each instruction spends on finding an address.
const SMALLEST_PACK: usize = 4;

type Discriminator = [u8; 8];

/// The most units for each instruction that a simulated pack has used.
#[derive(Default)]
pub struct Estimates(Mutex<HashMap<Discriminator, u32>>);

fn kind(pack: &[Instruction]) -> Option<Discriminator> {
    let first = *pack.first()?.data.first_chunk()?;
    (pack.len() >= SMALLEST_PACK && pack.iter().all(|instruction| instruction.data.starts_with(&first)))
        .then_some(first)
}

impl Estimates {
    pub fn learn(&self, pack: &[Instruction], units: u32) {
        let Some(kind) = kind(pack) else { return };
        let mut known = self.0.lock().unwrap();
        let each = known.entry(kind).or_default();
        *each = units.div_ceil(pack.len() as u32).max(*each);
    }

    pub fn units(&self, pack: &[Instruction]) -> Option<u32> {
        Some(self.0.lock().unwrap().get(&kind(pack)?)?.saturating_mul(pack.len() as u32))
    }
}
