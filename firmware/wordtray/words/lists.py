"""The name that `wordtray check` and the browser's page import."""

from wordtray.words.account import describe_list

__all__ = ["describe_list"]
