// Running text, links, lists, examples, rulings and pictures.

#import "headings.typ": *

#let bold = text.with(weight: 700)
#let semibold = text.with(weight: 600)
#let italic = text.with(style: "italic")
#let smaller = text.with(size: 0.85em)
#let code = text.with(font: ("DejaVu Sans Mono",) + fallbacks, size: 0.85em / faces.text.scale, hyphenate: false)
#let small-label(body) = bold(font: text-font, fill: accent, size: 0.78em, capitals(body)) + h(0.5em)
#let muted-text = text.with(fill: muted)
#let marked = highlight.with(fill: rgb("#fbe6a2"), top-edge: 0.8em, bottom-edge: -0.25em)
#let directed(direction, body) = text(dir: direction, body)
#let isolated(direction, body) = if direction == ltr { "\u{2066}" } else { "\u{2067}" } + body + "\u{2069}"
// Keeps a page number at the end of its line, after a name in a script that runs the other way.
#let direction-mark = if is-rtl { sym.rlm }
#let unbroken(body) = {
  show " ": "\u{a0}"
  body
}
#let dice-in-text(body) = semibold(unbroken(body))

#let anchor(_) = none
#let line-break(_) = linebreak()
// Ends the first half of a paragraph that goes on in the next column.
#let broken-off(_) = context if par.justify { linebreak(justify: true) }

#let plain-link = link
#let accent-link(destination, body) = link(destination, text(fill: accent, body))
#let page-of(destination) = if page-numbers == none { "000" } else {
  str(page-numbers.at(destination.split(":").last()))
}
#let page-number(destination, _) = link(destination, page-of(destination))

// The break makes Typst tag the text as a paragraph.
#let paragraph(body, ..frame) = block(width: 100%, ..frame, body + parbreak())
#let tight-paragraph = paragraph.with(spacing: 0pt)
#let division = block.with(width: 100%)
#let aligned(side, body) = block(width: 100%, ragged(align(side, body)))
#let opening(body) = block(ragged(paragraph(text(size: 1.12em, body))))
#let lede(body) = block(ragged(text(fill: muted, style: "italic", body)))
#let rule(_) = block(above: 0.55em, width: 100%, ornament(line(length: 100%, stroke: hairline)))
#let preformatted(body) = block(ragged(code(body)))
#let code-line(words, _) = block(spacing: 0pt, words)
#let term(body) = paragraph(below: 0pt, bold(body))
#let indented = block.with(inset: at-start(1.4em))
#let quotation(body) = block(above: 0.6em, inset: at-start(0.9em), stroke: at-start(1.5pt + trim), body)

// For what cannot be broken, and is taller than a column.
#let shrunk-to(height, body) = block(layout(room => {
  let whole = measure(width: room.width, body).height
  block(height: height * 1pt, place(top + left, scale(height * 1pt / whole * 100%, origin: top + left, {
    block(width: room.width, height: whole + 1pt, align(top + start, body))
  })))
}))

#let list-item(marker, body) = (marker: marker, body: body)
#let item-list(items) = block(width: 100%, {
  let marker(item) = box(width: 1.05em, align(end, box(width: 4em, bold(fill: accent, item.marker))))
  let look = (body-indent: 0.35em, spacing: 0.2em)
  let bodies = items.map(item => item.body)
  if items.all(item => item.marker == "•") { list(marker: marker(items.first()), ..look, ..bodies) } else {
    enum(numbering: number => marker(items.at(number - 1)), ..look, ..bodies)
  }
})

#let checkbox(is-ticked) = "\u{200b}" + box(width: 0.72em, height: 0.72em, baseline: 0.04em, radius: 1pt, stroke: 0.6pt + accent, if is-ticked {
  curve(stroke: 1pt + accent, curve.move((18%, 50%)), curve.line((42%, 78%)), curve.line((84%, 20%)))
})

#let footnotes(body) = block(above: 1em, {
  block(below: 0.4em, ornament(line(length: 30%, stroke: 0.5pt + edge)))
  text(size: 0.86em, fill: soft-ink, body)
})

#let admonition(body) = block(
  width: 100%,
  spacing: 0.9em,
  inset: (x: 0.9em, y: 0.65em),
  radius: radius,
  ..by-style(
    classic: (fill: blend(well, 75%, page-color)),
    gothic: (fill: stripe, stroke: (y: 0.6pt + ink)),
    pulp: (fill: blend(trim, 28%, card-color), stroke: 1pt + ink),
    starship: (fill: tint, stroke: at-start(2pt + accent)),
  ),
  ragged(text(size: 0.96em, body)),
)
#let admonition-title(body) = paragraph(below: 0.25em, name-text(1, leading: 1.3, body))
#let example-title(label, body) = admonition-title(small-label(label) + body)

#let ruling(body) = block(spacing: 0.7em, inset: at-start(0.8em), stroke: at-start(1.5pt + trim), {
  set block(spacing: 0pt)
  ragged(text(size: 0.9em, fill: soft-ink, body))
})
#let summary(body) = paragraph(below: 0.1em, semibold(body))

#let tag(body, fill: well, color: ink) = box(inset: (x: 0.3 * base), radius: radius / 2, fill: fill, {
  text(font: text-font, weight: 600, size: 0.74 * rem, fill: color, tracking: 0pt, ..line-height(1.3), body)
})
#let pack-tag = tag.with(fill: accent, color: on-accent)

#let drawing-size(file) = measure(image(file)).values().map(length => length.pt())
#let described(file, alt, ..size) = {
  // In an SVG, the book's variable face would print at its thinnest.
  set text(font: fallbacks)
  if alt == "" { ornament(image(file, ..size)) } else { image(file, alt: alt, ..size) }
}

// `use` is the class of what holds it.
#let picture(file, alt, wanted, ratio, use, _) = box(layout(room => {
  let tallest = (entry__portrait: 0.3, entry__image: 0.4, banner: 0.3).at(use, default: 0.62) * text-height
  let asked = if type(wanted) == length { wanted } else { wanted * room.width }
  let width = calc.min(asked, room.width, tallest * ratio)
  block(width: width, height: width / ratio, radius: if use != "" { radius } else { 0pt }, clip: true, {
    if page-numbers != none { described(file, alt, width: 100%, height: 100%, fit: "stretch") }
  })
}))
#let illustration(body) = block(width: 100%, spacing: 0.8em, align(center, body))
