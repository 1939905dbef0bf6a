import assert from "node:assert/strict";
import { test } from "node:test";
import { decode, encodeText, gather } from "../src/files";

test("text goes to the API as UTF-8 in base64, and comes back the same", async () => {
  assert.equal(encodeText("a.yaml", "Zoë").data, "Wm/Dqw==");
  assert.equal(await decode(encodeText("a.yaml", "狼 🐺").data).text(), "狼 🐺");
});

test("the files that are chosen already count towards the limit", async () => {
  const chosen = [encodeText("a.txt", "x".repeat(1 << 20))];
  await assert.rejects(gather(chosen, [new File(["more"], "b.txt")], 1 << 20), /over 1 MB/);
});
