name: Release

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
  linux:
    runs-on: ubuntu-24.04
    # The files need a glibc as new as the one that they were built with.
    container: debian:12
    steps:
      - name: Install Python
        run: |
          apt-get update
          apt-get install -y git ca-certificates python3 python3-venv python3-dev
      - uses: actions/checkout@v7
      - name: Build
        run: python3 packaging/installers/linux.py
      - name: Try the .deb
        run: |
          apt-get install -y xvfb xauth ./dist/*.deb
          xvfb-run domino-desktop self-check --require-compiled
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/*

  windows:
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Build
        env:
          SIGN_SETUP: ${{ secrets.WINDOWS_SIGN_SETUP }}
          SIGN_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND }}
        run: |
          eval "$SIGN_SETUP"
          python packaging/installers/windows.py
      - name: Try the Setup program
        shell: pwsh
        run: |
          Start-Process (Get-Item dist\*Setup.exe) /S -Wait
          & "$env:LOCALAPPDATA\Programs\Domino Desktop\domino-desktop.exe" self-check --require-compiled
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/*

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    env:
      SIGNS: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Prepare to sign
        if: env.SIGNS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_PASSWORD }}
        run: |
          echo "$CERTIFICATE" | base64 --decode > "$RUNNER_TEMP/sign.p12"
          security create-keychain -p "$PASSWORD" build.keychain
          security default-keychain -s build.keychain
          security unlock-keychain -p "$PASSWORD" build.keychain
          security set-keychain-settings build.keychain
          security import "$RUNNER_TEMP/sign.p12" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$PASSWORD" build.keychain
          echo "SIGN_IDENTITY=Developer ID Application" >> "$GITHUB_ENV"
      - name: Build
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
        run: python packaging/installers/macos.py
      - name: Try the .dmg
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/volume"
          "$RUNNER_TEMP/volume/Domino Desktop.app/Contents/MacOS/domino-desktop" self-check --require-compiled
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/*

  publish:
    needs: [linux, windows, macos]
    # One platform's failure does not hold back the others.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" ./* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
