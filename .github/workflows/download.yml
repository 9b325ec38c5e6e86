# Builds the download for each system. It has been checked with actionlint, and has not run yet.
name: Download

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since the folder needs a C library at least as new as the one it was built on.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install --requirement requirements.lock --editable .
      - run: python .ci/build.py
      - run: python .ci/download/smoke.py
      # The other runners have no OpenGL 3.3.
      - name: Clear a level
        if: runner.os == 'Linux'
        run: tests/run -q tests/window/test_journeys.py -k whole_game
        env:
          MAZECARVER_COMMAND: ${{ github.workspace }}/.build/Mazecarver/mazecarver
      - uses: actions/upload-artifact@v4
        with:
          name: mazecarver-${{ runner.os }}
          path: .build/mazecarver-*
          include-hidden-files: true
