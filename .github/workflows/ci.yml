name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    # Debian, whose chromium is an ordinary package; the tag matches rust-toolchain.toml.
    container: rust:1.95.0-bookworm
    timeout-minutes: 90
    env:
      PARLOR_TOOLS: /opt/parlor-tools
      # The compute budgets are recorded with this compiler.
      PARLOR_COMPILER: upstream
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: /opt/parlor-tools
          key: tools-${{ hashFiles('xtask/src/anchor.rs', 'xtask/src/program/upstream.rs') }}
      - run: rustup component add clippy rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/run
      # `cargo install` builds it without the features that the other crates switch on.
      - run: cargo check --locked --package parlor-relayer
