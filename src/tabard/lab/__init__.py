"""Plays a fight thousands of times, through the rules' own functions, to say how it may go."""
