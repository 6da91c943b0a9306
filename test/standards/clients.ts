// Runs the manual's set-up for each client, as it is printed there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { gql } from "@apollo/client";
import { buildSchema, getNamedType, isObjectType } from "graphql";
import Relay from "relay-runtime";
import type { Server } from "./server";

const FOLDER = resolve("generated/clients");
const manual = readFileSync("../../docs/clients.md", "utf8");

const TOWN = "query Town { establishment(urn: 100000) { id address { town } type { code } } }";
const POSTCODE = "query Postcode { establishment(urn: 100000) { id address { postcode } type { name } } }";
const BOTH = "query Both { establishment(urn: 100000) { id address { town postcode } type { code name } } }";
// Each of these kinds of record is numbered from 1.
const NUMBERED = `query Numbered {
  changeRequest(id: 1) { id state changeSet { id note } }
  accounts(first: 1) { nodes { id email tokens { id label } } }
  userActivity { nodes { id action } }
  jobs { runs { id state } }
  bulkUpdates { nodes { id fileName } }
  history(first: 5) { nodes { id proposedBy } }
  plans { nodes { id title } }
}`;

function block(language: string, opening = ""): string {
  const found = new RegExp("```" + language + "\n(" + opening + ".*?)```", "s").exec(manual);
  assert.ok(found, `the manual has no ${language} block that begins ${opening}`);
  return found[1];
}

export function testClients({ endpoint, tokenFor }: Server): void {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(`${FOLDER}/src`, { recursive: true });
  const headers = { Authorization: `Bearer ${tokenFor("back-office@demo.example")}` };
  const schemaText = async () => (await fetch(new URL("/schema.graphql", endpoint))).text();

  async function connect(client: string) {
    writeFileSync(`${FOLDER}/${client}.js`, block("js", `// ${client}.js`));
    return (await import(`${FOLDER}/${client}.js`)).connect(endpoint, headers);
  }

  async function ask(query: string) {
    const response = await fetch(endpoint, { method: "POST", body: JSON.stringify({ query }), headers: { "Content-Type": "application/json", ...headers } });
    const { data, errors } = await response.json();
    assert.equal(errors, undefined);
    return data;
  }

  const plain = (data: unknown) => JSON.parse(JSON.stringify(data, (key, value) => (key === "__typename" ? undefined : value)));

  test("Apollo Client batches, and keeps the parts of a record together", async (t) => {
    const [warnings, requests] = [t.mock.method(console, "warn"), t.mock.method(globalThis, "fetch")];
    const client = await connect("apollo");
    await Promise.all([TOWN, POSTCODE, NUMBERED].map((query) => client.query({ query: gql(query) })));
    assert.equal(requests.mock.callCount(), 1);
    for (const query of [BOTH, NUMBERED]) {
      assert.deepEqual(plain(client.readQuery({ query: gql(query) })), await ask(query));
    }
    assert.equal(warnings.mock.callCount(), 0);

    const schema = buildSchema(await schemaText());
    const nodes = schema.getPossibleTypes(schema.getType("Node") as never).map(({ name }) => name);
    assert.deepEqual(client.cache.config.possibleTypes.Node.toSorted(), nodes.toSorted());
  });

  test("urql answers from its cache, and has nothing to warn of", async (t) => {
    const warnings = t.mock.method(console, "warn");
    const client = await connect("urql");
    for (const query of [TOWN, POSTCODE, NUMBERED]) {
      assert.equal((await client.query(query, {})).error, undefined);
    }
    for (const query of [BOTH, NUMBERED]) {
      assert.deepEqual(plain((await client.query(query, {}, { requestPolicy: "cache-only" })).data), await ask(query));
    }
    assert.equal(warnings.mock.callCount(), 0);
  });

  test("Relay compiles every connection, pages through one, and merges no two records", async (t) => {
    const schema = await schemaText();
    const connections = Object.values(buildSchema(schema).getTypeMap())
      .filter(isObjectType)
      .flatMap((type) => Object.values(type.getFields()).map((field) => ({ type, field })))
      .filter(({ field }) => getNamedType(field.type).name.endsWith("Connection"));
    assert.ok(connections.length > 12);
    const sources = connections.map(({ type, field }) => {
      const needed = field.args.filter((arg) => String(arg.type).endsWith("!") && arg.defaultValue === undefined);
      const name = `app_${type.name}_${field.name}`;
      return `fragment ${name} on ${type.name} {
        ${field.name}(first: 1 ${needed.map((arg) => `${arg.name}: $${arg.name}`).join(" ")}) @connection(key: "${name}") { edges { node { __typename } } } }`;
    });
    sources.push(
      NUMBERED.replace("Numbered", "appNumberedQuery"),
      `query appLogQuery($after: String) { userActivity(first: 2, after: $after) @connection(key: "app_userActivity") { edges { node { id } } } }`,
      `fragment app_school on Establishment @refetchable(queryName: "appSchoolQuery") { name }`,
    );
    writeFileSync(`${FOLDER}/schema.graphql`, schema);
    writeFileSync(`${FOLDER}/relay.config.json`, block("json"));
    writeFileSync(`${FOLDER}/src/app.js`, sources.map((source) => "graphql`" + source + "`;\n").join(""));
    execFileSync("relay-compiler", ["--output=quiet-with-errors", "relay.config.json"], { cwd: FOLDER, stdio: "inherit" });

    const complaints = [t.mock.method(console, "warn"), t.mock.method(console, "error")];
    const environment = await connect("relay");
    async function run(name: string, variables = {}) {
      const query = (await import(`${FOLDER}/src/__generated__/${name}.graphql.js`)).default;
      return plain(await Relay.fetchQuery(environment, query, variables).toPromise());
    }
    const numbered = await ask(NUMBERED);
    assert.deepEqual(await run("appNumberedQuery"), numbered);

    const first = await run("appLogQuery");
    const both = await run("appLogQuery", { after: first.userActivity.edges[1].cursor });
    const ids = (nodes: { id: string }[]) => nodes.map(({ id }) => id);
    assert.deepEqual(ids(both.userActivity.edges.map((edge: { node: { id: string } }) => edge.node)), ids(numbered.userActivity.nodes.slice(0, 4)));

    const { id } = (await ask(TOWN)).establishment;
    await run("appSchoolQuery", { id });
    assert.equal(environment.getStore().getSource().get(id).__typename, "Establishment");
    assert.deepEqual(complaints.flatMap(({ mock }) => mock.calls.map((call) => call.arguments)), []);
  });
}
