name: Release

# A tag publishes a release. Starting the workflow by hand is a dry run, which builds and checks
# every file, keeps them with the run, and publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  check:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          # Cargo cannot install from a shallow clone.
          fetch-depth: 0
      - uses: ./.github/actions/prepare
      - run: .ci/tools
      - run: .ci/package check "$TAG"
        env:
          TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
      - run: .ci/release-check
        env:
          # Firefox does not start in a home folder that belongs to another user.
          HOME: /root

  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A command that is built on an old Debian asks only for an old C library.
          - { os: ubuntu-latest, container: "rust:1-bookworm" }
          - { os: macos-latest }
          - { os: windows-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: .ci/package command
      - uses: actions/upload-artifact@v4
        with:
          name: dist-command-${{ matrix.os }}
          path: dist

  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64, more: --sdist }
          - { os: macos-latest, target: universal2-apple-darwin }
          - { os: windows-latest, target: x64 }
    runs-on: ${{ matrix.os }}
    steps:
      # The wheel's licence files are links.
      - run: git config --global core.symlinks true
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --manifest-path bindings/python/Cargo.toml --out dist ${{ matrix.more }}
      - run: python -m pip install --upgrade pip
      - run: python -m pip install dist/*.whl --group bindings/python/pyproject.toml:test
      - run: pytest bindings/python/tests
      - uses: actions/upload-artifact@v4
        with:
          name: dist-wheel-${{ matrix.os }}
          path: dist

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: .ci/package web
      - uses: actions/upload-artifact@v4
        with:
          name: dist-web
          path: dist
      - run: mkdir site && cp dist/studio.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: [test, check, command, wheel, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: .ci/package checksums
      - if: github.event_name == 'push'
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: publish
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
