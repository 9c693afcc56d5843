"""Words in and out: what people type, and what results print."""
