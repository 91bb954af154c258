import { createServer } from "node:http";
import { expect, test } from "vitest";
import type { Section } from "../../../src/model/snapshot.ts";
import { node } from "../../support/objects.ts";
import { aWorkload, findingsOn } from "../../support/snapshots.ts";
import { aCluster } from "./clusters.ts";
import { observeSection } from "./stand-in.ts";

const traefik = aWorkload("traefik", "rancher/mirrored-library-traefik:2.11.18", {
  namespace: "kube-system",
  annotations: { "meta.helm.sh/release-name": "traefik", "meta.helm.sh/release-namespace": "kube-system" },
});

/** `answers` has a list's items, an object or a status, by the end of the path. Any other list is empty. */
async function observe(gitVersion: string, section: Section, answers: Record<string, object | number>) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, "http://127.0.0.1");
    asked.push(pathname);
    const answer = Object.entries(answers).find(([end]) => pathname.endsWith(end))?.[1] ?? [];
    if (typeof answer === "number") return response.writeHead(answer).end();
    response.end(
      JSON.stringify(Array.isArray(answer) ? { gitVersion, metadata: {}, resources: [], items: answer } : answer),
    );
  });
  return { asked, ...(await observeSection(server, section)) };
}

function aMachine(labels = {}) {
  const status = { ...(node("node-1", "v1.27.3").status as object), addresses: [{ address: "127.0.0.1" }] };
  return { metadata: { name: "node-1", labels }, spec: {}, status };
}

function aDeployment(name: string, spec: object) {
  return { metadata: { name, namespace: "kube-system" }, spec: { selector: {}, template: { spec } } };
}

function serving(name: string, kind: string) {
  return { resources: [{ name, kind, namespaced: true }] };
}

test("of a kubelet's configuration only the gates are kept, and a provider's kubelets are not asked", async () => {
  const kubeletconfig = { featureGates: { A: true }, staticPodURLHeader: { Authorization: ["secret"] } };
  const answers = { "/nodes": [aMachine()], "/configz": { kubeletconfig } };
  const { evidence } = await observe("v1.27.3", "kubeletGates", answers);
  expect(evidence.kubeletGates).toEqual([{ node: "node-1", featureGates: { A: true } }]);
  expect((await observe("v1.27.3-eks-1", "kubeletGates", answers)).asked).toEqual(["/version", "/api/v1/nodes"]);
});

test("the kubelet of a node with no address is not asked, since the API server would dial its name", async () => {
  const machine = aMachine();
  const nodes = [{ ...machine, status: { ...machine.status, addresses: undefined } }];
  const { asked } = await observe("v1.27.3", "kubeletGates", { "/nodes": nodes });
  expect(asked).toEqual(["/version", "/api/v1/nodes"]);
});

test("a second scheduler is judged by the file that it names, less its comments", async () => {
  const scheduler = aDeployment("stork", {
    containers: [{ image: "registry.k8s.io/kube-scheduler:v1.28.8", args: ["--config=/etc/new.yaml"] }],
    volumes: [{ name: "config", configMap: { name: "stork" } }],
  });
  const at = (version: string) => `apiVersion: kubescheduler.config.k8s.io/${version}`;
  const data = { "old.yaml": at("v1beta2"), "new.yaml": `# ${at("v1beta1")}\n${at("v1beta3")}` };
  const read = async (answer: object | number) =>
    (await observe("v1.28.8", "extraSchedulers", { "/deployments": [scheduler], "/stork": answer })).evidence
      .extraSchedulers;
  expect(await read({ data })).toMatchObject([{ configs: [{ apiVersion: "kubescheduler.config.k8s.io/v1beta3" }] }]);
  expect(await read(403)).toMatchObject([{ configs: [], denied: "get configmaps/stork in kube-system" }]);
});

