"""The names that the browser's page imports."""

from wordtray.engine.lists.messages import reason_and_cure, summary_lines

__all__ = ["reason_and_cure", "summary_lines"]
