"""The `smbus` of i2c-tools, which is compiled, over smbus2, which makes the same system calls."""

import smbus2

BLOCK_BYTES = 32


class SMBus(smbus2.SMBus):
    def __init__(self, bus: int = -1) -> None:
        super().__init__(None if bus == -1 else bus)

    def read_i2c_block_data(  # type: ignore[override]
        self, address: int, register: int, length: int = BLOCK_BYTES, /
    ) -> list[int]:
        return super().read_i2c_block_data(address, register, length)
