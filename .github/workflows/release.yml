name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  publish:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: npm audit --audit-level=high
      - run: npm run package
      - name: Publish the zip
        run: gh release create "$GITHUB_REF_NAME" deckhand-*.zip --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
