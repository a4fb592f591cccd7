"""The Markdown and CSV pages."""
