"""One use of an entry: which way, on whom and with what numbers, and then the beginning of each effect."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from typing import Any

from rollbook.rules.effects.durations import counted_time
from rollbook.rules.effects.listing import Declared, usable_effects
from rollbook.rules.effects.saved import EFFECTS, saved_effect
from rollbook.rules.errors import RuleError
from rollbook.rules.formulas import BLANK, Scope, shown
from rollbook.rules.formulas.evaluation import Inner
from rollbook.rules.game import Entry
from rollbook.rules.sheets.declared.asking import Wording, asked
from rollbook.rules.sheets.declared.book import BookEntry
from rollbook.rules.sheets.declared.effects.active import (
    ACTIVE,
    CONCENTRATION,
    ELSEWHERE,
    PENDING,
    SUMMONED,
    Active,
    records_of,
    stored,
)
from rollbook.rules.sheets.declared.effects.ending import end
from rollbook.rules.sheets.declared.effects.index import Index
from rollbook.rules.sheets.declared.effects.reading import Effect, Grant, Summons
from rollbook.rules.sheets.declared.fields import Field
from rollbook.rules.sheets.declared.functions import as_value, whole
from rollbook.rules.sheets.declared.reader import holds, plain_words, value_or
from rollbook.rules.sheets.declared.sheet import Row, Sheet, local_names, nobody, within
from rollbook.rules.sheets.declared.steps import GIVEN, settled_throw
from rollbook.rules.sheets.declared.storage import MOST_EFFECTS
from rollbook.rules.sheets.draft import Asking
from rollbook.rules.sheets.inputs import LONGEST_LINE
from rollbook.rules.sheets.seats import MOST_SEATS, distinct_name, take_seat
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.sheets.targets import Aim, ask_targets
from rollbook.rules.sheets.view import Button, Buttons
from rollbook.rules.text.language import _
from rollbook.rules.text.wording import listed


class Use:
    """`sheet` is the one that is acting. Without a `user`, as with a hazard, the effects just befall those it is `on`.

    If it is `direct`, they bear even the effects that are meant for the user.
    """

    def __init__(
        self,
        index: Index,
        sheet: Sheet,
        entry: Entry,
        on: Sequence[Sheet],
        given: Mapping[str, Any],
        user: Sheet | None,
        direct: bool = False,
    ) -> None:
        self._index, self._sheet, self._entry, self._user, self._direct = index, sheet, entry, user, direct
        self._on: list[Sheet] | None = [self._same(each) for each in on] or None
        self._given = dict(given)
        self._concentration: list[str] = []

    def _same(self, other: Sheet) -> Sheet:
        return self._sheet if other.draft.id == self._sheet.draft.id else other

    def apply(self) -> None:
        for declared in usable_effects(self._sheet.game, self._entry):
            way = self._way(declared)
            bearers = self._bearers(way)
            for bearer in bearers:
                with nullcontext() if bearer is self._sheet else bearer.changing():
                    self._apply(bearer, way, bearers)
            if not bearers:
                self._time_for_another(way)
        self._sheet.forget()

    def _choose(self, labels: Sequence[str]) -> int:
        answers = self._sheet.draft.answers
        if (answer := answers.next()) is None:
            buttons = [Button(label, {**answers.answering, "key": str(place)}) for place, label in enumerate(labels)]
            raise Asking(self._entry.name, Buttons(buttons))
        if answer.get("key") not in map(str, range(len(labels))):
            raise RuleError(_("That is no longer on offer."))
        return int(answer["key"])

    def _way(self, declared: Declared) -> Declared:
        sheet = self._on[0] if self._on and self._direct else self._sheet
        labels, ways = [], []
        for way in declared.options:
            effect = self._index.effect(sheet, self._entry, way)
            scope = self._scope(sheet, effect, (), ask=False) if effect else sheet
            if way.to != "self" or (effect and holds(effect.when, scope)):
                ways.append(way)
                labels.append((effect and effect.name.text(scope)) or way.spec["name"][0]["text"])
        return ways[self._choose(labels)] if len(ways) > 1 else (ways or declared.ways)[0]

    def _bearers(self, way: Declared) -> list[Sheet]:
        sheet = self._sheet
        if way.to == "self" and not self._direct:
            return [sheet]
        effect = self._index.effect(sheet, self._entry, way) if "most" in way.spec and not self._direct else None
        most = whole(effect.most.value(self._scope(sheet, effect, ()))) if effect and effect.most else MOST_SEATS
        if self._on is None and sheet.draft.scene:
            is_helpful = way.spec.get("tone") in ("good", "great") or "heal" in way.spec
            aim = Aim("ally" if is_helpful else "any", max(most, 1) if way.to == "several" else 1)
            chosen = ask_targets(sheet.draft, aim, self._entry.name, _("Apply"))
            self._on = [self._same(self._index.library.sheet(each)) for each in chosen]
        elif self._on is None:
            self._on = [] if self._choose([sheet.draft.name, _("Someone else")]) else [sheet]
        if len(self._on) > most:
            raise RuleError(_("{name} can affect at most {most}.", name=self._entry.name, most=most))
        return self._on

    def _scope(self, bearer: Sheet, effect: Effect, bearers: Sequence[Sheet], ask: bool = True) -> Inner:
        library = self._index.library
        user = bearer if self._user and self._user == bearer else self._user or nobody(library)
        scope = within(bearer, {"entry": library.book.record(self._entry), "user": user, "targets": tuple(bearers)})
        if ask and (wanting := {name: each for name, each in effect.needed.items() if name not in self._given}):
            title, button, nothing = map(plain_words, (self._entry.name, _("Apply"), ""))
            self._given |= asked(scope, wanting, Wording(title, nothing, button, nothing, ""), ())
        scope[GIVEN] = {name: value for name, value in self._given.items() if name in effect.asked}
        for name, field in {**effect.takes, **effect.asked}.items():
            if name in self._given:
                scope[name] = field.value_of(field.saved(as_value(bearer, self._given[name]), scope), bearer)
            elif name in effect.takes:
                scope[name] = field.value_of(field.start(scope), bearer)
        return scope

    def _apply(self, bearer: Sheet, way: Declared, bearers: Sequence[Sheet]) -> None:
        if not (effect := self._index.effect(bearer, self._entry, way)):
            bearer.say(_("Untouched by {name}.", name=self._entry.name))
            return
        scope = self._scope(bearer, effect, bearers)
        if effect.when and not effect.when.value(scope):
            return
        if effect.spec.get("again") == "keep" and (known := self._earlier(bearer, way)):
            bearer.say(_("Already affected by {name}.", name=known[0].name))
            return
        record = self._record(effect, scope, bearer)
        if "resist" in effect.saves and "use" in effect.saves["resist"].on:
            record |= {"state": PENDING, "due": "resist", "numbers": _numbers(effect, scope)}
            self._concentrate(effect, scope, record)
            _attach(bearer, record)
            bearer.say(_("{name} calls for a roll.", name=record["name"]))
            return
        if start(self._index, bearer, effect, scope, record):
            self._concentrate(effect, scope, record)
            keep(self._index, bearer, effect, scope, record)
        # What the GM has named holds for every target.
        self._given |= {name: scope[name] for name in effect.spec.get("ask", ()) if name in scope}

    def _earlier(self, bearer: Sheet, way: Declared) -> list[Active]:
        return [
            each
            for each in self._index.saved_on(bearer)
            if each.entry == self._entry and each.record["effect"] == way.id
        ]

    def _record(self, effect: Effect, scope: Scope, bearer: Sheet) -> Data:
        name = (effect.name.text(scope) or self._entry.name)[:LONGEST_LINE]
        record = saved_effect(self._entry.key, name, effect=effect.declared.id)
        if self._user:
            record |= {"user": self._user.draft.id, "user_name": self._user.draft.name[:LONGEST_LINE]}
        return record

    def _time_for_another(self, way: Declared) -> None:
        """Away from the table, the user's sheet keeps the time of what someone else bears."""
        sheet = self._sheet
        if effect := self._index.effect(sheet, self._entry, way):
            scope = self._scope(sheet, effect, ())
            record = self._record(effect, scope, sheet) | {"state": ELSEWHERE, "numbers": _numbers(effect, scope)}
            is_timed = effect.lasts and effect.lasts.formula.names.isdisjoint(
                effect.numbers.keys() - effect.takes.keys()
            )
            if is_timed:
                _set_times(sheet, effect, scope, record, ("lasts",))
            if record["lasts"] or (effect.is_lasting and effect.concentration and holds(effect.concentration, scope)):
                self._concentrate(effect, scope, record)
                _attach(sheet, record)
        sheet.say(_("Used {name} on someone else.", name=self._entry.name))

    def _concentrate(self, effect: Effect, scope: Scope, record: Data) -> None:
        user = self._user or (scope["targets"][0] if effect.declared.to == "self" else None)
        if not (user and effect.concentration and effect.concentration.value(scope)):
            return
        if not self._concentration and (rule := self._index.rules(user).concentration):
            for earlier in self._index.saved_on(user):
                if earlier.record["effect"] == CONCENTRATION:
                    end(self._index, earlier, quietly=True)
            entry = self._index.library.book.record(self._entry)
            name = rule.name.text(within(user, {"entry": entry})) or _("Concentrating on {name}", name=self._entry.name)
            _attach(user, own := saved_effect(self._entry.key, name[:LONGEST_LINE], effect=CONCENTRATION))
            self._concentration = [user.draft.id, own["key"]]
        record["needs"] = list(self._concentration)


