"""What a sheet looks like, in words that suit any game. The browser draws these blocks and knows nothing more.

An `action` is what the browser sends back on a tap: `do("spend", key=key)`. Forms add their `values` to it.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from types import NoneType
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from rollbook.rules.checks import Input
from rollbook.rules.rolling.odds import Odds, Tone
from rollbook.rules.text.language import _, book_language

Action = Mapping[str, Any]
Style = Literal["plain", "primary", "danger", "check"]
TrackStyle = Literal["auto", "bar", "boxes", "clock", "number"]
# The browser shows these two in the book's language.
PLAY, EDIT = "Play", "Edit"


def do(action: str, /, **arguments: Any) -> Action:
    return {"do": action, **arguments}


def mid_sentence(title: str) -> str:
    """A title such as "Ship", for a phrase such as "New ship". Other languages may keep a noun's capital."""
    return title.lower() if book_language().tag.startswith("en") else title


class Button(NamedTuple):
    """`name` is what a screen reader says, where the label is too short. `pressed` makes it a switch.

    One in the style `check` is a checkbox that is saved on the sheet.
    """

    label: str
    action: Action
    name: str = ""
    style: Style = "plain"
    pressed: bool | None = None
    disabled: bool = False


def steppers(
    name: str, action: Action, lowest: bool = False, highest: bool = False, verbs: Sequence[str] = ()
) -> tuple[Button, Button]:
    """The − and + of a number. They add `by`, which is -1 or 1, to the action."""
    down, up = [f"{verb} {name}" for verb in verbs] or (_("Lower {name}", name=name), _("Raise {name}", name=name))
    less = Button("−", {**action, "by": -1}, down, disabled=lowest)
    return less, Button("+", {**action, "by": 1}, up, disabled=highest)


class Buttons(NamedTuple):
    buttons: Sequence[Button]


class Note(NamedTuple):
    text: str
    tone: Tone = "neutral"
    buttons: Sequence[Button] = ()
    url: str | None = None


class Track(NamedTuple):
    """A number that goes down and up, shown as "3 / 4", or alone without a `full`. Tapping its name does `pick`.

    One that `fills` starts at its `low`, so being there is no warning. A tap on a box or a clock's segment sends
    `set` with `to`, the new value, and `ticks` points fill one box. `buttons` and `parts` are as an `Item`'s.
    """

    name: str
    value: int
    full: int | None
    less: Button | None = None
    more: Button | None = None
    pick: Button | None = None
    lines: Sequence[str] = ()
    url: str | None = None
    fills: bool = False
    low: int = 0
    style: TrackStyle = "auto"
    ticks: int = 1
    set: Action | None = None
    buttons: Sequence[Button] = ()
    parts: Sequence["Block"] = ()
    signed: bool = False


class Stat(NamedTuple):
    """A tile with one number. Tiles stand side by side.

    `working` shows how the number comes about. It takes the whole tile unless there is a `pick`.
    """

    name: str
    value: str
    detail: str = ""
    pick: Button | None = None
    working: Button | None = None
    overridden: bool = False
    url: str | None = None


class Item(NamedTuple):
    """A row of a list. `value` is a number at its end, as on a `Stat`, and `parts` stand beneath it."""

    name: str
    lines: Sequence[str] = ()
    pick: Button | None = None
    buttons: Sequence[Button] = ()
    url: str | None = None
    value: str = ""
    working: Button | None = None
    overridden: bool = False
    parts: Sequence["Block"] = ()


class Chip(NamedTuple):
    """Something in force for a while: what it does, the name of its `source`, and how long is `left`.

    `end` ends it by hand. One that counts only when the player says so has a `toggle`, which is `pressed` while on.
    """

    name: str
    text: str = ""
    source: str = ""
    left: str = ""
    url: str | None = None
    tone: Tone = "neutral"
    end: Button | None = None
    toggle: Button | None = None
    buttons: Sequence[Button] = ()


class Chips(NamedTuple):
    chips: Sequence[Chip]


class Field(NamedTuple):
    """`value` is as the input's `as_json` gives it. Without one, the field shows its default.

    A form tucks `folded` fields away. By default those are the ones whose input is secondary.
    """

    input: Input
    value: int | str | None = None
    folded: bool | None = None


class Fields(NamedTuple):
    """Each change is sent at once, alone."""

    fields: Sequence[Field]
    action: Action = do("set")


