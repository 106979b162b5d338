"""Keep a user's text from acting on the terminal. Only teaching/ and cli/ need it."""


def printable(text: str) -> str:
    """Spell out control characters, which a terminal would obey."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
