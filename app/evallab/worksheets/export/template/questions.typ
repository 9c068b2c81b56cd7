// One question: its prompt, the place for its answer, and in a key the working.

#import "style.typ": *
#import "tables.typ": matrix, plain, ruled, tables, to-fill
#import "roc.typ": roc

#let steps(question) = if question.steps != () {
  let lines = question.steps.map(step => text(size: 10pt, par(leading: 0.7em, working(step))))
  let one-column = block({
    set par(spacing: 2.4mm)
    lines.join()
  })
  if lines.len() <= 5 { return one-column }
  layout(room => if lines.all(line => measure(line).width < room.width / 2 - 4mm) {
    grid(columns: (1fr, 1fr), row-gutter: 2.4mm, align: horizon, ..lines)
  } else { one-column })
}

#let mistakes(question) = if question.mistakes != () {
  let each = question.mistakes.map(((value, name)) => [#strong(value)~#name])
  block(above: 2.6mm, par(leading: 0.5em, text(size: 8.5pt, fill: colour("muted"), {
    emph[Likely mistakes: ] + each.join[ · ]
  })))
}

// The second goes under the matrix where there is no room beside it.
#let beside-matrix(data, second) = layout(room => {
  let (first, width) = matrix(data)
  let left-over = room.width - width - 8mm
  if second != none and (left-over >= 75mm or measure(second).width <= left-over) {
    grid(columns: (width, 1fr), column-gutter: 8mm, align: horizon, first, second)
  } else {
    shrunk(first, width, room.width)
    second
  }
})

#let number(question) = {
  let field = if is-key {
    box(stroke: firm, radius: 1.5pt, inset: 1.8mm, answered(working(question.answer.value, weight: "bold")))
  } else {
    box(stroke: firm, radius: 1.5pt, width: 30mm, height: 10mm)
  }
  let room = if question.sketch { roc() } else if not is-key {
    v(if question.roomy { 22mm } else { 7mm })
  }
  grid(
    columns: (1fr, auto),
    column-gutter: 5mm,
    prose(question.prompt) + tables(question.tables) + room + steps(question),
    move(dy: -1.8mm, field),
  )
  mistakes(question)
}

#let points(question) = {
  let answer = question.answer
  let is-numbered = is-key and answer.joined
  let rows = answer.rows.enumerate().map(((i, (name, x, y))) => (
    if is-numbered [#answered(str(i + 1))#h(2mm)#name] else { name }, to-fill(x), to-fill(y),
  ))
  block(breakable: false, grid(
    columns: (auto, 1fr),
    column-gutter: 9mm,
    align: horizon,
    roc(dots: answer.dots, joined: answer.joined),
    text(size: 10pt, ruled(3, ("", "FPR", "TPR"), rows, align: (x, _) => horizon + if x == 0 { left } else { center })),
  ))
  steps(question)
}

#let choice(answer) = {
  if not is-key { block(above: 2mm, aside(if answer.multiple [Tick every correct answer.] else [Tick one.])) }
  let tick(option) = move(dy: -0.5mm, box(
    width: 3.4mm,
    height: 3.4mm,
    stroke: firm,
    radius: if answer.multiple { 0.5pt } else { 50% },
    inset: 0.65mm,
    if option.right { box(width: 100%, height: 100%, radius: if answer.multiple { 0pt } else { 50% }, fill: colour("accent")) },
  ))
  grid(columns: (6mm, 1fr), row-gutter: 2.2mm, ..for option in answer.options {
    let words = if option.right { answered(prose(option.text)) } else { prose(option.text) }
    (tick(option), words + if is-key { block(above: 1.8mm, below: 1mm, aside(prose(option.why))) })
  })
}

#let body(question) = {
  let answer = question.answer
  if answer.kind == "number" { return number(question) }
  block(sticky: true, prose(question.prompt))
  tables(question.tables)
  if answer.kind == "grid" and answer.table.kind == "matrix" {
    beside-matrix(answer.table, steps(question))
    if question.roomy and not is-key { v(8mm) }
  } else if answer.kind == "grid" {
    fitted(plain(answer.table))
    steps(question)
  } else if answer.kind == "edit" {
    context fitted(grid(columns: 2, column-gutter: 9mm, matrix(answer.start).first(), matrix(answer.table).first()))
    steps(question)
  } else if answer.kind == "points" {
    points(question)
  } else if answer.kind == "choice" {
    choice(answer)
  } else if is-key {
    text(fill: colour("accent"), prose(answer.value))
  } else {
    for _ in range(4) { block(above: 8mm, line(length: 100%, stroke: thin)) }
  }
}

// Roughly, in lines of text. Measuring each question would take typst five times as long.
#let length(data) = {
  let answer = data.at("answer", default: (kind: "none"))
  let texts = (data.prompt, ..answer.at("options", default: ()).map(option => option.values()).flatten())
  if answer.kind == "text" { texts.push(answer.value) }
  let grids = (..data.at("tables", default: ()), answer.at("table", default: (rows: ())))
  let rows = grids.map(each => each.rows.len() * calc.ceil(each.rows.at(0, default: ()).len() / 10))
  (
    texts.filter(each => type(each) == str).map(each => 1 + each.len() / 80 + each.matches("\n").len()).sum()
      + 2 * (rows.sum() + data.at("steps", default: ()).len())
      + if answer.kind == "points" { calc.max(13, 2 * answer.rows.len()) } else { 3 }
  )
}

#let is-small(data) = length(data) < 14

// A question stays on one page unless it may take most of a page by itself.
#let question(data) = block(breakable: length(data) > 34, width: 100%, inset: (left: 8mm), {
  place(dx: -8mm, text(weight: "semibold")[#data.letter)])
  if "answer" in data { body(data) } else {
    text(fill: colour("muted"), prose(data.prompt + " (This question needs the app. Skip it on paper.)"))
  }
})
