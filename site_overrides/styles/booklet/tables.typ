// Tables and odds.

#import "text.typ": *

#let table-text(body) = ragged(text(size: 0.9em, ..line-height(1.25), body))
#let cell-padding = 0.42em

// For each column's lists of texts, the width of the widest in each.
#let column-needs(columns) = columns.map(lists => lists.map(texts => {
  calc.max(..texts.map(words => measure(table-text(box(inset: (x: cell-padding), semibold(words)))).width.pt())) + 1
}))

// As a browser shares a table out. A table whose words would collide prints smaller.
#let fitted(needs, room) = {
  let totals = range(3).map(at => needs.map(widths => widths.at(at)).sum())
  let from = if room < totals.at(1) { 0 } else { 1 }
  let spare = totals.at(from + 1) - totals.at(from)
  let share = if spare == 0 { 0 } else { calc.clamp((room - totals.at(from)) / spare, 0, 1) }
  (
    widths: needs.map(widths => (widths.at(from) + share * (widths.at(from + 1) - widths.at(from))) * 1fr),
    size: calc.min(1, room / totals.first()),
  )
}

// Rows that stay together. Each cell is its column, row, their spans, and its content.
#let band(cells, place, body) = cells + (place + (body,),)

#let ruled-table(needs, headings, bands) = block(width: 100%, above: 0.7em, below: 0.9em, layout(room => {
  let (widths, size) = fitted(needs, room.width.pt())
  let rows-in(cells) = calc.max(0, ..cells.map(((_, y, _, rows, _)) => y + rows))
  let cell(top, (x, y, columns, rows, body)) = table.cell(x: x, y: top + y, colspan: columns, rowspan: rows, body)
  let (head-fill, head-color) = by-style(classic: (accent, on-accent), gothic: (ink, white), pulp: (ink, trim))
  let head-rows = rows-in(headings)
  let fills = (head-fill,) * head-rows
  let cells = for (number, cells) in bands.enumerate() {
    let top = fills.len()
    cells.map(cell.with(top))
    fills += (if calc.odd(number) { stripe },) * rows-in(cells)
  }
  let header = headings.map(each => cell(0, (..each.slice(0, -1), semibold(size: 0.94em, fill: head-color, each.last()))))
  table-text(text(size: size * 1em, table(
    columns: widths,
    inset: (x: cell-padding, y: 0.26em),
    align: (_, y) => start + if y < head-rows { bottom } else { top },
    fill: (_, y) => fills.at(y),
    stroke: none,
    ..if header != () { (table.header(..header),) },
    ..cells,
    table.hline(y: fills.len(), stroke: 0.6pt + head-fill),
  )))
}))

#let row-group(body) = pad(top: 0.4em, name-text(1, fill: accent, body))
#let row-number = bold.with(fill: accent)
#let row-text(body) = pad(top: -0.45em, text(fill: soft-ink, body))
#let row-notes = text.with(fill: soft-ink)
#let row-bar(body) = pad(top: 0.42em, body)
#let bar-below(body) = pad(top: -0.4em, bottom: 0.1em, body)

#let tones = (
  great: rgb("#d9a521"),
  good: rgb("#3c8a58"),
  mixed: rgb("#4585b5"),
  bad: rgb("#b5463b"),
  dire: rgb("#5e1a3a"),
)
#let tone(name) = tones.at(name, default: accent)

#let meter(shares, _) = block(width: 100%, fill: well, ornament(grid(
  columns: shares.map(((_, share)) => share * 1%) + (1fr,),
  rows: 3.5pt,
  ..shares.map(((name, _)) => grid.cell(fill: tone(name))[]),
  [],
)))
#let swatch(name, _) = box(width: 0.6em, height: 0.6em, fill: tone(name), stroke: 0.5pt + white) + h(0.35em) + sym.wj
