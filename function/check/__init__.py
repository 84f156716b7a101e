"""The `check` command: the same verdicts, for objects in files."""
