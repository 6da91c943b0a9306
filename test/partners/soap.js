// A SOAP client that knows only the WSDL. Every reply's body is also validated against the served schemas.
import { json } from "node:stream/consumers";
import soap from "soap";
import { validateXML } from "xmllint-wasm";

const { url, userName, password } = await json(process.stdin);
const [messages, ...imported] = await Promise.all(["messages.xsd", "types.xsd", "establishment.xsd"].map(
  async (fileName) => ({ fileName, contents: await (await fetch(`${url}/edubase/schema/${fileName}`)).text() }),
));

async function connect(options) {
  const client = await soap.createClientAsync(`${url}/edubase/schema/service.wsdl`, options);
  client.setSecurity(new soap.WSSecurity(userName, password, { mustUnderstand: true }));
  return client;
}

const client = await connect({});
async function call(operation, input) {
  const [result, raw] = await client[`${operation}Async`](input);
  const contents = raw.match(/<SOAP-ENV:Body>(.*)<\/SOAP-ENV:Body>/s)[1];
  const { valid, rawOutput } = await validateXML({ xml: [{ fileName: "reply.xml", contents }], schema: [messages], preload: imported });
  if (!valid) throw new Error(rawOutput);
  return result;
}

const files = await connect({ parseReponseAttachments: true });
async function download(operation, input) {
  await files[`${operation}Async`](input);
  return files.lastResponseAttachments.parts[0].body.toString("base64");
}

console.log(JSON.stringify({
  one: await call("GetEstablishment", { Urn: 199901 }),
  all: await call("FindEstablishments", { Filter: { Page: 0 } }),
  found: await call("FindEstablishments", { Filter: { Page: 0, Fields: { Value: ["EstablishmentName"] }, LA: "201" } }),
  unknown: await call("GetEstablishment", { Urn: 1 }).catch((error) => error.root.Envelope.Body.Fault.faultstring),
  extract: await download("GetExtract", { Id: 4711 }),
  groups: await download("GetGroupExtract", {}),
  report: await download("GetReport", { reportKey: "edubasealldata", isGenerateNow: true, isZipped: false }),
}));
