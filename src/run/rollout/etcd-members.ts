import { stops } from "../../model/verdict.ts";
import { awaitNodeReady, awaitOnNode } from "../await-node.ts";
import { haltOn } from "../checks/checkpoint.ts";
import type { RunContext } from "../context.ts";
import { StepError, type EtcdUpgrade, type Host, type NodeDriver } from "../driver.ts";
import { CONTROL_PLANE_PODS, ETCD_PODS, runsAtLeast } from "../pods.ts";
import type { Rollout } from "./rollout.ts";
import { enterStage, leaveBatch, settled } from "./upgrade-node.ts";

/** Restarts etcd's members with a later patch, one at a time. No other pod restarts, so no node is drained. */
export function etcdRollout(driver: NodeDriver, context: RunContext): Omit<Rollout, "drains" | "release"> {
  function etcd(): EtcdUpgrade {
    if (driver.etcd) return driver.etcd;
    const remedy = "Upgrade its members yourself";
    throw new StepError({ step: "upgrade etcd", message: "this platform's driver cannot do that", remedy });
  }

  return {
    pending: async ({ hosts }) => hosts.map(({ name }) => name),
    nextBatch: (_, { pending }) => pending.slice(0, 1).map((name) => ({ name, stage: "upgrade" })),
    commands: async (work) => (await Promise.all(work.hosts.map((host) => etcd().commands(work, host)))).flat(),

    async preflight({ work, pending }, passed) {
      haltOn(await etcd().preflight(work), context);
      for (const name of pending) passed.add(name);
    },

    async checkBeforeBatch({ work }) {
      const [host] = work.hosts;
      if (host) haltOn(await driver.checkQuorum(work, host), context);
    },

    async upgrade({ name, stage }, { work, clusterNodes }, store) {
      const host = clusterNodes.find((node) => node.name === name);
      if (!host) return leaveBatch(store, name, `${name}: has left the cluster`);
      if (stage === "upgrade") {
        try {
          // The batch may have been recorded long ago, by another process.
          const [threat] = (await driver.checkQuorum(work, host)).filter(stops);
          if (threat) throw StepError.from(threat, { node: name, step: "check etcd's quorum" });
          await store.confirm();
          await etcd().upgradeMember(work, host);
        } catch (error) {
          // The next attempt then begins with the preflight, which wants every member healthy.
          if (error instanceof StepError && !error.mayStillRun && !error.unreached)
            await leaveBatch(store, name, `${name}: etcd is not upgraded`);
          throw error;
        }
        await enterStage(store, name, "ready", `${name}: waiting for Ready`);
      }
      await awaitMember(context, host, work.to);
      await leaveBatch(store, name, `${name}: etcd is ready at ${work.to}`, (step) => settled(step, name));
    },
  };
}

/** A node's API server stalls with its member, and its kubelet with that. All must be back before the next one stops. */
async function awaitMember(context: RunContext, { name }: Host, to: string): Promise<void> {
  await awaitOnNode(
    context,
    name,
    ETCD_PODS,
    (pods) => pods.some((pod) => pod.node === name && pod.ready && runsAtLeast(pod, to)),
    `its etcd pod is not ready at ${to}`,
  );
  await awaitOnNode(
    context,
    name,
    CONTROL_PLANE_PODS,
    (pods) => pods.every(({ ready }) => ready),
    "a control-plane pod is not ready",
  );
  await awaitNodeReady(context, name);
}
