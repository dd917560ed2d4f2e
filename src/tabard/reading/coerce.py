"""Reads what people write into typed values. Files, typed lines and JSON all come through here."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from msgspec import NODEFAULT, Struct, inspect
from msgspec.structs import replace

from tabard.reading import drawings
from tabard.reading.fields import Role
from tabard.reading.sums_of_money import terms_of
from tabard.reading.words import choose, fold, listed, shortened
from tabard.refusal import LARGEST_NUMBER, Malformed, OverLimit, Refusal

T = TypeVar("T", bound=Struct)

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)", re.ASCII)
_MINUS_SIGNS = str.maketrans("\u2212\u2013", "--")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_FIELDS: dict[type[Struct], dict[str, inspect.Field]] = {}


def fields_of(struct: type[Struct]) -> dict[str, inspect.Field]:
    """A struct's fields, by the names that people write."""
    if struct not in _FIELDS:
        info = cast("inspect.StructType", inspect.type_info(struct))
        _FIELDS[struct] = {field.encode_name: field for field in info.fields}
    return _FIELDS[struct]


def alternatives(info: inspect.Type) -> list[inspect.Type]:
    """The bare types that a field may hold, None aside."""
    if isinstance(info, inspect.Metadata):
        return alternatives(info.type)
    if isinstance(info, inspect.UnionType):
        return [bare for each in info.types for bare in alternatives(each)]
    return [] if isinstance(info, inspect.NoneType) else [info]


def is_optional(info: inspect.Type) -> bool:
    bare = info.type if isinstance(info, inspect.Metadata) else info
    return isinstance(bare, inspect.UnionType) and bare.includes_none


def default_of(field: inspect.Field) -> Any:
    """What a field holds if it is left out, or None if it cannot be."""
    if field.default_factory is not NODEFAULT:
        return field.default_factory()
    return None if field.default is NODEFAULT else field.default


def metadata(info: inspect.Type) -> dict[str, Any]:
    """Collect what `Meta` says of a field, at whatever depth."""
    match info:
        case inspect.Metadata():
            return metadata(info.type) | (info.extra_json_schema or {}) | (info.extra or {})
        case inspect.UnionType():
            return {key: value for each in info.types for key, value in metadata(each).items()}
        case inspect.ListType():
            return metadata(info.item_type)
    return {}


def role_of(info: inspect.Type) -> Role | None:
    if isinstance(info, inspect.UnionType):
        return next(filter(None, map(role_of, info.types)), None)
    if isinstance(info, inspect.ListType):
        return role_of(info.item_type)
    if isinstance(info, inspect.Metadata):
        return (info.extra or {}).get("role") or role_of(info.type)
    return None


@contextmanager
def within(place: str) -> Iterator[None]:
    """Prefix any refusal raised inside with the place of its cause."""
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)(f"{place}: {refusal}") from None


def read(raw: object, struct: type[T], base: T | None = None) -> T:
    """Build a struct from a table of loosely written keys and values, on top of `base`."""
    fields = fields_of(struct)
    values = {}
    for key, value in read_keys(raw, fields).items():
        with within(key):
            values[fields[key].name] = read_value(value, fields[key].type)
    if base is not None:
        return replace(base, **values)
    missing = [key for key, field in fields.items() if field.required and field.name not in values]
    if missing:
        raise Malformed(f"It needs {listed(missing)}.")
    return struct(**values)


def read_keys(raw: object, known: Iterable[str]) -> dict[str, Any]:
    """A table with each key in its proper spelling."""
    table: dict[str, Any] = {}
    for written, value in read_table(raw).items():
        key = choose(str(written), known, "key", Malformed)
        if key in table:
            raise Malformed(f"{key} is given twice. Keep one.")
        table[key] = value
    return table


def read_value(raw: object, info: inspect.Type) -> Any:
    """One value of the type that `info` describes."""
    if raw is None and is_optional(info):
        return None
    if role_of(info) == "drawing" and isinstance(raw, str):
        return drawings.named(raw)
    if role_of(info) == "amount" and type(raw) is int:
        raw = str(raw)
    if "money" in metadata(info) and (isinstance(raw, str) or type(raw) in (int, float)):
        raw = str(raw).removesuffix(".0")
        terms_of(raw)
    options = alternatives(info)
    tables = [each for each in options if isinstance(each, inspect.DictType)]
    if isinstance(raw, Mapping) and tables:
        return _table(raw, tables[0])
    if isinstance(raw, bool) and any(isinstance(each, inspect.BoolType) for each in options):
        return raw
    looks_numeric = not isinstance(raw, str) or _NUMBER.fullmatch(_digits(raw)) is not None
    numbers = (inspect.IntType, inspect.FloatType)
    fitting = [each for each in options if isinstance(each, numbers) == looks_numeric]
    return _read_bare(raw, (fitting or options)[0])


