// The content, and what every part of the page shares. Strings from it are only ever shown as text.

#let given = json(bytes(sys.inputs.content))
#let is-key = given.is_key
#let colour(name) = rgb(given.colours.at(name))
#let face = "Libertinus Serif"
#let cells = ("tp", "fp", "fn", "tn")

#let thin = 0.4pt + colour("edge")
// What is to be written in has a heavier edge, which tells it apart without colour too.
#let firm = 0.9pt + colour("ink")

#let aside(body) = text(size: 9pt, fill: colour("muted"), body)
#let answered(body) = text(weight: "bold", fill: colour("accent"), body)

#let prose(words) = if "\n" not in words { par(words) } else {
  for paragraph in words.split(regex("\n\s*\n")) { par(paragraph.replace(regex("\s*\n\s*"), " ")) }
}

// Shrinks what cannot wrap, where it would run off the page.
#let shrunk(body, width, room) = if width <= room { body } else {
  scale(room / width * 100%, reflow: true, box(width: width, body))
}
#let fitted(body) = layout(room => shrunk(body, measure(body).width, room.width))

// A line of working, in the pieces of formulas.py.
#let working(pieces, depth: 0, weight: "regular") = for piece in pieces {
  let part(role, deeper: 1) = box(text(
    font: face,
    weight: weight,
    top-edge: "cap-height",
    bottom-edge: -0.12em,
    working(piece.at(role), depth: depth + deeper, weight: weight),
  ))
  let formula(body) = box(text(top-edge: "bounds", bottom-edge: "bounds", math.equation(body)))
  if type(piece) == str {
    piece
  } else if "cell" in piece {
    text(fill: colour(lower(piece.cell.first())), weight: "semibold", piece.cell.first())
  } else if "root" in piece {
    formula(math.sqrt(part("root")))
  } else if "brackets" in piece {
    formula($lr((#part("brackets", deeper: 0)))$)
  } else {
    let fraction = formula(math.display(math.frac(part("over"), part("under"))))
    if depth == 0 { fraction } else { text(size: 0.85em, fraction) }
  }
}
