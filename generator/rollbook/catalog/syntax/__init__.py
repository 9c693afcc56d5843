"""Text to trees: YAML, Markdown and front matter, with the line of every mistake."""
