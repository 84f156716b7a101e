"""Crossplane's side of a call: what is read from a request and written to a response."""
