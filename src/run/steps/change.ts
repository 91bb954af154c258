import { addonsOf } from "../../gate/judge.ts";
import type { Checks } from "../../model/bump.ts";
import { placeOf, titleOf } from "../../model/plan.ts";
import type { ActiveChange } from "../../model/run.ts";
import { stops, type Finding } from "../../model/verdict.ts";
import { minorOf } from "../../model/version.ts";
import { ownerStatusOf } from "../changes/owner-status.ts";
import { clusterHealthFindings, haltIfStoppedOrOutsideWindow, haltOn } from "../checks/checkpoint.ts";
import { preflightBlock } from "../checks/finding.ts";
import { takeBaseline } from "../checks/readiness.ts";
import { haltUnlessRehearsed } from "../checks/rehearsal.ts";
import { Halt } from "../context.ts";
import { finishedRuns } from "../history.ts";
import { NODES } from "../nodes.ts";
import { readRunState } from "../record.ts";
import type { AutomaticExecutor, StepInput } from "./executor.ts";
import { recordStart } from "./record-start.ts";
import type { ChangeStep } from "./step.ts";

/** Changes a version in git, or with Helm. The run's loop then follows the rollout. */
export const changeExecutor: AutomaticExecutor<ChangeStep> = {
  by: "belay",
  async execute(step, input) {
    const { context, store, assessment } = input;
    const { edits } = step.via === "git" ? context.changes.inRepository(step, assessment) : {};
    // Somebody has merged it already.
    if (edits?.length === 0) return record(step, input);
    const reverted = await takenBefore(step, input);
    if (reverted) throw held(step, "was rolled out and then taken back", reverted.url);
    if (!isRecorded(step, input)) await preflight(step, input);

    async function before(checks: Checks): Promise<void> {
      haltOnChecks(step, checks, input);
      if (step.action === "upgrade-control-plane" && minorOf(step.to) > minorOf(step.from))
        await haltUnlessRehearsed(step.to, context);
      if (isRecorded(step, input)) await preflight(step, input);
      haltIfStoppedOrOutsideWindow(context);
      await record(step, input);
    }
    if (step.via === "helm") {
      await context.changes.upgradeRelease(step, assessment, before);
      return store.update(({ change }) => ({ change: change && { ...change, stage: "rollout" } }));
    }
    const proposal = await context.changes.propose(step, assessment, before);
    if (!proposal || proposal.state === "committed") return;
    const { state, url } = proposal;
    if (state === "closed") throw held(step, "was proposed, and the request was closed unmerged", url);
    if (state === "reverted") throw held(step, "was merged and then reverted", url);
    // Each look renews the baseline, since a review may take days.
    await record(step, input, url);
    const message = `${titleOf(step)} waits for review: ${url ?? "a person has taken its branch over"}`;
    throw new Halt({ state: "waiting", reason: "review", message, findings: [] });
  },
  async commands(step, { context: { policy } }) {
    const how = policy.repository?.change === "commit" ? "commit" : "propose, and wait for the merge";
    return [step.command ?? `# ${how}: ${placeOf(step)}`, "# wait until it has rolled out, and soak"];
  },
};

/** A step that was taken, in this run or a completed one, is in the plan again only because somebody took it back. */
async function takenBefore(step: ChangeStep, { context, store }: StepInput): Promise<{ url?: string } | undefined> {
  const completed = finishedRuns(await readRunState(context.client)).filter(({ state }) => state === "completed");
  return [store.record, ...completed]
    .flatMap((run) => run?.changes ?? [])
    .find(
      ({ state, action, subject, to }) =>
        subject === step.subject && to === step.to && (state === "reverted" || action === "upgrade-addon"),
    );
}

function isRecorded({ subject, to }: ChangeStep, { store }: StepInput): boolean {
  return store.record?.change?.subject === subject && store.record.change.to === to;
}

async function preflight(step: ChangeStep, { context, assessment }: StepInput): Promise<void> {
  haltIfStoppedOrOutsideWindow(context);
  context.log(`preflight: ${titleOf(step)}`);
  const running = addonsOf(assessment.snapshot, assessment.gateContext).findLast(
    ({ addon }) => addon.name === step.subject,
  );
  const problem = (await ownerStatusOf(running?.owner, undefined, context.client))?.problem;
  const own = problem
    ? [preflightBlock("addon", step.subject, `is not healthy today: ${problem}`, "Repair it first")]
    : [];
  haltOn([...own, ...(await clusterHealthFindings(await context.client.list(NODES), context))], context);
}

/** A reviewer can weigh what was not checked. Where nobody reviews, that stops the step. */
function haltOnChecks(step: ChangeStep, { findings, coverage }: Checks, { context }: StepInput): void {
  if (findings.some(stops))
    throw new Halt({ state: "blocked", message: `blocked by the checks of ${titleOf(step)}`, findings });
  const isReviewed = step.via === "git" && context.policy.repository?.change === "pull-request";
  const review = step.via === "git" ? ", have it reviewed (repository.change: pull-request)" : "";
  const remedy = `Let Belay make that check${review}, or take the step yourself`;
  const unchecked = coverage
    .filter(({ state }) => state === "unavailable" && !isReviewed)
    .map(({ reason }) => preflightBlock("chart", step.subject, `is not upgraded without a check of ${reason}`, remedy));
  haltOn([...findings, ...unchecked], context);
}

async function record(step: ChangeStep, input: StepInput, url?: string): Promise<void> {
  const { context, store, assessment } = input;
  const { action, subject, from, to, chart, via } = step;
  const { edits = [] } = via === "git" ? context.changes.inRepository(step, assessment) : {};
  const change: ActiveChange = {
    ...{ action, subject, from, to, chart, via, url, title: titleOf(step) },
    stage: "proposed",
    startedAt: context.now().toISOString(),
    baseline: await takeBaseline(context, assessment.snapshot),
    edits: edits.map(({ span: { file, line, text }, text: next }) => ({ file, line, from: text, to: next })),
  };
  // Another look at an open request is no progress, and must not show as work.
  if (url && store.record?.change?.url === url) return store.update(() => ({ change }));
  return recordStart(input, { change }, change.title);
}

function held(step: ChangeStep, what: string, url: string | undefined): Halt {
  const finding: Finding = {
    rule: "addon-support",
    severity: "hold",
    subject: step.subject,
    message: `${step.from} → ${step.to} ${what}${url ? `: ${url}` : ""}`,
    remedy: url ? "Reopen the request, or make the change yourself" : "Make the change yourself",
    evidence: [],
    location: step.location,
  };
  return new Halt({ state: "held", message: `held by ${step.subject}`, findings: [finding] });
}
