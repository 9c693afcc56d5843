"""What follows from an entry's fields."""
