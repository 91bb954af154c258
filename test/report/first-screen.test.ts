import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { titleOf } from "../../src/model/plan.ts";
import { upgradeStatusAsHtml } from "../../src/report/html/live-pages.ts";
import { LIVE_SCRIPT } from "../../src/report/html/live-script.ts";
import { planAsText } from "../../src/report/plan.ts";
import { refusalOf } from "../../src/run/refusal.ts";
import { belay } from "../support/belay.ts";
import { openTab, startBrowser } from "../support/browser.ts";
import { tempFile } from "../support/files.ts";
import { aNode, aSnapshot } from "../support/snapshots.ts";
import { aCluster, IMPRINT, judged } from "./pages.ts";

const SAMPLE = "samples/snapshot.json";
const sample = JSON.parse(readFileSync(SAMPLE, "utf8"));

let browser: Browser;
beforeAll(async () => {
  browser = await startBrowser();
});
afterAll(() => browser?.close());

async function open(content: string) {
  return (await openTab(browser, pathToFileURL(tempFile("page.html", content)).href)).page;
}

function sectionsOf(page: Page) {
  return page.locator("section").evaluateAll((all) => all.map(({ id }) => id));
}

test("a cause that is no add-on leads the page, with its remedy and a link", async () => {
  const snapshot = aCluster("v1.34.3", ["quay.io/cilium/cilium:v1.19.0"]);
  snapshot.evidence.nodes![1]!.conditions = { Ready: "False" };
  snapshot.evidence.nodes![2] = aNode("worker-2", "v1.29.0");
  const { verdict, checkPage } = judged(snapshot, "1.35");
  const { message, remedy } = verdict.findings.find(({ severity }) => severity === "block")!;
  const page = await open(checkPage());
  expect(await page.locator("header").innerText()).toContain(`${message}\n→ ${remedy}`);
  expect((await sectionsOf(page)).slice(0, 2)).toEqual(["findings", "add-ons"]);
  await page.locator('header a[href^="#finding-"]').click();
  expect(await page.locator(":target").innerText()).toContain(remedy);
});

test("without rights, the headline says so and names no rule", async () => {
  const snapshot = aSnapshot("v1.34.3", { workloads: undefined, pods: undefined });
  const gap = { reason: "no permission to list pods", remedy: "Grant it" };
  const page = await open(judged({ ...snapshot, gaps: { workloads: gap, pods: gap } }, "1.35").checkPage());
  expect(await page.locator(".lead p").first().innerText()).toBe("Blocked by missing permissions.");
});

test("a plan that falls short has the chart's versions, one line for each add-on, and a row where it stops", async () => {
  const page = await open(judged(sample, "1.36").planPage());
  expect(await page.locator(".says b").allInnerTexts()).toEqual(["3.30", "2.0", "1.17"]);
  expect(await page.locator("#stop").innerText()).toMatch(/at v1\.35\.\d+, short of v1\.36: kyverno has no release/);
  expect(await page.locator("#plan > ol > li").count()).toBe(5);
  expect(await page.locator("#step-14").isVisible()).toBe(false);
  await page.getByText("external-secrets 0.12.1 → 2.0").click();
  expect(await page.locator("#step-14").innerText()).toContain("1.3 → 2.0");
});

test("an add-on's many steps are one line in the terminal, and one blocker for a run", () => {
  const plan = judged(sample, "1.35").plan();
  expect(planAsText(plan)).toMatch(/2-14\. you {4}external-secrets 0\.12\.1 → 2\.0\n +in 13 steps, 0\.13 first/);
  expect(planAsText(plan, { verbose: true })).toContain("14. you    external-secrets 1.3 → 2.0");
  expect(refusalOf(plan)?.findings).toMatchObject([
    { subject: "calico" },
    { remedy: "Upgrade external-secrets 0.12.1 → 0.13", message: expect.stringMatching(/first of 13 steps to 2\.0$/) },
    { subject: "kyverno" },
  ]);
});

test("they are one line also where Flux owns the add-on, but not where a step has a note of its own", () => {
  const owned = structuredClone(sample);
  owned.evidence.workloads.find(({ name }) => name === "external-secrets").ownLabels = {
    "helm.toolkit.fluxcd.io/name": "secrets",
    "helm.toolkit.fluxcd.io/namespace": "flux-system",
  };
  const plan = judged(owned, "1.35").plan();
  expect(planAsText(plan)).toMatch(
    /2-14\. you .*\n +in 13 steps, .*; change Flux HelmRelease flux-system\/secrets in git/,
  );

  plan.steps[4].why += "; stay below 0.16.2";
  expect(planAsText(plan)).toContain("stay below 0.16.2");
});

test("the terminal counts the rules that passed, and control planes are not called workers", async () => {
  const { stdout } = await belay(["check", "--snapshot", SAMPLE, "--to", "1.35"]);
  expect(stdout).toMatch(/✓ \d+ more rules \(-v lists them\)\n {2}– \d+ rules skipped/);
  expect(stdout).not.toContain("knowledge-age");
  // Talos upgrades the kubelets of its control planes together with the workers'.
  const snapshot = aCluster("v1.34.3", [], 0);
  snapshot.evidence.nodes![0]!.kubeletVersion = "v1.33.4";
  const { steps } = judged(snapshot, "v1.34.3", { platform: "talos" }).plan();
  expect(steps.map(titleOf)).toContain("1 kubelet (cp) v1.33.4 → v1.34.3");
});

test("print is legible, and lists the rules that ran apart from those that did not", async () => {
  const page = await open(judged(sample, "1.35").checkPage());
  await page.emulateMedia({ media: "print" });
  const sizes = await page
    .locator("p, dd, h3")
    .evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize) * it.currentCSSZoom * 0.75));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(9);
  expect(await page.locator("#not-checked").textContent()).not.toContain("addon-support");
  expect(await page.locator("#rules").textContent()).toContain("addon-support");
});

test("the banner of a lost contact covers no link that has the focus", async () => {
  const { verdict, plan, reportData } = judged(sample, "1.35");
  const status = { state: "blocked" as const, message: "", findings: verdict.findings, available: [], strayNodes: 0 };
  const content = upgradeStatusAsHtml({ ...status, judgement: { plan: plan(), reportData } }, {}, IMPRINT);
  const page = await open(content.replace(`<script>${LIVE_SCRIPT}</script>`, ""));
  await page.evaluate(() => {
    document.body.classList.add("lost");
    document.querySelector("#contact")!.textContent = "Contact is lost";
  });
  const covered = await page.locator("a:visible").evaluateAll((links) =>
    links.flatMap((link) => {
      scrollBy(0, link.getBoundingClientRect().top - 5);
      link.focus();
      const banner = document.querySelector("#contact")!.getBoundingClientRect();
      return link.getBoundingClientRect().top < banner.bottom ? [link.textContent] : [];
    }),
  );
  expect(covered).toEqual([]);
});
