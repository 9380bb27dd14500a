// Finds words that do not fit: what a longer language or larger text does to a layout.
import type { App } from "./app";

function faultsInPage() {
  /** What lies over the game on purpose, or scrolls under something else. */
  const LAYERS =
    ".veil, .war-ending, .war-banner, .war-log, .jigsaw-cover, .times, thead, main, .dialog-body";
  const scope = [...document.querySelectorAll(".screen:not([inert]), dialog[open]")].at(-1);
  const isLarge = document.documentElement.style.fontSize !== "";
  const isShown = (part) => {
    for (let it = part; it; it = it.parentElement) {
      const { opacity, clipPath } = getComputedStyle(it);
      if (opacity === "0" || clipPath === "inset(50%)") return false;
    }
    return getComputedStyle(part).visibility === "visible";
  };
  const texts = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, document.createRange()];
    const part = node.parentElement;
    if (!node.data.trim() || part.closest("svg, textarea, .toasts") || !isShown(part)) continue;
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 1);
    if (lines.length > 0)
      texts.push({
        node,
        part,
        lines,
        layer: part.closest(LAYERS),
        words: node.data.trim().slice(0, 40),
      });
  }

  /** A line's box is taller than its letters, most of all in Arabic. */
  const inked = ({ left, right, top, height }) => ({
    left: left + 1,
    right: right - 1,
    top: top + height * 0.35,
    bottom: top + height * 0.65,
  });
  const faultOf = ({ node, part, lines }) => {
    let mayScroll = false;
    for (let it = part; it !== document.body; it = it.parentElement) {
      const style = getComputedStyle(it);
      // A row of trays scrolls sideways by design, and a table may when the text is large.
      if (style.overflowX === "auto" && (isLarge || it.matches(".jigsaw-tabs"))) break;
      if (style.textOverflow === "ellipsis" && it.scrollWidth > it.clientWidth)
        return "is cut short";
      mayScroll ||= style.overflowY === "auto";
      if (style.overflowX === "visible" && !it.matches("button, td, th, .panel, .screen")) continue;
      const box = it.getBoundingClientRect();
      const isOutside = ({ left, right, top, bottom }) =>
        left < box.left ||
        right > box.right ||
        (!mayScroll && (top < box.top || bottom > box.bottom));
      if (lines.map(inked).some(isOutside)) return `spills out of ${it.className || it.localName}`;
    }
    // A player's name may be longer than any line.
    if (lines.length === 1 || part.closest("bdi")) return;
    const range = document.createRange();
    for (const { 0: word, index } of node.data.matchAll(/[^\P{L}\p{sc=Han}]{2,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const tops = [...range.getClientRects()]
        .filter(({ width }) => width > 1)
        .map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > 4) return `is broken inside "${word}"`;
    }
  };
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const overlaps = texts.flatMap((a, place) =>
    texts
      .slice(place + 1)
      .filter((b) => a.layer === b.layer)
      .filter((b) => a.lines.some((x) => b.lines.some((y) => meet(inked(x), inked(y)))))
      .map((b) => `"${a.words}" overlaps "${b.words}"`),
  );
  const cut = texts.flatMap((text) =>
    [faultOf(text)].filter(Boolean).map((it) => `"${text.words}" ${it}`),
  );
  return [...new Set([...cut, ...overlaps])];
}

/** Each text of the topmost screen or dialog that is cut off, broken mid-word, or over another. */
export function overflow(app: App): Promise<string[]> {
  return app.run(faultsInPage);
}