def entry_label(raw: object, number: int) -> str:
    """How a message points at one entry of a list: by its name if it has one."""
    keys = raw if isinstance(raw, Mapping) else {}
    name = next((value for key, value in keys.items() if fold(str(key)) == "name"), None)
    return f'"{shortened(name)}"' if isinstance(name, str) and name else f"entry {number}"


def read_table(raw: object) -> dict[str, Any]:
    if not isinstance(raw, Mapping):
        raise _expected("a table of keys and values", raw)
    return dict(raw)


def read_list(raw: object) -> list[Any]:
    if not isinstance(raw, list | tuple):
        raise _expected("a list, written [like, this] or as [[tables]]", raw)
    return list(raw)


def _read_bare(raw: object, info: inspect.Type) -> Any:
    match info:
        case inspect.BoolType():
            return _truth(raw)
        case inspect.IntType() | inspect.FloatType():
            return _number(raw, info)
        case inspect.StrType():
            return _text(raw, info)
        case inspect.LiteralType():
            return choose(_text(raw, inspect.StrType()), map(str, info.values), "choice", Malformed)
        case inspect.ListType() if isinstance(raw, str) and "words" in metadata(info):
            return [read_value(raw, info.item_type)]
        case inspect.ListType():
            return [_item(each, n, info.item_type) for n, each in enumerate(read_list(raw), 1)]
        case inspect.StructType():
            return read(raw, info.cls)
        case inspect.DictType():
            return _table(raw, info)
    raise TypeError(f"A file or a command cannot hold {info}")


def _item(raw: object, number: int, info: inspect.Type) -> Any:
    with within(entry_label(raw, number)):
        return read_value(raw, info)


def _table(raw: object, info: inspect.DictType) -> dict[Any, Any]:
    if isinstance(info.value_type, inspect.AnyType):
        return read_table(raw)  # A nested command or entry, which is read when the command runs.
    table = {}
    for key, value in read_table(raw).items():
        with within(shortened(str(key))):
            table[read_value(key, info.key_type)] = read_value(value, info.value_type)
    return table


def _truth(raw: object) -> bool:
    truth = _TRUTHS.get(raw.strip().lower()) if isinstance(raw, str) else raw
    if not isinstance(truth, bool):
        raise _expected("true or false", raw)
    return truth


def _digits(text: str) -> str:
    return text.strip().translate(_MINUS_SIGNS)


def _number(raw: object, info: inspect.IntType | inspect.FloatType) -> float:
    whole = isinstance(info, inspect.IntType)
    wanted = "a whole number" if whole else "a number"
    number = (
        float(_digits(raw)) if isinstance(raw, str) and _NUMBER.fullmatch(_digits(raw)) else raw
    )
    if isinstance(number, bool) or not isinstance(number, int | float):
        raise _expected(wanted, raw)
    if abs(number) > LARGEST_NUMBER:
        raise OverLimit(f"A number may be at most ±{LARGEST_NUMBER:,}.")
    if math.isnan(number) or (whole and number != int(number)):
        raise _expected(wanted, raw)
    if info.ge is not None and number < info.ge:
        raise _expected(f"{info.ge} or more", raw)
    if info.le is not None and number > info.le:
        raise _expected(f"at most {info.le}", raw)
    return int(number) if whole else float(number)


def _text(raw: object, info: inspect.StrType) -> str:
    if not isinstance(raw, str):
        raise _expected("text in quotes", raw)
    text = raw.strip().encode(errors="replace").decode()  # Half a surrogate pair cannot be saved.
    if info.min_length and not text:
        raise Malformed("It cannot be empty.")
    if info.max_length and len(text) > info.max_length:
        raise OverLimit(f"It may be at most {info.max_length:,} characters long.")
    return text


def _expected(wanted: str, raw: object) -> Malformed:
    match raw:
        case str():
            found = f'"{shortened(raw)}"'
        case Mapping():
            found = "a table"
        case list() | tuple():
            found = "a list"
        case None:
            found = "nothing"
        case int() if abs(raw) > LARGEST_NUMBER:
            found = "a number"
        case _:
            found = str(raw).lower()
    return Malformed(f"It must be {wanted}, not {found}.")