def begin_pending(index: Index, active: Active) -> None:
    """For one that was not resisted."""
    sheet, record, effect = active.sheet, active.record, active.effect
    if not effect:
        end(index, active)
        return
    scope = within(sheet, {GIVEN: {}, **{name: each for name, each in active.names.items() if name != "effect"}})
    record["due"] = ""
    if start(index, sheet, effect, scope, record):
        sheet.data[EFFECTS] = [each for each in records_of(sheet) if each is not record]
        keep(index, sheet, effect, scope, record)
    else:
        end(index, active, quietly=True)


def start(index: Index, bearer: Sheet, effect: Effect, scope: Inner, record: Data) -> bool:
    """Runs what it does at once, and tells whether it goes on after that."""
    effect.start.run(scope)
    record["name"] = (effect.name.text(scope) or record["name"])[:LONGEST_LINE]
    if not effect.is_lasting:
        return False
    record["numbers"] = _numbers(effect, scope)
    _set_times(bearer, effect, scope, record, ("lasts", "starts", "every"))
    if effect.uses:
        record["uses"] = max(settled_throw(bearer, effect.uses.value(scope)), 0)
    if 0 in (record["lasts"], record["uses"]):
        bearer.say(_("{name} is too weak to take hold.", name=record["name"]))
        return False
    return True


