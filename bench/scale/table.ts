import { cpus, loadavg } from "node:os";

let missed = false;

export function time(seconds: number) {
  return seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
}

export function printHead() {
  console.log(
    `${cpus().length} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}\n`,
  );
  console.log("| Work | Belay | Against | Ratio | Target | |\n|---|---|---|---|---|---|");
}

export function printRow(work: string, own: string, against = "", ratio = "", target = "", met?: boolean) {
  missed ||= met === false;
  const outcome = met === undefined ? "" : met ? "met" : "MISSED";
  console.log(`| ${[work, own, against, ratio, target, outcome].join(" | ")} |`);
}

export function printRatio(work: string, own: number, [name, other]: [string, number], limit?: number) {
  const ratio = own / other;
  const target = limit === undefined ? "" : `${limit}×`;
  printRow(
    work,
    time(own),
    `${name}, ${time(other)}`,
    `${ratio.toFixed(2)}×`,
    target,
    limit === undefined ? undefined : ratio <= limit,
  );
}

export function printMemory(work: string, megabytes: number, limit: number) {
  printRow(work, `${Math.round(megabytes)} MB`, "", "", `${limit} MB`, megabytes <= limit);
}

export function anyMissed() {
  return missed;
}
