import { AxeBuilder } from "@axe-core/playwright";
import { type Page, expect } from "@playwright/test";
import { enterDate, findSchools, follow, ownSchool, pasteList, press, query, signIn, test, uploadSheet } from "./site";

test.describe.configure({ timeout: 900_000 });

const wcag22AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Checks the page as it stands. With SCREENSHOTS naming a folder, it also leaves pictures there. */
async function check(page: Page, name: string): Promise<void> {
  const picture = async (suffix: string) => {
    if (!process.env.SCREENSHOTS) return;
    await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}${suffix}.png`, fullPage: true });
  };
  await page.setViewportSize({ width: 1100, height: 800 });
  await checkKeyboard(page, name);
  for (const map of await page.locator("[data-map]").all()) {
    await map.scrollIntoViewIfNeeded();
    await expect(map.getByRole("button", { name: "Zoom in" })).toBeVisible();
  }
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"], runOnly: wcag22AA }).analyze();
  expect.soft(violations.map((v) => `${v.id}: ${v.nodes[0].html}`), name).toEqual([]);
  await picture("");

  await page.setViewportSize({ width: 320, height: 640 });
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name} at 320 pixels`).toBeLessThanOrEqual(320);
  await picture("-phone");
}

/** Keys must reach the content by the skip link, with the focus shown, and nothing may be taken out of their order. */
async function checkKeyboard(page: Page, name: string): Promise<void> {
  await page.getByRole("link", { name: "Skip to main content" }).focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  const faults = await page.evaluate(() => {
    const controls = [...document.querySelectorAll<HTMLElement>("main :is(a, button, input, select, textarea, summary)")].filter((e) => e.checkVisibility());
    const focused = document.activeElement!;
    const style = getComputedStyle(focused);
    return [
      ...controls.filter((e) => e.tabIndex !== 0).map((e) => `out of order: ${e.outerHTML}`),
      ...(controls.length > 0 && !focused.closest("main") ? ["the skip link misses the content"] : []),
      ...(style.outlineStyle === "none" && style.boxShadow === "none" ? ["the focus is not shown"] : []),
    ];
  });
  expect.soft(faults, name).toEqual([]);
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
}

async function checkAll(page: Page, pages: Record<string, string>): Promise<void> {
  for (const [name, address] of Object.entries(pages)) {
    const response = await page.goto(address);
    expect.soft(response?.status(), name).toBe(name === "missing" ? 404 : name.endsWith("errors") ? 422 : 200);
    await check(page, name);
  }
}

test("public pages", async ({ page }) => {
  const [academy] = await findSchools(page, 'isOpen: true, typeCodes: ["34"], isInAcademyTrust: true');
  const [closed] = await findSchools(page, 'statusCodes: ["2"], reasonClosedCodes: ["01"]');
  const { establishment } = await query<{ establishment: { trust: { uid: number }; localAuthority: { code: string } } }>(
    page,
    `{ establishment(urn: ${academy.urn}) { trust { uid } localAuthority { code } } }`,
  );
  await checkAll(page, {
    home: "/",
    results: "/establishments?q=primary&open=yes&phase=2",
    "results-errors": "/establishments?age=ten&q=zzzzzz",
    map: "/establishments?view=map",
    breakdown: "/establishments/breakdown?open=yes&by=trust",
    "breakdown-crossed": "/establishments/breakdown?open=yes&by=la&and=phase&show=pupils",
    "breakdown-errors": "/governors/breakdown?by=role&and=role",
    compare: "/establishments/compare?open=yes",
    "compare-figures": "/establishments/compare?open=yes&view=figures&by=kind&show=pupils",
    "compare-errors": "/groups/compare?from=1900-01-01",
    groups: "/groups",
    governors: "/governors",
    establishment: `/establishments/${academy.urn}`,
    closed: `/establishments/${closed.urn}?as-of=${new Date(Date.now() - 864e6).toISOString().slice(0, 10)}`,
    group: `/groups/${establishment.trust.uid}`,
    authorities: "/local-authorities",
    authority: `/local-authorities/${establishment.localAuthority.code}`,
    changes: "/changes",
    downloads: "/downloads",
    match: "/match",
    developers: "/developers",
    example: "/developers/examples/1",
    schema: "/developers/schema",
    type: "/developers/schema/Group",
    about: "/about",
    missing: "/establishments/1",
    "sign-in": "/sign-in",
    "sign-in-link": "/auth/link?token=none",
    download: "/groups/download",
  });
  await press(page, "Prepare the file");
  await expect(page.getByText("Your file is ready")).toBeVisible();
  await check(page, "export");
});

