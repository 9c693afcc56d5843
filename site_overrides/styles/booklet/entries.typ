// Catalogs. On paper a card loses its box, and entries run on as in a dictionary.

#import "text.typ": *

#let group-heading(body) = subheading(1.2, 0.7, 0.35, heading(level: 2, body))

#let card(body, ..frame) = block(width: 100%, ..frame, {
  set block(spacing: 0pt)
  text(size: 0.92 * rem, ..line-height(1.27), body)
})
#let listed-card = card.with(spacing: 0pt, inset: (top: 0.35em, bottom: 0.4em), stroke: (top: hairline))
#let boxed-card = card.with(spacing: 0.8em, inset: (x: 0.9em, y: 0.6em), stroke: (top: 2pt + accent, rest: hairline))

#let entry-name = display.with(size: rem)
#let entry-number(body) = bold(fill: accent, body) + h(0.4em)
#let later-paragraph = block.with(above: 0.3em)
#let aside(body) = block(italic(fill: muted, body))

#let stats(body) = block(text(size: 0.94em, body))
#let later-stat(body) = text(fill: faint, "\u{a0}· ") + body
#let stat-name(body) = text(fill: muted, body) + [~]
#let detail-name(body) = bold(body) + [ ]

#let see-ruling(destination, body) = aside(
  link(destination, text(size: 0.84 * rem)[Ruling: #body, page~#page-of(destination)]),
)
