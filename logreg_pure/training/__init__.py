"""Finding theta: gradient descent, and a safe fit."""
