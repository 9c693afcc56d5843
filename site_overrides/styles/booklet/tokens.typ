// The paper, faces and colors, from the settings that publishing/pdf/typesetter.py writes.

#let settings = json("settings.json")
// Each label's page. There is none while blocks are only measured.
#let page-numbers = json("pages.json")

#let style = settings.style
#let by-style(..choices) = choices.named().at(style, default: choices.named().classic)

#let paper = for key in ("width", "height", "top", "bottom", "inside", "outside", "gutter", "bleed") {
  ((key): settings.paper.at(key) * 1pt)
}
#let text-width = paper.width - paper.inside - paper.outside
#let text-height = paper.height - paper.top - paper.bottom

#let is-rtl = settings.direction == "rtl"
// Names for the sides that a line starts and ends at, which Typst's insets and strokes lack.
#let (start-side, end-side) = if is-rtl { ("right", "left") } else { ("left", "right") }
#let at-start(value) = ((start-side): value)
#let onward = if is-rtl { -1 } else { 1 }

#let (accent, ink, muted, edge, well, trim) = {
  ("accent", "ink", "muted", "edge", "well", "trim").map(name => rgb(settings.palette.at(name)))
}
#let blend(color, share, base) = std.color.mix((color, share), (base, 100% - share), space: rgb)
#let page-color = if settings.paper.is_white { white } else { blend(rgb(settings.palette.paper), 60%, white) }
#let card-color = if settings.paper.is_white { white } else { blend(rgb(settings.palette.card), 50%, white) }
#let on-accent = rgb(settings.palette.on_accent)
#let tint = blend(accent, 9%, card-color)
#let stripe = blend(well, 55%, page-color)
#let soft-ink = blend(ink, 50%, muted)
#let hairline = 0.4pt + rgb(settings.palette.line)
#let radius = by-style(classic: 3.5pt, gothic: 0pt, pulp: 0pt, starship: 0pt)

#let faces = settings.faces
#let families(list) = list.map(((name, covers)) => {
  if covers == "" { name } else { (name: name, covers: regex("[" + covers + "]")) }
})
// Typst brings Libertinus, and would choose it for a letter that the book's faces lack, if no other were named.
#let fallbacks = families(faces.fallbacks) + ("Noto Sans", "Segoe UI", "Helvetica Neue", "DejaVu Sans", "Libertinus Serif")
#let text-font = families(faces.text.families) + fallbacks

// Faces differ in how large they look at one size.
#let base = settings.paper.font_size * 1pt
#let rem = base * faces.text.scale

// Arguments of `text` for a line so many times as tall as its letters.
#let line-height(times, face: faces.text) = (
  top-edge: (times / 2 + 0.32) / face.scale * 1em,
  bottom-edge: (0.32 - times / 2) / face.scale * 1em,
)

// `size` is in times the running text's.
#let in-face(face, size, body, leading: 1.15, ..look) = text(
  font: families(face.families) + text-font,
  size: size * base * face.scale,
  weight: 700,
  style: "normal",
  ..line-height(leading, face: face),
  ..look,
  body,
)
#let title-text = in-face.with(faces.titles)
#let name-text = in-face.with(faces.names)

// Tracking would part the letters of a script that joins them.
#let capitals(body, tracking: 0.1em) = text(tracking: if is-rtl { 0pt } else { tracking }, upper(body))
#let ornament = pdf.artifact

// Only a chapter's running text is justified. Elsewhere English needs no hyphens, but longer words do.
#let ragged(body) = {
  let has-hyphens = settings.language != "en"
  set par(justify: false, linebreaks: if has-hyphens { "optimized" } else { "simple" })
  set text(hyphenate: has-hyphens)
  body
}
