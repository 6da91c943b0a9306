import { readFile } from "node:fs/promises";
import { type Page, expect } from "@playwright/test";
import { enterDate, expectNotice, findSchools, follow, ownSchool, press, query, signIn, test, waitForWork } from "./site";

const nextYear = String(new Date().getFullYear() + 1);

async function send(page: Page, notice: RegExp): Promise<void> {
  await press(page, "Continue");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Check your changes");
  await press(page, "Confirm and send");
  await expectNotice(page, notice);
}

test("a school appoints a governor and ends the appointment", async ({ page }) => {
  await signIn(page, "a school");
  await page.goto(`/workspace/establishments/${(await ownSchool(page)).urn}`);
  await follow(page, "Appoint someone");
  await page.getByLabel("Role").selectOption("Governor");
  await page.getByLabel("Forename", { exact: true }).fill("Sam");
  await page.getByLabel("Surname", { exact: true }).fill("Testwood");
  await page.getByLabel("Appointing body").selectOption("Elected by parents");
  await enterDate(page, "Date of appointment", ["1", "9", "2024"]);
  await enterDate(page, "End of term", ["31", "Aug", nextYear]);
  await send(page, /made to the register/);
  await follow(page, "Go to the new governor, Sam Testwood");
  await follow(page, "End this appointment");
  await enterDate(page, "Last day in office", ["1", "1", nextYear]);
  await send(page, /made to the register/);
});

test("a school drafts, amends, sends and withdraws", async ({ page }) => {
  await signIn(page, "a school");
  await page.goto(`/workspace/establishments/${(await ownSchool(page)).urn}/edit/address`);
  await page.getByLabel("Locality").fill("Nether End");
  await press(page, "Continue");
  await press(page, "Change answers");
  await expect(page.getByLabel("Locality")).toHaveValue("Nether End");
  await press(page, "Continue");
  await press(page, "Save as a draft");
  await follow(page, /^Locality/);
  await page.getByLabel("Locality").fill("Upper End");
  await press(page, "Save draft");
  await expect(page.getByRole("insertion")).toHaveText("Upper End");
  await press(page, "Send for approval");
  await page.getByLabel("Reason or comment").fill("Sent too soon");
  await press(page, "Add comment");
  await press(page, "Withdraw");
  await expectNotice(page, "1 change withdrawn");
});

for (const [task, count, question] of [
  ["Convert a school to an academy", 1, "When does the academy open?"],
  ["Merge establishments", 2, "When do they become one?"],
  ["Amalgamate establishments", 2, "When does the new one open?"],
] as const) {
  test(task, async ({ page }) => {
    await signIn(page, "back office");
    const schools = (await findSchools(page, 'statusCodes: ["1"], typeCodes: ["01"], phaseCodes: ["2"], numberOfPupils: {max: 200}')).slice(0, count);
    await follow(page, task);
    await page.getByLabel(/^URNs? of/).fill(schools.map((school) => school.urn).join(", "));
    await press(page, "Continue");
    await enterDate(page, question, ["1", "9", nextYear]);
    if (task.startsWith("Convert")) {
      const text = '{ groups(filter: {typeCodes: ["06"], isOpen: true}, first: 1) { nodes { uid } } }';
      const { groups } = await query<{ groups: { nodes: { uid: number }[] } }>(page, text);
      await page.getByLabel("UID of the trust that it joins").fill(String(groups.nodes[0].uid));
    }
    if (task.startsWith("Merge")) await page.getByRole("radio").first().check();
    if (task.startsWith("Amalgamate")) {
      await page.getByLabel("Name of the new establishment").fill("Twin Rivers Primary School");
      await page.getByLabel("Local authority").selectOption({ index: 1 });
    }
    await send(page, /made to the register/);
    await page.goto(`/establishments/${schools.at(-1)!.urn}`);
    await expect(page.getByRole("list", { name: /Line of descent/ }).getByRole("link").last()).toBeVisible();
    await expect(page.getByText("Proposed to close").first()).toBeVisible();
  });
}

test("back office adds an establishment and a group", async ({ page }) => {
  await signIn(page, "back office");
  await follow(page, "Add an establishment");
  await page.getByLabel("Type").selectOption("Community school");
  await page.getByLabel("Local authority").selectOption({ index: 1 });
  await press(page, "Continue");
  await page.getByLabel("Name", { exact: true }).fill("Brand New Primary School");
  await page.getByLabel("Phase of education").selectOption("Primary");
  await enterDate(page, "Open date", ["1", "9", nextYear]);
  await send(page, /made to the register/);

  await page.goto("/workspace/new-group");
  await page.getByLabel("Type").selectOption("School sponsor");
  await press(page, "Continue");
  await page.getByLabel("Name", { exact: true }).fill("Quite New Sponsor");
  await page.getByLabel("Group ID").fill("SP99001");
  await enterDate(page, "Open date", ["1", "1", "2024"]);
  await send(page, /made to the register/);
});

test("history is exported and a change is undone", async ({ page }) => {
  await signIn(page, "a school");
  await page.goto(`/workspace/history?urn=${(await ownSchool(page)).urn}`);
  const history = page.url();
  await press(page, "Download this history as CSV");
  await waitForWork(page, "Your file is ready");
  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, /^Download \(CSV/)]);
  expect(await readFile(await download.path(), "utf8")).toContain("01632");
  await page.goto(history);
  await page.getByRole("row").filter({ hasText: "Telephone" }).getByRole("link", { name: /^Undo/ }).first().click();
  await send(page, /made to the register/);
});

test("back office manages users, codes, exclusions, extracts and caches", async ({ page }) => {
  await signIn(page, "back office");
  await page.goto("/admin/new-user?group=partner");
  await page.getByLabel("Email").fill("feeds@partner.example");
  await press(page, "Add user");
  await page.getByText("Make a token").click();
  await press(page, "Make token");
  const headers = { Authorization: `Bearer ${await page.locator("main code").innerText()}` };
  const reply = await page.request.post("/graphql", { headers, data: { query: "{ viewer { email } }" } });
  expect(await reply.text()).toContain("feeds@partner.example");

  await page.goto("/admin/partners/feeds@partner.example");
  await page.getByLabel("GraphQL").fill("query Latest { revision }");
  await press(page, "Register queries");
  await expect(page.getByText("Latest, version 1")).toBeVisible();

  await page.goto("/admin/codes/dioceses/code");
  await page.getByLabel("Code").fill("ZZ01");
  await page.getByLabel("Name").fill("Diocese of Nowhere");
  await press(page, "Save code");
  await expectNotice(page, "Code saved");
  expect(JSON.stringify(await query(page, '{ lookup(name: "dioceses") { name } }'))).toContain("Diocese of Nowhere");

  const [school] = await findSchools(page, "isOpen: true");
  await page.goto("/admin/exclusions");
  await page.getByLabel("URN").fill(String(school.urn));
  await press(page, "Add exclusion");
  await page.getByRole("button", { name: `Remove ${school.urn}` }).click();
  await press(page, "Yes, remove it");
  await expectNotice(page, "Exclusion removed");

  await page.goto("/admin/new-extract");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("secondaries");
  await page.getByLabel("Only the results of a search").fill("/establishments?phase=4");
  await page.getByLabel("Fields (optional)").fill("urn, name");
  await page.getByLabel("CSV", { exact: true }).check();
  await press(page, "Save extract");
  await press(page, "Run now");
  await expect(page.locator("#live")).toContainText("Published");

  await page.goto("/admin/caches");
  await press(page, "Clear the caches");
  await waitForWork(page, "Succeeded");
});
