"""A kind's page and its entries' cards."""
