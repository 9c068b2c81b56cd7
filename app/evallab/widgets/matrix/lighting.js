// Lights the cells that a rate is made of, wherever they appear.

/**
 * Gives each `[data-lights]` element a role: "top" if its kind of cell is in the numerator,
 * "bottom" if only in the denominator, otherwise "out". Without a rate, clears them.
 * @param {Element} scope
 * @param {{numerator: Weights, denominator: Weights} | null} rate
 */
export function light(scope, rate) {
  for (const node of scope.querySelectorAll("[data-lights]")) {
    const kind = node.getAttribute("data-kind") ?? "";
    if (!rate) node.removeAttribute("data-role");
    else if (kind in rate.numerator) node.setAttribute("data-role", "top");
    else node.setAttribute("data-role", kind in rate.denominator ? "bottom" : "out");
  }
}

/** Lights a rate's cells while `trigger` is pointed at or focused. @param {HTMLElement} trigger @param {Rate} rate */
export function lightOnHoverOrFocus(trigger, rate) {
  /** @param {Rate | null} lit */
  const show = (lit) => () => light(trigger.closest(".scope, .view") ?? trigger, lit);
  for (const type of ["pointerenter", "focus"]) trigger.addEventListener(type, show(rate));
  trigger.addEventListener("blur", show(null));
  trigger.addEventListener("pointerleave", () => trigger.matches(":focus-visible") || show(null)());
}
