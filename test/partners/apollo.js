// Apollo Client, with automatic persisted queries and then with a manifest of registered ones.
import { createHash } from "node:crypto";
import { json } from "node:stream/consumers";
import { ApolloClient, HttpLink, InMemoryCache, gql } from "@apollo/client";
import { PersistedQueryLink } from "@apollo/client/link/persisted-queries";
import { generatePersistedQueryIdsFromManifest } from "@apollo/persisted-query-lists";

const { url, token, manifest } = await json(process.stdin);
const school = gql`query School($urn: Int!) { establishment(urn: $urn) { urn name } }`;

async function askTwice(options, headers) {
  const requests = [];
  const http = new HttpLink({
    uri: `${url}/graphql`,
    headers,
    fetch(address, init) {
      const withText = init.method === "GET" ? new URL(address).searchParams.has("query") : "query" in JSON.parse(init.body);
      requests.push(`${init.method} ${withText ? "text" : "hash"}`);
      return fetch(address, init);
    },
  });
  const client = new ApolloClient({ cache: new InMemoryCache(), link: new PersistedQueryLink(options).concat(http) });
  const names = [];
  for (const urn of [199900, 199902]) {
    names.push((await client.query({ query: school, variables: { urn } })).data.establishment.name);
  }
  return { requests, names };
}

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
console.log(JSON.stringify({
  automatic: await askTwice({ sha256, useGETForHashedQueries: true }),
  registered: await askTwice(generatePersistedQueryIdsFromManifest({ loadManifest: () => manifest }), { authorization: `Bearer ${token}` }),
}));
