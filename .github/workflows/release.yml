name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: dtolnay/rust-toolchain@1.95.0
      - run: npm run check:release

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-24.04
            # A binary runs only where glibc is at least as new as the one that it was built with.
            container: ubuntu:22.04
            command: npm run bundle -- --bundles deb,rpm,appimage
          - system: windows
            runner: windows-latest
            command: npm run bundle
          - system: macos
            runner: macos-latest
            targets: x86_64-apple-darwin
            command: npm run bundle -- --target universal-apple-darwin
          - system: android
            runner: ubuntu-24.04
            command: npm run android
          - system: ios
            runner: macos-latest
            command: npm run ios -- --export-method app-store-connect
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl file git patchelf xdg-utils
          # The AppImage tools are AppImages themselves, and a container cannot mount them.
          echo APPIMAGE_EXTRACT_AND_RUN=1 >> "$GITHUB_ENV"
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          targets: ${{ matrix.targets }}
      - if: matrix.system == 'android'
        uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - if: matrix.system == 'ios'
        run: brew install xcodegen
      - name: Build, signed where the secrets are set
        shell: bash
        env:
          ANDROID_KEYSTORE_BASE64: ${{ matrix.system == 'android' && secrets.ANDROID_KEYSTORE_BASE64 || '' }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          # A missing secret arrives as an empty variable, which Tauri would try to sign with.
          for name in "${!APPLE_@}" "${!IOS_@}"; do
            [ -n "${!name}" ] || unset "$name"
          done
          if [ -n "$ANDROID_KEYSTORE_BASE64" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/parlor.jks"
            base64 --decode <<< "$ANDROID_KEYSTORE_BASE64" > "$ANDROID_KEYSTORE"
          fi
          ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        with:
          name: parlor-${{ matrix.system }}
          if-no-files-found: error
          path: |
            target/**/bundle/*/*.deb
            target/**/bundle/*/*.rpm
            target/**/bundle/*/*.AppImage
            target/**/bundle/*/*.msi
            target/**/bundle/*/*-setup.exe
            target/**/bundle/dmg/*.dmg
            src-tauri/gen/android/app/build/outputs/**/*.apk
            src-tauri/gen/android/app/build/outputs/**/*.aab
            src-tauri/gen/apple/build/*/*.ipa
            src-tauri/gen/apple/build/*/*.app

  draft:
    needs: [check, build]
    # One system that fails to build does not hold back the others.
    if: ${{ !cancelled() && needs.check.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: builds
      - name: Attach the installers to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          find builds -type f -regextype egrep -regex '.*\.(deb|rpm|AppImage|msi|exe|dmg|apk|aab|ipa)' \
            -exec gh release create "$GITHUB_REF_NAME" --draft --generate-notes {} +
