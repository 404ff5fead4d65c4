import { expect, run, test } from "./fixtures.js";

const DIMACS = "c two clauses; one runs over two lines\np cnf 5 2\n1 -2 0\n2 3\n5 0\n";

test("an example on the syntax card becomes the language", async ({ app, page }) => {
  await app.open("#/generate?n=2&language=x1&v=1");
  await app.button("Syntax").click();
  await app.button("Par[1,2,4]").click();
  await expect(app.field("Language")).toHaveValue("Par[1,2,4]");
  await expect(page.locator("main")).toContainText("0 of 8 printed");
});

test("letters are renamed in one click", async ({ app }) => {
  await app.open();
  await app.field("Language").fill("p and q -> r");
  await expect(app.alert).toContainText("p becomes x1");
  await app.button("x1 and x2 -> x3").click();
  await expect(app.field("Language")).toHaveValue("x1 and x2 -> x3");
  await expect(app.alert).toBeHidden();
});

test("a DIMACS file is taken from the field or from the disk, and shared", async ({ app, page }) => {
  await app.open();
  await app.field("Language").fill(DIMACS);
  await app.button("Set n to 5").click();
  await expect(page.locator("main")).toContainText("of 20 printed");
  expect(run(await app.share()).at(-2).i).toBe(20);

  await app.open("#/generate?n=2&language=x1&v=1");
  await app.button("More").click();
  await page.locator("[type=file]").setInputFiles({ name: "small.cnf", mimeType: "text/plain", buffer: Buffer.from(DIMACS) });
  await app.button("Use as the language").click();
  await expect(page.locator("main")).toContainText("of 20 printed");
});

test("where the adversary cannot print a language, one that can is a click away", async ({ app, page }) => {
  let state = 7;
  const coin = () => (state = (state * 48271) % 2147483647) % 2;
  const equation = () => `${Array.from({ length: 64 }, (_, i) => `x${i + 1}`).filter(coin).join(" xor ")} = 0`;
  await app.open("#/generate?n=64&language=x1&generator=affine&v=1");
  await app.field("Language").fill(Array.from({ length: 32 }, equation).join(" and "));
  await expect(app.alert).toContainText("“top-down” cannot print this language");
  await app.button("random").click();
  await expect(page).toHaveURL(/xor.*adversary=random/);
  await app.button("Step").click();
  await expect(app.slider).toHaveValue("1");
});

test("a CNF that is slow to count is played meanwhile, and then gets its count and its bound", async ({ app, page }) => {
  let state = 7;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const clause = (_, index) => `(${Array.from({ length: 4 }, () => `x${1 + (index % 41) + below(24)}`).join("|")})`;
  const link = `#/generate?n=64&language=${Array.from({ length: 300 }, clause).join("and")}&v=1`;
  await app.open(link);
  await expect(app.panel("Layers")).toContainText("not counted yet");
  await app.button("Step").click();
  await expect(app.panel("Layers")).toContainText(" words", { timeout: 30_000 });
  await expect(app.slider).toHaveValue("1");
  const [{ bound }] = run(link, "--summary", "--moments", "1");
  await expect(page.locator("main")).toContainText(`at most ${bound.toLocaleString("en")}`);
});

test("a DIMACS file that is refused leaves the run as it is", async ({ app, page }) => {
  await app.open("#/generate?n=4&language=x1|x2&at=6&v=1");
  await app.button("More").click();
  await page.locator("[type=file]").setInputFiles({ name: "cut.cnf", mimeType: "text/plain", buffer: Buffer.from("p cnf 3 3\n1 2 0\n3 0\n") });
  await app.button("Use as the language").click();
  await expect(app.alert).toContainText("cut off");
  await expect(page.locator("main")).toContainText("6 of 12 printed");
});
