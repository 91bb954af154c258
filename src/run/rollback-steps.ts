import { titleOf, type Plan, type Step } from "../model/plan.ts";
import { whyLeftAlone } from "../model/left-alone.ts";
import type { RunRecord } from "../model/run.ts";
import { stepTitle } from "../model/run-state.ts";
import { stops, type Finding } from "../model/verdict.ts";
import { minorOf } from "../model/version.ts";
import type { Assessment } from "./assessment.ts";
import type { Attempt } from "./attempt.ts";
import { backUp } from "./backup.ts";
import { closeStep, finishBatch, runBatches } from "./batches.ts";
import { takeBaseline } from "./checks/readiness.ts";
import { uncordon } from "./cordon.ts";
import { pendingNodes } from "./next-batch.ts";
import { isShortOf, NODES, type LiveNode } from "./nodes.ts";
import { API_SERVER_PODS, CONTROL_PLANE_PODS } from "./pods.ts";
import type { AttemptResult } from "./result.ts";
import { staticPodsOf, type StaticPod } from "./static-pods.ts";
import { progressOf, stepFor, type StepScope } from "./step-progress.ts";
import { workersLeft } from "./workers-left.ts";

type Runner = Omit<Attempt, "store">;

/** An emulation has changed no worker. */
export async function takeRollbackSteps(attempt: Attempt, { snapshot, plan }: Assessment): Promise<AttemptResult> {
  const { context, store, rollout } = attempt;
  const { record } = store;
  if (!record?.rollback) throw new Error("the record is not a rollback's");
  await finishBatch(attempt);
  const order = record.rollback.emulates ? ["upgrade-control-plane" as const] : await orderOfPatch(attempt);
  const actions = order.filter((action) => !record.done.some((step) => step.action === action));
  if (store.step && store.step.action !== actions[0]) await store.update(() => ({ step: undefined }));
  for (const action of actions) {
    const scope = store.step ?? (await scopeFor(action, record, attempt));
    const progress = await progressOf(scope, attempt);
    const passed = new Set<string>();
    if (!store.step) {
      if (progress.pending.length === 0) continue;
      await rollout.preflight(progress, passed);
      const counts = { nodesDone: 0, nodesLeft: progress.pending.length, batch: [], soakOwed: false };
      const step = {
        ...scope,
        ...counts,
        startedAt: context.now().toISOString(),
        baseline: await takeBaseline(context, snapshot),
      };
      const ahead = plan.steps.filter((later) => later.action === actions[1] && later.action !== action).map(titleOf);
      await store.update(() => ({ state: "running", failure: undefined, message: stepTitle(step), step, ahead }));
    }
    // An emulation's rollback leaves etcd alone, and must work on a cluster that is too ill for a snapshot.
    if (store.step && action === "upgrade-control-plane" && !scope.emulates)
      await backUp(attempt, store.step, progress.work);
    await runBatches(attempt, passed);
    await closeStep(attempt);
  }
  const message = `${record.from} was rolled back to ${record.target}`;
  return { state: "completed", message, findings: await tidyUp(record, attempt) };
}

/** Workers go first, unless the control plane is broken: no drain could then end, and a later patch of a kubelet is no skew. */
async function orderOfPatch({ context, store }: Attempt): Promise<StepScope["action"][]> {
  const isBroken = (await context.client.list(CONTROL_PLANE_PODS)).some(({ ready }) => !ready);
  const order = ["upgrade-workers", "upgrade-control-plane"] as const;
  return isBroken || store.step?.action === "upgrade-control-plane" ? order.toReversed() : [...order];
}

async function scopeFor(
  action: StepScope["action"],
  {
    from,
    target: to,
    rollback,
  }: Pick<RunRecord, "from" | "target"> & { rollback?: { emulates?: string; unsettled: string[] } },
  runner: Runner,
  mayVisit = true,
): Promise<StepScope> {
  const { context, driver } = runner;
  const { emulates, unsettled = [] } = rollback ?? {};
  const scope = { action, from, to, minors: [minorOf(to)], hops: [], rollback: true as const, emulates };
  const nodes = await context.client.list(NODES);
  if (emulates) return { ...scope, owed: await podsInOrder(nodes, runner) };

  const ofStep = nodes.filter(({ controlPlane }) => controlPlane === (action === "upgrade-control-plane"));
  const owed: string[] = [];
  for (const node of ofStep) {
    const { name, ready, controlPlane, kubeletVersion } = node;
    if (ready || controlPlane) {
      if (unsettled.includes(name)) owed.push(name);
    } else if (
      (unsettled.includes(name) || isShortOf(kubeletVersion, scope)) &&
      !whyLeftAlone({ ...node, ready: true }, context.policy)
    ) {
      // The new kubelet may be why it is not Ready. One that cannot be reached must not keep the others from going back.
      if (!mayVisit || !(await driver.preflight(stepFor(scope, nodes, [node]))).some(stops)) owed.push(name);
    }
  }
  return { ...scope, owed };
}

/** An API server that is not ready goes first, since its node's scheduler cannot become ready without it. */
async function podsInOrder(nodes: LiveNode[], { context }: Runner): Promise<string[]> {
  const servers = await context.client.list(API_SERVER_PODS);
  function isBroken({ component, host }: StaticPod): boolean {
    return component === "kube-apiserver" && !servers.some(({ node, ready }) => node === host.name && ready);
  }
  const pods = staticPodsOf(nodes, true);
  return [...pods.filter(isBroken), ...pods.filter((pod) => !isBroken(pod))].map(({ name }) => name);
}

/** Uncordons the nodes that the upgrade had only begun to drain, and names the workers that did not go back. */
async function tidyUp(
  { from, target }: RunRecord,
  { context: { client, policy }, store }: Attempt,
): Promise<Finding[]> {
  const nodes = await client.list(NODES);
  for (const { name } of nodes.filter(({ cordonedByBelay, ready }) => cordonedByBelay && ready)) {
    await store.confirm();
    await uncordon(client, name);
  }
  return nodes
    .filter((node) => node.kind !== "virtual" && isShortOf(node.kubeletVersion, { to: target, rollback: true }))
    .map((node) => {
      const why = node.ready ? whyLeftAlone(node, policy) : "it is not Ready, and could not be reached";
      return workersLeft({
        nodes: [node.name],
        from,
        why: `${why ?? "Belay does not upgrade it"}; install ${target} there yourself`,
      });
    });
}

/** Every command of a rollback, in order, as a commented script. */
export async function rollbackCommands({ steps, current, target }: Plan, runner: Runner): Promise<string[]> {
  const { context, rollout } = runner;
  const [nodes, pods] = await Promise.all([context.client.list(NODES), context.client.list(CONTROL_PLANE_PODS)]);
  async function section(step: Step, index: number): Promise<string[]> {
    const action = step.action === "upgrade-workers" ? step.action : "upgrade-control-plane";
    const rollback = { emulates: step.emulates, unsettled: [] };
    const scope = await scopeFor(action, { from: current, target, rollback }, runner, false);
    const work = stepFor(scope, nodes, pendingNodes(scope, nodes, pods, context));
    return [`# Step ${index + 1}: ${titleOf(step)}`, ...(await rollout.commands(work, nodes))];
  }
  return (await Promise.all(steps.map(section))).flat();
}
