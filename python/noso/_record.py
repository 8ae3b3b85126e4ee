"""Results: dictionaries that are read by attribute too."""

import json
from functools import cache
from operator import itemgetter
from types import UnionType
from typing import TYPE_CHECKING, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from noso import _native

T = TypeVar("T")

# A whole page's style would restyle the notebook around it.
_NOTEBOOK_STYLE = (
    "<style>.noso h1{font-size:1.2em}.noso h2{font-size:1em}.noso td,.noso th{text-align:left!important}"
    ".noso .bar{width:10rem}.noso .bar div{height:.7rem;background:#2a7ab9}"
    ".noso footer{margin-top:1em;opacity:.75}</style>"
)


class Record(dict[str, Any]):
    """A result. It equals the JSON that the command line prints, and each key is an attribute as well."""

    def __init_subclass__(cls) -> None:
        # A field named as a method of dict, as a trend's `values` is, wins over it.
        for name in cls.__annotations__:
            if hasattr(dict, name):
                setattr(cls, name, property(itemgetter(name)))

    # Hidden from type checkers, which then catch a misspelt field.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            try:
                return self[name]
            except KeyError:
                raise AttributeError(f"{type(self).__name__} has no field '{name}'") from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]

    def _report(self, form: str) -> str | None:
        return _native.render(type(self).__name__, json.dumps(self), form)

    def __str__(self) -> str:
        return self._report("text") or repr(self)

    def to_markdown(self) -> str:
        """The report that `--format markdown` prints. Raises TypeError for a result that has none."""
        return self._whole_report("markdown")

    def to_html(self) -> str:
        """The report as a page that needs no other file. Raises TypeError for a result that has none."""
        return self._whole_report("html")

    def _whole_report(self, form: str) -> str:
        report = self._report(form)
        if report is None:
            raise TypeError(f"a {type(self).__name__} has no report")
        return report

    def _repr_html_(self) -> str | None:
        page = self._report("html")
        if page is None:
            return None
        body = page.partition("</title>")[2].rpartition("</html>")[0]
        return f'{_NOTEBOOK_STYLE}<div class="noso">{body}</div>'


def without_none(annotation: Any) -> Any:
    return get_args(annotation)[0] if get_origin(annotation) in (Union, UnionType) else annotation


def is_record(annotation: Any) -> bool:
    return get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, Record)


def _holds_records(annotation: Any) -> bool:
    return is_record(annotation) or any(_holds_records(part) for part in get_args(annotation))


@cache
def _nested_fields(kind: type[Record]) -> list[tuple[str, Any]]:
    return [(name, without_none(hint)) for name, hint in get_type_hints(kind).items() if _holds_records(hint)]


def typed(kind: type[T], value: Any) -> T:
    """Parsed JSON, with each object made the Record that `kind` declares it to be."""
    result: Any = value
    if isinstance(value, list):
        item_kind = without_none(get_args(kind)[0])
        result = [typed(item_kind, item) for item in value]
    elif isinstance(value, dict) and get_origin(kind) is dict:
        item_kind = without_none(get_args(kind)[1])
        result = {key: typed(item_kind, item) for key, item in value.items()}
    elif isinstance(value, dict) and issubclass(kind, Record):
        result = kind(value)
        for name, hint in _nested_fields(kind):
            if result.get(name):
                result[name] = typed(hint, result[name])
    return result  # type: ignore[no-any-return]
