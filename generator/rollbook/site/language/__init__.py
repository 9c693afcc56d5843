"""What a site needs of the book's language: the theme's phrases, and those of its scripts."""
