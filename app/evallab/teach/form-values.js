// What is typed in a form's field, as the sheet's value. Whatever cannot be read is passed on as
// text, and the sheet's check then says what is wanted.

/** @typedef {{read: (typed: string) => unknown, show: (value: any) => string}} Reading */

/** @param {unknown} value */
const show = (value) => String(value ?? "");

/** @param {string} typed */
function number(typed) {
  const text = typed.trim().replace("−", "-").replace(",", ".");
  return /^-?(\d{1,15}\.?\d*|\.\d+)$/.test(text) ? Number(text) : typed;
}

/** @param {unknown} item */
const listed = (item) => (/^[\p{L}\p{N}_.+-]+$/u.test(show(item)) ? item : `"${item}"`);

/** @type {Record<string, Reading>} */
export const AS = {
  text: { show, read: (typed) => typed },
  optional: { show, read: (typed) => typed || null },
  number: { show, read: (typed) => (typed.trim() ? number(typed) : null) },
  count: {
    show,
    read: (typed) =>
      /^(\d{1,15}|\d{1,3}(,\d{3}){1,3})$/.test(typed.trim())
        ? Number(typed.replaceAll(",", ""))
        : typed,
  },
  // Python reads it.
  list: {
    show: (list) => (Array.isArray(list) ? list.map(listed).join(", ") : show(list)),
    read: (typed) => typed,
  },
};
