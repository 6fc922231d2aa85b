# Publishes the site on GitHub Pages; see docs/hosting.md. Run it by hand, or set the repository variable
# PUBLISH_PAGES to true and every push to main does.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    if: github.event_name == 'workflow_dispatch' || vars.PUBLISH_PAGES == 'true'
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: "22"
      - id: pages
        uses: actions/configure-pages@v6
      - run: ./madang build --out dist
        env:
          URL: ${{ steps.pages.outputs.base_url }}
          MADANG_BROKER: ${{ vars.MADANG_BROKER }}
          MADANG_RELAY: ${{ vars.MADANG_RELAY }}
          MADANG_ICE: ${{ vars.MADANG_ICE }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
