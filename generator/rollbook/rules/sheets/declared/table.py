"""What each type of declared sheet says of sides and turns, as the hooks of the GM's table."""

from collections.abc import Iterator, Mapping, Sequence

from rollbook.rules.formulas import DICE, NUMBER, Dice, Formula, shown
from rollbook.rules.formulas.functions import FUNCTIONS
from rollbook.rules.formulas.tree import Node
from rollbook.rules.sheets.declared.functions import whole
from rollbook.rules.sheets.declared.reader import Reader, Spec, value_or
from rollbook.rules.sheets.declared.sheet import Library, Sheet, within
from rollbook.rules.sheets.declared.steps import read_steps, thrown
from rollbook.rules.sheets.declared.values import Track, Value
from rollbook.rules.sheets.draft import Draft
from rollbook.rules.sheets.seats import members
from rollbook.rules.sheets.turns import BySides, ChooseNext, Initiative, TurnOrder
from rollbook.rules.text.language import N_, _

_HOOKS = {
    "copied": N_("Copy"),
    "start_turn": N_("Start the turn"),
    "end_round": N_("End the round"),
    "end_fight": N_("End the fight"),
}


class Conduct:
    """One type's part in a scene, or the scene's own."""

    def __init__(self, reader: Reader, spec: Spec) -> None:
        self.out, self.initiative = reader.formula(spec, "out"), reader.formula(spec, "initiative", DICE, NUMBER)
        self.hooks = {key: read_steps(reader, spec, key, _(label)) for key, label in _HOOKS.items() if key in spec}
        self.counts: Formula | None = None
        if "counts" in spec:
            self.counts = reader.knowing({"total": NUMBER}).at("counts").items(spec["counts"])[0]
        sides, side = reader.library.sides, spec.get("side")
        self.side = reader.formula({"side": f"'{side}'" if side in sides else side}, "side")
        for word in _words_given(self.side.tree) if self.side else ():
            reader.at("side").require(word, sides, "There is no side")


def _words_given(node: Node) -> Iterator[str]:
    if node.op == "constant" and isinstance(node.value, str):
        yield node.value
    for branch in node.parts[1:] if node.op in ("if", "let") else ():
        yield from _words_given(branch)


def _tracks_behind(formula: Formula, sheet: Sheet) -> Iterator[Track]:
    for part in map(sheet.parts.get, formula.names):
        if isinstance(part, Track):
            yield part
        elif isinstance(part, Value):
            yield from _tracks_behind(part.formula, sheet)


class Hooks:
    def __init__(self, library: Library, conduct: Mapping[str, Conduct]) -> None:
        self._library, self._conduct = library, conduct

    def order(self, reader: Reader, spec: Spec) -> TurnOrder:
        has_initiative = any(each.initiative for each in self._conduct.values())
        match spec.get("turns", "initiative" if has_initiative else "choose"):
            case "initiative":
                return Initiative(
                    lambda draft: thrown(self._library.sheet(draft), self._initiative(draft)), self._counts
                )
            case "sides":
                return BySides()
        return ChooseNext(self._guide if has_initiative else None, reader.rule(spec), spec.get("by", "initiative"))

    def _initiative(self, draft: Draft) -> object:
        formula = self._conduct[draft.type.id].initiative
        return value_or(formula, self._library.sheet(draft), 0) if formula else 0

    def _guide(self, draft: Draft) -> int:
        value = self._initiative(draft)
        return whole(FUNCTIONS["mean"].run(value) if isinstance(value, Dice) else value)

    def _counts(self, draft: Draft, total: int) -> Sequence[int]:
        formula = self._conduct[draft.type.id].counts
        if not formula:
            return [total]
        return [whole(each) for each in value_or(formula, within(self._library.sheet(draft), {"total": total}), ())]

    def side_of(self, draft: Draft) -> str:
        formula, sides = self._conduct[draft.type.id].side, self._library.sides
        side = shown(value_or(formula, self._library.sheet(draft), "")) if formula else ""
        return side if side in sides else next(iter(sides))

    def run(self, hook: str, draft: Draft) -> None:
        if steps := self._conduct[draft.type.id].hooks.get(hook):
            sheet = self._library.sheet(draft)
            with sheet.changing():
                steps(sheet)
        if hook != "copied":
            self._library.effects.on_hook(self._library.sheet(draft), hook)

    def refresh_copy(self, draft: Draft) -> None:
        conduct, sheet = self._conduct[draft.type.id], self._library.sheet(draft)
        self._library.effects.end_all(sheet)
        if "copied" in conduct.hooks:
            self.run("copied", draft)
        elif conduct.out:
            with sheet.changing():
                for track in _tracks_behind(conduct.out, sheet):
                    track.reset(sheet)
                    sheet.forget()

    def run_for_all(self, hook: str, scene: Draft) -> None:
        for draft in (scene, *(who for who, _unused in members(scene))):
            self.run(hook, draft)
