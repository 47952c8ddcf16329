// Text that is cut by a box around it or by the window, or that lies over other text.
(() => {
  const layers = document.querySelectorAll("body, dialog[open], :popover-open");
  const root = layers[layers.length - 1];
  const [found, lines] = [new Set(), []];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) found.add("the page scrolls sideways");

  /** Whether it is in sight, and the bar that it stays in as the rest scrolls beneath. */
  function follow(line, element, text) {
    const middle = (line.top + line.bottom) / 2;
    const seen = { isInSight: true, bar: null };
    let scrolls = false;
    for (let box = element; box !== root.parentElement; box = box.parentElement) {
      const { display, overflowY, position } = getComputedStyle(box);
      if (display === "contents" || display === "inline") continue;
      if (box.id === "categories") return { isInSight: false }; // a row that scrolls sideways
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isOutDown = middle < top || middle > bottom;
      const isScroller = overflowY === "auto";
      const holdsIt = overflowY === "hidden" || box.matches("button, .button, #screen");
      if (line.left < left - 1 || line.right > right + 1) found.add(`cut: ${text}`);
      if (isOutDown && holdsIt && !scrolls) found.add(`cut below: ${text}`);
      if (isScroller && (line.top < top || line.bottom > bottom)) seen.isInSight = false;
      scrolls ||= isScroller;
      if (position === "sticky" || position === "fixed") seen.bar ??= box;
      // These stand outside their parents on purpose.
      if (position === "fixed" || box.id === "tags" || (box.id === "day" && position === "absolute")) break;
    }
    return seen;
  }

  function isForScreenReadersOnly(element) {
    if (!element) return false;
    return getComputedStyle(element).clipPath !== "none" || isForScreenReadersOnly(element.parentElement);
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    const text = data.trim();
    if (!text || parentElement.closest(".board, svg")) continue;
    if (!parentElement.checkVisibility({ visibilityProperty: true })) continue;
    if (isForScreenReadersOnly(parentElement)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const line of range.getClientRects()) {
      if (line.width < 1) continue;
      const { isInSight, bar } = follow(line, parentElement, text);
      if (!isInSight) continue;
      const middle = (line.top + line.bottom) / 2;
      for (const other of lines) {
        const { left, right, top, bottom } = other.line;
        const isOver = left < line.right - 1 && line.left < right - 1 && top < middle && middle < bottom;
        if (isOver && bar === other.bar) found.add(`${text} over ${other.text}`);
      }
      lines.push({ text, line, bar });
    }
  }
  return [...found];
})();
