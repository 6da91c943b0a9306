import { createTransport } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { createElement } from "react";
import { createRoot } from "react-dom/client";
import "graphiql/style.css";

interface Settings {
  endpoint: string;
  examples: string[];
}

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker(_id: string, language: string): Worker {
      const name = language === "json" || language === "graphql" ? language : "editor";
      return new Worker(new URL(`graphiql-${name}-worker.js`, import.meta.url), { type: "module" });
    },
  },
});

const settings: Settings = JSON.parse(document.getElementById("settings")!.textContent);

createRoot(document.getElementById("graphiql")!).render(
  createElement(GraphiQL, {
    transport: createTransport({ url: settings.endpoint }),
    defaultTabs: settings.examples.map((query) => ({ query })),
    // The headers hold bearer tokens, which do not belong in the browser's storage.
    showPersistHeadersSettings: false,
  }),
);
