"""A sheet's effects as chips."""

from collections import Counter
from collections.abc import Iterator

from rollbook.rules.effects.durations import time_text
from rollbook.rules.effects.wording import Wording
from rollbook.rules.sheets.declared.effects.active import ELSEWHERE, PENDING, Active
from rollbook.rules.sheets.declared.effects.index import Index
from rollbook.rules.sheets.declared.effects.rolling import save_buttons, toggle_pick
from rollbook.rules.sheets.declared.reader import holds
from rollbook.rules.sheets.declared.sheet import Sheet
from rollbook.rules.sheets.view import Block, Button, Chip, Chips, do
from rollbook.rules.text.language import _, ngettext

END, PRESS = "end-effect", "press-effect-button"


def chips(index: Index, sheet: Sheet) -> list[Block]:
    """Those that read alike stand as one. One that is always on has a chip only for a button or a switch."""
    shown = [
        _chip(index, each)
        for each in index.on(sheet)
        if not each.is_always_on or (each.effect and (each.effect.buttons or _toggle(each)) and each.is_at_work)
    ]
    likeness = [(*chip[:4], tuple(each.label for each in chip.buttons)) for chip in shown]
    counts, first = Counter(likeness), dict(zip(likeness[::-1], shown[::-1], strict=True))
    merged = [
        first[key]._replace(name=f"{first[key].name} ×{count}") if count > 1 else first[key]
        for key, count in counts.items()
    ]
    return [Chips(merged)] if merged else []


def _chip(index: Index, active: Active) -> Chip:
    sheet, record, effect = active.sheet, active.record, active.effect
    text = ""
    if record["state"] == ELSEWHERE:
        text = _("On someone else")
    elif effect and record["state"] != PENDING:
        spec = {
            key: each
            for key, each in effect.spec.items()
            if key not in ("damage", "heal", "steps", "resist", "buttons")
        }
        text = " ".join(Wording(sheet.game, active.entry, active.scope).sentences(spec, with_time=False)).rstrip(".")
    end = Button(_("End"), do(END, effect=active.key), _("End {name}", name=active.name))
    return Chip(
        active.name,
        text,
        record["user_name"] if record["user"] != sheet.draft.id else "",
        " · ".join(_left(active)),
        active.entry.url or None,
        "mixed" if record["due"] else effect.spec.get("tone", "neutral") if effect else "neutral",
        None if active.is_always_on else end,
        _toggle(active),
        buttons=[*save_buttons(index, active), *_own_buttons(active)],
    )


def _toggle(active: Active) -> Button | None:
    """At the table there is no next roll to switch it on for, so each roll's question has it."""
    sheet, rules = active.sheet, active.effect.rolls if active.effect and active.is_at_work else ()
    words = {toggle_pick(active, rule): rule.toggle for rule in rules if rule.toggle and not rule.against}
    if sheet.draft.scene or len(words) != 1:
        return None
    [(pick, toggle)] = words.items()
    is_on, spoken = bool(sheet.picks.get(pick)), _("{name}: {text}", name=active.name, text=toggle.text(active.scope))
    return Button(active.name, do("pick", picks={pick: not is_on or None}), spoken, pressed=is_on)


def _left(active: Active) -> Iterator[str]:
    record, game = active.record, active.sheet.game
    if active.elapsed < 0:
        yield _("starts in {time}", time=time_text(game, -active.elapsed, record["in_rounds"]))
    elif record["lasts"] is not None:
        yield _("{time} left", time=time_text(game, record["lasts"] - active.elapsed, record["in_rounds"]))
    elif record["every"] and active.elapsed:
        yield _("{time} so far", time=time_text(game, active.elapsed, record["in_rounds"]))
    if record["uses"] and not (active.effect and active.effect.spec.get("secret")):
        yield ngettext("{n} use left", "{n} uses left", record["uses"])


def _own_buttons(active: Active) -> Iterator[Button]:
    if not active.effect or not active.is_at_work:
        return
    for place, (words, when, _steps) in enumerate(active.effect.buttons):
        if holds(when, active.scope):
            label, style = words.text(active.scope), active.effect.spec["buttons"][place].get("style", "plain")
            action = do(PRESS, effect=active.key, button=place)
            yield Button(label, action, _("{name}: {text}", name=label, text=active.name), style)
