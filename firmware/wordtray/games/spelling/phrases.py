"""`_` for Spelling's own catalogue, in locale/."""

from wordtray.plugin import translator

_ = translator(__file__)
