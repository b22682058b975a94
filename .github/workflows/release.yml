name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux, runner: ubuntu-22.04 }
          - { platform: windows, runner: windows-latest }
          - { platform: macos, runner: macos-14 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      SIGNS_WINDOWS: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
      SIGNS_MACOS: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Prepare to sign for Windows
        if: matrix.platform == 'windows' && env.SIGNS_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_PASSWORD }}
        run: |
          $file = "$env:RUNNER_TEMP\sign.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $key = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password
          $tool = (Get-ChildItem "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe")[-1]
          $stamp = "/tr http://timestamp.digicert.com /td SHA256"
          "SIGN_COMMAND='$tool' sign /sha1 $($key.Thumbprint) /fd SHA256 $stamp" >> $env:GITHUB_ENV

      - name: Prepare to sign for macOS
        if: matrix.platform == 'macos' && env.SIGNS_MACOS == 'true'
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
        run: python packaging/installers/${{ matrix.platform }}.py

      - name: Try the .deb
        if: matrix.platform == 'linux'
        run: |
          sudo apt-get install -y xvfb ./dist/*.deb
          xvfb-run domino-desktop self-check --require-compiled

      - name: Try the Setup program
        if: matrix.platform == 'windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist\*Setup.exe) /S -Wait
          & "$env:LOCALAPPDATA\Programs\Domino Desktop\domino-desktop.exe" self-check --require-compiled

      - name: Try the .dmg
        if: matrix.platform == 'macos'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/volume"
          "$RUNNER_TEMP/volume/Domino Desktop.app/Contents/MacOS/domino-desktop" self-check --require-compiled

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" ./* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
