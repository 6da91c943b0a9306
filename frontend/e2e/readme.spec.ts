import { join } from "node:path";
import { type Page, expect } from "@playwright/test";
import { follow, signIn, test } from "./site";

test.use({ viewport: { width: 1000, height: 1000 }, deviceScaleFactor: 0.7 });

/** Saves what is in view: in README_IMAGES if that is set, and otherwise among the test's own output. */
async function picture(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: join(process.env.README_IMAGES ?? test.info().outputDir, `${name}.png`) });
}

test("a search", async ({ page }) => {
  await page.goto("/establishments?q=st+marys");
  await expect(page.getByRole("heading", { name: /^\d+ establishments$/ })).toBeInViewport();
  await picture(page, "search");
});

test("requests to decide", async ({ page }) => {
  await signIn(page, "a local authority");
  await follow(page, "Go to approvals");
  await expect(page.getByRole("checkbox").first()).toBeInViewport();
  await picture(page, "approvals");
});
