"""The step's Input: its model, and how it is read."""
