import { createServer, type ServerResponse } from "node:http";
import { expect, test } from "vitest";
import { node } from "../../support/objects.ts";
import { observeSection } from "./stand-in.ts";

/** A real API server does not proxy to loopback, so a stand-in plays both it and the kubelets. */
async function observe(count: number, kubelet: (response: ServerResponse) => void) {
  const nodes = Array.from({ length: count }, (_, index) => {
    const { metadata, status } = node(`node-${index}`, "v1.34.3");
    const { nodeInfo } = status as { nodeInfo: { osImage: string } };
    if (index === count - 1) nodeInfo.osImage = "CentOS Linux 7";
    return { metadata, spec: {}, status: { ...(status as object), addresses: [{ address: "127.0.0.1" }] } };
  });
  const asked: string[] = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, "http://127.0.0.1");
    if (pathname.endsWith("/proxy/metrics")) {
      asked.push(pathname.split("/")[4]!);
      return kubelet(response);
    }
    const items = pathname.endsWith("/nodes") ? nodes : [];
    response.end(JSON.stringify({ gitVersion: "v1.34.3", metadata: {}, items }));
  });
  return { asked, ...(await observeSection(server, "cgroups")) };
}

test("twelve kubelets of a large cluster are asked, the odd machine among them", async () => {
  const { asked, evidence } = await observe(200, (response) => response.end("# HELP\nkubelet_cgroup_version 1\n"));
  expect(asked).toHaveLength(12);
  expect(evidence.cgroups).toContainEqual({ node: "node-199", version: 1, from: "metric" });
});

test.each([
  [403, 1],
  [401, 2],
  [503, 2],
  [200, 2],
])("an answer of %i without the gauge leaves a gap after %i kubelets", async (status, kubelets) => {
  const { asked, gaps } = await observe(20, (response) =>
    response.writeHead(status).end("process_start_time_seconds 1\n"),
  );
  expect(new Set(asked).size).toBe(kubelets);
  expect(gaps).toHaveProperty("cgroups");
});

test("a kubelet's page that is cut short is asked for again", async () => {
  const pages = ["# HELP kubelet_cgroup", "kubelet_cgroup_version 1\n"];
  const { evidence } = await observe(1, (response) => response.end(pages.shift()));
  expect(evidence.cgroups).toEqual([{ node: "node-0", version: 1, from: "metric" }]);
});

test("a kubelet that never answers leaves a gap, and no other is asked", async () => {
  const { asked, gaps } = await observe(20, () => {});
  expect(asked).toHaveLength(1);
  expect(gaps.cgroups?.reason).toBe("kubelet node-0 told no cgroup version");
});
