// Cards, and sheets of them with cut marks.

#import "entries.typ": *

// A slightly crooked cut still falls within it.
#let border-width = 2.6mm
#let border-color = if settings.paper.is_white { white } else { by-style(classic: accent, gothic: ink, pulp: trim) }

#let card(game, footer, count, size, body) = block(width: paper.width, height: paper.height, spacing: 0pt, {
  place(center + horizon, ornament(rect(
    width: paper.width - 2 * border-width,
    height: paper.height - 2 * border-width,
    radius: 1.5 * radius,
    fill: card-color,
    stroke: if style == "pulp" { 1.4pt + ink } else if settings.paper.is_white { 0.8pt + accent } else { 0.7pt + trim },
  )))
  place(top + left, dx: paper.inside, dy: paper.top, scale(size * 100%, origin: top + left, {
    block(width: text-width / size, height: paper.height / size, align(top + start, body))
  }))
  place(bottom + center, dy: -border-width - 1.4mm, block(width: text-width, text(size: 5.8pt * faces.text.scale, fill: muted, grid(
    columns: (1fr, auto, auto),
    column-gutter: 0.8em,
    align: start + horizon,
    block(height: 1.3em, clip: true, semibold(capitals(tracking: 0.05em, footer))),
    bold(fill: accent, count),
    ornament(if game.logo == none {
      if game.title.clusters().len() <= 20 { game.title }
    } else { image(game.logo, height: 3.2mm) }),
  ))))
})

#let card-page(card) = page(margin: paper.bleed, fill: border-color, place(card))

#let card-sheet(width, height, across, down, cards) = page(width: width * 1pt, height: height * 1pt, margin: 0pt, fill: none, {
  let (left-edge, top-edge) = ((width * 1pt - across * paper.width) / 2, (height * 1pt - down * paper.height) / 2)
  let corner(number) = {
    let column = calc.rem(number, across)
    (dx: left-edge + paper.width * if is-rtl { across - 1 - column } else { column }, dy: top-edge + paper.height * calc.quo(number, across))
  }
  let (spill, mark) = (1mm, 5mm)
  let stroke(x, y, ..shape) = place(top + left, dx: x, dy: y, ornament(line(stroke: 0.4pt + black, ..shape)))
  for number in range(cards.len()) {
    place(top + left, ..corner(number), ornament(rect(width: paper.width, height: paper.height, outset: spill, fill: border-color)))
  }
  for (number, card) in cards.enumerate() { place(top + left, ..corner(number), card) }
  for x in range(across + 1).map(column => left-edge + column * paper.width) {
    for y in (top-edge - spill - mark, top-edge + down * paper.height + spill) { stroke(x, y, angle: 90deg, length: mark) }
  }
  for y in range(down + 1).map(row => top-edge + row * paper.height) {
    for x in (left-edge - spill - mark, left-edge + across * paper.width + spill) { stroke(x, y, length: mark) }
  }
})
