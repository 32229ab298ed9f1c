"""Games as data: the record, saves and statistics, and other tools' files."""
