"""One module for each body: its build, and how it moves."""
