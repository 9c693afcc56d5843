// The contents, the quick reference, the index and blank sheets.

#import "tables.typ": *

#let list-heading = subheading.with(1.35, 0.8, 0.1)

#let contents-line(destination, body, indent: 0.9em, above: 0pt, style: text) = block(
  above: above,
  below: 0pt,
  inset: (left: indent),
  link(destination, style(size: paper.contents-size * rem, ..line-height(1.3), {
    body + [ ] + text(fill: muted, box(width: 1fr, repeat[.]) + sym.wj + "\u{a0}" + page-of(destination))
  })),
)
#let contents-part = contents-line.with(indent: 0pt, above: 0.35em, style: bold)

#let panel(body) = block(below: 0.9em, text(size: paper.panel-size * rem, ..line-height(1.25), body))
#let panel-heading(body) = block(
  width: 100%,
  below: 0.35 * rem,
  inset: (x: 0.4 * rem, y: 0.25 * rem),
  fill: cream,
  sticky: true,
  display(size: 1.05 * rem, fill: accent, body),
)

#let index-text = text.with(size: 0.82 * rem, ..line-height(1.25))
#let index-line(destination, body) = block(
  spacing: 0pt,
  par(hanging-indent: 0.74 * rem, link(destination, index-text[#body~~#semibold(fill: accent, page-of(destination))])),
)
#let index-note = italic.with(fill: muted)

#let inner-rules(x, y) = (left: if x > 0 { hairline }, top: if y > 0 { hairline })

#let ruled-box(box, fit) = block(spacing: 0pt, breakable: false, {
  let count = calc.max(1, box.columns.len())
  let band(height, cells, ..style) = grid(
    columns: (if count > 2 { 45% } else { 1.2fr },) + (1fr,) * (count - 1),
    inset: (x: 0.45em, y: (height * 1mm - 1.25em) / 2),
    ..style,
    // An empty cell would have no height.
    ..cells.map(words => words + "\u{a0}"),
  )
  set block(spacing: 0pt)
  block(height: fit.title_mm * 1mm, inset: (bottom: 0.8mm), {
    align(bottom, display(size: 1.05 * rem, fill: accent, box.title))
  })
  block(stroke: 0.6pt + faint, outset: 0.3pt, table-text({
    if box.columns.any(name => name != "") {
      semibold(size: 0.92em, fill: muted, band(fit.headings_mm, box.columns, fill: cream))
    }
    band(fit.row_mm, box.rows.flatten(), stroke: inner-rules)
  }))
})

#let blank-sheet(sheet) = {
  let boxes(stack) = stack.map(box => ruled-box(box, sheet)).join()
  if sheet.named { block(width: 100%, inset: (top: 0.8em), stroke: (bottom: 0.6pt + faint), semibold[Name]) }
  block(spacing: 0pt, grid(columns: (1fr, 1fr), column-gutter: 4mm, ..sheet.stacks.map(boxes)))
  boxes(sheet.wide)
}
