import type { ListRequest } from "../kube/client.ts";
import { durationOf } from "../model/duration.ts";
import type { RunContext } from "./context.ts";
import { StepError } from "./driver.ts";
import { isShortOf, nodeNamed, type Goal, type LiveNode } from "./nodes.ts";
import { CONTROL_PLANE_PODS, isPodShortOf } from "./pods.ts";

type Context = Pick<RunContext, "client" | "policy">;

/** Waits for a node to be Ready at a release, or gone. It gives the node where that does not come about. */
export async function stillBehind(
  { client, policy }: Context,
  name: string,
  goal: Goal,
): Promise<LiveNode | undefined> {
  const { met, items } = await client.until(
    nodeNamed(name),
    ([node]) => !node || (node.ready && !isShortOf(node.kubeletVersion, goal)),
    durationOf(policy.nodes.readyTimeout),
  );
  return met ? undefined : items[0];
}

/** The kubelet shows its static pods' new images a little after its own new version. */
export async function awaitControlPlane(
  { client, policy }: Context,
  node: string,
  goal: Goal,
  remedy: string,
): Promise<void> {
  const { met } = await client.until(
    CONTROL_PLANE_PODS,
    (pods) => pods.every((pod) => pod.node !== node || (pod.ready && !isPodShortOf(pod, goal))),
    durationOf(policy.nodes.readyTimeout),
  );
  if (!met)
    throw new StepError({
      node,
      step: "wait for Ready",
      message: `its control-plane pods are not ready at ${goal.to}`,
      remedy,
    });
}

/** After a static pod has restarted on the node. Fails with `fault` where `holds` does not come about. */
export async function awaitOnNode<Item>(
  { client, policy }: Context,
  node: string,
  request: ListRequest<Item>,
  holds: (items: Item[]) => boolean,
  fault: string,
): Promise<void> {
  if ((await client.until(request, holds, durationOf(policy.nodes.readyTimeout))).met) return;
  const remedy = 'Read "journalctl -u kubelet" and "crictl logs" on the node';
  throw new StepError({ node, step: "wait for Ready", message: fault, remedy });
}

/** A control plane's kubelet may report through its own API server, so the node turns NotReady while that is away. */
export function awaitNodeReady(context: Context, node: string): Promise<void> {
  return awaitOnNode(context, node, nodeNamed(node), (nodes) => nodes.every(({ ready }) => ready), "is not Ready");
}
