// Turns laid-out boxes, text and paths into plain SVG that needs no stylesheet.

import { svg } from "../../core/dom.js";
import { rounded } from "../drawing.js";

/** How far down a line of Arial its baseline lies. */
const BASELINE = 0.81;
const NUMBER = /-?[\d.]+(?:e[-+]?\d+)?/g;

/** @param {string} text */
const numbers = (text) => (text.match(NUMBER) ?? []).map(Number);

/** @param {DOMRect} box */
const frame = ({ x, y, width, height }) => ({
  x: rounded(x),
  y: rounded(y),
  width: rounded(width),
  height: rounded(height),
});

/**
 * The attributes for a colour. Few programs read `color(srgb …)`, or an alpha inside a colour.
 * @param {"fill" | "stroke"} role @param {string} colour As computed.
 */
function paint(role, colour, opacity = 1) {
  const [red, green, blue, alpha = 1] = numbers(colour);
  if (colour === "none" || !alpha) return { [role]: "none" };
  const full = colour.startsWith("color(") ? 255 : 1;
  const channels = [red, green, blue].map((channel) => Math.round(channel * full));
  return { [role]: `rgb(${channels})`, [`${role}-opacity`]: rounded(alpha * opacity) };
}

class Tracer {
  /** @type {Map<string, Element>} */
  clips = new Map();

  /** @param {DOMRect} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {Element | Range} thing */
  measure(thing) {
    const { x, y, width, height } = thing.getBoundingClientRect();
    return new DOMRect(x - this.page.x, y - this.page.y, width, height);
  }

  /** @param {Node} node @returns {Element[]} */
  trace(node) {
    if (node instanceof Text) return this.lines(node);
    if (!(node instanceof Element)) return [];
    const style = getComputedStyle(node);
    if (style.display === "none") return [];
    if (node.matches(".main-svg")) return [this.figure(node, style)];
    if (node instanceof SVGPathElement) return this.path(node, style);
    /** @param {Node} child */
    const level = (child) => (child instanceof Element && +getComputedStyle(child).zIndex) || 0;
    const children = [...node.childNodes].sort((a, b) => level(a) - level(b));
    const drawn = [
      ...(node instanceof HTMLElement && style.visibility === "visible" ? this.box(node) : []),
      ...children.flatMap((child) => this.trace(child)),
    ];
    const clipped = style.overflow !== "visible" || /strict|content|paint/.test(style.contain);
    const opacity = style.opacity !== "1" && style.opacity;
    if (!drawn.length || !(clipped || opacity)) return drawn;
    return [svg("g", { "clip-path": clipped && this.clip(node), opacity }, drawn)];
  }

  /** @param {Element} node */
  clip(node) {
    const edges = frame(this.measure(node));
    // Named by its place, it means the same in every picture that a web page may hold.
    const id = `clip_${Object.values(edges).join("_")}`;
    this.clips.set(id, svg("clipPath", { id }, svg("rect", edges)));
    return `url(#${id})`;
  }

  /** Copies the figure, with the values of its variables. @param {Element} drawing @param {CSSStyleDeclaration} style */
  figure(drawing, style) {
    const { x, y } = frame(this.measure(drawing));
    const parts = [...drawing.children].map((part) => part.cloneNode(true));
    const attributes = { transform: `translate(${x},${y})`, "font-family": style.fontFamily };
    const copy = svg("g", attributes, parts);
    for (const node of copy.querySelectorAll("[style]")) {
      const css = node.getAttribute("style") ?? "";
      const resolved = css.replace(/var\((.+?)\)/g, (_, name) => style.getPropertyValue(name));
      node.setAttribute("style", resolved);
    }
    return copy;
  }

