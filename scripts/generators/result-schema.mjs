import { z } from "zod";
import { resultSchema } from "../../dist/result-schema.js";

// The input form leaves objects open, so that a program that validates today accepts tomorrow's added fields.
export default () => ({
  "schemas/result.schema.json": `${JSON.stringify(z.toJSONSchema(resultSchema, { io: "input" }), undefined, 2)}\n`,
});
