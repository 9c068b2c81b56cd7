/** A widget that shows what scoreboard.py wrote. @type {Build<{html: string}>} */
export function pythonsHtml(root, first) {
  /** @param {{html: string}} data */
  const update = ({ html }) => {
    root.innerHTML = html;
  };
  update(first);
  return { update };
}
