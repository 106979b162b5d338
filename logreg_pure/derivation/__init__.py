"""The lesson: each equation of the derivation, as a loop."""