def keep(index: Index, bearer: Sheet, effect: Effect, scope: Inner, record: Data) -> None:
    record["state"] = ACTIVE
    replaced = [
        each
        for each in index.saved_on(bearer)
        if (each.record["entry"], each.record["effect"], each.record["state"])
        == (record["entry"], record["effect"], ACTIVE)
    ]
    _attach(bearer, record)
    for earlier in replaced if effect.spec.get("again", "replace") == "replace" else ():
        end(index, earlier, quietly=True)
    # A round in which the bearer has had their turn does not count against it.
    seats = bearer.draft.scene.data["seats"] if bearer.draft.scene and not (effect.every or effect.summons) else ()
    record["skips_a_round"] = any(seat["acted"] and seat["sheet"]["id"] == bearer.draft.id for seat in seats)
    for grant in effect.grants:
        _grant(bearer, grant, scope, record)
    bearer.forget()
    bearer.say(_("Now in effect: {name}.", name=record["name"]))
    if effect.summons and bearer.draft.scene and (names := list(_summon(bearer, effect.summons, scope, record))):
        bearer.say(_("Summoned {names}.", names=listed(names)))


def _attach(sheet: Sheet, record: Data) -> None:
    if len(records_of(sheet)) >= MOST_EFFECTS:
        raise RuleError(_("A sheet holds at most {most} effects.", most=MOST_EFFECTS), hint=_("End one first."))
    sheet.data[EFFECTS] = [*records_of(sheet), record]
    sheet.forget()


