// The cover: the author's art, or else the style's own pattern.

#import "text.typ": *

#let (full-width, full-height) = (paper.width + 2 * paper.bleed, paper.height + 2 * paper.bleed)
// All sizes here are in hundredths of the page's width.
#let unit = paper.width / 100
#let night = blend(accent, 14%, rgb(settings.night))
#let centered(y, body) = place(center + horizon, dy: y - full-height / 2, body)

#let border(inset, thickness) = centered(full-height / 2, rect(
  width: paper.width - 2 * inset * unit,
  height: paper.height - 2 * inset * unit,
  stroke: thickness * unit + trim,
))

#let pattern(middle) = if style == "gothic" {
  place(rect(width: 100%, height: 100%, fill: gradient.radial(blend(accent, 55%, night), night, center: (50%, 34%), radius: 62%)))
  border(6, 0.35)
  border(7.2, 0.12)
  for x in (-1, 1) {
    for y in (-1, 1) {
      centered(full-height / 2 + y * (paper.height / 2 - 6.6 * unit), move(dx: x * 43.4 * unit, lozenge(4.4 * unit, fill: trim)))
    }
  }
} else if style == "pulp" {
  let reach(angle) = (full-width / 2 + 2 * full-height * calc.cos(angle), middle + 2 * full-height * calc.sin(angle))
  for ray in range(18) {
    place(left, polygon(fill: accent.darken(18%), (full-width / 2, middle), reach(ray * 20deg), reach(ray * 20deg + 10deg)))
  }
  place(bottom, rect(width: 100%, height: 21 * unit + paper.bleed, fill: ink))
} else if style == "starship" {
  for (ring, angle) in (205deg, 320deg, 168deg, 25deg, 250deg).enumerate() {
    let radius = (25 + 8 * ring + 1.6 * ring * ring) * unit
    centered(middle, circle(radius: radius, stroke: 0.16 * unit + blend(accent, 100% - 14% * ring, night)))
    if ring < 3 {
      let planet = circle(radius: (1.5 - 0.2 * ring) * unit, fill: if ring == 1 { trim } else { accent.lighten(40%) })
      centered(middle + radius * calc.sin(angle), move(dx: radius * calc.cos(angle), planet))
    }
  }
} else {
  border(6.2, 0.28)
  border(7, 0.12)
}

#let lettering-width = 78 * unit

#let title-letters(size, color, body) = {
  let look = (fill: color, leading: 1.02, hyphenate: false)
  by-style(
    classic: title-text(size, ..look, body),
    pulp: title-text(1.2 * size, ..look, tracking: 0.03em, body),
    starship: title-text(0.76 * size, ..look, capitals(tracking: 0.07em, body)),
  )
}

// As narrow as it can be in as many lines, so that the last is no lone word.
#let even-lines(body) = layout(room => {
  let widths = range(10, 21).map(step => room.width * step / 20)
  let heights = widths.map(width => measure(width: width, body).height)
  block(width: widths.at(heights.position(height => height <= heights.last())), body)
})

#let sized-lettering(words, share) = {
  let title(color, is-heading) = {
    title-letters(12 * share * unit / base, color, if is-heading { std.title(words.title) } else { words.title })
  }
  if style == "pulp" { shadowed(title, trim, ink, 0.7 * unit) } else { block(title(white, true)) }
  paragraph(above: 3 * unit, inset: (x: 5 * unit), {
    let size = 3.7 * calc.sqrt(share) * unit * faces.text.scale
    even-lines(italic(size: size, fill: by-style(classic: trim, pulp: white), hyphenate: false, words.tagline))
  })
}

// The title and tagline, as large as will fit.
#let lettering(words, tallest) = context {
  let widths = words.title.split().map(word => measure(title-letters(12 * unit / base, white, word)).width)
  let fits(share) = {
    let height = measure(width: lettering-width, sized-lettering(words, share)).height
    height <= tallest and widths.all(width => share * width < lettering-width)
  }
  let shares = range(20, 4, step: -1).map(step => step / 20)
  sized-lettering(words, (shares.filter(fits) + (shares.last(),)).first())
}

#let signature(words) = text(size: 2.7 * unit * faces.text.scale, fill: white, {
  paragraph(below: unit, semibold(size: 1.2em, words.byline))
  paragraph(capitals(text(size: 0.85em, words.version)))
})

#let fitted-picture(picture, width, height) = {
  described(picture.file, picture.alt, width: calc.min(width, height * picture.ratio))
}

// Keeps white letters legible on any art.
#let shade(side, height) = place(side, ornament(scale(y: if side == top { 100% } else { -100% }, {
  image("shade.svg", width: full-width, height: height * full-height, fit: "stretch")
})))

#let cover(words, pictures, is-bare, _) = page(margin: 0pt, fill: by-style(classic: accent, gothic: night, starship: night), {
  let middle = paper.bleed + 0.33 * paper.height
  let across(side, dy, body) = place(side + center, dy: dy, block(width: lettering-width, ragged(align(center, body))))
  set block(spacing: 0pt)
  if "art" in pictures {
    place(described(pictures.art.file, pictures.art.alt, width: 100%, height: 100%, fit: "cover"))
    if not is-bare {
      shade(top, 48%)
      shade(bottom, 28%)
      across(top, paper.bleed + 11 * unit, lettering(words, 0.25 * paper.height))
      across(bottom, -paper.bleed - 7 * unit, {
        if "logo" in pictures { block(below: 2.5 * unit, fitted-picture(pictures.logo, 34 * unit, 12 * unit)) }
        signature(words)
      })
    }
  } else {
    place(ornament(block(width: 100%, height: 100%, clip: true, pattern(middle))))
    centered(middle, if "inset" in pictures {
      box(stroke: 0.5 * unit + trim, fitted-picture(pictures.inset, 74 * unit, 0.38 * paper.height))
    } else if "logo" in pictures {
      fitted-picture(pictures.logo, 60 * unit, 40 * unit)
    } else {
      ornament(image("die.svg", width: 42 * unit))
    })
    let has-small-logo = "logo" in pictures and "inset" in pictures
    across(top, paper.bleed + 0.56 * paper.height, lettering(words, 0.44 * paper.height - if has-small-logo { 33 } else { 23 } * unit))
    across(bottom, -paper.bleed - by-style(classic: 11, pulp: 6) * unit, {
      if has-small-logo { block(below: 2 * unit, fitted-picture(pictures.logo, 30 * unit, 8 * unit)) }
      signature(words)
    })
  }
})
