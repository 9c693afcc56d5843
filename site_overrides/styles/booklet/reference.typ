// The imprint, the contents, the quick reference, the index and blank sheets.

#import "tables.typ": *

#let contents-line(destination, body, indent: 0.9em, above: 0pt, look: text) = block(
  above: above,
  below: 0pt,
  inset: at-start(indent),
  ragged(link(destination, look(size: 0.92 * rem, ..line-height(1.32), {
    let leader = box(width: 1fr, ornament(repeat(gap: 0.12em, text(weight: 400)[.])))
    body + direction-mark + [ ] + text(fill: muted, leader + sym.wj + "\u{a0}" + page-of(destination))
  })) + parbreak()),
)
#let contents-part = contents-line.with(indent: 0pt, above: 0.4em, look: bold)

#let imprint(body) = block(width: 85%, ragged(text(size: 0.9em, fill: soft-ink, body)))

#let panel(body) = block(width: 100%, spacing: 0.9em, ragged(text(size: 0.92 * rem, ..line-height(1.25), body)))
#let panel-heading(body) = block(width: 100%, below: 0.35 * base, inset: (x: 0.4 * base, y: 0.25 * base), fill: tint, {
  name-text(1.05, fill: accent, heading(level: 2, body))
})

#let index-line(destination, body) = block(spacing: 0pt, ragged(par(hanging-indent: 0.74 * rem, link(destination, {
  text(size: 0.82 * rem, ..line-height(1.25))[#body#direction-mark~~#semibold(fill: accent, page-of(destination))]
}))))
#let index-note = italic.with(fill: muted)

#let row-text-height = 1.25em / faces.text.scale
#let inner-rules(x, y) = at-start(if x > 0 { hairline }) + (top: if y > 0 { hairline })

// An empty clock or a line of empty boxes, which leaves its row as tall as the others.
#let pencil-marks(marks, row-height) = layout(room => block(width: 100%, height: row-text-height, place(horizon, {
  let pen = 0.5pt + muted
  if marks.style == "clock" {
    let radius = row-height / 2 - 0.4mm
    box(width: 2 * radius, height: 2 * radius, {
      place(circle(radius: radius, stroke: pen))
      for spoke in range(marks.size) {
        place(line(start: (radius, radius), length: radius, angle: 360deg * spoke / marks.size - 90deg, stroke: pen))
      }
    })
  } else {
    let pitch = calc.min(3.4mm, room.width / calc.max(1, marks.size))
    stack(dir: if is-rtl { rtl } else { ltr }, spacing: 0.2 * pitch, ..(square(size: 0.8 * pitch, radius: 0.3mm, stroke: pen),) * marks.size)
  }
})))

#let ruled-box(box, heights) = block(spacing: 0pt, {
  let count = calc.max(1, box.columns.len())
  let band(height, cells, ..look) = grid(
    columns: (if count > 2 { 45% } else { 1.2fr },) + (1fr,) * (count - 1),
    inset: (x: 0.45em, y: (height * 1pt - row-text-height) / 2),
    ..look,
    // An empty cell would have no height.
    ..cells.map(each => if type(each) == str { each + "\u{a0}" } else { each }),
  )
  let cells = box.rows.enumerate().map(((number, row)) => {
    let marks = box.marks.at(number, default: none)
    if marks == none or count == 1 { row } else { (..row.slice(0, -1), pencil-marks(marks, heights.row * 1pt)) }
  })
  set block(spacing: 0pt)
  block(height: heights.title * 1pt, inset: (bottom: 0.8mm), {
    align(bottom, name-text(1.05, fill: accent, heading(level: 2, box.title)))
  })
  block(stroke: 0.6pt + edge, outset: 0.3pt, fill: white, table-text({
    if box.columns.any(name => name != "") {
      semibold(size: 0.92em, fill: muted, band(heights.head, box.columns, fill: stripe))
    }
    band(heights.row, cells.flatten(), stroke: inner-rules)
  }))
})

#let name-line(height, body) = block(width: 100%, height: height * 1pt, spacing: 0pt, stroke: (bottom: 0.6pt + edge), {
  align(bottom, semibold(body))
})
#let sheet-boxes(stacks, heights, _) = block(width: 100%, spacing: 0pt, grid(
  columns: (1fr,) * stacks.len(),
  column-gutter: 4mm,
  ..stacks.map(stack => stack.map(box => ruled-box(box, heights)).join()),
))
