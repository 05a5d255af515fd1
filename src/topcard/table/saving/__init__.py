"""Tables as entries in a store."""
