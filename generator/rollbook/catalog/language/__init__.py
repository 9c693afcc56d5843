"""The book's language, from CLDR, the gettext catalogs that Rollbook ships, and the project's own."""
