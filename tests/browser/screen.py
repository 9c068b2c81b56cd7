"""What can be read on the screen, and how large it is."""

from typing import NamedTuple

# Text counts if it is drawn: not hidden, covered, or clipped away for screen readers alone.
TEXTS = """() => {
  const walker = document.createTreeWalker(document.querySelector('[class*="st-key-page-"]'), 4);
  const [range, found] = [document.createRange(), []];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    let owner = node.parentElement;
    const style = getComputedStyle(owner);
    while (getComputedStyle(owner).display === 'contents') owner = owner.parentElement;
    if (!node.data.trim() || style.visibility !== 'visible') continue;
    if (!owner.checkVisibility({ opacityProperty: true })) continue;
    const around = owner.getBoundingClientRect();
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    if (!box.width || Math.min(around.width, around.height) < 5) continue;
    const scale = Number(getComputedStyle(owner).getPropertyValue('--scale')) || 1;
    const part = owner.closest('[data-part]')?.dataset.part ?? '';
    found.push([node.data, parseFloat(style.fontSize) * scale, part, box.right, box.bottom]);
  }
  return found;
}"""


class Text(NamedTuple):
    words: str
    pixels: float
    part: str
    right: float
    bottom: float


def texts(page):
    return [Text(*each) for each in page.evaluate(TEXTS)]


def settle(page):
    """Lets what a change has scheduled for the next frames happen."""
    page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
