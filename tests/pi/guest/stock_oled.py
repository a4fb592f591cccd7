"""Run on the emulated Pi: the daemon, with each picture sent by Adafruit's image() and show()."""

import sys
from unittest.mock import Mock

import wordtray_hw.runtime.devices
from wordtray.cli import main

sys.modules["luma.oled.device"] = Mock()  # the other peer, which the image lacks
from peers import StockOled  # noqa: E402

wordtray_hw.runtime.devices.Oled = StockOled
sys.exit(main())
