// `npm run bench:plan`: the whole `belay plan` process against `node -e 0`, and the planner's cost by add-on count
// and by cluster size.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { judge } from "../src/gate/judge.ts";
import { planUpgrade } from "../src/plan/plan.ts";
import { largeCluster } from "../test/plan/large-cluster.ts";
import { aSnapshot, aWorkload, aGateContext } from "../test/support/snapshots.ts";
import { ENV } from "./scale/measure.ts";

const [START, END] = [29, 37];
const ROUNDS = 21;

/** Each add-on has twenty releases, two for each minor; every other one goes one minor at a time. */
function world(count: number) {
  const addons = Array.from({ length: count }, (_, index) => ({
    name: `addon${index}`,
    images: [`bench.example/team/addon${index}`],
    upgrade: { oneMinorAtATime: index % 2 === 0 },
    releases: Array.from({ length: 20 }, (_, row) => {
      const max = START + Math.floor(row / 2);
      return { version: `1.${row}`, min: `1.${max - 1 - (index % 3)}`, max: `1.${max}` };
    }),
  }));
  const workloads = addons.map(({ name, images }) => aWorkload(name, `${images[0]}:1.0.0`));
  return { policy: { addons }, snapshot: aSnapshot(`v1.${START}.4`, { workloads }) };
}

/** Interleaved, so that a busy machine slows them alike. */
function medians(tasks: (() => unknown)[], clock = () => performance.now()) {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, task] of tasks.entries()) {
      const began = clock();
      task();
      times[index]!.push(clock() - began);
    }
  }
  return times.map((list) => list.sort((left, right) => left - right)[ROUNDS >> 1]!);
}

function node(...args: string[]) {
  const { status, stderr } = spawnSync(process.execPath, args, { env: ENV, maxBuffer: Infinity });
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
}

const folder = mkdtempSync(join(tmpdir(), "belay-bench-"));
const { policy, snapshot } = world(40);
writeFileSync(join(folder, "belay.yaml"), JSON.stringify(policy));
writeFileSync(join(folder, "snapshot.json"), JSON.stringify(snapshot));
const files = ["--snapshot", join(folder, "snapshot.json"), "--config", join(folder, "belay.yaml")];
const [bare, command] = medians([
  () => node("-e", "0"),
  () => node("dist/cli/belay.js", "plan", "--to", `1.${END}`, ...files),
]);
rmSync(folder, { recursive: true });
console.log(`node -e 0: ${bare!.toFixed(0)} ms`);
console.log(
  `belay plan, 40 add-ons over ${END - START} minors: ${command!.toFixed(0)} ms, ${(command! / bare!).toFixed(1)}x`,
);

const counts = [20, 40, 80, 160, 320];
const planning = medians(
  counts.map(world).map(({ policy, snapshot }) => {
    const gateContext = aGateContext({ policy });
    return () => planUpgrade(snapshot, { minor: END }, gateContext);
  }),
);
for (const [index, count] of counts.entries()) {
  console.log(
    `planning and verifying ${count} add-ons: ${planning[index]!.toFixed(1)} ms, ${(planning[index]! / count).toFixed(2)} ms each`,
  );
}

/** CPU time of all threads, including the garbage collector's. */
function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

for (const size of [625, 1250, 2500, 5000]) {
  const [cluster, gateContext] = [largeCluster(size, "v1.31.4"), aGateContext()];
  const pods = cluster.evidence.pods!.reduce((sum, group) => sum + group.pods.length, 0);
  const [judging, planned] = medians(
    [() => judge(cluster, { minor: 32 }, gateContext), () => planUpgrade(cluster, { minor: 34 }, gateContext)],
    cpuTime,
  );
  console.log(
    `${size} nodes, ${pods} pods: judge ${judging!.toFixed(0)} ms of CPU, plan over 3 minors ${planned!.toFixed(0)} ms`,
  );
}
