//! Builds SBPF v3 with stock Rust, upstream LLVM and sbpf-linker, where Solana's compiler can't be downloaded.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{ensure, Context, Result};

use crate::{
    conda, paths,
    process::{cargo, command, require, step, Run},
};

/// `std` is compiled from source, which must be that of the compiler in rust-toolchain.toml.
const RUST: &str = "1.95.0";
const LLVM: &str = "libllvm23=23.1";
const LINKER: &str = "0.2.6";
const LIBRARY: &str = "rust-src/lib/rustlib/src/rust/library";

/// rustc only marks functions as to be kept small. All optimising is the linker's, which sees the whole program.
const RUSTFLAGS: [&str; 12] = [
    "-Zunstable-options",
    "-Cpanic=immediate-abort",
    "-Crelocation-model=static",
    "-Ctarget-cpu=v2",
    "-Ctarget-feature=+allows-misaligned-mem-access",
    "-Cpasses=lower-atomic",
    r#"--cfg=target_os="solana""#,
    r#"--cfg=target_feature="static-syscalls""#,
    "-Aexplicit_builtin_cfgs_in_flags",
    "-Copt-level=s",
    "-Cno-prepopulate-passes",
    "-Zinline-mir=no",
];

pub fn is_possible() -> bool {
    cfg!(target_os = "linux")
        && (conda::client().is_some() || paths::tools().is_ok_and(|tools| tools.join("ready").exists()))
}

pub fn build(output: &Path) -> Result<()> {
    for tool in ["ar", "readelf"] {
        require(tool, "install binutils")?;
    }
    let rustc = command("rustc").arg("--version").read()?;
    ensure!(
        rustc.starts_with(&format!("rustc {RUST} ")),
        "the upstream compiler needs Rust {RUST}, not {}: use rustup, or pass `--compiler solana`",
        rustc.trim()
    );
    let tools = paths::tools()?;
    install(&tools)?;
    step("Building the program with upstream LLVM");
    link(&tools, &compile(&tools)?, output)
}

fn install(tools: &Path) -> Result<()> {
    let _lock = paths::lock_tool("upstream")?;
    if tools.join("ready").exists() {
        return Ok(());
    }
    step(&format!("Installing LLVM, Rust's sources and sbpf-linker in {} (once)", tools.display()));
    conda::install(&tools.join("llvm"), &[LLVM])?;
    conda::install(&tools.join("rust-src"), &["--no-deps", &format!("rust-src={RUST}")])?;
    // Unoptimised, it installs sooner and links as fast: the work is LLVM's.
    cargo(&["install", "sbpf-linker", "--version", LINKER, "--locked", "--debug", "--root"])
        .arg(tools)
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env_remove("CARGO_TARGET_DIR")
        .run()?;

    // std knows no heap alignment for BPF, and keeps HashMap's keys in a writable static, which SBPF forbids.
    let std = tools.join(LIBRARY).join("std/src");
    append_to_line(&std.join("sys/alloc/mod.rs"), r#"    target_arch = "riscv64","#, r#"target_arch = "bpf","#)?;
    append_to_line(
        &std.join("hash/random.rs"),
        "    pub fn new() -> RandomState {",
        r#"#[cfg(target_arch = "bpf")] return RandomState { k0: 0, k1: 0 };"#,
    )?;
    Ok(fs::write(tools.join("ready"), "")?)
}

fn append_to_line(file: &Path, line: &str, addition: &str) -> Result<()> {
    let source = fs::read_to_string(file).with_context(|| format!("reading {}", file.display()))?;
    let patched = source.replace(&format!("\n{line}\n"), &format!("\n{line} {addition}\n"));
    ensure!(patched != source, "{} lacks the line `{}`", file.display(), line.trim());
    // The file is a hard link into conda's package cache, which must stay as it is.
    fs::remove_file(file)?;
    Ok(fs::write(file, patched)?)
}

/// Returns an archive of LLVM bitcode.
fn compile(tools: &Path) -> Result<PathBuf> {
    cargo(&["rustc", "--release", "--package", "parlor-link", "--crate-type", "staticlib"])
        .args(["--target-dir", "target/upstream", "--target", "xtask/link/sbpf.json"])
        .args(["-Zjson-target-spec", "-Zbuild-std=std,panic_abort", "-Zbuild-std-features="])
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTC_BOOTSTRAP_SYNTHETIC_TARGET", "1")
        .env("__CARGO_TESTS_ONLY_SRC_ROOT", tools.join(LIBRARY))
        .args(super::PROFILE)
        .env("CARGO_TARGET_SBPF_RUSTFLAGS", RUSTFLAGS.join(" "))
        // Either would replace the flags above.
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .run()?;
    Ok(paths::target().join("upstream/sbpf/release/libparlor_link.a"))
}

fn link(tools: &Path, archive: &Path, output: &Path) -> Result<()> {
    let work = tempfile::tempdir()?;
    command("ar").arg("x").arg(archive).current_dir(&work).run()?;
    let mut objects = fs::read_dir(&work)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    objects.retain(|object| object.to_string_lossy().ends_with(".rcgu.o"));
    objects.sort();

    let linked = work.path().join("program.o");
    command(tools.join("bin/sbpf-linker"))
        .args(["--arch=v3", "--cpu", "v2", "--cpu-features=+allows-misaligned-mem-access", "-O2"])
        .args(["--llvm-args=-bpf-stack-size=4096", "--llvm-args=--bpf-max-stores-per-memfunc=5"])
        // More inlining saves compute units and costs bytes; docs/performance.md has the trade.
        .args(["--llvm-args=-inline-threshold=20", "--llvm-args=-inlinehint-threshold=45"])
        .args(["--export", "entrypoint", "--deploy", "false", "-o"])
        .arg(&linked)
        .args(objects)
        .env("LD_LIBRARY_PATH", tools.join("llvm/lib"))
        .run()?;

    // A call to an undefined routine would only show when it runs.
    let symbols = command("readelf").arg("-sW").arg(&linked).read()?;
    let missing: Vec<_> = symbols
        .lines()
        .filter_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
            [.., "UND", name] if name != "__bpf_trap" => Some(name),
            _ => None,
        })
        .collect();
    ensure!(missing.is_empty(), "the program calls routines that nothing defines: {}", missing.join(", "));
    paths::copy(&linked.with_extension("so"), output)
}
