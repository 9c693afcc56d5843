"""Where Rollbook's own files are: inside the package when installed from a wheel, else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_IN_WHEEL = (_PACKAGE / "site_overrides").is_dir()
_CHECKOUT = _PACKAGE.parent.parent

OVERRIDES = (_PACKAGE if _IN_WHEEL else _CHECKOUT) / "site_overrides"
LANGUAGES = _PACKAGE / "languages"
SHIPPED = _PACKAGE / "shipped" if _IN_WHEEL else _CHECKOUT
