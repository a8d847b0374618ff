name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions: {}

# A newer run replaces an older one, but on main it waits, so that no deployment is cut short.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.ref != 'refs/heads/main' }}

jobs:
  check:
    # This image has rustup, Chrome and Firefox.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    env:
      # A newer Rust brings new lints, which must not block a deployment.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
        with:
          # The package tests clone this checkout, and not every git client can clone a shallow one.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          # The oldest that the package supports.
          node-version: 20
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Install WebKit, a reader of PDFs, and the fonts that Chinese layouts are measured in
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends fonts-noto-cjk webkit2gtk-driver xvfb xauth poppler-utils
      - run: .ci/run
        env:
          TEN_STEPS_SITE: ${{ vars.TEN_STEPS_SITE }}
          TEN_STEPS_BROWSER: google-chrome
      - name: Keep the site that passed
        if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: check
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
