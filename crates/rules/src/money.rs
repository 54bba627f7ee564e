//! Dividing money without creating or losing a base unit.

/// A rate in hundredths of a percent, at most 100%.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BasisPoints(u16);

impl BasisPoints {
    pub const ZERO: Self = Self(0);
    pub const WHOLE: Self = Self(10_000);
    pub const DEFAULT_FEE: Self = Self(200);
    pub const MAX_FEE: Self = Self(1_000);
    /// The referrer's part of a fee.
    pub const DEFAULT_REFERRAL: Self = Self(2_000);

    pub fn new(value: u16) -> Option<Self> {
        (value <= Self::WHOLE.0).then_some(Self(value))
    }

    pub const fn get(self) -> u16 {
        self.0
    }

    /// This rate of `amount`, rounded down.
    pub fn of(self, amount: u64) -> u64 {
        scale(amount, self.0.into(), Self::WHOLE.0.into())
    }
}

/// `floor(amount × part / whole)`. Callers keep `part <= whole`, so the result fits.
fn scale(amount: u64, part: u64, whole: u64) -> u64 {
    (u128::from(amount) * u128::from(part) / u128::from(whole)) as u64
}

/// The share of `amount` for a payee of `weight`, after payees weighing `before` out of `total`.
///
/// Shares telescope: in any order they sum to `amount`, and each is within one unit of its exact value.
/// `None` if the weights pass `total`, or `total` is zero.
pub fn share(amount: u64, total: u64, before: u64, weight: u64) -> Option<u64> {
    let after = before.checked_add(weight).filter(|after| *after <= total && total > 0)?;
    Some(scale(amount, after, total) - scale(amount, before, total))
}

/// Every [`share`] of `amount`, in order. `None` if the weights sum to zero or overflow.
pub fn split(amount: u64, weights: &[u64]) -> Option<Vec<u64>> {
    let total = weights.iter().try_fold(0u64, |sum, weight| sum.checked_add(*weight)).filter(|total| *total > 0)?;
    let mut before = 0;
    let mut shares = Vec::with_capacity(weights.len());
    for &weight in weights {
        shares.push(share(amount, total, before, weight)?);
        before += weight;
    }
    Some(shares)
}
