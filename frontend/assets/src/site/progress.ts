const pause = 1000;

/** Keeps the page's live part fresh, from the page itself, until its work has ended. */
export function followProgress(): void {
  const live = document.getElementById("live");
  if (live?.hasAttribute("data-running")) {
    // A request that fails is tried again at the next turn.
    setTimeout(() => void refresh(live).catch(() => {}).then(followProgress), pause);
  }
}

async function refresh(live: HTMLElement): Promise<void> {
  const response = await fetch(location.href);
  if (response.status >= 500 || response.status === 429) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("live");
  if (!fresh) {
    live.removeAttribute("data-running");
    location.reload();
    return;
  }
  live.toggleAttribute("data-running", fresh.hasAttribute("data-running"));
  if (!fresh.hasAttribute("data-running")) document.querySelectorAll("[data-while-running]").forEach((part) => part.remove());
  // Screen readers announce each replacement.
  if (fresh.innerHTML !== live.innerHTML) live.replaceChildren(...fresh.childNodes);
}
