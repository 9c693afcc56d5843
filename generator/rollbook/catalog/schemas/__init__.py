"""What each of an author's YAML files may hold."""
