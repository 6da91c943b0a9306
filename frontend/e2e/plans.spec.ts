import { type Page, expect } from "@playwright/test";
import { enterDate, expectNotice, findSchools, follow, ownSchool, press, query, signIn, test } from "./site";

const nextYear = String(new Date().getFullYear() + 1);

async function send(page: Page, notice: RegExp): Promise<void> {
  await press(page, "Continue");
  await press(page, "Confirm and send");
  await expectNotice(page, notice);
}

const status = async (page: Page, urn: number) =>
  (await query<{ establishment: { status: { code: string } } }>(page, `{ establishment(urn: ${urn}) { status { code } } }`)).establishment.status.code;

test("back office moves the demo's conversion, and calls it off", async ({ page }) => {
  await signIn(page, "back office");
  await follow(page, /^Plans$/);
  await page.getByLabel("Kind").selectOption("Conversion to an academy");
  await press(page, "Apply");
  await follow(page, /^Conversion of/);
  const plan = page.url();
  const urn = Number(/URN (\d+)/.exec(await page.getByRole("link", { name: /\(URN \d+\)/ }).first().innerText())![1]);

  await press(page, "Move to another date");
  await enterDate(page, "New date", ["1", "11", nextYear]);
  await send(page, /made to the register/);
  await page.goto(`/workspace/establishments/${urn}`);
  await expect(page.getByRole("row", { name: /^Conversion of/ })).toContainText(`1 November ${nextYear}`);
  expect(await status(page, urn)).toBe("3");

  await follow(page, /^Call off/);
  await expect(page.getByText("Does not open")).toBeVisible();
  await send(page, /made to the register/);
  await expect.poll(() => status(page, urn)).toBe("1");
  await page.goto(plan);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Plan not found");
});

test("a school asks to call off its scheduled closure, and its authority agrees", async ({ page }) => {
  await signIn(page, "a school");
  const { urn, name } = await ownSchool(page);
  await signIn(page, "a local authority");
  const day = `"${nextYear}-08-31"`;
  await query(page, `mutation { closeEstablishment(urn: ${urn}, closeDate: ${day}, options: {effectiveDate: ${day}, acknowledgeWarnings: true}) { count } }`);

  await signIn(page, "a school");
  await expect(page.getByRole("row", { name: `Closure of ${name}` })).toContainText("Scheduled");
  await follow(page, /^Call off/);
  await send(page, /sent for approval/);

  await signIn(page, "a local authority");
  await page.goto(`/workspace/plans?urn=${urn}`);
  await follow(page, `Closure of ${name}`);
  await follow(page, "See the request");
  await expect(page.getByText(`Calls off the plan: Closure of ${name}`).first()).toBeVisible();
  await press(page, "Select all");
  await press(page, "Approve");
  await page.goto(`/workspace/plans?urn=${urn}`);
  await expect(page.getByText("There are no such plans.")).toBeVisible();
});

test("a check says that a school will have no position", async ({ page }) => {
  await signIn(page, "back office");
  const [{ urn }] = await findSchools(page, 'statusCodes: ["1"], typeCodes: ["01"]');
  await page.goto(`/workspace/establishments/${urn}/edit/address`);
  await page.getByLabel("Postcode").fill("QA9 9ZZ");
  await press(page, "Continue");
  await expect(page.getByText("It will have no position on the map")).toBeVisible();
});

test("back office changes a role's traits", async ({ page }) => {
  await signIn(page, "back office");
  await page.goto("/admin");
  await follow(page, "Governor roles");
  await follow(page, "Member - Individual");
  await page.getByLabel("Needs an email address").check();
  await press(page, "Save role");
  await expectNotice(page, "Role saved");
  await expect(page.getByRole("row", { name: "Member - Individual" })).toContainText("Needs an email address");
});
