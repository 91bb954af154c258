import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BELAY, isOnPath, race, run } from "./measure.ts";
import { printRatio, printRow } from "./table.ts";
import { manifestOf } from "./workloads.ts";

const MANIFESTS = 10_000;
const REMOVED_EVERY = 20;
const node = process.execPath;

export async function measureStart() {
  const times = await race(41, {
    node: () => run([node, "-e", "0"]),
    version: () => run([node, BELAY, "--version"]),
    check: () => run([node, BELAY, "check", "--snapshot", "samples/snapshot.json"], [2]),
  });
  printRatio("`--version`", times.version, ["`node -e 0`", times.node], 2);
  printRatio("`check --snapshot`, 4 nodes", times.check, ["`node -e 0`", times.node], 4);
}

function writeManifests(folder: string) {
  for (let index = 0; index < MANIFESTS; index++) {
    const [namespace, name] = [`team-${index % 100}`, `app-${index}`];
    const app = { kind: "Deployment", namespace, name, image: `example.test/${name}:1`, variant: index } as const;
    const manifest = manifestOf(app, index % REMOVED_EVERY === 0 ? "extensions/v1beta1" : undefined);
    mkdirSync(join(folder, namespace), { recursive: true });
    writeFileSync(join(folder, namespace, `${name}.yaml`), manifest);
  }
}

function peerName(hasPluto: boolean) {
  return hasPluto ? "`pluto detect-files`" : "`node -e 0`";
}

export async function measureScan() {
  const work = "`scan`, 10,000 manifests";
  const hasPluto = isOnPath("pluto");
  const folder = mkdtempSync(join(tmpdir(), "belay-bench-"));
  async function finds(command: string[], exitCode: number, field: string) {
    const { stdout } = await run([...command, "-o", "json"], [exitCode]);
    assert.equal(JSON.parse(stdout)[field].length, MANIFESTS / REMOVED_EVERY);
  }
  try {
    writeManifests(folder);
    const times = await race(5, {
      belay: () => finds([node, BELAY, "scan", folder, "--to", "1.35"], 2, "findings"),
      peer: () =>
        hasPluto
          ? finds(["pluto", "detect-files", "-d", folder, "-t", "k8s=v1.35.0"], 3, "items")
          : run([node, "-e", "0"]),
    });
    printRatio(work, times.belay, [peerName(hasPluto), times.peer], hasPluto ? 1 : undefined);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A real repository, from BELAY_BENCH_REPO. Plain manifests are far quicker to read than what people write. */
export async function measureRepository() {
  const repository = process.env.BELAY_BENCH_REPO;
  if (!repository) return printRow("`scan` and `check --repo` of a real repository", "", "BELAY_BENCH_REPO is not set");
  const scan = (folder: string) => () => run([node, BELAY, "scan", folder, "--to", "1.35"], [0, 2]);
  const tenfold = mkdtempSync(join(tmpdir(), "belay-bench-"));
  try {
    for (let copy = 0; copy < 10; copy++)
      cpSync(repository, join(tenfold, `${copy}`), { recursive: true, filter: (path) => !path.endsWith("/.git") });
    const hasPluto = isOnPath("pluto");
    const times = await race(21, {
      scan: scan(repository),
      tenfold: scan(tenfold),
      check: () => run([node, BELAY, "check", "--repo", repository, "--to", "next", "--offline"], [0, 2, 4]),
      peer: () => (hasPluto ? run(["pluto", "detect-files", "-d", repository], [0, 2, 3, 4]) : run([node, "-e", "0"])),
    });
    const peer: [string, number] = [peerName(hasPluto), times.peer];
    printRatio("`scan`, a real repository", times.scan, peer, hasPluto ? 1 : undefined);
    printRatio("`check --repo`, the same", times.check, peer, hasPluto ? 2 : undefined);
    printRatio("`scan`, ten copies of it", times.tenfold, ["one", times.scan], 12);
  } finally {
    rmSync(tenfold, { recursive: true });
  }
}