test("AKS's probe is noted for a balancer with an HTTP port and no path", async () => {
  function service(name: string, spec: object, annotations = {}) {
    const selector = { "app.kubernetes.io/name": "ingress-nginx" };
    const metadata = { name, namespace: "web", annotations };
    return { metadata, spec: { type: "LoadBalancer", ports: [{ appProtocol: "https" }], selector, ...spec } };
  }
  const { evidence } = await observe("v1.23.12", "notedObjects", {
    "/nodes": [aMachine({ "kubernetes.azure.com/cluster": "shop" })],
    "/services": [
      service("nginx", {}),
      service("other", { selector: {} }),
      service("local", { externalTrafficPolicy: "Local" }),
      service("tcp", { ports: [{ port: 80 }] }),
      service("path", {}, { "service.beta.kubernetes.io/port_443_health-probe_request-path": "/healthz" }),
    ],
  });
  expect(evidence.notedObjects).toMatchObject({
    "azure-probe-ingress-nginx": ["Service/web/nginx"],
    "azure-probe": ["Service/web/other"],
  });
});

test("a cloud controller is noted unless it is on the host's network", async () => {
  const containers = [{ image: "registry.k8s.io/provider-aws/cloud-controller-manager:v1.28.3" }];
  const deployments = [aDeployment("pod", { containers }), aDeployment("host", { containers, hostNetwork: true })];
  const { evidence } = await observe("v1.28.7", "notedObjects", { "/kube-system/deployments": deployments });
  expect(evidence.notedObjects?.["cloud-controller-network"]).toEqual(["Deployment/kube-system/pod"]);
});

test("an IngressClass is in the way of k3s's chart unless Helm owns it or the chart makes none", async () => {
  async function read(annotations: object, config: object | number) {
    const { evidence } = await observe("v1.24.4+k3s1", "bundledObjects", {
      "/networking.k8s.io/v1": serving("ingressclasses", "IngressClass"),
      "/ingressclasses": [{ metadata: { name: "traefik", annotations } }],
      "/helmchartconfigs/traefik": config,
    });
    return evidence.bundledObjects?.["traefik-ingress-class"]?.subjects;
  }
  expect(await read({}, 404)).toEqual(["IngressClass/traefik"]);
  expect(await read({ "meta.helm.sh/release-name": "traefik" }, 404)).toEqual([]);
  expect(await read({}, { spec: { valuesContent: "ingressClass:\n  enabled: false" } })).toEqual([]);
});

test.each([
  [404, ["block"]],
  [403, ["warn"]],
  [{ spec: { valuesContent: "ingressRoute:\n  dashboard:\n    enabled: true" } }, []],
])("a Service on Traefik's dashboard, where the HelmChartConfig gives %j", async (config, expected) => {
  const selector = { "app.kubernetes.io/instance": "traefik-kube-system" };
  const { evidence } = await observe("v1.32.1+k3s1", "bundledObjects", {
    "/api/v1": serving("services", "Service"),
    "/services": [{ metadata: { name: "dashboard" }, spec: { ports: [{ targetPort: "traefik" }], selector } }],
    "/helmchartconfigs/traefik": config,
  });
  const cluster = aCluster("v1.32.1+k3s1", { ...evidence, workloads: [traefik] });
  expect(findingsOn("bundled-objects", cluster, "1.32.3").map(({ severity }) => severity)).toEqual(expected);
});

test.each([
  [0, ["warn"]],
  [1, ["block", "warn"]],
])("where Traefik's old group is denied, the API server's count of %i routes gives %j", (count, expected) => {
  const name = "ingressroutes.traefik.containo.us";
  const crd = { name, group: "traefik.containo.us", kind: "IngressRoute", scope: "Namespaced" };
  const cluster = aCluster("v1.32.1+k3s1", {
    workloads: [traefik],
    crds: [{ ...crd, versions: [], storedVersions: [], conversion: { strategy: "None" } }],
    bundledObjects: { "traefik-api-group": { subjects: [], denied: `list ${name}` } },
  });
  cluster.evidence.apiUsage = { ...cluster.evidence.apiUsage!, storedObjects: { [name]: count } };
  expect(findingsOn("bundled-objects", cluster, "1.32.3").map(({ severity }) => severity)).toEqual(expected);
});
