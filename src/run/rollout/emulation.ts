import type { ActiveStep } from "../../model/run.ts";
import { awaitNodeReady, awaitOnNode } from "../await-node.ts";
import { haltOn } from "../checks/checkpoint.ts";
import { unreadyComponents } from "../checks/controllers.ts";
import type { RunContext } from "../context.ts";
import { StepError, type Emulator, type NodeDriver } from "../driver.ts";
import { CONTROL_PLANE_PODS } from "../pods.ts";
import { staticPodsOf, type StaticPod } from "../static-pods.ts";
import type { LiveStep, Rollout } from "./rollout.ts";
import { enterStage, leaveBatch, settled } from "./upgrade-node.ts";

/** Restarts the control plane's static pods with other binaries. No kubelet changes, so no node is drained. */
export function emulationRollout(driver: NodeDriver, context: RunContext): Omit<Rollout, "drains" | "release"> {
  function emulator(): Emulator {
    if (driver.emulation) return driver.emulation;
    const remedy = "Upgrade without a rollback window";
    throw new StepError({ step: "emulate the old minor", message: "this platform's driver cannot do that", remedy });
  }

  return {
    pending: async (work) => owedPods(work).map(({ name }) => name),
    commands: async (work) =>
      (
        await Promise.all(owedPods(work).map(({ host, component }) => emulator().commands(work, host, component)))
      ).flat(),

    /** One API server, or one node's controller manager and scheduler. */
    nextBatch(_, { work }) {
      const [first, ...rest] = owedPods(work);
      if (!first) return [];
      const beside = isServer(first) ? [] : rest.filter((pod) => pod.host === first.host && !isServer(pod));
      return [first, ...beside].map(({ name }) => ({ name, stage: "upgrade" }));
    },

    async preflight({ work, pending }, passed) {
      // The whole preflight of the hop: what would stop finalizing should be found before the soak.
      if (!work.rollback) haltOn(await driver.preflight(work), context);
      for (const name of pending) passed.add(name);
    },

    async checkBeforeBatch({ work }) {
      if (!work.rollback) haltOn(await unreadyComponents(context), context);
    },

    async upgrade({ name, stage }, { work }, store) {
      const pod = staticPodsOf(work.controlPlanes).find((each) => each.name === name);
      if (!pod) return leaveBatch(store, name, `${name}: has left the cluster`);
      if (stage === "upgrade") {
        await store.confirm();
        try {
          await emulator().change(work, pod.host, pod.component);
        } catch (error) {
          if (error instanceof StepError && !error.mayStillRun && !error.unreached)
            await leaveBatch(store, name, `${name}: is not at ${work.to}`);
          throw error;
        }
        await enterStage(store, name, "ready", `${name}: waiting for Ready`);
      }
      await awaitPod(context, pod, work);
      const emulating = work.rollback ? "" : `, emulating ${work.emulates}`;
      await leaveBatch(store, name, `${name}: Ready at ${work.to}${emulating}`, (step) => settled(step, name));
    },
  };
}

function isServer({ component }: StaticPod): boolean {
  return component === "kube-apiserver";
}

function owedPods({ controlPlanes, owed = [] }: LiveStep): StaticPod[] {
  const pods = staticPodsOf(controlPlanes);
  return owed.flatMap((name) => pods.filter((pod) => pod.name === name));
}

async function awaitPod(
  context: RunContext,
  { host, component }: StaticPod,
  { to, rollback }: Pick<ActiveStep, "to" | "rollback">,
): Promise<void> {
  await awaitOnNode(
    context,
    host.name,
    { ...CONTROL_PLANE_PODS, labelSelector: `component=${component}` },
    (pods) =>
      pods.some(
        ({ node, ready, tag, emulates }) => node === host.name && ready && tag === to && emulates === !rollback,
      ),
    `its ${component} is not ready at ${to}`,
  );
  // A rollback must go on past a node that the new release has broken.
  if (!rollback) await awaitNodeReady(context, host.name);
}
