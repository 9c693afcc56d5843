"""What a game declares for each type of sheet, and the draft that its functions work on."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import SystemRandom
from typing import Any, NamedTuple, Protocol

from rollbook.rules.checks import Input
from rollbook.rules.checks.loading import find_check
from rollbook.rules.checks.prepared import PreparedCheck
from rollbook.rules.checks.throw import Sampler
from rollbook.rules.dice import Source, parse
from rollbook.rules.errors import RuleError
from rollbook.rules.game import Game
from rollbook.rules.rolling.dice_supply import DiceSupply
from rollbook.rules.rolling.results import Result
from rollbook.rules.sheets.answers import Answers
from rollbook.rules.sheets.inputs import Several
from rollbook.rules.sheets.paper import Box
from rollbook.rules.sheets.real_dice import ActionDice
from rollbook.rules.sheets.reply import Reply
from rollbook.rules.sheets.shapes import Data, OneOf, Record, copy_of
from rollbook.rules.sheets.view import (
    Action,
    Block,
    Button,
    Field,
    Fields,
    Form,
    Prompt,
    View,
    as_json,
    do,
    mid_sentence,
)
from rollbook.rules.text.language import _

Actions = Mapping[str, Callable[["Draft"], None]]
# The id of the sheet that keeps what all the others share. It takes no seat.
KEEPER = "shared"


class Problem(NamedTuple):
    """A broken rule. The GM overrules it by `id`, and `rule` is the chapter heading that explains it."""

    id: str
    text: str
    rule: str = ""


class SheetType(NamedTuple):
    """Only `actions` may change a draft; the other functions read it.

    `fields` are set by a plain `Fields` block, each into the part of the data that has its name. `starters` are offered
    for a new sheet, and their actions run on a blank one. `card` is what the GM's table shows. A type that `accepts`
    kinds of entry has an `add` action, which takes a `key`. A `shared` part is entered once for all the type's
    sheets; see `shared.py`. A `stand_in_name` is shown until the player gives one.

    A type that is `made_from` kinds of entry has a `made-from` action, which fills a blank sheet from an entry's `key`.
    `migrations` bring the data of an earlier `format` up to date. Each is under the format that it leads to.
    A sheet's card is not drawn again while it has the same `stamp`.
    """

    id: str
    title: str
    shape: Record
    actions: Actions
    view: Callable[["Draft"], View]
    summary: Callable[["Draft"], str]
    paper: Callable[["Draft"], Sequence[Box]]
    card: Callable[["Draft"], Sequence[Block]] = lambda draft: ()
    problems: Callable[["Draft"], Sequence[Problem]] = lambda draft: ()
    fields: Sequence[Input] = ()
    starters: Sequence[Block] = ()
    accepts: Sequence[str] = ()
    shared: str = ""
    stand_in_name: Callable[["Draft"], str] = lambda draft: ""
    made_from: Sequence[str] = ()
    stamp: Callable[["Draft"], str] = lambda draft: ""
    format: int = 1
    migrations: Mapping[int, Callable[[Data], Data]] = {}


class Asking(Exception):
    """Raised by an action that needs an answer first. Nothing is changed, so the prompt's buttons carry all it knew."""

    def __init__(self, title: str, *blocks: Block) -> None:
        self.prompt = Prompt(title, blocks)


class Table(Protocol):
    """What a sheet may ask of the game's `scene.TableRules`."""

    @property
    def sides(self) -> Mapping[str, str]: ...

    @property
    def can_act(self) -> Callable[["Draft"], bool]: ...

    @property
    def side_of(self) -> Callable[["Draft"], str]: ...

    @property
    def start_turn(self) -> Callable[["Draft"], None]: ...

    @property
    def end_round(self) -> Callable[["Draft"], None]: ...

    @property
    def refresh_copy(self) -> Callable[["Draft"], None]: ...


