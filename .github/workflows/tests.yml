name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, python: "3.11" }
          - { os: windows-2025, python: "3.12" }
          - { os: macos-15, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - if: runner.os == 'Linux'
        run: scripts/test
        env:
          KNIGHTMAZE_PYTHON: python
      # These runners cannot be counted on for OpenGL 3.3, so the window and the site are Linux's.
      - if: runner.os != 'Linux'
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest -n auto -m "not window" --ignore tests/browser --ignore tests/desktop
