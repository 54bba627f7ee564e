name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    # The same Debian as the image's, so that the binary finds its C library there.
    container: rust:1.95.0-bookworm
    timeout-minutes: 90
    env:
      PARLOR_COMPILER: upstream
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag is the version in Cargo.toml
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: cargo xtask dist
      - name: Play a match from the archive
        run: |
          mkdir unpacked
          tar -xzf target/dist/*.tar.gz -C unpacked --strip-components 1
          unpacked/parlor-sandbox play --ledger embedded tests/conversations/rps_three_rounds.txt
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: target/dist

  # It can write to the repository, so it runs none of the code that was built.
  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - name: Publish the image, and write a compose file that names it
        run: |
          (cd dist && sha256sum --check SHA256SUMS)
          mkdir unpacked
          tar -xzf dist/*.tar.gz -C unpacked --strip-components 1
          image="ghcr.io/${GH_REPO,,}:${GITHUB_REF_NAME#v}"
          buildah build --tag "$image" unpacked
          buildah login --username "$GITHUB_ACTOR" --password-stdin "${image%%/*}" <<<"$GH_TOKEN"
          buildah push "$image"
          sed "s|build: \.|image: $image|" unpacked/compose.yaml >dist/compose.yaml
      - name: Publish the archive
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes "CHANGELOG.md, in the archive, has the steps of an upgrade."
