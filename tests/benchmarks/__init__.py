"""Speed beside our peers. Run `python -m tests.benchmarks`; pytest times nothing."""
