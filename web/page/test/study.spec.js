import { button, checkScreen, cli, commandIn, downloaded, expect, field, press, test } from "./support.js";

const run = (page, at) => page.locator(".run").nth(at);

test("runs are compared, and their CSV is the command line's", async ({ page }) => {
  await page.goto("#/study");
  await checkScreen(page, "study-empty");
  await field(page, "Boards to try").fill("200,000");
  await field(page, "Seed").fill("1");
  await press(button(page, "Run"));
  await expect(run(page, 0)).toContainText("200,000 boards: mean");
  await field(page, "First click").selectOption("opening");
  await press(button(page, "Run and compare"));
  await page.reload();
  await expect(run(page, 1)).toContainText("200,000 boards: mean");
  await expect(run(page, 0)).toContainText("200,000 boards: mean");
  expect(await commandIn(run(page, 1))).toBe(
    "dist expert --opening centre --metric bbbv --samples 200000 --seed 1",
  );
  for (const own of [run(page, 0), run(page, 1)]) {
    expect(await downloaded(page, button(own, "Download CSV"))).toEqual(cli(await commandIn(own)));
  }
  await expect(page.locator('.chart [aria-label="line"]')).toHaveCount(2);
  await press(page.locator(".chart"));
  await expect(page.locator('.chart [aria-label="tip"]')).toContainText(/3BV: \d+.*95%/);
  await checkScreen(page, "study");

  const svg = String(await downloaded(page, button(page, "Download SVG")));
  expect(svg).toContain("Expert, opening at centre, seed 1");
  expect(String((await downloaded(page, button(page, "Download PNG"))).subarray(1, 4))).toBe("PNG");
  await press(button(run(page, 0), "Remove"));
  await expect(page.locator('.chart [aria-label="line"]')).toHaveCount(1);
});

test("a sweep fills in, can be stopped, and keeps what it has", async ({ page }) => {
  await page.goto("#/study");
  await field(page, "Question").selectOption("sweep");
  await field(page, "Metric").selectOption("win");
  await field(page, "Level").selectOption("beginner");
  await field(page, "Densities").fill("lots");
  await field(page, "Boards to try").fill("1e9");
  await press(button(page, "Run"));
  await expect(field(page, "Densities")).toHaveAccessibleDescription(/lots/);
  await field(page, "Densities").fill("10%..30%");
  await press(button(page, "Run and compare"));
  await expect(page.locator(".run")).toHaveCount(1);
  await expect(page.getByRole("heading", { name: "Win rate, against mine density" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(button(page, "Stop"));
  await press(page.getByText("Figures as a table"));
  await expect(page.getByRole("row")).toHaveCount(1 + 17);
  await checkScreen(page, "sweep");
  expect(String(await downloaded(page, button(page, "Download CSV")))).toContain(",1000000000,");
});

test("a suggestion runs, with the command line's CSV", async ({ page }) => {
  await page.goto("#/study");
  await press(button(page, "When do boards start to need guesses?"));
  await expect(run(page, 1)).toContainText("half of the boards need a guess");
  expect(await downloaded(page, button(run(page, 1), "Download CSV"))).toEqual(
    cli(await commandIn(run(page, 1))),
  );
  await checkScreen(page, "sweeps");
});

test("a value that no board had is drawn at 0", async ({ page }) => {
  await page.goto(
    `#/study?run1=${encodeURIComponent("level=beginner&metric=zini_efficiency&samples=3000&seed=1")}`,
  );
  await expect(run(page, 0)).toContainText("3,000 boards");
  const path = await page.locator('.chart [aria-label="line"] path').getAttribute("d");
  const depths = path.split("L").map((point) => Number(point.split(",")[1]));
  // The first value is 100, and the next is 105.
  expect(depths.slice(1, 3)).toEqual([Math.max(...depths), Math.max(...depths)]);
  expect(depths[3]).toBeLessThan(depths[2]);
});

test("a run names its player, also where only a condition has one", async ({ page }) => {
  const query = "level=beginner&rule=opening&metric=bbbv&where.win=1&player=strong&samples=200&seed=1";
  await page.goto(`#/study?run1=${encodeURIComponent(query)}`);
  await expect(run(page, 0)).toContainText("strong player, seed 1");
});

test("a sweep of a metric with names says what its numbers stand for", async ({ page }) => {
  const query = "kind=sweep&level=beginner&metric=difficulty&density=0.1,0.2&samples=200&seed=1";
  await page.goto(`#/study?run1=${encodeURIComponent(query)}`);
  await expect(page.locator("svg", { hasText: "Difficulty, mean (0 is easy, 4 is guess)" })).toBeVisible();
});