class Request(NamedTuple):
    """What the drafts of one request have in common.

    `saved` are the other sheets that the browser sent, by id, and `decks` has the cards that have left each deck.
    `drawn` has the stamps of the blocks that the browser has a copy of. Once it `is_over`, no sheet changes.
    """

    game: Game
    types: Mapping[str, SheetType]
    table: Table
    action_dice: ActionDice
    answers: Answers
    reply: Reply
    saved: Mapping[str, Data] = {}
    decks: Mapping[str, Sequence[str]] = {}
    drawn: Collection[str] = ()
    is_over: bool = False

    def shared_part(self, sheet_type: SheetType) -> Any:
        """As the keeper has it, or None."""
        keeper, part = self.saved.get(KEEPER), sheet_type.shared
        is_kept = part and keeper and self.types[keeper["type"]].shared == part
        return copy_of(keeper["data"])[part] if keeper and is_kept else None

    def new_sheet(self, type_id: str) -> Data:
        sheet_type = self.types[OneOf(self.types).read(type_id, "type")]
        sheet = blank_sheet(self.game, sheet_type)
        if (kept := self.shared_part(sheet_type)) is not None:
            sheet["data"][sheet_type.shared] = kept
        return sheet


def read_given(declared: Input, values: Mapping[str, Any]) -> Any:
    typed = values.get(declared.name)
    text = "" if typed is None else str(typed).strip()
    # With every box cleared, the answer is none of them.
    is_given = bool(text) or (isinstance(declared, Several) and typed is not None)
    if not is_given and declared.default is None and not declared.optional:
        raise RuleError(_("{field} needs a value.", field=declared.label))
    try:
        return declared.read(text) if is_given else declared.default
    except RuleError as error:
        message = error.message if declared.label in error.message else f"{declared.label}: {error.message}"
        raise RuleError(message, hint=error.hint) from None


def new_id() -> str:
    return SystemRandom().randbytes(6).hex()


def blank_sheet(game: Game, sheet_type: SheetType) -> Data:
    labels = {"format": sheet_type.format, "game": game.id, "type": sheet_type.id, "id": new_id()}
    return labels | {"name": "", "overruled": [], "data": sheet_type.shape.blank()}


