import { expect } from "@playwright/test";
import { findSchools, signIn, test } from "./site";

test("type-ahead goes to a school by keyboard", async ({ page }) => {
  const [school] = await findSchools(page, "isOpen: true");
  await page.goto("/");
  await page.getByRole("combobox").fill(String(school.urn));
  await expect(page.getByRole("option").first()).toContainText(school.name);
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("option").first()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`/establishments/${school.urn}`);
});

test("with no tiles, a map has a scale and refines its clusters", async ({ page }) => {
  await page.goto("/establishments?view=map");
  await expect(page.getByRole("region", { name: "Map of the results" })).toContainText(/\d+ km/);
  const [points] = await Promise.all([page.waitForResponse(/\/points\?/), page.getByRole("button", { name: "Zoom in" }).click()]);
  expect(points.status()).toBe(200);
});

test("an establishment's page is under 100 KB before its map loads", async ({ page }) => {
  const [school] = await findSchools(page, 'isOpen: true, typeGroupCodes: ["10"]');
  await page.goto(`/establishments/${school.urn}`, { waitUntil: "networkidle" });
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry instanceof PerformanceResourceTiming ? entry.transferSize : 0), 0),
  );
  console.log(`An establishment's page took ${bytes} bytes.`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(100_000);
});

test("every request can be selected at once", async ({ page }) => {
  await signIn(page, "a local authority");
  await page.goto("/workspace/approvals");
  await page.getByRole("button", { name: "Select all" }).click();
  await expect(page.getByRole("checkbox").first()).toBeChecked();
  await expect(page.getByRole("checkbox", { checked: false })).toHaveCount(0);
});
