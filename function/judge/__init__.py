"""Who decides about a resource, and in which order."""
