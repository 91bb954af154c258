import { groupByAddon, placeOf, titleOf, type Plan, type Step } from "../model/plan.ts";
import { stops } from "../model/verdict.ts";
import { counted } from "../model/words.ts";
import { routeOf } from "./alike.ts";
import { findingsTable, notAssessedSection } from "./markdown.ts";
import { markdownLink, markdownText, plain } from "./plain.ts";
import { clusterLine } from "./scope.ts";
import {
  coverageLines,
  findingLines,
  headline,
  notAssessedLines,
  paintFor,
  paragraphs,
  type TerminalOptions,
} from "./terminal.ts";

export const FEWEST_GROUPED = 3;

export function summaryOf({
  steps,
  verdict,
  reaches,
  workerRolls,
  workerRollsWithoutLag,
  scope,
  rollback,
}: Plan): string[] {
  if (rollback && steps.length > 0) return [`${counted(steps.length, "step")} back to ${reaches}.`];
  if (rollback && verdict !== "safe") return ["There is no rollback."];
  if (steps.length === 0)
    return [verdict === "safe" ? `Nothing to do: the cluster is at ${reaches}.` : "No step can be taken yet."];
  const yours = steps.filter(({ by }) => by === "user").length;
  const saved = workerRollsWithoutLag - workerRolls;
  const ofAddons = steps.filter(({ action, by, command }) => action === "upgrade-addon" && by === "user" && !command);
  const how = ofAddons.some(({ location, cannotEdit }) => location && !cannotEdit)
    ? "belay bump edits the files"
    : "add-ons go through your Helm or GitOps";
  const hint = ofAddons.length > 0 ? ` (${how})` : "";
  const share = yours > 0 ? `; ${yours} ${yours === 1 ? "is" : "are"} yours${hint}` : "";
  return [
    `${counted(steps.length, "step")} to ${reaches}${verdict === "safe" ? "" : ", the furthest within reach"}${share}.`,
    ...(scope?.repository && !scope.cluster
      ? []
      : [`${counted(workerRolls, "worker upgrade")} in all${saved > 0 ? `, ${saved} fewer than in lockstep` : ""}.`]),
  ];
}

/** Where the plan stops being reversible. */
export function noReturnLine({ steps }: Plan): string[] {
  const index = steps.findIndex(({ pointOfNoReturn }) => pointOfNoReturn);
  const step = steps[index];
  if (!step) return steps.some(({ wayBack }) => wayBack) ? ["Point of no return: none, since no minor changes."] : [];
  const when = step.emulates
    ? "when it is finalized"
    : step.wayBack?.by === "provider"
      ? "once the provider's rollback ends"
      : "";
  return [`Point of no return: step ${index + 1}, ${titleOf(step)}${when && `, ${when}`}.`];
}

export function lifeLine({ minors }: Plan): string[] {
  const lives = minors.map(
    ({ minor, endOfLife, ended }) => `${minor} ${endOfLife ?? "not set"}${ended ? " (past)" : ""}`,
  );
  return lives.length > 0 ? [`End of life: ${lives.join(", ")}`] : [];
}

export function planAsText(plan: Plan, options: TerminalOptions = {}): string {
  const paint = paintFor(options);
  const entries = (options.verbose ? plan.steps.map((step): Group => [step]) : groupsOf(plan.steps)).map((group) => {
    const first = plan.steps.indexOf(group[0]) + 1;
    return { step: asOneStep(group), number: group.length > 1 ? `${first}-${first + group.length - 1}` : `${first}` };
  });
  const width = Math.max(0, ...entries.map(({ number }) => number.length));
  const steps = entries.flatMap(({ step, number }) => [
    `  ${number.padStart(width)}. ${step.by === "user" ? paint.yellow("you  ") : paint.cyan("belay")}  ${plain(stepLine(step))}`,
    paint.dim(
      `${" ".repeat(width + 11)}${plain(step.why)}${options.verbose && step.source ? ` (${plain(step.source)})` : ""}`,
    ),
    ...instructionsOf(step).map((line) => `${" ".repeat(width + 11)}${plain(line)}`),
    ...(step.wayBack ? [paint.dim(`${" ".repeat(width + 11)}way back: ${plain(step.wayBack.how)}`)] : []),
  ]);
  const obstacles = findingLines(plan, plan.findings.filter(stops), options);
  const unchecked = {
    ...plan,
    coverage: plan.coverage.filter(({ state }) => options.verbose || state === "unavailable"),
  };
  return paragraphs([
    [
      plan.verdict === "safe"
        ? `${paint.bold(plan.rollback ? "ROLLBACK" : "PLAN")}  ${plain(routeOf(plan))}`
        : headline(plan, paint),
      ...clusterLine(plan).map(plain),
      ...summaryOf(plan),
      ...noReturnLine(plan).map(plain),
    ],
    steps,
    obstacles.length > 0 ? [...(plan.rollback ? [] : ["What stops the rest"]), ...obstacles] : [],
    findingLines(
      plan,
      plan.findings.filter((finding) => !stops(finding)),
      options,
    ),
    coverageLines(unchecked, options),
    notAssessedLines(plan, options),
    [...lifeLine(plan), ...releaseNote(plan)],
  ]);
}

