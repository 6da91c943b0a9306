import type { PgSelectSingleStep } from "postgraphile/@dataplan/pg";
import { makePgService } from "postgraphile/adaptors/pg";
import { PostGraphileAmberPreset } from "postgraphile/presets/amber";
import { extendSchema } from "postgraphile/utils";

const column = (name: string) => (row: PgSelectSingleStep) => row.get(name);

// An address is read from its establishment's own row, which spares the join that a table would need.
const AddressPlugin = extendSchema(() => ({
  typeDefs: /* GraphQL */ `
    type Address {
      street: String
      locality: String
      town: String
      postcode: String
    }
    extend type Establishment {
      address: Address!
    }
    extend type Hit {
      address: HitAddress!
    }
    type HitAddress {
      town: String
      postcode: String
    }
  `,
  objects: {
    Establishment: { plans: { address: (row: PgSelectSingleStep) => row } },
    Hit: { plans: { address: (row: PgSelectSingleStep) => row } },
    HitAddress: { plans: { town: column("town"), postcode: column("postcode") } },
    Address: {
      plans: { street: column("street"), locality: column("locality"), town: column("town"), postcode: column("postcode") },
    },
  },
}));

export const preset: GraphileConfig.Preset = {
  extends: [PostGraphileAmberPreset],
  plugins: [AddressPlugin],
  pgServices: [makePgService({ connectionString: process.env.DATABASE_URL, schemas: ["peer"], pubsub: false })],
  schema: { defaultBehavior: "+list -insert -update -delete" },
  grafserv: { graphiql: false, websockets: false },
};
