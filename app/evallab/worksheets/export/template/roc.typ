// ROC space: empty for a student, and with its points in a key.

#import "style.typ": *

#let roc(dots: (), joined: false) = {
  let side = if is-key { 44mm } else { 48mm }
  let at(x, y) = (x * side, (1 - y) * side)
  let tick(step) = text(size: 8pt, str(step / 10))
  let centred(x, y, body) = place(center + horizon, dx: x - side / 2, dy: y - side / 2, body)
  pad(left: 11mm, bottom: 9mm, top: 1.5mm, right: 2mm, box(width: side, height: side, {
    set place(top + left)
    for step in range(1, 10) {
      let stroke = 0.3pt + luma(72%)
      place(line(start: at(step / 10, 0), end: at(step / 10, 1), stroke: stroke))
      place(line(start: at(0, step / 10), end: at(1, step / 10), stroke: stroke))
    }
    place(line(start: at(0, 0), end: at(1, 1), stroke: (paint: colour("edge"), thickness: 0.5pt, dash: "dashed")))
    place(rect(width: side, height: side, stroke: 0.7pt + colour("ink")))
    for step in range(0, 11, step: 2) {
      centred(step / 10 * side, side + 2.7mm, tick(step))
      centred(-3.3mm, (1 - step / 10) * side, tick(step))
    }
    centred(side / 2, side + 7mm, aside[False positive rate])
    centred(-9mm, side / 2, rotate(-90deg, aside[True positive rate]))
    if joined and dots != () {
      place(curve(
        stroke: (paint: colour("accent"), thickness: 1.2pt, join: "round"),
        curve.move(at(0, 0)),
        ..dots.map(((x, y, _)) => curve.line(at(x, y))),
        curve.line(at(1, 1)),
      ))
    }
    for (x, y, name) in dots {
      let (across, down) = at(x, y)
      centred(across, down, circle(radius: 1mm, fill: colour("accent"), stroke: 0.5pt + white))
      if joined { place(dx: across + 1.2mm, dy: down + 1.2mm, text(size: 7.5pt, answered(name))) }
    }
  }))
}