type Group = [Step, ...Step[]];

/** An add-on's steps are shown as one, unless they are few, or one before the last has more to say than where it leads. */
function groupsOf(steps: Step[]): Group[] {
  return groupByAddon(steps).flatMap((group): Group[] =>
    group.length >= FEWEST_GROUPED && !hidesNote(group) ? [group] : group.map((step) => [step]),
  );
}

/** A group shows its last step's reason, so a note that this repeats, such as where to make the change, is not lost. */
function hidesNote(group: Group): boolean {
  const shown = group.at(-1)?.why.split("; ") ?? [];
  return group.slice(0, -1).some(({ why, remedy, belowMinimum }) => {
    const [, ...notes] = why.split("; ");
    return remedy || belowMinimum || notes.some((note) => !shown.includes(note));
  });
}

/** The instructions are those of the first step, which is the one to take now. */
function asOneStep([first, ...later]: Group): Step {
  const last = later.at(-1);
  if (!last) return first;
  const why = `in ${later.length + 1} steps, ${first.to} first (-v lists them); ${last.why}`;
  return { ...first, to: last.to, why, remedy: last.remedy };
}

/** A `resolve` step has its remedy in its title. */
function instructionsOf(step: Step): string[] {
  const { action, remedy, command } = step;
  const lines = [placeOf(step), action !== "resolve" && remedy].flatMap((line) => (line ? `→ ${line}` : []));
  return command ? [...lines, `$ ${command}`] : lines;
}

export function stepLine(step: Step): string {
  return titleOf(step) + (step.optional ? " (optional)" : "");
}

/** A code block indented for a list item. The fence is longer than any run of backticks in the command. */
function codeBlock(command: string): string[] {
  const longest = (command.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return [`${fence}sh`, plain(command), fence].map((line) => `  ${line}`);
}

function releaseNote({ coverage }: Plan): string[] {
  return coverage.flatMap(({ rule, reason }) => (rule === "release-available" ? `Checked ${plain(reason)}.` : []));
}

/** A checklist for a pull request. */
export function planAsMarkdown(plan: Plan): string {
  const steps = plan.steps.flatMap((step, index) => {
    const source = step.source ? ` (${markdownLink("source", step.source)})` : "";
    const who = step.by === "user" ? "You" : "Belay";
    return [
      `- [ ] ${index + 1}. **${who}:** ${markdownText(stepLine(step))}. Why: ${markdownText(step.why)}${source}`,
      ...(placeOf(step) ? [`  Change: ${markdownText(placeOf(step))}`] : []),
      ...(step.remedy && step.action !== "resolve" ? [`  How: ${markdownText(step.remedy)}`] : []),
      ...(step.wayBack ? [`  Way back: ${markdownText(step.wayBack.how)}`] : []),
      ...(step.command ? codeBlock(step.command) : []),
    ];
  });
  const title = plan.verdict === "safe" ? "Plan" : `Plan (${plan.verdict})`;
  return paragraphs([
    [`## ${title}: ${markdownText(routeOf(plan))}`],
    clusterLine(plan).map(markdownText),
    [...summaryOf(plan), ...noReturnLine(plan).map(markdownText)],
    steps,
    findingsTable(plan),
    ...notAssessedSection(plan),
    [...lifeLine(plan), ...releaseNote(plan)],
  ]);
}
