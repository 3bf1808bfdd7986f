name: CI

on: [push, pull_request]

permissions:
  contents: read

# A newer Clippy has new warnings, and .ci/run makes errors of them.
env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --no-self-update
        shell: bash
      - if: runner.os == 'Linux'
        run: .ci/run
        env:
          # On Ubuntu, `chromium` has no usable sandbox for a user who is not root.
          CHROMIUM: /usr/bin/google-chrome
      # Without CI, a test whose tool is missing is skipped.
      - if: runner.os != 'Linux'
        run: env -u CI cargo test --locked
        shell: bash

  oldest-rust:
    strategy:
      fail-fast: false
      matrix:
        include:
          - rust: "1.88.0"
            packages: --workspace --exclude grid-judge
          - rust: "1.90.0"
            packages: --package grid-judge
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo check --locked ${{ matrix.packages }}

  dist:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
        shell: bash
      - run: pipx install maturin
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/

  release:
    needs: [test, oldest-rust, dist]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
