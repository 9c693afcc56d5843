// Entries. A stat block keeps the frame that it has on the site, and shorter ones run on as in a dictionary.

#import "text.typ": *

// `continued` heads the rest of an entry that began in an earlier column.
#let entry-text(continued, body) = ragged({
  set block(spacing: 0pt)
  set text(size: 0.92 * rem, ..line-height(1.27))
  if continued != "" { paragraph(below: 0.3em, italic(size: 0.92em, fill: muted, continued)) }
  body
})

#let frame(body) = {
  let padded(..look) = block(width: 100%, fill: card-color, inset: (x: 0.75em, top: 0.65em, bottom: 0.7em), ..look, body)
  if style == "gothic" {
    block(width: 100%, fill: card-color, stroke: 0.7pt + ink, inset: 1.8pt, padded(stroke: 0.3pt + edge))
  } else if style == "pulp" {
    pad(bottom: 2.2pt, right: 2.2pt, block(width: 100%, fill: ink, outset: (left: -2.2pt, top: -2.2pt, rest: 2.6pt), {
      padded(stroke: 1.2pt + ink)
    }))
  } else if style == "starship" {
    block(width: 100%, {
      padded(stroke: (rest: 0.5pt + edge) + at-start(2.4pt + accent))
      let cut = 9pt
      place(top + end, dx: 0.4pt * onward, dy: -0.4pt, ornament(scale(x: onward * 100%, box(width: cut, height: cut, {
        place(left, polygon(fill: page-color, (0pt, 0pt), (cut, 0pt), (cut, cut)))
        place(left, line(start: (0.3pt, 0.3pt), end: (cut - 0.3pt, cut - 0.3pt), stroke: 0.5pt + edge))
      }))))
    })
  } else {
    padded(radius: radius, stroke: (top: 2pt + accent, rest: 0.6pt + hairline.paint))
  }
}

#let framed-entry(continued, body) = block(width: 100%, spacing: 0.95em, frame(entry-text(continued, body)))
#let listed-entry(continued, body) = block(width: 100%, spacing: 0.42em, inset: (top: 0.36em), stroke: (top: hairline), {
  entry-text(continued, body)
})
#let card-entry(continued, body) = block(width: 100%, entry-text(continued, body))

#let entry-head(body) = block(width: 100%, heading(level: 3, body))
#let entry-name(body) = name-text(1.03, body)
#let block-name(body) = name-text(1.3, if style == "gothic" { smallcaps(body) } else { body })
#let entry-number(body) = bold(fill: accent, body) + h(0.4em)
#let later-paragraph = paragraph.with(above: 0.32em)
#let aside(body) = paragraph(above: 0.15em, below: 0pt, italic(size: 0.84 * rem, fill: muted, body))

#let stats(body) = paragraph(below: 0.1em, text(size: 0.94em, body))
#let later-stat(body) = text(fill: edge, "\u{a0}· ") + body
#let stat-name(body) = text(fill: muted, body) + [~]

#let accent-rule = 0.5pt + blend(accent, 60%, card-color)
#let subtitle(body) = paragraph(italic(fill: muted, body))
#let lines = block.with(width: 100%, above: 0.35em, below: 0.35em)
#let ruled-lines = lines.with(inset: (top: 0.35em), stroke: (top: accent-rule))
#let opening-lines = ruled-lines
#let ruled-text = ruled-lines
#let afterword = lines.with(above: 0.5em, below: 0pt, inset: (top: 0.4em), stroke: (top: hairline))
#let labelled-line(body) = paragraph(inset: at-start(0.9em), h(-0.9em) + body)
#let line-name(body, ..look) = bold(..look, body) + [ ]
#let block-line-name = line-name.with(fill: accent)
#let record-name(body) = strong(emph(body))

#let boxes(across, pairs, _) = block(width: 100%, spacing: 0.4em, inset: (y: 0.3em), fill: tint, radius: radius * 0.7, layout(room => {
  let cells = pairs.map(((label, value)) => {
    block(bold(size: 0.78em, fill: accent, capitals(tracking: 0.04em, label)))
    block(semibold(size: 0.94em, value))
  })
  // Where equal boxes would not fit side by side, each is as wide as its words, and failing that they take two rows.
  let widths = cells.map(cell => measure(cell).width + 2pt)
  let columns = if across * calc.max(..widths) <= room.width or across <= 2 {
    (1fr,) * across
  } else if cells.len() == across and widths.sum() + across * 3pt <= room.width {
    widths.map(width => (width + 3pt).pt() * 1fr)
  } else {
    (1fr,) * calc.ceil(across / 2)
  }
  grid(columns: columns, align: center + bottom, row-gutter: 0.3em, ..cells)
}))

#let entry-title(body) = block(width: 100%, above: 0.75em, below: 0.3em, inset: (bottom: 0.12em), stroke: (bottom: 0.6pt + accent), {
  name-text(1, fill: accent, heading(level: 4, body))
})

#let entry-picture(body) = block(width: 100%, spacing: 0.4em, align(center, body))
#let beside(picture, body) = block(width: 100%, below: 0.35em, if picture == none { body } else {
  layout(room => grid(
    columns: (1fr, calc.min(0.38 * room.width, 40mm)),
    column-gutter: 0.6em,
    body,
    pad(top: 0.2em, align(end, picture)),
  ))
})

// On a card, which has room to spare.
#let card-head(body) = block(width: 100%, below: 0.3em, heading(body))
#let card-name(body) = title-text(1.4, leading: 1.08, fill: accent, body)
#let card-stats(body) = paragraph(below: 0.55em, inset: (y: 0.3em), stroke: (y: accent-rule), text(size: 0.94em, body))
