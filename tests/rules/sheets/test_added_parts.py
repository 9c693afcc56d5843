import pytest

from rollbook.rules.sheets.shapes import Added, Misshapen, Record, Whole

SHAPE = Record(wounds=Whole(), luck=Added(Whole(start=3)))


def test_a_sheet_saved_before_a_part_was_added_reads_it_as_blank():
    assert SHAPE.read({"wounds": 1}) == {"wounds": 1, "luck": 3}
    assert SHAPE.read({"wounds": 1, "luck": 0}) == {"wounds": 1, "luck": 0}


@pytest.mark.parametrize("data", [{"luck": 1}, {"wounds": 1, "luck": -1}, {"wounds": 1, "fate": 1}])
def test_it_is_checked_like_any_other(data):
    with pytest.raises(Misshapen):
        SHAPE.read(data)
