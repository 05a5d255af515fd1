"""What passes between a page and the table. The client's types are generated from these."""
