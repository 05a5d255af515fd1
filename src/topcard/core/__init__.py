"""What both games stand on. It only computes: no file, socket or clock."""
