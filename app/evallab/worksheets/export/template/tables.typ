// Matrices, lists of items and plain tables.

#import "style.typ": *

#let entry(cell) = if cell.blank { answered(cell.text) } else { cell.text }
#let caption(data) = if data.caption != "" {
  block(below: 2mm, sticky: true, text(size: 10pt, style: "italic", data.caption))
}

#let matrix-cell(cell, is-total, width, height) = {
  let ink = if cell.name in cells { colour(cell.name) } else { colour("muted") }
  let fill = if cell.name in cells { ink.lighten(91%) } else if not is-total { luma(97%) }
  block(width: width, height: height, breakable: false, radius: 1.5pt, fill: fill, stroke: if cell.blank { firm } else { thin }, {
    place(top + left, dx: 1mm, dy: 1mm, text(size: 7pt, weight: "semibold", fill: ink, cell.symbol))
    align(center + horizon, text(size: 12pt, entry(cell)))
  })
}

// Needs a context. Gives the matrix and its width, since measuring it would lay it out twice.
#let matrix(data) = {
  let size = data.rows.len()
  let classes = size - int(data.has_totals)
  let name(words) = {
    let body = text(size: 9.5pt, words)
    if measure(body).width > 28mm { box(width: 28mm, body) } else { body }
  }
  let widest = calc.max(
    ..data.column_labels.map(words => measure(name(words)).width + 1mm),
    ..data.rows.flatten().map(cell => measure(text(size: 12pt, cell.text)).width + 7mm),
    if size > 5 { 13mm } else { 16mm },
  )
  let is-for-pen = not is-key and data.rows.flatten().any(cell => cell.blank)
  let title = measure(strong(data.caption)).width
  let is-in-corner = title < 12mm
  let names = calc.max(
    ..data.row_labels.map(words => measure(name(words)).width + 1.4mm),
    if is-in-corner { title - 4mm } else { 0mm },
  )
  let width = calc.max(4mm + names + (widest + 1mm) * size, if is-in-corner { 0mm } else { measure(caption(data)).width })
  let body = if not is-in-corner { caption(data) } + grid(
    columns: (3mm, names) + (widest,) * size,
    gutter: 1mm,
    align: center + horizon,
    grid.cell(colspan: 2, rowspan: 2, align: left + horizon, if is-in-corner { strong(data.caption) }),
    grid.cell(x: 2, y: 0, colspan: classes, inset: (bottom: 1mm), aside(data.column_axis)),
    grid.cell(x: 0, y: 2, rowspan: classes, rotate(-90deg, reflow: true, box(
      width: measure(aside(data.row_axis)).width + 1pt,
      height: 3mm,
      aside(data.row_axis),
    ))),
    ..data.column_labels.enumerate().map(((x, words)) => grid.cell(
      x: x + 2, y: 1, align: center + bottom, inset: (bottom: 0.7mm), name(words),
    )),
    ..data.row_labels.enumerate().map(((y, words)) => grid.cell(
      x: 1, y: y + 2, align: right + horizon, inset: (x: 0.7mm), name(words),
    )),
    ..for (y, row) in data.rows.enumerate() {
      row.enumerate().map(((x, cell)) => grid.cell(x: x + 2, y: y + 2, matrix-cell(
        cell, calc.max(x, y) >= classes, widest, if is-for-pen { 10mm } else { 9mm },
      )))
    },
  )
  (body, width)
}

#let ruled(columns, head, rows, ..options) = table(
  columns: columns,
  inset: (x: 2mm, y: 1.6mm),
  stroke: (_, y) => (bottom: if y == 0 { 0.7pt + colour("ink") } else { thin }),
  table.header(..head.map(words => text(weight: "semibold", words))),
  ..rows.flatten(),
  ..options,
)

#let to-fill(words, width: 19mm) = table.cell(
  stroke: firm,
  inset: (x: 2mm, y: if is-key { 1.6mm } else { 2.6mm }),
  align: center + horizon,
  if words == "" { box(width: width - 4mm, height: 0.66em) } else { answered(words) },
)

#let plain(data) = {
  set text(size: 10pt)
  let is-wordy(x) = data.rows.any(row => row.at(x).text.len() > 16)
  caption(data)
  ruled(
    data.column_labels.len() + 1,
    (data.row_axis, ..data.column_labels),
    data.row_labels.zip(data.rows).map(((name, row)) => (
      name,
      row.map(cell => if cell.blank { to-fill(cell.text) } else { cell.text }),
    )),
    align: (x, _) => horizon + if x == 0 or is-wordy(x - 1) { left } else { center },
  )
}

// A column for each item, continued below in bands of equal length where the page is too narrow.
#let items(data) = {
  set text(size: 10pt)
  caption(data)
  layout(room => {
    let width(texts) = calc.max(..texts.dedup().map(words => measure(text(weight: "semibold", words)).width)) + 2.1mm
    let head = calc.min(width((data.column_axis, ..data.row_labels)) + 1mm, 45mm)
    let each = calc.max(width(data.column_labels + data.rows.flatten().map(cell => cell.text)) + 0.5mm, 9mm)
    let count = data.column_labels.len()
    let bands = calc.ceil(count / calc.max(1, calc.floor((room.width - head) / each)))
    for band in range(count).chunks(calc.ceil(count / bands)) {
      block(breakable: false, ruled(
        (head,) + (each,) * band.len(),
        (data.column_axis, ..band.map(x => data.column_labels.at(x))),
        data.row_labels.zip(data.rows).map(((name, row)) => (name, band.map(x => row.at(x).text))),
        align: (x, _) => horizon + if x == 0 { left } else { center },
        inset: (x: 1mm, y: 1.6mm),
      ))
    }
  })
}

#let is-list(data) = data.kind == "items" or (
  data.kind == "plain" and data.column_labels.len() > 8 and not data.rows.at(0).at(0).blank
)

// Matrices stand side by side as far as they fit. A long table may run on to the next page.
#let tables(all) = {
  for data in all.filter(data => data.kind != "matrix") {
    let is-long = data.rows.len() > 12 or data.column_labels.len() > 40
    block(breakable: is-long, sticky: not is-long, if is-list(data) { items(data) } else { plain(data) })
  }
  let matrices = all.filter(data => data.kind == "matrix")
  if matrices != () {
    set par(leading: 0.5em)
    block(sticky: matrices.len() < 5, layout(room => {
      set par(leading: 4mm)
      matrices.map(data => box({
        set par(leading: 0.5em)
        shrunk(..matrix(data), room.width)
      })).join(h(9mm, weak: true))
    }))
  }
}