test("the workspace", async ({ page }) => {
  await signIn(page, "a school");
  const school = await ownSchool(page);
  const record = `/workspace/establishments/${school.urn}`;
  await checkAll(page, { "school-dashboard": "/workspace", drafts: "/workspace/drafts", requests: "/workspace/requests", appoint: `${record}/appoint`, manage: record });
  await page.locator('a[href^="/workspace/governors/"]').first().click();
  await check(page, "governor");
  await checkAll(page, { edit: `${record}/edit/pupils` });
  await page.getByLabel("Capacity").fill("many");
  await press(page, "Continue");
  await check(page, "edit-errors");
  await page.getByLabel("Capacity").fill("888");
  await press(page, "Continue");
  await check(page, "check");

  await signIn(page, "a local authority");
  await checkAll(page, { dashboard: "/workspace", history: "/workspace/history", quality: "/workspace/quality", approvals: "/workspace/approvals" });
  await follow(page, /request \d+/);
  await check(page, "request");
  await uploadSheet(page, ["URN,SchoolCapacity", `${school.urn},999`, "1,2"]);
  await check(page, "upload");
  await checkAll(page, { uploads: "/workspace/uploads", "first-step": "/workspace/merge" });
  await signIn(page, "back office");
  await checkAll(page, { convert: `/workspace/convert?answered=yes&urns=${school.urn}` });
  await checkAll(page, { "office-dashboard": "/workspace", "new-group": "/workspace/new-group?answered=yes&type=06&company=acorn" });
});

test("administration", async ({ page }) => {
  await signIn(page, "back office");
  await checkAll(page, {
    admin: "/admin",
    users: "/admin/users",
    user: "/admin/users/partner@demo.example",
    "user-groups": "/admin/user-groups",
    "user-group": "/admin/user-groups/ops",
    activity: "/admin/activity",
    rules: "/admin/rules/establishment",
    rule: "/admin/rules/establishment/rule?field=name",
    lookups: "/admin/codes",
    codes: "/admin/codes/genders",
    extracts: "/admin/extracts",
    extract: "/admin/extracts/edubasealldata",
    "new-extract": "/admin/new-extract",
    partners: "/admin/partners",
    partner: "/admin/partners/partner@demo.example",
    exclusions: "/admin/exclusions",
    caches: "/admin/caches",
    jobs: "/admin/jobs",
    job: "/admin/jobs/extracts",
  });
  await page.locator('a[href^="/admin/runs/"]').first().click();
  await check(page, "run");
});

test("corrections and questions", async ({ page, context }) => {
  await signIn(page, "a local authority");
  await follow(page, "Add an establishment");
  await page.getByLabel("Type").selectOption("Community school");
  await page.getByLabel("Local authority").selectOption({ index: 1 });
  await press(page, "Continue");
  await page.getByLabel("Name", { exact: true }).fill("Misspelt Primry School");
  await page.getByLabel("Phase of education").selectOption("Primary");
  await enterDate(page, "Open date", ["1", "9", "2024"]);
  await press(page, "Continue");
  await press(page, "Confirm and send");
  await check(page, "receipt");
  await follow(page, /request \d+/);
  const request = page.url();
  for (const [name, button] of [["returned", "Return for changes"], ["rejected", "Reject"]]) {
    await signIn(page, "back office");
    await page.goto(request);
    await page.getByLabel("Reason or comment").fill("Check the spelling of its name");
    await press(page, button);
    await signIn(page, "a local authority");
    await checkAll(page, { [name]: request });
    await press(page, name === "returned" ? "Send for approval" : "Correct and send again");
  }
  await check(page, "again");
  await context.clearCookies();
  await press(page, "Continue");
  await check(page, "expired");

  await signIn(page, "ops");
  await checkAll(page, { ops: "/admin", "job-files": "/admin/jobs/import", "ops-user": "/admin/users/partner@demo.example" });
  await press(page, "Disable account");
  await check(page, "confirm");
});

test("plans and roles", async ({ page }) => {
  await signIn(page, "back office");
  await checkAll(page, { webhooks: "/workspace/webhooks", "new-webhook": "/workspace/new-webhook" });
  await checkAll(page, { roles: "/admin/governor-roles", role: "/admin/governor-roles/1", plans: "/workspace/plans" });
  await page.getByRole("link", { name: /^Move of/ }).first().click();
  await check(page, "plan");
  const plan = new URL(page.url()).pathname;
  await checkAll(page, { "move-plan": `${plan}/move`, "call-off": `${plan}/call-off` });
  await press(page, "Continue");
  await check(page, "call-off-check");
});

test("matching a list", async ({ page }) => {
  await pasteList(page, await findSchools(page, 'isOpen: true, phaseCodes: ["2"]'));
  await check(page, "match-columns");
  await press(page, "Match the list");
  await page.getByText("Add details from the register").click();
  await check(page, "match-results");
});
