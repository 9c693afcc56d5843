"""The pair of buttons that lower and raise a figure in the builder."""

from rollbook.rules.sheets.view import Button, do


def steppers(name: str, action: str, lowest: bool = False, **target: str) -> tuple[Button, Button]:
    less = Button("−", do(action, by=-1, **target), f"Lower {name}", disabled=lowest)
    return less, Button("+", do(action, by=1, **target), f"Raise {name}")
