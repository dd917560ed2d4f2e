"""Fantasy OS's verbs. Each finds the creatures that it names, and hands them to a rule."""
