// What every page needs.

export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
}

// Signing in from another tab changes the token, and a stale field would be refused.
document.addEventListener("submit", ({ target }) => {
  const field = target.elements.csrfmiddlewaretoken;
  if (field) field.value = csrfToken() ?? field.value;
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
