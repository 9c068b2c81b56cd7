// One variant of the handout or the key.

#import "style.typ": *
#import "tables.typ": tables
#import "questions.typ": is-small, question

#let version = given.version
#let variant-name = "Variant " + str(version.seed)

#set document(title: version.title + if is-key { " (key)" }, date: none)
#set page(paper: given.paper, margin: (x: 20mm, top: 15mm, bottom: 19mm))
#set page(footer: context aside(grid(
  columns: (1fr, auto),
  column-gutter: 8mm,
  version.title,
  [#if is-key [Key · ]#variant-name · page #counter(page).display("1 of 1", both: true)],
)))
#set text(font: face, size: 11pt, fill: colour("ink"), number-type: "lining")
#set par(leading: 0.6em, spacing: 3.2mm)
#show heading: set text(weight: "semibold")
#show heading.where(level: 1): set text(size: 19pt)
#show heading.where(level: 2): set text(size: 13pt)
#show heading.where(level: 2): set block(above: 8mm, below: 3.5mm)

#let masthead = {
  let facts = (
    if is-key { answered[Key with worked solutions] },
    strong(variant-name),
    if version.minutes > 0 [About #version.minutes min],
  )
  grid(
    columns: (1fr, auto),
    {
      heading(level: 1, version.title)
      block(above: 4mm, facts.filter(fact => fact != none).join[#h(2mm)·#h(2mm)])
      if version.summary != "" { text(fill: colour("muted"), prose(version.summary)) }
      if version.link != "" { block(aside[This variant online: #link(version.link)]) }
    },
    if version.link != "" {
      pad(left: 8mm, link(version.link, image(bytes(version.qr), width: 24mm, alt: version.link)))
    },
  )
  if not is-key {
    let rule = line(length: 100%, stroke: thin)
    block(above: 8mm, grid(
      columns: (auto, 1fr, auto, 35mm), column-gutter: 2.5mm, align: bottom, [Name], rule, [Date], rule,
    ))
    block(above: 4mm, aside[
      Give a fraction, or a decimal with at least three significant digits. If there is no value,
      write “undefined” or “unknown”.
    ])
  }
  if version.formulas != () {
    block(above: 4mm, width: 100%, inset: 3mm, radius: 2pt, stroke: thin, {
      set text(size: 9.5pt)
      par(leading: 3mm, version.formulas.map(line => box(working(line))).join(h(7mm, weak: true)))
    })
  }
}

#let exercise(number, data) = {
  heading(level: 2, [#box(width: 8mm, text(fill: colour("accent"), str(number)))#data.title])
  if data.text != "" { block(sticky: true, prose(data.text)) }
  tables(data.tables)
  if data.credit != "" { block(text(size: 8pt, fill: colour("muted"), data.credit)) }
  // A short exercise keeps its data and its questions on one page.
  let is-short = not is-key and data.questions.len() <= 2 and data.questions.all(is-small)
  for (position, each) in data.questions.enumerate(start: 1) {
    block(above: 5mm, sticky: is-short and position < data.questions.len(), question(each))
  }
}

#masthead
#for (number, data) in version.exercises.enumerate(start: 1) { exercise(number, data) }