class Form(NamedTuple):
    """Sent whole, by one of its buttons. A prompt that shows odds gives a `preview` action, sent at every change."""

    fields: Sequence[Field]
    buttons: Sequence[Button]
    preview: Action | None = None


class Option(NamedTuple):
    key: str
    name: str
    text: str = ""
    groups: Sequence[str] = ()
    aliases: Sequence[str] = ()
    held: bool = False


class Picker(NamedTuple):
    """A long list to search and filter. It adds `key` to the action, or `text` for the player's `own` words.

    Without `options` it lists the reader's saved sheets, less those that are `taken`. If they have been cut short,
    `rest` is the action that asks again. One that `stays` is open for more after a pick, as is any that takes `own`.
    """

    action: Action
    options: Iterable[Option] | None
    group_label: str = "Group"
    own: bool = False
    taken: Sequence[str] = ()
    rest: Action | None = None
    stays: bool = False


class Log(NamedTuple):
    """What happened, oldest first, with a button that copies it as text."""

    entries: Sequence[str]


class Chances(NamedTuple):
    odds: Odds


class Estimate(NamedTuple):
    """A button that has the core play the scene's fight many times."""

    label: str


class Panel(NamedTuple):
    """A `folded` panel opens at a tap. One with a `tone` stands out, and one with no blocks is left out.

    Panels that change places need a `key`, so that whatever is open in one goes with it. `columns` is how many
    tiles or clocks stand side by side on a phone, or 0 for as many as fit.
    """

    title: str
    blocks: Sequence["Block"]
    badge: str = ""
    folded: bool = False
    tone: Tone = "neutral"
    key: str = ""
    columns: int = 0


class Routed(NamedTuple):
    """Blocks whose every action also carries `route`, such as the member of a scene that they belong to.

    The browser keeps those that have a `stamp`, which changes whenever they would. After that they can be None.
    A screen reader hears `whose` they are with each button.
    """

    blocks: Sequence["Block"] | None
    route: Action
    stamp: str = ""
    whose: str = ""


Block: TypeAlias = (
    Buttons | Note | Track | Stat | Item | Chips | Fields | Form | Picker | Log | Chances | Estimate | Panel | Routed
)


class Tab(NamedTuple):
    """A running `total`, such as the points spent so far, takes the tray's place while this tab is shown."""

    label: str
    blocks: Sequence[Block]
    total: str = ""


class Tray(NamedTuple):
    """The next roll, kept under the thumb. `options` fold out above it."""

    title: str
    detail: str
    odds: Odds | None
    roll: Button
    options: Sequence[Block] = ()


class View(NamedTuple):
    tabs: Sequence[Tab]
    tray: Tray | None = None


class Prompt(NamedTuple):
    title: str
    blocks: Sequence[Block]


_PLAIN = {str, int, bool, NoneType}
_BLOCK_NAMES: dict[type, str] = {
    each: each.__name__.lower()
    for each in (*get_args(Block), Button, Chip, Option, Tab, Tray, View, Prompt)
    if each is not Routed
}


def as_json(part: Any, route: Action | None = None, whose: str = "") -> Any:
    """Any of the above as plain data, with its class's name under `block`. The commonest cases come first."""
    if name := _BLOCK_NAMES.get(type(part)):
        block = dict(zip(part._fields, part, strict=True), block=name)
        for field, value in block.items():
            if type(value) not in _PLAIN:
                block[field] = as_json(value, route, whose)
        # The browser makes buttons of a track's boxes.
        if whose and type(part) in (Button, Track) and not _mentions(part.name or block.get("label", ""), whose):
            block["whose"] = whose
        return block
    match part:
        case dict():
            return {**route, **part} if route else part
        case Odds():
            return part.as_json(with_totals=False)
        case Field(declared, value, folded):
            described = declared.describe()
            shown = described["default"] if value is None else value
            return described | {"value": shown, "secondary": declared.secondary if folded is None else folded}
        case Routed(blocks, further, stamp, owner):
            run = {"block": "run", "blocks": as_json(blocks, {**(route or {}), **further}, owner or whose)}
            return run | {"stamp": stamp} if stamp else run
        case str() | int() | None:
            return part
        case Mapping():
            return as_json(dict(part), route)
    return [as_json(item, route, whose) for item in part if type(item) is not Panel or item.blocks]


def _mentions(text: str, name: str) -> bool:
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))
