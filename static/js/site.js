// What every page needs.

export const browserZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.cookie = `zone=${browserZone}; path=/; max-age=34560000; samesite=lax`;

export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
}

// Signing in from another tab changes the token, and a stale field would be refused.
document.addEventListener("submit", ({ target, submitter }) => {
  const field = target.elements.csrfmiddlewaretoken;
  if (field) field.value = csrfToken() ?? field.value;
  if ("waits" in target.dataset) submitter?.classList.add("busy");
});

addEventListener("pageshow", () => {
  for (const button of document.querySelectorAll("button.busy")) button.classList.remove("busy");
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // A review shows the server's reason when it can't load. Live standings never take focus away.
  if (detail.target.matches(".review")) detail.shouldSwap = true;
  if (detail.target.matches(".live:focus-within")) detail.shouldSwap = false;
});

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    copied = document.execCommand("copy"); // the only way on plain http, as on a home network
  }
  button.dataset.label ??= button.textContent;
  button.ariaLive = "polite";
  button.textContent = copied ? "Copied" : "Selected";
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
});
