"""What time does to effects. Each thing happens at its own moment, so a span is the same however it is cut up."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from rollbook.rules.effects.durations import round_length
from rollbook.rules.errors import RuleError
from rollbook.rules.sheets.declared.effects.active import ACTIVE, PENDING, Active, records_of
from rollbook.rules.sheets.declared.effects.ending import end, end_abandoned, end_lapsed, fire
from rollbook.rules.sheets.declared.effects.index import Index
from rollbook.rules.sheets.declared.sheet import Sheet
from rollbook.rules.sheets.shapes import Data
from rollbook.rules.text.language import _

# After so many moments of one span, what repeats is run for many `times` at once.
_MOMENTS_ONE_BY_ONE = 1000
_MOST_MOMENTS = 3000
_MOST_LINES = 12


def end_round(index: Index, sheet: Sheet) -> None:
    end_abandoned(index, sheet)
    skipping = {record["key"] for record in records_of(sheet) if record["skips_a_round"]}
    length = round_length(sheet.game)
    _advance(index, sheet, length or 1, not length, skipping)
    fire(index, sheet, "round")


def pass_time(index: Index, sheet: Sheet, count: int, in_rounds: bool = False) -> None:
    """Where a round has no length, any time on the clock is long enough for what lasts some rounds."""
    if count > 0 and not in_rounds:
        left = [each["lasts"] - each["elapsed"] for each in records_of(sheet) if each["in_rounds"] and each["lasts"]]
        _advance(index, sheet, max(left, default=0), True, set())
    _advance(index, sheet, count, in_rounds, set())


def _advance(index: Index, sheet: Sheet, count: int, in_rounds: bool, skipping: set[str]) -> None:
    time, moments = index.rules(sheet).time, 0
    with _summed_up(sheet):
        while count > 0:
            if (moments := moments + 1) > _MOST_MOMENTS:
                raise RuleError(_("Too much happens in that time."), hint=_("Let less time pass."))
            running = [
                each
                for each in index.saved_on(sheet)
                if each.record["in_rounds"] == in_rounds
                and each.record["state"] != PENDING
                and each.key not in skipping
            ]
            one_by_one = moments <= _MOMENTS_ONE_BY_ONE
            step = min([count, *(wait for each in running for wait in _waits(each.record, one_by_one))])
            count -= step
            if time and not in_rounds:
                time(sheet, seconds=step)
            for each in running:
                _age(index, each, step)
            end_lapsed(index, sheet)
    for record in records_of(sheet):
        record["skips_a_round"] = False
    sheet.forget()


def _waits(record: Data, one_by_one: bool) -> Iterator[int]:
    elapsed = record["elapsed"]
    if elapsed < 0:
        yield -elapsed
    if record["lasts"] is not None:
        yield max(record["lasts"] - elapsed, 1)
    if record["every"] and one_by_one and elapsed >= 0:
        yield record["every"] - elapsed % record["every"]


def _age(index: Index, active: Active, step: int) -> None:
    record, sheet = active.record, active.sheet
    if not active.is_saved:
        return
    before, every = record["elapsed"], record["every"]
    record["elapsed"] += step
    sheet.forget()
    active = Active(sheet, record, active.effect)
    effect = active.effect if record["state"] == ACTIVE else None
    if before < 0 <= record["elapsed"]:
        sheet.say(_("{name} sets in.", name=active.name))
    if effect and every and (times := max(record["elapsed"], 0) // every - max(before, 0) // every):
        effect.repeat(sheet, **active.names | {"times": times})
    if record["lasts"] is not None and record["elapsed"] >= record["lasts"] and active.is_saved:
        names = active.names
        end(index, active)
        if effect:
            effect.at_end(sheet, **names)


@contextmanager
def _summed_up(sheet: Sheet) -> Iterator[None]:
    """A line that is said again and again is said once, with a count."""
    reply = sheet.draft.reply
    first, speaker = len(reply.said), reply.speaker
    reply.speaker = sheet.draft.id
    yield
    counts = Counter(reply.said[first:])
    lines = [line if count == 1 else f"{line} (×{count})" for line, count in counts.items()]
    del reply.said[first:]
    reply.speaker = speaker
    for line in lines if len(lines) <= _MOST_LINES else [lines[0], "…", *lines[2 - _MOST_LINES :]]:
        sheet.say(line)
