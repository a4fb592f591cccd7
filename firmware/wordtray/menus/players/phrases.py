"""`_` for this package's own catalogue, in locale/."""

from wordtray.ui.language import translator

_ = translator(__file__)
