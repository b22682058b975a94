name: Tests

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"

      - name: Run every check
        if: runner.os == 'Linux'
        run: bash .ci/run

      # Setting up compiles the kernel with the system's own compiler. With CI set, the tests
      # fail if that did not work.
      - name: Run the tests
        if: runner.os != 'Linux'
        run: python packaging/run.py test

      - name: Check the real window
        if: runner.os != 'Linux'
        run: python packaging/run.py self-check --require-compiled
