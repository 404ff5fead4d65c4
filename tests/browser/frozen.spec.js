// The native tests hold the command line to the frozen links. Here the page must give the same bytes.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, printed, test } from "./fixtures.js";

const links = readFileSync("tests/frozen-links.jsonl", "utf8").trim().split("\n").map((line) => JSON.parse(line).link);
// A course's slide may cover something, and then has no data to export.
const frozen = links.filter((link) => !link.startsWith("#/lesson?id="));
const digest = (text) => createHash("sha256").update(text).digest("hex");

for (const room of new Set(frozen.map((link) => link.split("?")[0]))) {
  test(`the frozen links of ${room} replay the same in wasm`, async ({ app }) => {
    test.slow();
    for (const link of frozen.filter((link) => link.startsWith(room))) {
      await app.open(link);
      const giveUp = app.button("Give up, and see it");
      if (await giveUp.isVisible()) await giveUp.click();
      const lines = await app.download("Data as JSON Lines");
      // A run that is too long for a file ends at the moment shown.
      const { i } = JSON.parse(lines.subarray(-2000).toString().split("\n").at(-3)?.match(/^\{"i".*/) ?? "{}");
      expect(digest(lines), link).toBe(digest(printed(link, ...(i === undefined ? [] : ["--moments", i]))));
    }
  });
}
