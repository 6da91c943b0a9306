import { expect, type Page } from "@playwright/test";
import { query, test } from "./site";

async function somePostcode(page: Page): Promise<string> {
  type Found = { establishments: { nodes: { address: { postcode: string } }[] } };
  const placed = "isOpen: true, within: { south: 49, west: -7, north: 56, east: 2 }";
  const found = await query<Found>(page, `{ establishments(filter: { ${placed} }, first: 1) { nodes { address { postcode } } } }`);
  return found.establishments.nodes[0].address.postcode;
}

test("with no tiles, a map draws the coast and names towns", async ({ page }) => {
  await page.goto("/establishments?view=map");
  await page.getByRole("region", { name: "Map of the results" }).scrollIntoViewIfNeeded();
  await expect(page.locator(".app-map__land")).toBeVisible();
  await expect(page.locator(".app-map__town span").first()).toBeVisible();
});

test("a postcode's map marks it, and each number opens the school that the list gives", async ({ page }) => {
  const postcode = await somePostcode(page);
  await page.goto("/establishments");
  await page.getByRole("combobox", { name: /Name, town/ }).fill(postcode);
  await page.getByRole("button", { name: "Search", exact: true }).click();
  await page.getByRole("link", { name: "Show on a map" }).click();
  const map = page.getByRole("region", { name: "Map of the results" });
  await expect(map.locator(".app-map__origin")).toHaveAttribute("title", postcode);
  await expect(map.locator(".app-map__radius")).toBeVisible();

  const name = await page.locator(".app-results h3").first().innerText();
  await map.locator(".app-pin").getByText("1", { exact: true }).click();
  await map.getByRole("link", { name: `1. ${name}` }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
});

test("schools at one position can each be opened", async ({ page }) => {
  await page.route("/establishments?view=map&open=yes", async (route) => {
    const points = ["Infants", "Juniors"].map((name, i) => ({ at: [53.8, -1.5], name, url: `/establishments/${i}`, stage: "primary", number: i + 1 }));
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/html", body: html.replace(/(data-map.*?<script[^>]*>).*?(<\/script>)/s, `$1${JSON.stringify({ points, listed: points })}$2`) });
  });
  await page.goto("/establishments?view=map&open=yes");
  await page.locator(".app-map__pins").click();
  await expect(page.locator(".leaflet-popup").getByRole("link")).toHaveText(["1. Infants", "2. Juniors"]);
});

test("on a phone, a shared search shows a school on the first screen", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(`/establishments?${new URLSearchParams({ near: await somePostcode(page), open: "yes" })}`);
  await expect(page.locator(".app-results h3").first()).toBeInViewport({ ratio: 1 });
});
