// The offline page stands at the address that was wanted, so reloading it goes there.

const RETRY_MS = 3000;

async function retry() {
  try {
    await fetch("/healthz", { cache: "no-store", signal: AbortSignal.timeout(4 * RETRY_MS) });
    location.reload();
  } catch {
    // Still offline.
  }
}

document.getElementById("retry")?.addEventListener("click", () => location.reload());
addEventListener("online", retry);
setInterval(() => document.hidden || retry(), RETRY_MS);
