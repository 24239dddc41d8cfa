# Runs every test. Only then builds the desktop game for three systems, and publishes the
# web build to GitHub Pages.
name: Publish

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95.0"
  CARGO_INCREMENTAL: "0"

jobs:
  test:
    runs-on: ubuntu-latest
    # The browser tests want Debian's browsers: Ubuntu has them only as snaps.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      - run: rustup component add clippy rustfmt
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/backrooms
      - run: .ci/run

  desktop:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # The program needs a C library as new as its builder's, so this is not the latest.
          - { system: linux, runner: ubuntu-24.04, export: desktop }
          # From Linux, as that is the build that scripts/wine plays.
          - { system: windows, runner: ubuntu-24.04, export: windows }
          - { system: macos, runner: macos-latest, export: desktop }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.system }}
      - run: scripts/export ${{ matrix.export }}
      # An artifact does not keep the mark that lets a program run, and a tar does.
      - if: matrix.export == 'desktop'
        run: |
          mv dist/desktop backrooms
          mkdir dist/desktop
          tar -czf dist/desktop/backrooms.tar.gz backrooms
      - uses: actions/upload-artifact@v4
        with:
          name: backrooms-${{ matrix.system }}
          path: dist/${{ matrix.export }}
          if-no-files-found: error

  web:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/backrooms
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/export web
        env:
          BACKROOMS_HOME: ${{ steps.pages.outputs.base_url }}/
      # It downloads as a zip that itch.io takes.
      - uses: actions/upload-artifact@v4
        with:
          name: backrooms-web
          path: dist/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  pages:
    needs: web
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
