"""A quantity as HTML."""

from markupsafe import Markup

from rollbook.rules.text.language import cached_for_language
from rollbook.rules.units.quantities import Quantity


@cached_for_language(4096)
def quantity_html(quantity: Quantity) -> Markup:
    """Both systems are in the page, and the reader's setting hides one."""
    imperial, metric = quantity.in_system("imperial"), quantity.in_system("metric")
    if imperial == metric:
        return Markup('<span class="measure">{}</span>').format(str(quantity))
    return Markup(
        '<span class="measure imperial">{}</span>'
        '<span class="measure metric"><span class="both"> (</span>{}<span class="both">)</span></span>'
    ).format(str(imperial), str(metric))
