// A front end's code, which compiles only against the types that GraphQL Code Generator writes.
import { graphql } from "./generated";

const Schools = graphql(`
  query Schools($first: Int!) {
    establishments(first: $first, filter: { isOpen: true }) {
      nodes { urn name openDate status { code name } }
    }
  }
`);

type Result = ReturnType<NonNullable<typeof Schools.__apiType>>;

export async function describeSchools(endpoint: string, first: number): Promise<string[]> {
  const response = await fetch(endpoint, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ query: Schools.toString(), variables: { first } }),
  });
  const { data }: { data: Result } = await response.json();
  return data.establishments.nodes.map((school) => {
    // @ts-expect-error The query does not select it.
    school.ukprn;
    return `${school.urn.toFixed()} ${school.name.trim()} (${school.openDate?.slice(0, 4) ?? "undated"})`;
  });
}
