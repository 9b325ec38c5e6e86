# Builds the download for each system, and attaches the three to a release when a version is tagged.
# docs/dev/building.md describes it. It has been checked with actionlint, and has not run yet.
name: Download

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
    name: Tests that need no window
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install --requirement requirements.lock --editable .
      - run: python -m pytest -n auto

  build:
    name: Download
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux download needs a C library at least as new as the one that it was built with.
          # So it is built in Debian 12, whose C library is older than the runner's.
          - os: ubuntu-24.04
            container: python:3.12-bookworm
          - os: windows-2025
          - os: macos-15
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.12"
      - run: python -m pip install --requirement requirements.lock --editable .
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: python -c "import game, os; assert os.environ['GITHUB_REF_NAME'] == 'v' + game.__version__, game.__version__"
      - run: python .ci/build.py
      - run: python .ci/download/smoke.py
      # The other runners have no OpenGL 3.3.
      - name: Clear a level
        if: runner.os == 'Linux'
        run: MAZECARVER_COMMAND="$PWD/.build/Mazecarver/mazecarver" tests/run -q tests/window/test_journeys.py -k whole_game
      - uses: actions/upload-artifact@v6
        with:
          name: mazecarver-${{ runner.os }}
          path: .build/mazecarver-*
          include-hidden-files: true
          if-no-files-found: error

  release:
    name: Release
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
