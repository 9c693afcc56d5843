"""Numbers, fractions, spans and quantities as the book prints them."""

from fractions import Fraction
from functools import lru_cache

from markupsafe import Markup

from rollbook.rules.quantities import Quantity, number_text


def fraction_text(number: Fraction | int) -> str:
    whole, part = divmod(abs(Fraction(number)), 1)
    if not part:
        return number_text(number)
    return ("−" if number < 0 else "") + (f"{whole:,} {part}" if whole else str(part))


@lru_cache(maxsize=4096)
def quantity_html(quantity: Quantity) -> Markup:
    """Both systems are in the page, and the reader's setting hides one."""
    imperial, metric = quantity.in_system("imperial"), quantity.in_system("metric")
    if imperial == metric:
        return Markup(f'<span class="measure">{quantity}</span>')
    return Markup(
        f'<span class="measure imperial">{imperial}</span>'
        f'<span class="measure metric"><span class="both"> (</span>{metric}<span class="both">)</span></span>'
    )
