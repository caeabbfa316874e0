name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test --all
        shell: bash
      - name: Start the tray app
        if: ${{ !cancelled() && runner.os != 'Linux' }}
        run: scripts/with-screenshots screenshots scripts/smoke-test target/debug/tellwatch{,-tray}
        shell: bash
      - if: ${{ !cancelled() && runner.os != 'Linux' }}
        uses: actions/upload-artifact@v4
        with: { name: "screenshots-${{ matrix.os }}", path: screenshots }
