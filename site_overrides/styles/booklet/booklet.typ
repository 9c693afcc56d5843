// What publishing/pdf/ calls to measure blocks and to draw pages. The functions imported here set the book's own text,
// and print_styles.py assigns them to its HTML.

#import "cards.typ": *
#import "cover.typ": cover
#import "reference.typ": *

#let in-book-style(body) = {
  set text(font: text-font, size: rem, fill: ink, number-type: "lining", ..line-height(settings.paper.line_height))
  set text(lang: settings.language, region: settings.region, dir: if is-rtl { rtl } else { ltr })
  set text(costs: (hyphenation: 150%))
  set par(justification-limits: (tracking: (min: 0em, max: 0.02em))) if not is-rtl
  set par(leading: 0pt, spacing: 0pt, linebreaks: "optimized", justify: true)
  set block(above: 0pt, below: 0.55em)
  set heading(bookmarked: false)
  set strong(delta: 300)
  // These only tag the text: the functions that make one give it its look.
  show heading: it => context text(size: 1em / (1.4, 1.2).at(it.level - 1, default: 1), it.body)
  show heading: it => {
    set text(costs: (hyphenation: 2000%))
    ragged(it)
  }
  show title: it => context text(size: 1em / 1.7, it.body)
  body
}

#let answer(question) = in-book-style(context [#metadata(question())<answer>])

#let sizes(width, blocks) = blocks.map(item => {
  let space(side, usual) = if item.func() == block { item.at(side, default: usual) } else { usual }.to-absolute().pt()
  (measure(width: width * 1pt, item).height.pt(), space("above", block.above), space("below", block.below))
})

#let specimens(letters) = in-book-style(letters.map(letter => page(width: 1cm, height: 1cm, margin: 0pt, place(letter))).join())

#let pages(all) = in-book-style({
  set page(width: paper.width + 2 * paper.bleed, height: paper.height + 2 * paper.bleed, fill: page-color)
  all.join()
})

// The book's title on one side of a spread and the part's on the other, beside the number at the outer edge.
#let footer(number, words, is-right) = {
  let folio = name-text(0.95, fill: by-style(classic: accent, pulp: ink, starship: on-accent), str(number))
  let plate = box.with(inset: (x: 0.5em, y: 0.18em))
  let cells = (
    by-style(classic: folio, pulp: plate(fill: trim, stroke: 1pt + ink, folio), starship: plate(fill: accent, folio)),
    ..if style == "gothic" { (lozenge(4pt, fill: ink),) },
    semibold(size: 0.72 * rem, fill: muted, capitals(words)),
    line(length: 100%, stroke: by-style(classic: 0.6pt + trim, gothic: 0.4pt + edge, pulp: 1pt + ink, starship: 0.4pt + edge)),
  )
  let widths = (auto,) * (cells.len() - 1) + (1fr,)
  if is-right != is-rtl { (cells, widths) = (cells.rev(), widths.rev()) }
  grid(columns: widths, column-gutter: 0.8em, align: horizon, ..cells)
}

// Each row is its distance from the top, and its columns. Each of those is its blocks, with the gap above each.
#let booklet-page(number, book, part, part-style, rows, _) = {
  let is-right = calc.odd(number) != is-rtl
  let (left, right) = if is-right { (paper.inside, paper.outside) } else { (paper.outside, paper.inside) }
  let margin = for (side, width) in (left: left, right: right, top: paper.top, bottom: paper.bottom) { ((side): width + paper.bleed) }
  let has-footer = part-style not in ("imprint", "sheet")
  page(
    margin: margin,
    footer: if has-footer { align(top, footer(number, if calc.odd(number) { part } else { book }, is-right)) },
    footer-descent: 5.5mm,
    for (distance, columns) in rows {
      let stacks = columns.map(blocks => stack(..blocks.map(((gap, item)) => (gap * 1pt, block(width: 100%, item))).flatten()))
      let row = grid(columns: (1fr,) * columns.len(), column-gutter: paper.gutter, ..stacks)
      if part-style == "imprint" { place(bottom, row) } else {
        // With room to spare, so that Typst itself never breaks anything.
        place(top, dy: distance * 1pt, block(width: 100%, height: 2 * paper.height, align(top + start, row)))
      }
    },
  )
}
#let blank-page(_) = page[]
