"""How a book looks."""
