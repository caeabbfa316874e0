name: Desktops

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktops:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # Each desktop gets namespaces of its own.
      options: --init --privileged
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/desktops
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with: { name: screenshots-desktops, path: target/desktops }
