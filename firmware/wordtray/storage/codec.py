"""A game's set-up and moves as tagged JSON, checked against their types when read."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

import msgspec

from wordtray.storage.records import Record

TAG_KEY = "is"
VERSION_KEY = "@version"  # in the set-up; left out for version 1

Fields = dict[str, Any]
Migrate = Callable[[int, Fields, list[Fields]], tuple[Fields, list[Fields]]]


class DamagedRecordError(ValueError):
    """A saved game is not one that its game could have written."""


class NewerRecordError(ValueError):
    """A saved game is from a later version of its game."""


@dataclass(frozen=True)
class Codec:
    name: str
    version: int
    classes: Mapping[str, type]  # by tag
    migrate: Migrate
    exact: bool = True  # whether a value must read back equal, and not just read back

    def check(self, needed: Sequence[type]) -> None:
        """Raise TypeError unless each of these classes, and each tagged one, can be read back."""
        for cls in needed:
            self._tag_of(cls)
        for cls in self.classes.values():
            if not is_dataclass(cls):
                raise TypeError(f"{cls!r} is saved, so it must be a dataclass")
            try:
                msgspec.json.Decoder(cls)
            except (TypeError, NameError) as error:
                raise TypeError(f"{cls.__name__} could not be read back: {error}") from None
            for place in _untyped(msgspec.inspect.type_info(cls), cls.__name__, set()):
                if self.exact:
                    raise TypeError(f"{place} could not be read back: it needs a plain data type")

    def record(self, setup: object, moves: Sequence[object] = ()) -> Record:
        version = {VERSION_KEY: self.version} if self.version > 1 else {}
        return Record(self.name, self.encode(setup, version), tuple(map(self.encode, moves)))

    def encode(self, value: object, extra: Mapping[str, int] = {}) -> str:
        """Return a set-up or move as JSON. Raises TypeError now if it would not read back later."""
        plain = {TAG_KEY: self._tag_of(type(value)), **msgspec.to_builtins(value)}
        try:
            read_back = self._convert(msgspec.json.decode(msgspec.json.encode(plain)))
        except msgspec.ValidationError as error:
            raise TypeError(f"this {type(value).__name__} would not read back: {error}") from None
        if self.exact and read_back != value:
            raise TypeError(f"this {type(value).__name__} would read back as another value")
        return msgspec.json.encode(plain | dict(extra)).decode()

    def decode(self, record: Record) -> tuple[Any, list[Any], bool]:
        """Return the set-up, the moves, and whether they were migrated."""
        try:
            setup, *moves = (
                msgspec.json.decode(text, type=Fields) for text in (record.setup, *record.moves)
            )
            version = msgspec.convert(setup.pop(VERSION_KEY, 1), int)
            if version > self.version:
                raise NewerRecordError(f"it is of version {version}, and the game {self.version}")
            for old_version in range(version, self.version):
                setup, moves = self.migrate(old_version, setup, moves)
            return self._convert(setup), list(map(self._convert, moves)), version < self.version
        except (msgspec.DecodeError, UnicodeError):  # their messages may quote a secret word
            raise DamagedRecordError("its set-up or a move has a wrong value") from None

    def _tag_of(self, cls: type) -> str:
        for tag, tagged in self.classes.items():
            if tagged is cls:
                return tag
        raise TypeError(f"{cls.__name__} has no tag among the game's saved classes")

    def _convert(self, plain: Fields) -> Any:
        cls = self.classes.get(msgspec.convert(plain.get(TAG_KEY), str))
        if cls is None or plain.keys() - {TAG_KEY, *(field.name for field in fields(cls))}:
            raise msgspec.ValidationError("unknown tag or field")
        return msgspec.convert(plain, cls, str_keys=True)


def _untyped(info: object, place: str, seen: set[int]) -> Iterator[str]:
    """Return the fields whose type does not say what to make of their JSON."""
    if isinstance(info, msgspec.inspect.AnyType | msgspec.inspect.CustomType):
        yield place
    elif isinstance(info, msgspec.inspect.Field):
        yield from _untyped(info.type, f"{place}.{info.name}", seen)
    elif isinstance(info, tuple):
        for item in info:
            yield from _untyped(item, place, seen)
    elif isinstance(info, msgspec.inspect.Type) and id(info) not in seen:
        yield from _untyped(msgspec.structs.astuple(info), place, seen | {id(info)})
