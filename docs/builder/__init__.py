"""The code that builds the site. docs/publishing.md describes its markup."""
