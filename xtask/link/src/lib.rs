//! Joins the program with the routines that LLVM expects a target to provide.
//!
//! Only `cargo xtask build program` compiles this for BPF; for any other target the library is empty.
#![cfg_attr(target_arch = "bpf", feature(abi_unadjusted), allow(internal_features))]

#[cfg(any(target_arch = "bpf", test))]
mod wide;

/// LLVM 23 reads a 128-bit result from two registers, while rustc 1.95 returns one through memory.
/// These replace the three library routines affected, with the ABI that LLVM expects.
#[cfg(target_arch = "bpf")]
mod routines {
    use parlor as _;
    use solana_compiler_builtins as _;

    use crate::wide;

    #[no_mangle]
    extern "unadjusted" fn __multi3(a: u128, b: u128) -> u128 {
        wide::multiply(a, b)
    }

    #[no_mangle]
    extern "unadjusted" fn __udivti3(n: u128, d: u128) -> u128 {
        wide::div_rem(n, d).0
    }

    #[no_mangle]
    extern "unadjusted" fn __umodti3(n: u128, d: u128) -> u128 {
        wide::div_rem(n, d).1
    }
}