  /** A background, a border, and a shadow that is only a ring. @param {HTMLElement} node */
  box(node) {
    const style = getComputedStyle(node);
    const [turn = 0] = numbers(style.rotate);
    const [scale = 1] = numbers(style.scale);
    const { x, y, width, height } = this.measure(node);
    const centre = [x + width / 2, y + height / 2];
    // The bounds of a turned square are wider than its side.
    const angle = (turn * Math.PI) / 180;
    const widening = Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle));

    /** @param {number} grown Beyond the box's edge. @param {Record<string, string | number>} look */
    const outline = (grown, look) => {
      const [across, up] = [width, height].map((side) => side / widening + 2 * grown);
      const [radius] = numbers(style.borderTopLeftRadius);
      const rx = style.borderTopLeftRadius.endsWith("%") ? (across * radius) / 100 : radius;
      const edges = frame(new DOMRect(centre[0] - across / 2, centre[1] - up / 2, across, up));
      const transform = turn !== 0 && `rotate(${turn},${centre.map(rounded)})`;
      return svg("rect", { ...edges, rx: rounded(rx), transform, fill: "none", ...look });
    };
    /** @param {string} colour @param {number} reach Outwards, or inwards if negative. */
    const ring = (colour, reach) =>
      outline((reach * scale) / 2, {
        ...paint("stroke", colour),
        "stroke-width": rounded(Math.abs(reach) * scale),
      });

    const background = paint("fill", style.backgroundColor);
    const [border] = numbers(style.borderTopWidth);
    const shadow = style.boxShadow.match(/^(.+\)) 0px 0px 0px ([\d.]+)px$/);
    return [
      ...(background.fill === "none" ? [] : [outline(0, background)]),
      ...(border ? [ring(style.borderTopColor, -border)] : []),
      ...(shadow ? [ring(shadow[1], Number(shadow[2]))] : []),
    ];
  }

  /**
   * Traces a path of absolute, straight commands whose stroke does not scale. Its points are moved,
   * since few programs can stretch a path without stretching its stroke.
   * @param {SVGPathElement} node @param {CSSStyleDeclaration} style
   */
  path(node, style) {
    const [owner, commands] = [node.ownerSVGElement, node.getAttribute("d")];
    if (!owner || !commands) return [];
    const [box, view] = [this.measure(owner), owner.viewBox.baseVal];
    const stretch = [box.width / view.width, box.height / view.height];
    const d = commands.replace(/([MLHV])([^MLHVZz]+)/g, (_, command, values) => {
      const moved = numbers(values).map((value, i) => {
        const axis = command === "V" || (command !== "H" && i % 2) ? 1 : 0;
        return rounded([box.x, box.y][axis] + value * stretch[axis]);
      });
      return command + moved;
    });
    return [
      svg("path", {
        d,
        ...paint("fill", style.fill, Number(style.fillOpacity)),
        ...paint("stroke", style.stroke, Number(style.strokeOpacity)),
        "fill-rule": style.fillRule,
        "stroke-width": numbers(style.strokeWidth)[0],
        "stroke-dasharray": numbers(style.strokeDasharray).join() || null,
        "stroke-linejoin": style.strokeLinejoin,
      }),
    ];
  }

  /** One element for each line that the browser broke the text into. @param {Text} node */
  lines(node) {
    /** @type {{range: Range, bottom: number}[]} */
    const lines = [];
    for (const { 0: character, index } of node.data.matchAll(/\S\p{M}*/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + character.length);
      // Safari gives the first character of a line an empty box on the line before, too.
      const box = [...range.getClientRects()].at(-1);
      const line = lines.at(-1);
      if (!box) continue;
      if (line && box.y + box.height / 2 < line.bottom) line.range.setEnd(node, range.endOffset);
      else lines.push({ range, bottom: box.bottom });
    }
    const style = getComputedStyle(/** @type {Element} */ (node.parentElement));
    return lines.map(({ range, bottom }) => {
      const boxes = [...range.getClientRects()].filter((box) => box.y + box.height > bottom - 1);
      const left = Math.min(...boxes.map((box) => box.left));
      const right = Math.max(...boxes.map((box) => box.right));
      const look = {
        x: rounded(left - this.page.x),
        y: rounded(bottom - this.page.y - (1 - BASELINE) * boxes[0].height),
        // Keeps the line in its place where the reader has a wider font.
        textLength: rounded(right - left),
        lengthAdjust: "spacingAndGlyphs",
        "font-family": style.fontFamily,
        "font-size": numbers(style.fontSize)[0],
        "font-weight": Number(style.fontWeight) > 500 && "bold",
        ...paint("fill", style.color),
      };
      return svg("text", look, range.toString());
    });
  }
}

/** @param {Element} root @param {number} width Of the picture, which is scaled to it. */
export function traced(root, width) {
  const page = root.getBoundingClientRect();
  const tracer = new Tracer(page);
  const parts = [...root.children].flatMap((child) => tracer.trace(child));
  const height = Math.ceil((page.height * width) / page.width);
  const view = { width: page.width, height: (height * page.width) / width };
  return svg(
    "svg",
    { width, height, viewBox: `0 0 ${view.width} ${view.height}` },
    svg("defs", {}, [...tracer.clips.values()]),
    svg("rect", { ...view, fill: "white" }),
    parts,
  );
}
