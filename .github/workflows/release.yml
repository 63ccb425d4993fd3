name: Release

# A tag publishes to npm. A manual run only builds, and keeps the tarballs as artifacts.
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
  platform:
    strategy:
      matrix:
        include:
          - { name: linux-x64-gnu, target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { name: linux-arm64-gnu, target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { name: linux-x64-musl, target: x86_64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { name: linux-arm64-musl, target: aarch64-unknown-linux-musl, runner: ubuntu-24.04-arm }
          - { name: darwin-x64, target: x86_64-apple-darwin, runner: macos-15-intel }
          - { name: darwin-arm64, target: aarch64-apple-darwin, runner: macos-15 }
          - { name: win32-x64, target: x86_64-pc-windows-msvc, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: rustup toolchain install 1.95.0 --profile minimal --target ${{ matrix.target }} && rustup default 1.95.0
      - run: cargo xtask release platform ${{ matrix.name }}
      - name: Load the packed addon
        env:
          PLATFORM: ${{ matrix.name }}
        run: |
          tar -xzf dist/npm/*.tgz -C dist
          script='process.exit(require("./dist/package/dsh-tack.node").runCli(["dsh-tack", "doctor"]))'
          if [[ "$PLATFORM" == *-musl ]]; then
            docker run --rm --volume "$PWD:/checkout" --workdir /checkout node:24-alpine node -e "$script"
          else
            node -e "$script"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: platform-${{ matrix.name }}
          path: dist/npm/*.tgz

  bundle:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: cargo xtask release bundle
      - uses: actions/upload-artifact@v4
        with:
          name: bundle
          path: dist/npm/*.tgz

  publish:
    if: github.ref_type == 'tag'
    needs: [platform, bundle]
    runs-on: ubuntu-24.04
    environment: npm
    permissions:
      id-token: write # npm's trusted publishing
    steps:
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Publish the platforms, then the bundle that names them
        run: |
          version="${GITHUB_REF_NAME#v}"
          test -f "dsh-tack-$version.tgz"
          channel=latest
          if [[ "$version" == *-* ]]; then channel=next; fi
          for tarball in ./dsh-tack-*-"$version".tgz "./dsh-tack-$version.tgz"; do
            npm publish "$tarball" --access public --tag "$channel"
          done
