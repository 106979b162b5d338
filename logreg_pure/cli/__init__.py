"""The command line. The lesson never imports it."""
