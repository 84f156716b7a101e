"""CEL expressions, run within a budget."""
