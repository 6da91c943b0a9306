// Validates an OpenAPI description, and then replies against it. Prints the faults.
import { json } from "node:stream/consumers";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";

const { description, replies } = await json(process.stdin);
const { valid, errors } = await new Validator().validate(description);
const faults = valid ? [] : [JSON.stringify(errors)];

const ajv = new Ajv({ strict: false });
const unused = new Set(Object.keys(description.paths));
for (const { method, path, status, body } of replies) {
  const [template] = Object.keys(description.paths)
    .filter((t) => description.paths[t][method] && new RegExp(`^${t.replace(/{\w+}/g, "[^/]+")}$`).test(path))
    .sort((a, b) => a.includes("{") - b.includes("{"));
  const { responses } = description.paths[template][method];
  const schema = (responses[status] ?? responses.default).content["application/json"]?.schema;
  if (status === 200) unused.delete(template);
  if (schema && !ajv.validate({ ...schema, components: description.components }, JSON.parse(body))) {
    faults.push(`${path}: ${ajv.errorsText()}`);
  }
}
console.log(JSON.stringify([...faults, ...[...unused].map((path) => `${path} was never called`)]));
