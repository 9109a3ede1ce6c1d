// Requests that are held to openapi.json.

import Ajv from "ajv/dist/2020.js";
import { expect } from "vitest";
import openapi from "../../edge/openapi.json";
import { fetchAfresh } from "./workerd.ts";

const ajv = new Ajv({ strict: false }).addSchema(openapi, "openapi");

function expectToFit(pointer, value) {
  const fits = ajv.getSchema(`openapi${pointer}/schema`);
  expect(fits, `openapi.json has ${pointer}`).toBeDefined();
  expect(fits(value) ? [] : fits.errors).toEqual([]);
}

const step = (key) => key.replaceAll("/", "~1");

/**
 * Sends a request, by default a POST of `body` in JSON (a string or a stream goes as it is). Checks that the reply,
 * and a body that was accepted, are as openapi.json says.
 */
export async function ask(worker, path, body, init = {}) {
  const isRaw = typeof body === "string" || body instanceof ReadableStream;
  const request = { method: body === undefined ? "GET" : "POST", body: isRaw ? body : JSON.stringify(body), ...init };
  const response = await fetchAfresh(worker.url + path, { ...request, duplex: "half" });
  const text = await response.text();
  const reply = {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    text,
    json: JSON.parse(text),
  };

  const method = request.method.toLowerCase();
  const operation = `#/paths/${step(path)}/${method}`;
  const responses = openapi.paths[path]?.[method]?.responses;
  const described = responses ? (responses[reply.status]?.$ref ?? `${operation}/responses/${reply.status}`) : null;
  expectToFit(
    `${described ?? "#/components/responses/NotFound"}/content/${step(reply.headers["content-type"])}`,
    reply.json,
  );
  const shared = openapi.components.responses[described?.split("/").at(-1)];
  for (const name of Object.keys(shared?.headers ?? {})) expect(reply.headers).toHaveProperty(name.toLowerCase());
  if (!response.ok) expect(reply.json.status).toBe(reply.status);
  if (response.ok && body && !isRaw) expectToFit(`${operation}/requestBody/content/application~1json`, body);
  return reply;
}

export const documentedPaths = Object.keys(openapi.paths);