class Draft:
    """A copy of a sheet. `scene` is the draft of the table that it is being played at, if any.

    `before` is the sheet as the request found it, where that is known.
    """

    def __init__(self, request: Request, sheet: Data, scene: "Draft | None" = None, before: Data | None = None) -> None:
        self._request, self.sheet, self.scene, self.before = request, sheet, scene, before
        self.game, self.types, self.table = request.game, request.types, request.table
        self.reply, self.answers, self.saved = request.reply, request.answers, request.saved
        self.is_final = request.is_over
        self.type = request.types[sheet["type"]]
        self.id: str = sheet["id"]
        self.data: Data = sheet["data"]

    @property
    def exchange(self) -> ActionDice:
        """The request's dice."""
        return self._request.action_dice

    def is_drawn(self, stamp: str) -> bool:
        return stamp in self._request.drawn

    def beside(self, sheet: Data, scene: "Draft | None" = None) -> "Draft":
        """A draft of another sheet, in the same request."""
        return Draft(self._request, sheet, scene)

    @property
    def name(self) -> str:
        """At a table where someone else has the same name, it has a number."""
        return (self.scene and self.reply.numbered.get(self.id)) or self.own_name

    @property
    def own_name(self) -> str:
        given: str = self.sheet["name"] or self.type.stand_in_name(self)
        return given or _("Unnamed {type}", type=mid_sentence(self.type.title))

    @property
    def action(self) -> Action:
        return self.answers.action

    @property
    def tray(self) -> Data:
        """The choices for the next roll. They outlast a reload, but are not part of the sheet."""
        return self.reply.tray

    @property
    def route(self) -> Action:
        """What an action must carry to reach this sheet."""
        return {"member": self.id} if self.scene else {}

    @property
    def said(self) -> list[str]:
        return self.reply.said

    @property
    def last_roll(self) -> Data | None:
        """To change it, put a new one in its place."""
        return self.reply.result

    @last_roll.setter
    def last_roll(self, result: Data | None) -> None:
        self.reply.result = result

    @property
    def shared_part(self) -> Any:
        """As the keeper has it, or None."""
        return self._request.shared_part(self.type)

    @property
    def decks(self) -> Mapping[str, Sequence[str]]:
        return {**self._request.decks, **self.reply.dealt}

    @property
    def hand(self) -> DiceSupply:
        """The dice for one roll. Ask again for the next."""
        return self.exchange.next_supply()

    @property
    def chance(self) -> Source:
        """For a random pick that is no die in the game's rules, so the player is never asked for it."""
        return self.exchange.chance

    @property
    def dice(self) -> Sampler:
        """For rules that throw dice outside a check."""
        return Sampler(self.exchange.source(self.name))

    def ask(self, title: str, inputs: Iterable[Input], label: str, *beneath: Block) -> None:
        """Puts a form to the player, unless the action has come back with its answers. `given` reads them."""
        if "values" not in self.action:
            form = Form([Field(each) for each in inputs], [Button(label, self.action, style="primary")])
            raise Asking(title, form, *beneath)

    def given(self, declared: Input) -> Any:
        """A form's value, read as its input declares."""
        return read_given(declared, self.action.get("values", {}))

    def fields(self, *inputs: Input) -> Fields:
        """A block that edits some of the type's `fields`, or the sheet's name."""
        return Fields([Field(each, self.home_of(each)[each.name]) for each in inputs])

    def home_of(self, field: Input) -> Data:
        return self.sheet if field.name == "name" else self.data

    def say(self, line: str) -> None:
        """Explains what the action did. The first line also names the step for Undo."""
        is_new_speaker = self.scene and self.reply.speaker != self.id
        self.reply.said.append(f"{self.name}: {line}" if is_new_speaker else line)
        self.reply.speaker = self.id

    def check(self, name: str, inputs: Mapping[str, Any]) -> PreparedCheck:
        return PreparedCheck(self.game, find_check(self.game, name)).with_inputs(inputs)

    def throw(self, dice: str) -> int:
        """The total of some dice, for a roll that needs no showing."""
        return parse(dice).roll(self.exchange.source(_("{dice} for {name}", dice=dice, name=self.name))).total

    def show(self, result: Result, buttons: Sequence[Button] = ()) -> None:
        """Puts a roll in the tray, with these buttons and any that draw from a random table."""
        draws = [
            Button(label, do("draw", **{name: each for name, each in request.items() if name not in ("op", "game")}))
            for label, request, _inputs in result.follow_ups
            if request["op"] == "draw"
        ]
        self.last_roll = self.note_roll(result) | {"buttons": as_json([*buttons, *draws], self.route)}

    def note_roll(self, result: Result) -> Data:
        """Puts a roll in the history."""
        return self.reply.note_roll(result, self.exchange.typed)

    def open_tab(self, label: str | None) -> None:
        self.reply.tab = label

    def open_own(self, tab: str | None = None) -> None:
        """Leaves any scene for this sheet's own page, saving it first if only the scene has it."""
        self.open_tab(tab)
        if self.scene:
            self.reply.opens = self.id
            if self.id not in self.saved:
                self.reply.created.append(self.sheet)

    def close_roll(self) -> None:
        """Takes away the last roll's buttons, once it is too late to use them."""
        self.reply.closed.add(self.id)
        result = self.last_roll
        if result and result["buttons"]:
            self.last_roll = result | {"buttons": []}

    def create(self, type_id: str, name: str = "") -> "Draft":
        """Another sheet, saved along with this one."""
        other = self.blank(type_id, name)
        self.reply.created.append(other.sheet)
        return other

    def blank(self, type_id: str, name: str = "") -> "Draft":
        """Another sheet, which is not saved by itself."""
        return self.beside(self._request.new_sheet(type_id) | {"name": name})
