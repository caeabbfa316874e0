name: Release

on:
  push:
    tags: ["v*"]
  # Builds and tries the installers, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  TELLWATCH_LOOPBACK_ONLY: "1"

jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux:
    runs-on: ubuntu-latest
    container:
      # The oldest with WebKitGTK 4.1, so that the programs run on older C libraries.
      image: ubuntu:22.04
      # The tests wait for processes to end, and something must reap them.
      options: --init
    env:
      DEBIAN_FRONTEND: noninteractive
      # The bundler's tools are AppImages, and a container has no FUSE.
      APPIMAGE_EXTRACT_AND_RUN: "1"
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl file git procps xauth xdg-utils
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - run: scripts/package --bundles deb,rpm,appimage
      - run: scripts/package --server
      - run: mkdir dist && cp target/release/bundle/{deb/*.deb,rpm/*.rpm,appimage/*.AppImage,*-server.tar.gz} dist
      - name: Try the deb
        run: scripts/try-package
      - name: Try the AppImage
        run: |
          "$(ls dist/*.AppImage)" --appimage-extract >/dev/null
          xvfb-run -a dbus-run-session scripts/smoke-test squashfs-root/usr/bin/tellwatch squashfs-root/AppRun
      - uses: actions/upload-artifact@v4
        with: { name: installers-linux, path: dist, if-no-files-found: error }

  rpm:
    needs: linux
    runs-on: ubuntu-latest
    container:
      image: fedora:latest
      options: --init
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: installers-linux, path: dist }
      - run: dnf install -y dist/*.rpm xorg-x11-server-Xvfb dbus-daemon
      - run: xvfb-run -a dbus-run-session scripts/smoke-test tellwatch tellwatch-tray
      - run: dnf remove -y tellwatch

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - name: Import the certificate, if there is one
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          TIMESTAMP_URL: ${{ secrets.WINDOWS_TIMESTAMP_URL }}
        run: |
          if (-not $env:CERTIFICATE) { exit }
          $file = "$env:RUNNER_TEMP\signing.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          $signtool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe" | Select-Object -Last 1
          Add-Content $env:GITHUB_ENV @(
            "WINDOWS_SIGNER=packaging/windows/sign.cmd"
            "SIGNTOOL=$($signtool.FullName)"
            "CERTIFICATE_THUMBPRINT=$(($imported | Where-Object HasPrivateKey).Thumbprint)"
            if ($env:TIMESTAMP_URL) { "TIMESTAMP_OPTIONS=/td sha256 /tr $env:TIMESTAMP_URL" }
          )
      - run: scripts/package --windows
      - run: mkdir dist && cp target/release/bundle/*-{setup.exe,portable.zip} dist
      - name: Install
        shell: pwsh
        run: |
          Start-Process (Get-Item dist\*.exe).FullName /S -Wait
          $menu = (New-Object -ComObject Shell.Application).Namespace("$env:APPDATA\Microsoft\Windows\Start Menu\Programs")
          $id = $menu.ParseName('Tellwatch.lnk').ExtendedProperty('System.AppUserModel.ID')
          if ($id -ne 'org.tellwatch.Tellwatch') { throw "The Start menu's entry has the id '$id'." }
          $stored = [Convert]::ToHexString([IO.File]::ReadAllBytes($menu.ParseName('Tellwatch.lnk').Path))
          $activator = [Convert]::ToHexString(([guid]'6F1D3C52-9B47-4E0A-A8D3-5C27E41B90F6').ToByteArray())
          if (-not $stored.Contains($activator)) { throw "The Start menu's entry names no toast activator." }
      - run: scripts/with-screenshots screenshots scripts/smoke-test "$(cygpath "$LOCALAPPDATA")"/Tellwatch/tellwatch{,-tray}.exe
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with: { name: "screenshots-installed-windows", path: screenshots }
      - name: Upgrade while running
        shell: pwsh
        run: |
          $run = 'HKCU:\Software\Microsoft\Windows\CurrentVersion\Run'
          $program = "$env:LOCALAPPDATA\Tellwatch\tellwatch-tray.exe"
          $entry = "`"$program`" --hidden"
          [Microsoft.Win32.Registry]::SetValue($run.Replace('HKCU:', 'HKEY_CURRENT_USER'), 'Tellwatch', $entry)
          $tray = Start-Process $program --hidden -PassThru
          while (-not (& "$env:LOCALAPPDATA\Tellwatch\tellwatch.exe" status --json | ConvertFrom-Json).running) { Start-Sleep 1 }
          # -Wait would also wait for the tray app that the set-up starts again.
          (Start-Process (Get-Item dist\*.exe).FullName /S -PassThru).WaitForExit()
          if (-not $tray.HasExited) { throw "The old tray app still runs." }
          if (-not (Get-Process tellwatch-tray)) { throw "The new tray app does not run." }
          if ((Get-ItemProperty $run).Tellwatch -ne $entry) { throw "It no longer starts at login." }
      - name: Remove
        shell: pwsh
        run: |
          Start-Process "$env:LOCALAPPDATA\Tellwatch\uninstall.exe" /S -Wait
          if (Test-Path "$env:LOCALAPPDATA\Tellwatch\tellwatch*.exe") { throw "A program is left." }
          if ((Get-ItemProperty HKCU:\Software\Microsoft\Windows\CurrentVersion\Run).Tellwatch) { throw "It still starts at login." }
      - uses: actions/upload-artifact@v4
        with: { name: installers-windows, path: dist, if-no-files-found: error }

  macos:
    runs-on: macos-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/toolchain
      - name: Package, and sign and notarise if the secrets are set
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          # A missing secret arrives empty, and the bundler would try to use it.
          [[ $APPLE_CERTIFICATE ]] || unset APPLE_CERTIFICATE APPLE_CERTIFICATE_PASSWORD APPLE_ID
          [[ $APPLE_ID ]] || unset APPLE_ID APPLE_PASSWORD APPLE_TEAM_ID
          scripts/package
      - run: mkdir dist && cp target/universal-apple-darwin/release/bundle/dmg/*.dmg dist
      - name: Install
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Tellwatch.app" /Applications/Tellwatch.app
          hdiutil detach "$RUNNER_TEMP/image"
          codesign --verify --deep --strict /Applications/Tellwatch.app
      - run: scripts/with-screenshots screenshots scripts/smoke-test /Applications/Tellwatch.app/Contents/MacOS/tellwatch{,-tray}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with: { name: "screenshots-installed-macos", path: screenshots }
      - uses: actions/upload-artifact@v4
        with: { name: installers-macos, path: dist, if-no-files-found: error }

  publish:
    if: github.ref_type == 'tag'
    needs: [test, linux, rpm, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { pattern: installers-*, merge-multiple: true, path: dist }
      - run: scripts/checksums "${GITHUB_REF_NAME#v}" dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
