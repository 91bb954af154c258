import { ApiError } from "../../kube/client.ts";
import { BelayError } from "../../model/errors.ts";
import { machineKind } from "../../model/evidence/breaking-changes.ts";
import type { Node } from "../../model/evidence/nodes.ts";
import { groupBy } from "../../model/grouping.ts";

const SAMPLE_SIZE = 12;
const MOST_FAILURES = 2;
/** The total for all kubelets. The API server takes 30 seconds to give up on a kubelet behind a firewall. */
const TIME_LIMIT = 5000;

/**
 * Samples ready nodes, covering each OS image and kernel before repeating one. Skips nodes with no address, since the
 * API server would dial the node's name instead.
 */
export function sampleOf(nodes: Node[]): string[] {
  const ready = nodes.filter(({ conditions, hasAddress }) => hasAddress && conditions.Ready === "True");
  return [...groupBy(ready, machineKind).values()]
    .flatMap((alike) => alike.map(({ name }, turn) => ({ name, turn })))
    .sort((left, right) => left.turn - right.turn)
    .slice(0, SAMPLE_SIZE)
    .map(({ name }) => name);
}

/** One at a time, so that a kubelet that hangs holds only one of the client's connections. */
export async function askKubelets<Report>(
  nodes: string[],
  topic: string,
  ask: (node: string) => Promise<Report>,
): Promise<{ heard: Report[]; failure?: Error }> {
  const heard: Report[] = [];
  const failures: BelayError[] = [];
  const deadline = Date.now() + TIME_LIMIT;
  for (const node of nodes) {
    try {
      heard.push(await before(deadline, ask(node)));
    } catch (error) {
      if (!(error instanceof BelayError)) throw error;
      // Even a 401 here comes from the kubelet, so it must not be reported as an unreachable cluster.
      failures.push(error instanceof ApiError ? error : new BelayError(`kubelet ${node} told no ${topic}`));
      const denied = error instanceof ApiError && error.status === 403;
      if (denied || failures.length >= MOST_FAILURES || Date.now() >= deadline) break;
    }
  }
  return { heard, failure: failures[0] };
}

function before<Result>(deadline: number, reading: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new BelayError("no answer in time")), deadline - Date.now() + 1);
    reading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
