import { Button, ErrorSummary, NotificationBanner, ServiceNavigation, SkipLink, createAll } from "govuk-frontend";
import { followProgress } from "./site/progress";

createAll(Button);
createAll(ErrorSummary);
createAll(NotificationBanner);
createAll(ServiceNavigation);
createAll(SkipLink);
followProgress();

const all = <T extends HTMLElement>(selector: string) => document.querySelectorAll<T>(selector);

for (const box of all("[data-suggest]")) {
  void import("./site/suggest").then(({ addSuggestions }) => addSuggestions(box));
}

// A map is the heaviest part of a page, so it is fetched only as it comes into view.
const maps = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting && target instanceof HTMLElement) {
      maps.unobserve(target);
      void import("./site/map").then(({ drawMap }) => drawMap(target));
    }
  }
});
all("[data-map]").forEach((map) => maps.observe(map));

if (matchMedia("(max-width: 40em)").matches) {
  all<HTMLDetailsElement>("[data-fold-on-phone]").forEach((details) => (details.open = false));
}

// Empty boxes would make a search's address too long to share.
for (const form of all<HTMLFormElement>("form[data-tidy]")) {
  form.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of [...formData]) {
      if (value === "") formData.delete(name);
    }
  });
}

for (const button of all("[data-select-all]")) {
  button.addEventListener("click", () => {
    const boxes = [...all<HTMLInputElement>(`input[name="${button.dataset.selectAll}"]`)];
    const ticked = boxes.some((box) => !box.checked);
    boxes.forEach((box) => (box.checked = ticked));
    button.textContent = ticked ? "Select none" : "Select all";
  });
}
