//! 128-bit multiplication and division from 64-bit steps. Every payout passes through these.

const LOW: u64 = u32::MAX as u64;

fn join(high: u64, low: u64) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

/// Wraps.
#[inline(always)]
pub fn multiply(a: u128, b: u128) -> u128 {
    let (a0, a1, b0, b1) = (a as u64, (a >> 64) as u64, b as u64, (b >> 64) as u64);
    // Opaque, or LLVM recognises the long multiplication and turns it into a call to this function.
    let ll = core::hint::black_box((a0 & LOW).wrapping_mul(b0 & LOW));
    let hl = (a0 >> 32).wrapping_mul(b0 & LOW).wrapping_add(ll >> 32);
    let lh = (a0 & LOW).wrapping_mul(b0 >> 32).wrapping_add(hl & LOW);
    let high = (a0 >> 32)
        .wrapping_mul(b0 >> 32)
        .wrapping_add(hl >> 32)
        .wrapping_add(lh >> 32)
        .wrapping_add(a0.wrapping_mul(b1))
        .wrapping_add(a1.wrapping_mul(b0));
    join(high, a0.wrapping_mul(b0))
}

#[inline(always)]
pub fn div_rem(n: u128, d: u128) -> (u128, u128) {
    if d >> 64 != 0 {
        return div_rem_by_bits(n, d);
    }
    let (high, low, d) = ((n >> 64) as u64, n as u64, d as u64);
    if high == 0 {
        return ((low / d).into(), (low % d).into());
    }
    // Long division in 32-bit digits (Knuth's algorithm D), which needs the divisor's top bit set.
    let (shift, carried) = (d.leading_zeros(), high % d);
    let (top, bottom) = (carried << shift | (low >> 1) >> (63 - shift), low << shift);
    let (first, rest) = divide_digit(top, bottom >> 32, d << shift);
    let (second, rest) = divide_digit(rest, bottom & LOW, d << shift);
    (join(high / d, first << 32 | second), (rest >> shift).into())
}

/// Divides `rest × 2^32 + digit` by `d`, which is above `rest` and has its top bit set.
#[inline(always)]
fn divide_digit(rest: u64, digit: u64, d: u64) -> (u64, u64) {
    let (mut guess, mut spare) = (rest / (d >> 32), rest % (d >> 32));
    // The guess is at most two too high.
    while spare <= LOW && (guess > LOW || guess.wrapping_mul(d & LOW) > (spare << 32 | digit)) {
        guess = guess.wrapping_sub(1);
        spare = spare.wrapping_add(d >> 32);
    }
    (guess, (rest << 32 | digit).wrapping_sub(guess.wrapping_mul(d)))
}

/// Thousands of compute units, but the program divides by nothing this large.
#[inline(always)]
fn div_rem_by_bits(n: u128, d: u128) -> (u128, u128) {
    let (mut quotient, mut rest) = (n, 0u128);
    for _ in 0..128 {
        let carry = rest >> 127 != 0;
        rest = rest << 1 | quotient >> 127;
        quotient <<= 1;
        if carry || rest >= d {
            rest = rest.wrapping_sub(d);
            quotient |= 1;
        }
    }
    (quotient, rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_native(a: u128, b: u128) {
        assert_eq!(multiply(a, b), a.wrapping_mul(b), "{a:#x} × {b:#x}");
        if let Some(quotient) = a.checked_div(b) {
            assert_eq!(div_rem(a, b), (quotient, a % b), "{a:#x} ÷ {b:#x}");
        }
    }

    /// Long division goes wrong, if at all, where its digits are extreme.
    #[test]
    fn agrees_with_native_arithmetic_on_extreme_digits() {
        let digits = [0, 1, 2, 0x7fff_ffff, 0x8000_0000, 0x8000_0001, 0xffff_fffe, 0xffff_ffff];
        let numbers = |places| {
            (0..places).fold(vec![0u128], |numbers, _| {
                numbers.iter().flat_map(|number| digits.map(|digit| number << 32 | digit)).collect()
            })
        };
        let divisors = numbers(2);
        for a in numbers(4) {
            divisors.iter().for_each(|b| assert_native(a, *b));
        }
    }

    #[test]
    fn agrees_with_native_arithmetic_at_every_size() {
        let mut state = 1u128;
        let mut next = || {
            state = state.wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645).wrapping_add(1);
            state ^ state >> 64
        };
        for round in 0..128 * 128 * 16 {
            assert_native(next() >> (round % 128), next() >> (round / 128 % 128));
        }
    }
}
