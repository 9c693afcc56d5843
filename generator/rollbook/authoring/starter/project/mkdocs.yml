site_name: $title
# The site's public address. The GitHub Pages workflow sets it; on another host, write it here.
site_url: !ENV SITE_URL
strict: true

theme:
  name: material
  font: false

plugins:
  - rollbook

markdown_extensions:
  - admonition

validation:
  anchors: warn
