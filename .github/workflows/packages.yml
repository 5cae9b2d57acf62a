# Builds every package. It has been checked with actionlint, and has never been run.
name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, system: ubuntu-22.04, task: dist, path: dist/gachamate-* }
          - { name: windows, system: windows-latest, task: dist, path: dist/gachamate-* }
          - { name: macos, system: macos-latest, task: dist, path: dist/gachamate-* }
          - { name: android, system: ubuntu-latest, task: android, target: aarch64-linux-android, path: dist/gachamate.apk }
          - { name: site, system: ubuntu-latest, task: web, target: wasm32-unknown-unknown, path: dist/web }
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.93.1
      - if: matrix.target
        run: rustup target add ${{ matrix.target }}
      - if: matrix.task == 'android'
        uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17 }
      - run: cargo xtask ${{ matrix.task }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ matrix.path }}
          if-no-files-found: error
