import type { DeclaredAddon } from "../../gate/declared/addons.ts";
import { isOneVersion, rangeAllows } from "../../gate/declared/chart-version.ts";
import { chartRelease } from "../../knowledge/charts.ts";
import type { RepositoryChange, VersionEdit } from "../../model/change.ts";
import type { ChartFacts } from "../../model/chart.ts";
import type { Knowledge } from "../../model/knowledge.ts";
import { compareVersionTexts, minorName, parseVersion, versionOf } from "../../model/version.ts";
import { chooseChart, type Upgrade } from "./chart-choice.ts";
import { changeOf, obstacleTo, type EditOrCause } from "./edits.ts";

/** The edits that take every declaration of an add-on to the step's version, or the reason why they cannot be made. */
export function addonChange(upgrade: Upgrade, knowledge: Knowledge): RepositoryChange {
  const { declared } = upgrade.running;
  if (!declared) return { cannotEdit: "the repository does not declare it in a form that Belay reads" };
  const behind = declared.filter(({ version }) => !version || version.compare(upgrade.to) < 0);
  return changeOf(behind.flatMap((each) => withCopies(editOf(each, upgrade, knowledge))));
}

function withCopies(edit: EditOrCause | undefined): EditOrCause[] {
  if (typeof edit !== "object") return edit ? [edit] : [];
  return [edit, ...(edit.declaration?.copies ?? []).map((span) => ({ span, text: edit.text, isCopy: true }))];
}

function editOf(declared: DeclaredAddon, upgrade: Upgrade, knowledge: Knowledge): EditOrCause | undefined {
  const { declaration, facts, isSubchart, isRenamed, unknown } = declared;
  if (isSubchart) return `it comes with the chart ${declaration.name}, so upgrade that`;
  if (isRenamed) return `Belay does not know which tags ${declaration.name} has`;
  if (declaration.vendored) return "it is a copy of upstream's manifests, which must be replaced whole";
  const { span } = declaration;
  const obstacle = unknown ?? obstacleTo(declaration);
  if (obstacle || !span) return obstacle;
  const edit = facts ? chartEdit(span.text, facts, upgrade) : tagEdit(span.text, declared, upgrade, knowledge);
  return typeof edit === "object" ? { ...edit, span, declaration } : edit;
}

type NewText = Pick<VersionEdit, "text" | "chartVersion"> | string | undefined;

function chartEdit(written: string, facts: ChartFacts, upgrade: Upgrade): NewText {
  const chartVersion = chooseChart(facts, upgrade)?.version;
  if (!chartVersion) {
    const { to, kubernetes } = upgrade;
    return `Belay knows no version of the chart ${facts.name} that installs ${to.major}.${to.minor} on Kubernetes ${minorName(kubernetes.minor)}`;
  }
  if (!isOneVersion(written)) return rangeEdit(written, chartVersion, facts);
  // Only the image in its values is behind.
  if (compareVersionTexts(written, chartVersion) >= 0) return undefined;
  if (/[-+_]/.test(written)) return `Belay does not know what "${written}" is called in the new version`;
  // A registry may hold the tags without upstream's "v", or with it.
  const listed = chartRelease(facts, written)?.chart ?? chartVersion;
  const prefix = written.startsWith("v") ? "v" : "";
  const text = listed.startsWith("v") === written.startsWith("v") ? chartVersion : chartVersion.replace(/^v?/, prefix);
  return { text, chartVersion: text };
}

/** `1.16.x` and `~1.16.2` keep their form. */
function rangeEdit(range: string, chartVersion: string, { releases }: ChartFacts): NewText {
  const { major, minor, version } = versionOf(chartVersion);
  const text = range
    .replace(/^(~?v?)\d+\.\d+(\.[xX*])$/, (_, before: string, after: string) => `${before}${major}.${minor}${after}`)
    .replace(/^(~ ?v?)\d+\.\d+(\.\d+)?$/, (_, before: string) => before + version);
  const allowsLater = releases.some(
    ({ chart }) => compareVersionTexts(chart, chartVersion) > 0 && rangeAllows(text, chart),
  );
  return text === range || allowsLater
    ? `the range "${range}" cannot be kept to chart ${chartVersion}`
    : { text, chartVersion };
}

function tagEdit(
  tag: string,
  { addon, version }: DeclaredAddon,
  upgrade: Upgrade,
  { charts = [] }: Knowledge,
): NewText {
  const [, prefix = "", numbers = "", suffix = ""] = /^(\D*)(\d+\.\d+(?:\.\d+)?)(.*)$/.exec(tag) ?? [];
  if (!version || parseVersion(numbers)?.compare(version) !== 0)
    return `the tag "${tag}" is not the add-on's own version`;
  if (/\d/.test(suffix)) return `Belay does not know what "${suffix}" becomes in the new version`;
  // The add-on's table lists minors. Its charts tell which patches exist.
  const own = upgrade.running.declared?.flatMap(({ facts }) => facts ?? []) ?? [];
  const choices = [...own, ...charts]
    .filter((facts) => facts.addon === addon.name)
    .map((facts) => chooseChart(facts, upgrade));
  const to = choices.find(Boolean)?.app ?? upgrade.to;
  return { text: prefix + [to.major, to.minor, to.patch].slice(0, numbers.split(".").length).join(".") + suffix };
}