def _numbers(effect: Effect, scope: Inner) -> Data:
    names = local_names(scope)
    return {name: stored(names[name]) for name in effect.numbers if name in names}


def _set_times(sheet: Sheet, effect: Effect, scope: Scope, record: Data, keys: Sequence[str]) -> None:
    measures = set()
    for key in keys:
        if (duration := getattr(effect, key)) and (time := duration.value(scope)) is not None:
            count, in_rounds = counted_time(sheet.game, time)
            record["elapsed" if key == "starts" else key] = -max(count, 0) if key == "starts" else max(count, 0)
            measures |= {in_rounds} if count else set()
    if len(measures) > 1:
        raise RuleError(f"{record['name']} counts both rounds and time, but the game has no number `round`.")
    record["in_rounds"] = True in measures


def _grant(sheet: Sheet, grant: Grant, scope: Scope, record: Data) -> None:
    template, rows = grant.entry, grant.rows
    item = (
        next(iter(template.formulas.values())).value(scope) if BLANK.fullmatch(template.text) else template.fill(scope)
    )
    if isinstance(item, Row | BookEntry) and not item.entry.url:
        item = shown(item)
    if not item:
        return
    row, is_new = rows.add(sheet, item)
    for name in grant.add if is_new else ():
        if isinstance(field := row.parts[name], Field) and (row.own or name not in rows.keep):
            field.save(row.data, 0)
    added = {name: whole(formula.value(scope)) for name, formula in grant.add.items()}
    record["rows"].append({"list": rows.name, "row": row.id, "lent": is_new, "add": added})


def _summon(summoner: Sheet, summons: Summons, scope: Inner, record: Data) -> Iterator[str]:
    scene, library = summoner.draft.scene, summoner.model.library
    assert scene
    source = summons.entry.value(scope) if summons.entry else None
    entry = source.entry if isinstance(source, Row | BookEntry) else None
    makers = [key for key, model in library.models.items() if entry and entry.kind in model.makers]
    if entry and not makers:
        raise RuleError(_("{name} cannot join a scene.", name=entry.name))
    type_id = summons.type or next(iter(makers), summoner.model.id)
    count = whole(value_or(summons.count, scope, 1)) if summons.count else 1
    name = summons.name.text(scope) or (entry.name if entry else record["name"])
    for _unused in range(count):
        data = scene.blank(type_id, distinct_name(scene, name, numbered=count > 1)).sheet
        own_name = data["name"]
        take_seat(scene, data, summoner["side"])
        newcomer = library.sheet(scene.beside(data, scene))
        if entry and entry.kind in newcomer.model.makers:
            newcomer.model.makers[entry.kind](newcomer, entry)
            data["name"] = own_name
        for key, formula in summons.set.items():
            if key in newcomer.parts:
                newcomer[key] = formula.value(scope)
        summons.then(newcomer, **{key: each for key, each in local_names(scope).items() if key != GIVEN})
        newcomer.model.grant(newcomer)
        if not summons.stays:
            link = saved_effect(record["entry"], _("Summoned"), effect=SUMMONED)
            needs = [summoner.draft.id, record["key"]]
            _attach(newcomer, link | {"needs": needs, "user": summoner.draft.id, "user_name": summoner.draft.name})
        yield newcomer.draft.name
