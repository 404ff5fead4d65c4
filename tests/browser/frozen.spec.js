import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const frozen = readFileSync("tests/frozen-links.jsonl", "utf8").trim().split("\n").map(JSON.parse);

for (const room of new Set(frozen.map(({ link }) => link.split("?")[0]))) {
  test(`the frozen links of ${room} replay the same in wasm`, async ({ app }) => {
    test.slow();
    for (const { link, sha256 } of frozen.filter((entry) => entry.link.startsWith(room))) {
      await app.open(link);
      const giveUp = app.button("Give up, and see it");
      if (await giveUp.isVisible()) await giveUp.click();
      const lines = await app.download("Data as JSON Lines");
      expect(createHash("sha256").update(lines).digest("hex"), link).toBe(sha256);
    }
  });
}
