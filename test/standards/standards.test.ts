import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { generate } from "@graphql-codegen/cli";
import { buildClientSchema, buildSchema, findBreakingChanges, getIntrospectionQuery, printSchema } from "graphql";
import { serverAudits } from "graphql-http";
import { testClients } from "./clients";
import { startServer } from "./server";

const SNAPSHOT = "../compatibility/testdata/schema.graphql";

const server = await startServer();
const { endpoint } = server;
after(server.stop);

testClients(server);

for (const audit of serverAudits({ url: endpoint })) {
  test(`GraphQL over HTTP: ${audit.name}`, async () => {
    const result = await audit.fn();
    assert.equal(result.status, "ok", "reason" in result ? result.reason : undefined);
  });
}

test("GraphQL Code Generator writes types that compile and work", async () => {
  await generate({
    schema: endpoint,
    documents: "client.ts",
    silent: true,
    generates: {
      "generated/": { preset: "client", config: { documentMode: "string", scalars: { Date: "string" } } },
    },
  });
  execFileSync("tsc", { stdio: "inherit" });

  const { describeSchools } = await import("./client");
  const schools = await describeSchools(endpoint, 3);
  assert.equal(schools.length, 3);
  assert.match(schools[0], /^\d{6} .+ \((\d{4}|undated)\)$/);
});

test("the schema keeps all that the last release had, or the changelog gives the upgrade step", async () => {
  const query = getIntrospectionQuery({ inputValueDeprecation: true, descriptions: false });
  const { data } = await (await fetch(`${endpoint}?${new URLSearchParams({ query })}`)).json();
  const served = buildClientSchema(data);
  if (process.env.GIAS_SNAPSHOT) {
    writeFileSync(SNAPSHOT, printSchema(served) + "\n");
  }
  const unexplained = findBreakingChanges(buildSchema(readFileSync(SNAPSHOT, "utf8")), served).filter(({ description }) => {
    // A description names a field as Type.field, or else starts with a type or a value.
    const [, field, other] = /\w\.(\w+)/.exec(description) ?? /()(\w+)/.exec(description) ?? [];
    const newestChanges = readFileSync("../../CHANGELOG.md", "utf8").split("\n## ")[1];
    return !new RegExp(`\\b${field || other}\\b`).test(newestChanges);
  });
  assert.deepEqual(unexplained, []);
});
