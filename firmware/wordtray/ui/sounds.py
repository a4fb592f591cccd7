"""The board's tunes, as (hertz, seconds). A small piezo is loudest well above middle C."""

from wordtray_hw.drivers.piezo import Tune

_C5, _E5, _G5, _C6, _E6, _G6, _C7 = 523, 659, 784, 1047, 1319, 1568, 2093

READY: Tune = ((_G5, 0.06),)
TURN: Tune = ((0, 0.08), (_C6, 0.06))
HIT: Tune = ((_G5, 0.07), (_E6, 0.12))
MISS: Tune = ((_E5, 0.09), (_C5, 0.18))
NOTICE: Tune = ((_C5, 0.05), (0, 0.04), (_C5, 0.05))
CARD: Tune = ((_E5, 0.05), (_G5, 0.05), (_E5, 0.05))
FANFARE: Tune = ((_G5, 0.09), (_C6, 0.09), (_E6, 0.09), (_G6, 0.27))
TRIUMPH: Tune = (*FANFARE, (0, 0.06), (_E6, 0.12), (_G6, 0.12), (_C7, 0.45))
