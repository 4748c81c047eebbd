name: Prepare
description: Gives a container of Rust on Debian what the scripts in .ci expect to find.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    - uses: mamba-org/setup-micromamba@v2
    - shell: bash
      run: |
        git config --system --add safe.directory '*'
        rustup component add clippy rustfmt
