"""The files that the browser's search reads."""
