// Titles and headings, in each style.

#import "tokens.typ": *

#let lozenge(size, fill: accent) = polygon(fill: fill, (size / 2, 0pt), (size, size / 2), (size / 2, size), (0pt, size / 2))

#let halftone(color) = tiling(size: (4pt, 4pt), {
  for at in (0.2pt, 2.2pt) { place(dx: at, dy: at, circle(radius: 0.65pt, fill: color)) }
})

// Letters with a hard shadow, which a screen reader meets once.
#let shadowed(lettering, color, shadow, offset) = block(spacing: 0pt, width: 100%, {
  place(top, dx: offset, dy: offset, block(width: 100%, ornament(lettering(shadow, false))))
  lettering(color, true)
})

#let title-rule = ornament(block(spacing: 0pt, width: 100%, by-style(
  classic: stack(spacing: 1.6pt, line(length: 100%, stroke: 1.3pt + accent), line(length: 100%, stroke: 0.4pt + accent)),
  gothic: grid(
    columns: (1fr, auto, auto, auto, 1fr),
    column-gutter: 3pt,
    align: horizon,
    line(length: 100%, stroke: 0.6pt + ink), lozenge(3.5pt, fill: ink), lozenge(7.5pt), lozenge(3.5pt, fill: ink),
    line(length: 100%, stroke: 0.6pt + ink),
  ),
  pulp: block(width: 100%, height: 8pt, fill: halftone(accent), stroke: (top: 2pt + ink)),
  starship: block(width: 100%, height: 4pt, stroke: (top: 0.7pt + accent), {
    for tick in range(41) {
      place(left, dx: tick * 2.5%, line(angle: 90deg, length: if calc.rem(tick, 5) == 0 { 4pt } else { 2pt }, stroke: 0.5pt + accent))
    }
    place(start, dy: -1.2pt, rect(width: 12.5%, height: 2.4pt, fill: accent))
  }),
)))

#let part-title(kicker, is-major, body) = block(width: 100%, below: 0.6 * base, inset: (top: if is-major { 0.8 * base } else { 0pt }), {
  let size = if is-major { 3 } else { 2.1 }
  let lettering(color, is-heading) = {
    let words = if is-heading { heading(body) } else { body }
    by-style(
      classic: title-text(size, fill: color, words),
      pulp: title-text(1.12 * size, leading: 1.05, fill: color, tracking: 0.03em, words),
      starship: title-text(0.8 * size, fill: color, capitals(tracking: 0.06em, words)),
    )
  }
  set block(spacing: 0pt)
  set align(by-style(classic: start, gothic: center))
  if kicker != "" {
    block(below: 0.3 * base, text(weight: 700, size: 0.85 * rem, fill: by-style(classic: accent, pulp: ink), {
      capitals(tracking: 0.18em, kicker)
    }))
  }
  if style == "pulp" { shadowed(lettering, accent, ink, 0.035 * size * base) } else { block(lettering(ink, true)) }
  v(0.2 * size * base)
  title-rule
})

#let banner-heading(size, body) = by-style(
  classic: title-text(size, fill: accent, body),
  gothic: title-text(1.12 * size, leading: 1.05, fill: accent, weight: 600, body),
  pulp: block(fill: trim, stroke: 1.2pt + ink, inset: (x: 0.5 * base, y: 0.16 * base), {
    title-text(0.92 * size, fill: ink, tracking: 0.04em, body)
  }),
  starship: block(width: 100%, inset: (bottom: 0.25 * base), stroke: (bottom: 0.5pt + edge), grid(
    columns: (0.9 * base, 1fr),
    ornament(pad(top: 0.1 * size * base, rect(width: 0.4 * base, height: 0.72 * size * base, fill: accent))),
    title-text(0.8 * size, fill: ink, capitals(tracking: 0.06em, body)),
  )),
)

#let section-heading(body) = block(above: 1.55 * base, below: 0.5 * base, banner-heading(1.45, heading(level: 2, body)))
#let group-heading(body) = block(above: 1.2 * base, below: 0.55 * base, banner-heading(1.4, heading(level: 2, body)))
#let list-heading(body) = block(above: 0.9 * base, below: 0.3 * base, banner-heading(1.3, heading(level: 2, body)))

#let minor(level, size, body) = block(above: 1.1 * base, below: 0.25 * base, {
  name-text(size, fill: ink, heading(level: level, body))
})
#let minor-heading = minor.with(3, 1.12)
#let least-heading = minor.with(4, 1)
