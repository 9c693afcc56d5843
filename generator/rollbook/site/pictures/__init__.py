"""A game's pictures: finding, resizing and publishing them."""
