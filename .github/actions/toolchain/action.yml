name: Toolchain
description: Installs Node.js, and the Rust that Cargo.toml names, so that a new lint cannot fail an old commit.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
    - shell: bash
      run: |
        # A container comes without rustup.
        source scripts/lib/install.sh
        need_rust
        echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
        version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
        rustup toolchain install "$version" --profile minimal --component clippy,rustfmt --no-self-update
        rustup default "$version"
