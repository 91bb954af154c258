import assert from "node:assert/strict";
import type { Verdict } from "../../src/model/verdict.ts";
import type { Cluster } from "../../test/support/cluster.ts";
import { download } from "./download.ts";
import { BELAY, isOnPath, race, run } from "./measure.ts";
import { printMemory, printRatio, printRow, time } from "./table.ts";

const ROUNDS = 5;
/** Seconds. At full size pluto holds every object of the cluster in memory. */
const PEER_LIMIT = 60;
const PEERS = [
  ["kubent", "--target-version", "1.35.0", "--output", "json"],
  ["pluto", "detect-all-in-cluster", "-t", "k8s=v1.35.0", "-o", "json"],
];

function sizeOf(nodes: number) {
  return `${nodes.toLocaleString("en")} nodes`;
}

/** Runs Belay, and sees that it has read all its evidence. */
async function judged({ kubeconfig }: Cluster, command: string[], exitCode: number) {
  const flags = ["--to", "1.35", "-o", "json", "--kubeconfig", kubeconfig];
  const { stdout, peak } = await run([process.execPath, BELAY, ...command, ...flags], [exitCode]);
  const { coverage } = JSON.parse(stdout) as Verdict;
  assert.deepEqual(
    coverage.filter(({ state }) => state === "unavailable"),
    [],
  );
  assert.match(coverage.find(({ rule }) => rule === "helm-release")!.reason, /of \d\d+ Helm releases/);
  return peak;
}

/** Gives the seconds that `check` takes. */
export async function measureCheck(cluster: Cluster, nodes: number) {
  const peaks: number[] = [];
  const times = await race(ROUNDS, {
    check: async () => peaks.push(await judged(cluster, ["check"], 2)),
    plain: () => download(cluster, {}),
    gzipped: () => download(cluster, { "accept-encoding": "gzip" }),
    binary: () => download(cluster, { accept: "application/vnd.kubernetes.protobuf,application/json,*/*" }),
  });
  const work = `\`check\`, ${sizeOf(nodes)}`;
  printRatio(work, times.check, ["the lists as JSON", Math.min(times.plain, times.gzipped)], 1.25);
  printRatio(work, times.check, ["the lists as protobuf", times.binary]);
  printMemory(`${work}, peak resident`, Math.max(...peaks), 256);
  return times.check;
}

export async function measurePeers(cluster: Cluster, nodes: number) {
  const work = `\`scan --cluster\`, ${sizeOf(nodes)}`;
  const belay = () => judged(cluster, ["scan", "--cluster"], 0);
  const peers = PEERS.filter(([name]) => isOnPath(name));
  if (peers.length === 0) printRow(work, time((await race(ROUNDS, { belay })).belay), "no peer is on the PATH");
  for (const command of peers) {
    const [name] = command;
    const times = await race(nodes < 1000 ? ROUNDS : 1, {
      belay,
      peer: () => run(command, [0, null], { env: { KUBECONFIG: cluster.kubeconfig }, timeout: PEER_LIMIT * 1000 }),
    });
    printRatio(work, times.belay, [times.peer < PEER_LIMIT ? name : `${name}, stopped unfinished`, times.peer], 1);
  }
}
