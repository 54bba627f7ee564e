//! Joins the program with the routines that LLVM expects a target to provide.
//!
//! Only `cargo xtask build program` compiles this for BPF; for any other target the crate is empty.
#![cfg(target_arch = "bpf")]
#![feature(abi_unadjusted)]

use parlor as _;
use solana_compiler_builtins as _;

// LLVM 23 reads a 128-bit result from two registers, while rustc 1.95 returns one through
// memory. These replace the three library routines affected, with the ABI that LLVM expects.

#[no_mangle]
extern "unadjusted" fn __multi3(a: u128, b: u128) -> u128 {
    const LOW: u64 = u32::MAX as u64;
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
    u128::from(high) << 64 | u128::from(a0.wrapping_mul(b0))
}

#[no_mangle]
extern "unadjusted" fn __udivti3(n: u128, d: u128) -> u128 {
    div_rem(n, d).0
}

#[no_mangle]
extern "unadjusted" fn __umodti3(n: u128, d: u128) -> u128 {
    div_rem(n, d).1
}

#[inline(always)]
fn div_rem(n: u128, d: u128) -> (u128, u128) {
    if (n | d) >> 64 == 0 {
        let (n, d) = (n as u64, d as u64);
        return ((n / d).into(), (n % d).into());
    }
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
