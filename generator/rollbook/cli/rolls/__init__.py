"""What `rollbook roll` and `rollbook odds` are made of."""
