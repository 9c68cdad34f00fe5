"""Finds text that a page cuts off, lets spill out of its control, or breaks within a word."""

# People's names may break anywhere, and the site's gives way to the menu.
_PASSED_OVER = "svg, .skip, textarea, option, code, pre, bdi, [data-player] a, .brand"
_FAULTS = """passedOver => {
  const root = document.querySelector("dialog[open]") ?? document.body
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  const found = new Set()
  const boxesOf = (node, start = 0, end = node.length) => {
    const range = new Range()
    range.setStart(node, start)
    range.setEnd(node, end)
    return [...range.getClientRects()].filter(box => box.width > 1)
  }
  const sideways = (box, frame) => box.left < frame.left - 1.5 || box.right > frame.right + 1.5
  const upOrDown = (box, frame) =>
    box.top + box.height / 4 < frame.top || box.bottom - box.height / 4 > frame.bottom

  function faultOf(node) {
    const boxes = boxesOf(node)
    for (let holder = node.parentElement; holder; holder = holder.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(holder)
      const frame = holder.getBoundingClientRect()
      if (frame.width <= 2 && overflowX !== "visible") return  // for screen readers only
      if (/auto|scroll/.test(overflowX) && !holder.matches("dialog, .panel, aside, html")) return
      const isControl = holder.matches("button, .button, label") && display !== "inline"
      if ((overflowX !== "visible" || isControl) && boxes.some(box => sideways(box, frame)))
        return "is too wide"
      if (/auto|scroll/.test(overflowY)) break
      if ((overflowY !== "visible" || isControl) && boxes.some(box => upOrDown(box, frame)))
        return "is too tall"
    }
    const screen = { left: 0, right: document.documentElement.clientWidth }
    if (boxes.some(box => sideways(box, screen))) return "leaves the screen"
    if (getComputedStyle(node.parentElement).hyphens === "auto") return
    for (const { index, 0: word } of node.data.matchAll(/(?<![\\xad\\p{L}])\\p{sc=Latin}{2,}/gu)) {
      const lines = new Set(boxesOf(node, index, index + word.length).map(box => box.top))
      if (lines.size > 1) return `breaks ${word}`
    }
  }

  while (walker.nextNode()) {
    const node = walker.currentNode
    const isPassedOver = node.parentElement.closest(passedOver)
    const isShown = node.parentElement.checkVisibility({ visibilityProperty: true })
    const fault = node.data.trim() && isShown && !isPassedOver && faultOf(node)
    if (fault) found.add(`"${node.data.trim().replace(/\\s+/g, " ").slice(0, 50)}" ${fault}`)
  }
  return [...found]
}"""


def clipped(page):
    page.wait_for_load_state()
    is_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    return page.evaluate(_FAULTS, _PASSED_OVER) + ["the page scrolls sideways"] * is_wide
