"""The units that the reader chose. They hold during a request, and every quantity worded meanwhile follows them."""


class UnitSystem:
    """`with UnitSystem("metric"):` sets `UnitSystem.chosen`, which is "imperial", "metric" or "both"."""

    chosen = "both"

    def __init__(self, name: object) -> None:
        self._name = str(name) if name in ("imperial", "metric") else "both"

    def __enter__(self) -> None:
        self._before, UnitSystem.chosen = UnitSystem.chosen, self._name

    def __exit__(self, *_: object) -> None:
        UnitSystem.chosen = self._before
