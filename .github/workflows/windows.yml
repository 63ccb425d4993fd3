name: Windows

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The runner's own Git for Windows, both hosts, and real restricted tokens. This is the only
  # place where the permission matrix in e2e/windows runs.
  native:
    runs-on: windows-2025
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      # The runner is elevated. Git Bash names the user in the default DACL, which `workspace-write` needs.
      - run: cargo xtask test-windows
        shell: bash

  wine:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    container:
      image: rust:1.95.0-bookworm
      # For a network namespace, which leaves Wine with loopback alone.
      options: --cap-add SYS_ADMIN --cap-add NET_ADMIN
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup component add clippy && rustup target add x86_64-pc-windows-gnu
      - run: cargo xtask test-windows
