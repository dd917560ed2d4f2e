"""Each module measures one thing, and prints a line for each figure. `make bench` runs them all."""
