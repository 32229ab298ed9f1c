"""One module a command: it parses, calls a layer, and prints."""
