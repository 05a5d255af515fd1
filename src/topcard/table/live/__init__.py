"""Tables in use: the screens at each, and the one path that every change takes."""
