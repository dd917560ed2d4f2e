"""The verbs that change the map, its fog and what is drawn on it."""
