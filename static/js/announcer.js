// What screen readers hear. The live region stands outside every swap.

const announcer = document.getElementById("announcer");

/** A new node each time, so that saying the same thing twice is heard twice. */
export function say(text) {
  announcer.append(Object.assign(document.createElement("span"), { textContent: `${text} ` }));
  while (announcer.children.length > 4) announcer.firstChild.remove();
}
