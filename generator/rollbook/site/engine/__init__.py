"""The rules core: its files for the browser, and its use while building."""
