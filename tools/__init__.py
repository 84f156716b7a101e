"""Scripts for working on the project. None of them ships."""
