// The native tests hold the command line to the frozen links. Here the page must give the same bytes.
import { FROZEN, digest, expect, printedAsFar, test } from "./fixtures.js";

for (const [room, links] of FROZEN) {
  test(`the frozen links of ${room} replay the same in wasm`, async ({ app }) => {
    test.slow();
    for (const link of links) {
      await app.open(link);
      const giveUp = app.button("Give up, and see it");
      if (await giveUp.isVisible()) await giveUp.click();
      const lines = await app.download("Data as JSON Lines");
      expect(digest(lines), link).toBe(digest(printedAsFar(link, lines.subarray(-2000).toString())));
    }
  });
}
