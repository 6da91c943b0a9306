import { createHash } from "node:crypto";
import { type Page, expect } from "@playwright/test";
import { expectNotice, findSchools, follow, ownSchool, press, query, signIn, test, uploadSheet, waitForWork } from "./site";

/** Asks, as the school, for a number of pupils, and returns the address of that request. */
async function askForPupils(page: Page, pupils: string): Promise<string> {
  await signIn(page, "a school");
  await page.goto(`/workspace/establishments/${(await ownSchool(page)).urn}/edit/pupils`);
  await page.getByLabel("Number of pupils", { exact: true }).fill(pupils);
  await press(page, "Continue");
  await press(page, "Confirm and send");
  await follow(page, /request \d+/);
  return page.url();
}

test("a correction is what is sent, after a return and after a rejection", async ({ page }) => {
  const request = await askForPupils(page, "4001");
  const refuse = async (button: string, reason: string) => {
    await signIn(page, "a local authority");
    await page.goto(request);
    await page.getByLabel("Reason or comment").fill(reason);
    await press(page, button);
    await signIn(page, "a school");
    await page.goto(request);
    await expect(page.getByRole("region").first()).toContainText(reason);
  };
  await refuse("Return for changes", "Count again");
  await page.getByLabel("Number of pupils").fill("4002");
  await press(page, "Send for approval");
  await expectNotice(page, "1 change sent for approval");
  await expect(page.getByRole("insertion")).toHaveText("4002");

  await refuse("Reject", "Still too high");
  await press(page, "Correct and send again");
  await page.getByLabel("Number of pupils").fill("4003");
  await press(page, "Continue");
  await press(page, "Confirm and send");
  await expect(page.getByRole("insertion")).toHaveText("4003");
  await follow(page, /request \d+/);
  await press(page, "Withdraw");
});

test("Enter on a tick box decides nothing", async ({ page }) => {
  await askForPupils(page, "4004");
  await signIn(page, "a local authority");
  await follow(page, "Go to approvals");
  const box = page.getByRole("listitem").filter({ hasText: "4004" }).getByRole("checkbox");
  await page.getByLabel("Reason").fill("No, too high");
  await box.check();
  await box.press("Enter");
  await press(page, "Reject");
  await expectNotice(page, "1 change rejected");
});

test("an extract gains a field and keeps its rows", async ({ page }) => {
  await signIn(page, "back office");
  await page.goto("/admin/new-extract");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("trusts");
  await page.getByLabel("Only the results of a search").fill("/groups?type=06&open=yes");
  await page.getByLabel("Fields (optional)").fill("uid");
  await page.getByLabel("CSV", { exact: true }).check();
  await press(page, "Save extract");
  await press(page, "Change");
  await page.locator("summary", { hasText: "Fields of groups" }).click();
  await page.getByRole("group", { name: "Fields of groups" }).getByRole("checkbox", { name: "Name", exact: true }).check();
  await press(page, "Save extract");
  await expect(page.getByRole("main")).toContainText("Type: Multi-academy trust");
  await expect(page.getByRole("main")).toContainText("UID, Name");

  await press(page, "Run now");
  const { groups } = await query<{ groups: { totalCount: number } }>(page, '{ groups(filter: {typeCodes: ["06"], isOpen: true}) { totalCount } }');
  await expect(page.getByRole("row").filter({ hasText: "Published" }).getByRole("cell").nth(1)).toHaveText(String(groups.totalCount));
});

test("a pasted query has its author's hash, and removing access asks first", async ({ page }) => {
  const text = "query Pasted {\n  revision\n}\n";
  await signIn(page, "ops");
  await page.goto("/admin/partners/partner@demo.example");
  await page.getByLabel("GraphQL").fill(text);
  await press(page, "Register queries");
  await page.getByText("Pasted, version 1").click();
  await expect(page.getByText(createHash("sha256").update(text).digest("hex"))).toBeVisible();

  await follow(page, /^Manage the account/);
  await page.getByRole("button", { name: /^Remove Partner/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Remove this access?");
  await follow(page, "No, go back");
  await expect(page.getByRole("button", { name: /^Remove Partner/ })).toBeVisible();
});

test("ops give a job its file, and see its run fail", async ({ page }) => {
  await signIn(page, "ops");
  await page.goto("/admin/jobs/import");
  await page.getByLabel("Files").setInputFiles({ name: "notes.csv", mimeType: "text/csv", buffer: Buffer.from("a,b\n1,2\n") });
  await press(page, "Do a dry run");
  await waitForWork(page, "Failed");
  await expect(page.getByRole("button", { name: "Stop this run" })).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Start it again with its files" })).toBeVisible();
  await follow(page, /^Job \d+$/);
  await expect(page.getByText("Discarded").first()).toBeVisible();
});

test("a preview names its schools and leads with failures, and an undone upload says so", async ({ page }) => {
  const [good, bad] = await findSchools(page, 'statusCodes: ["1"], typeCodes: ["02"]');
  await signIn(page, "back office");
  await uploadSheet(page, ["URN,SchoolCapacity", `${good.urn},3210`, `${bad.urn},plenty`]);
  const upload = page.url();
  await expect(page.getByRole("rowheader")).toContainText([bad.name, good.name]);
  await page.getByLabel("Leave out the rows that fail").check();
  await press(page, "Confirm these changes");
  await waitForWork(page, "Completed");
  await press(page, "Preview undoing it");
  await press(page, "Confirm these changes");
  await waitForWork(page, "Completed");
  await page.goto(upload);
  await expect(page.locator("#live .govuk-tag").first()).toHaveText("Undone");
  await expect(page.getByRole("button", { name: "Preview undoing it" })).toHaveCount(0);
});
