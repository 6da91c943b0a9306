import accessibleAutocomplete from "accessible-autocomplete";
import { textElement } from "./text";

interface Suggestion {
  name: string;
  detail: string;
  url: string;
}

/** Replaces the plain search box within an element by one that suggests records. */
export function addSuggestions(box: HTMLElement): void {
  const plain = box.querySelector("input");
  // The library cannot take over a box in use without losing the caret.
  if (!plain || plain === document.activeElement) return;
  let pending: AbortController | undefined;

  async function fetchSuggestions(text: string): Promise<Suggestion[]> {
    pending?.abort();
    pending = new AbortController();
    const address = new URL(box.dataset.suggest ?? "", location.href);
    address.searchParams.set("q", text);
    const response = await fetch(address, { signal: pending.signal });
    return response.ok ? response.json() : [];
  }

  plain.remove();
  // The library lists its starting text as a first suggestion, as a bare string.
  accessibleAutocomplete<Suggestion | string>({
    element: box,
    id: plain.id,
    name: plain.name,
    defaultValue: plain.value,
    minLength: 2,
    displayMenu: "overlay",
    confirmOnBlur: false,
    showNoOptionsFound: false,
    source: (text, show) => void fetchSuggestions(text).then(show, () => {}),
    onConfirm(choice) {
      if (typeof choice === "object") location.assign(choice.url);
    },
    templates: {
      inputValue: (choice) => (typeof choice === "object" ? choice.name : (choice ?? "")),
      suggestion: (choice) =>
        typeof choice === "object"
          ? textElement("span", choice.name).outerHTML + textElement("span", choice.detail, "app-note").outerHTML
          : textElement("span", choice).outerHTML,
    },
  });

  // The library swallows Enter while its list is open, even with nothing chosen.
  box.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) target.form?.requestSubmit();
  });
}
