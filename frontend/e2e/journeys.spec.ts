import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { expectNotice, findSchools, follow, ownSchool, pasteList, press, signIn, test, uploadSheet, waitForWork } from "./site";

test("find a school and download the results", async ({ page }) => {
  const [school] = await findSchools(page, 'isOpen: true, phaseCodes: ["2"]');
  await page.goto("/");
  await page.getByLabel("Search by name").fill(school.name.toLowerCase());
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox", { name: /^Primary \(\d/ }).check();
  await press(page, "Apply filters");
  await expect(page.getByRole("link", { name: "Remove filter Phase: Primary" })).toBeVisible();
  const results = page.url();

  await page.locator(`a[href="/establishments/${school.urn}"]`).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(school.name);

  await page.goto(results);
  const count = parseInt(await page.getByRole("heading", { name: /^\d+ establishments?$/ }).innerText());
  await follow(page, "Download these results");
  await press(page, "Prepare the file");
  await waitForWork(page, "Your file is ready");
  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, /^Download \(CSV/)]);
  const lines = (await readFile(await download.path(), "utf8")).trim().split("\n");
  expect(lines).toHaveLength(count + 1);
  expect(lines.join()).toContain(String(school.urn));
});

test("propose as a school, approve as the authority, and see it in public", async ({ page, javaScriptEnabled }) => {
  const surname = javaScriptEnabled ? "O'Quill" : "Inkpen";
  await signIn(page, "a school");
  const school = await ownSchool(page);
  await follow(page, school.name);
  await follow(page, "Change (Name and contact details)");
  await page.getByLabel("Head's last name").fill(surname);
  await page.getByLabel("Name", { exact: true }).fill("");
  await press(page, "Continue");
  await expect(page.getByRole("alert")).toContainText("There is a problem");
  await expect(page.getByLabel("Head's last name")).toHaveValue(surname);

  await page.getByLabel("Name", { exact: true }).fill(school.name);
  await press(page, "Continue");
  await expect(page.getByRole("row")).toHaveCount(2);
  await expect(page.getByRole("row").last()).toContainText(new RegExp(`Head's last name.*${surname}.*Local authorit`));
  await press(page, "Confirm and send");
  await expectNotice(page, "1 change sent for approval");
  await page.goto(`/establishments/${school.urn}`);
  await expect(page.getByRole("main")).not.toContainText(surname);

  await signIn(page, "a local authority");
  await follow(page, "Go to approvals");
  await page.getByRole("listitem").filter({ hasText: surname }).getByRole("checkbox").check();
  await press(page, "Approve");
  await expectNotice(page, "1 change made to the register");

  await press(page, "Sign out");
  await page.goto(`/establishments/${school.urn}`);
  await expect(page.getByRole("definition").filter({ hasText: surname })).toBeVisible();
  await expect(page.getByText(new RegExp(`Head's last name changed from .* to ${surname}`))).toBeVisible();
});

test("upload a sheet", async ({ page, javaScriptEnabled }) => {
  const capacity = javaScriptEnabled ? "4,321" : "5,432";
  const [good, bad] = await findSchools(page, 'statusCodes: ["1"], typeGroupCodes: ["10"]');
  await signIn(page, "back office");
  await uploadSheet(page, ["URN,SchoolCapacity", `${good.urn},"${capacity}"`, `${bad.urn},plenty`]);
  await expect(page.getByRole("row").filter({ hasText: String(bad.urn) })).toContainText("Fails");
  await page.getByLabel("Leave out the rows that fail").check();
  await press(page, "Confirm these changes");
  await waitForWork(page, "Completed");
  await expect(async () => {
    await page.goto(`/establishments/${good.urn}`);
    await expect(page.getByRole("definition").filter({ hasText: capacity })).toBeVisible({ timeout: 1000 });
  }).toPass();
});

test("change a field rule", async ({ page }) => {
  const whoApproves = async () => {
    await signIn(page, "a school");
    await page.goto(`/workspace/establishments/${(await ownSchool(page)).urn}/edit/pupils`);
    await page.getByLabel("Capacity").fill("777");
    await press(page, "Continue");
    return page.getByRole("cell").last();
  };
  const openRule = async () => {
    await signIn(page, "back office");
    await page.goto("/admin");
    await follow(page, "Field rules");
    await page.getByLabel("Field", { exact: true }).selectOption("Capacity");
    await press(page, "Set a rule");
  };

  await openRule();
  await page.getByRole("group", { name: "Who else needs no approval" }).getByLabel(/^Schools?$/).check();
  await press(page, "Save rule");
  await expectNotice(page, "Rule saved");
  await expect(await whoApproves()).toHaveText("No approval needed");

  await openRule();
  await press(page, "Remove rule");
  await press(page, "Yes, remove it");
  await expectNotice(page, "Rule removed");
  await expect(await whoApproves()).toContainText("Local authorit");
});

test("open River UI", async ({ page, javaScriptEnabled }) => {
  await signIn(page, "back office");
  await page.goto("/admin");
  await follow(page, "Job health");
  await follow(page, "open River UI");
  await expect(page).toHaveTitle(/River/);
  if (javaScriptEnabled) await expect(page.getByRole("link", { name: "Queues" }).first()).toBeVisible();
});

test("a form outlasts its sign-in", async ({ page, context }) => {
  await signIn(page, "a school");
  await page.goto(`/workspace/establishments/${(await ownSchool(page)).urn}/edit/address`);
  await page.getByLabel("Locality").fill("Long Lunch");
  await context.clearCookies();
  await press(page, "Continue");
  const [other] = await Promise.all([context.waitForEvent("page"), follow(page, "Sign in again")]);
  await press(other, "Sign in as a school");
  await expect(other.getByRole("heading", { level: 1 })).toHaveText("You are signed in");
  await other.close();
  await press(page, "Send my answers");
  await expect(page.getByRole("insertion")).toHaveText("Long Lunch");
});

test("match a pasted list, choose for an unsure row, and download it", async ({ page }) => {
  const schools = await findSchools(page, 'isOpen: true, phaseCodes: ["2"]');
  await pasteList(page, schools);
  await expect(page.getByLabel("School", { exact: true })).toHaveValue("name");
  await press(page, "Match the list");
  await page.locator(`input[type=radio][value="${schools[1].urn}"]`).check();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const [, first, second, third] = (await readFile(await download.path(), "utf8")).trim().split("\n");
  expect(first).toContain(`'=1+1,SURE,${schools[0].urn},`);
  expect(second).toContain(`,CHOSEN,${schools[1].urn},`);
  expect(third).toContain(",NONE,");
});
