name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

concurrency: release

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - name: The tag is the package's version, on the default branch
        env:
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
          git merge-base --is-ancestor HEAD "origin/$DEFAULT_BRANCH"
      - name: dist/ is what the source builds
        run: |
          npm ci
          npm run bundle
          test -z "$(git status --porcelain -- dist)"

  # It installs nothing, so no dependency's code runs beside the right to publish.
  publish:
    needs: check
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Tell the package its home, which `init` pins workflows to
        run: npm pkg set repository="github:$GITHUB_REPOSITORY" gitHead="$(git rev-parse HEAD)"
      - run: npm publish --provenance --access public

  major-tag:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Move the tag of the major version, such as v1
        run: git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
