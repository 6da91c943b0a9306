import { type Page, test as base, expect } from "@playwright/test";

export type Role = "a school" | "a local authority" | "back office" | "ops";

/** Every test fails if a page throws, breaks its content security policy or asks another site for anything. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    const ours = () => !page.url().includes("/ops/jobs");
    page.on("pageerror", (error) => ours() && faults.push(error.message));
    page.on("console", (message) => ours() && message.text().includes("Content Security Policy") && faults.push(message.text()));
    page.on("request", (request) => /^https?:/.test(request.url()) && !request.url().startsWith(baseURL!) && faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function signIn(page: Page, role: Role): Promise<void> {
  await page.goto("/sign-in");
  await press(page, `Sign in as ${role}`);
  await expect(page.getByRole("heading", { name: role === "ops" ? "Administration" : "Your workspace" })).toBeVisible();
}

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

export const follow = (page: Page, name: string | RegExp) => page.getByRole("main").getByRole("link", { name }).first().click();

export const expectNotice = (page: Page, text: string | RegExp) => expect(page.getByRole("alert", { name: "Success" })).toContainText(text);

export async function enterDate(page: Page, legend: string, [day, month, year]: string[]): Promise<void> {
  const boxes = page.getByRole("group", { name: legend });
  await boxes.getByLabel("Day").fill(day);
  await boxes.getByLabel("Month").fill(month);
  await boxes.getByLabel("Year").fill(year);
}

/** Waits for a page's work to end. Without scripts, that takes following its link. */
export async function waitForWork(page: Page, outcome: string): Promise<void> {
  await expect(async () => {
    const check = page.getByRole("link", { name: "Check progress" });
    if (await check.isVisible()) await check.click();
    await expect(page.locator("#live")).toContainText(outcome, { timeout: 1000 });
  }).toPass();
}

export async function query<T>(page: Page, text: string): Promise<T> {
  const reply = await (await page.request.post("/graphql", { data: { query: text } })).json();
  expect(reply.errors).toBeUndefined();
  return reply.data;
}

export interface School {
  urn: number;
  name: string;
}

export async function findSchools(page: Page, filter: string): Promise<School[]> {
  const text = `{ establishments(filter: {${filter}}, orderBy: URN, first: 12) { nodes { urn name } } }`;
  return (await query<{ establishments: { nodes: School[] } }>(page, text)).establishments.nodes;
}

/** Returns the school of the account that is signed in. */
export async function ownSchool(page: Page): Promise<School> {
  const { viewer } = await query<{ viewer: { scopes: { urn: number }[] } }>(page, "{ viewer { scopes { urn } } }");
  return (await findSchools(page, `urns: [${viewer.scopes[0].urn}]`))[0];
}

export async function uploadSheet(page: Page, rows: string[]): Promise<void> {
  await page.goto("/workspace/uploads");
  await page.getByLabel("Your sheet").setInputFiles({ name: "changes.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\n")) });
  await press(page, "Upload and preview");
}

/** Pastes a list that has the first school by its URN, then a row whose URN and name disagree, and then no school at all. */
export async function pasteList(page: Page, [known, other]: School[]): Promise<void> {
  await page.goto("/match");
  await page.getByLabel("Or paste the list").fill(`URN\tSchool\tNote\n${known.urn}\t\t=1+1\n${other.urn}\t${known.name}\t\n\tQqq Zzz\t`);
  await press(page, "Continue");
}
