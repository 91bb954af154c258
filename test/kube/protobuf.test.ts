import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import * as z from "zod";
import * as library from "../../src/index.ts";
import { builtInKnowledge } from "../../src/knowledge/built-in.ts";
import { KubeClient } from "../../src/kube/client.ts";
import { binaryPageReader, PROTOBUF } from "../../src/kube/protobuf/page.ts";
import { Transport } from "../../src/kube/transport.ts";
import { BelayError } from "../../src/model/errors.ts";
import { observeCluster } from "../../src/observe/cluster.ts";
import { startCluster, type Cluster } from "../support/cluster.ts";
import { apply, node, pod, workload } from "../support/objects.ts";

const PODS = { apiVersion: "v1", resource: "pods" };
const named = z.object({ metadata: z.object({ name: z.string() }) });

/** The least that the server accepts of each kind of volume. */
const VOLUMES = {
  hostPath: { path: "/a" },
  emptyDir: {},
  gcePersistentDisk: { pdName: "a", readOnly: true },
  awsElasticBlockStore: { volumeID: "a" },
  gitRepo: { repository: "a" },
  secret: { secretName: "a" },
  nfs: { server: "a", path: "/a" },
  iscsi: { targetPortal: "a", iqn: "iqn.2001-04.test.example:a", lun: 0 },
  glusterfs: { endpoints: "a", path: "a" },
  persistentVolumeClaim: { claimName: "a" },
  rbd: { monitors: ["a"], image: "a" },
  flexVolume: { driver: "a" },
  cinder: { volumeID: "a" },
  cephfs: { monitors: ["a"] },
  flocker: { datasetName: "a" },
  downwardAPI: {},
  fc: { wwids: ["a"] },
  azureFile: { secretName: "a", shareName: "a" },
  configMap: { name: "a" },
  vsphereVolume: { volumePath: "a" },
  quobyte: { registry: "a:1", volume: "a" },
  azureDisk: { diskName: "a", diskURI: "https://a" },
  photonPersistentDisk: { pdID: "a" },
  portworxVolume: { volumeID: "a" },
  scaleIO: { gateway: "a", system: "a", volumeName: "a", secretRef: { name: "a" } },
  projected: {},
  storageos: { volumeName: "a" },
  csi: { driver: "a" },
  ephemeral: {
    volumeClaimTemplate: { spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1" } } } },
  },
  image: { reference: "a" },
};

const matchExpressions = [
  { key: "a", operator: "In", values: ["", "b"] },
  { key: "c", operator: "Exists" },
];
const placement = {
  nodeSelector: { disk: "ssd", empty: "" },
  initContainers: [
    { name: "once", image: "example.test/once:1" },
    { name: "sidecar", image: "example.test/ünïcode:1", restartPolicy: "Always" },
  ],
  tolerations: [{ operator: "Exists" }, { key: "a", operator: "Equal", value: "b", effect: "NoSchedule" }],
  affinity: {
    nodeAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [
          { matchExpressions },
          { matchFields: [{ key: "metadata.name", operator: "In", values: ["one"] }] },
          {},
        ],
      },
    },
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [
        { labelSelector: { matchLabels: { a: "b" }, matchExpressions }, topologyKey: "zone" },
        { labelSelector: {}, topologyKey: "all" },
        { topologyKey: "none" },
      ],
    },
  },
};

let cluster: Cluster;
let client: KubeClient;

beforeAll(async () => {
  cluster = await startCluster("1.34", { flags: ["--feature-gates=ImageVolume=true"] });
  client = await KubeClient.connect({ kubeconfig: cluster.kubeconfig });
  const tainted = node("one", cluster.version, { labels: { empty: "" } });
  const workloads = ["Deployment", "StatefulSet", "DaemonSet"].map((kind) => {
    const made = workload(kind, "apps", "placed", "example.test/a:1");
    const { template } = made.spec;
    const replicas = kind === "DaemonSet" ? undefined : { Deployment: 0, StatefulSet: 300 }[kind];
    return {
      ...made,
      spec: { ...made.spec, replicas, template: { ...template, spec: { ...template.spec, ...placement } } },
    };
  });
  await apply(
    cluster,
    {
      ...tainted,
      status: { ...(tainted.status as object), addresses: [{ type: "InternalIP", address: "127.0.0.1" }] },
      metadata: { ...tainted.metadata, annotations: { "cluster.x-k8s.io/machine": "a" } },
      spec: {
        providerID: "aws:///a",
        unschedulable: true,
        taints: [
          { key: "a", effect: "NoSchedule" },
          { key: "b", value: "c", effect: "NoExecute" },
        ],
      },
    },
    { apiVersion: "v1", kind: "Node", metadata: { name: "never-reported" } },
    ...workloads,
    pod("apps", "placed", "example.test/a:1", { owner: ["ReplicaSet", "a"], nodeName: "one", spec: placement }),
    { ...pod("apps", "pending", "example.test/a:1"), status: undefined },
    ...Object.entries(VOLUMES).map(([kind, source]) =>
      pod("volumes", kind.toLowerCase(), "example.test/a:1", { spec: { volumes: [{ name: "a", [kind]: source }] } }),
    ),
    pod("kube-system", "kube-apiserver-one", "registry.k8s.io/kube-apiserver:v1.34.3", {
      owner: ["Node", "one"],
      nodeName: "one",
      container: { command: ["kube-apiserver", "--feature-gates=A=true"], args: ["", "--cloud-provider=aws"] },
    }),
  );
});

afterAll(async () => {
  client.close();
  await cluster.stop();
});

describe("lists in protobuf", () => {
  it("give the same evidence as JSON, and are what the large lists are asked in", async () => {
    const observe = () => observeCluster(client, builtInKnowledge(), {}, ["nodes", "pods", "workloads", "components"]);
    const send = Transport.prototype.send;
    const sent = vi.spyOn(Transport.prototype, "send");
    const binary = await observe();
    const lists = sent.mock.calls.map(([request]) => request).filter(({ path }) => path !== "/version");
    sent.mockImplementation(function (request) {
      return send.call(this, { ...request, accept: undefined });
    });
    const json = await observe();
    sent.mockRestore();

    expect(lists.map(({ accept }) => accept?.split(",")[0])).toEqual(Array(6).fill(PROTOBUF));
    expect(binary.gaps).toEqual({});
    expect(JSON.stringify(binary.evidence, undefined, 1)).toBe(JSON.stringify(json.evidence, undefined, 1));
    expect(binary.evidence.nodes!.filter(({ hasAddress }) => hasAddress).map(({ name }) => name)).toEqual(["one"]);
    const volumeTypes = binary.evidence.pods!.flatMap((group) => group.volumeTypes);
    expect(volumeTypes.sort()).toEqual(Object.keys(VOLUMES).sort());
  });

  it("give the same CRDs as JSON", async () => {
    const schema = { openAPIV3Schema: { type: "object" } };
    const service = { namespace: "apps", name: "converter", path: "/convert", port: 8443 };
    const conversions = {
      plain: undefined,
      served: { strategy: "Webhook", webhook: { conversionReviewVersions: ["v1"], clientConfig: { service } } },
      remote: {
        strategy: "Webhook",
        webhook: { conversionReviewVersions: ["v1"], clientConfig: { url: "https://127.0.0.1:1" } },
      },
    };
    for (const [plural, conversion] of Object.entries(conversions)) {
      const versions = [
        { name: "v1", served: false, storage: true, schema },
        { name: "v2", served: true, storage: false, schema },
      ];
      await cluster.must("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", {
        metadata: { name: `${plural}.example.test` },
        spec: { group: "example.test", scope: "Cluster", names: { plural, kind: `A${plural}` }, versions, conversion },
      });
    }
    const observe = async () => (await observeCluster(client, builtInKnowledge(), {}, ["crds"])).evidence.crds!;
    const send = Transport.prototype.send;
    const sent = vi.spyOn(Transport.prototype, "send");
    const binary = await observe();
    const accept = sent.mock.lastCall![0].accept;
    sent.mockImplementation(function (request) {
      return send.call(this, { ...request, accept: undefined });
    });
    const json = await observe();
    sent.mockRestore();

    expect(accept).toContain(PROTOBUF);
    expect(binary).toEqual(json);
    expect(binary.map(({ conversion }) => conversion.service?.name)).toEqual([undefined, undefined, "converter"]);
  });

  it("give a program that uses the library a snapshot of its own", async () => {
    const observe = async () => (await library.observeCluster(client, builtInKnowledge(), {}, ["pods"])).evidence.pods!;
    const first = await observe();
    const before = structuredClone(first);
    first[0].volumeTypes.push("changed");
    expect(first.slice(1)).toEqual(before.slice(1));
    expect(await observe()).toEqual(before);
  });

  it.each([
    ["a field with no known number", z.object({ spec: z.object({ hostNetwork: z.boolean().optional() }) })],
    ["a loose object", z.object({ spec: z.looseObject({}) })],
    ["a value of any kind", z.object({ status: z.unknown() })],
    ["a message as a whole", z.object({ spec: z.record(z.string(), z.unknown()) })],
  ])("are not used for a schema with %s", (_, item) => {
    expect(binaryPageReader(PODS, item)).toBeUndefined();
  });

  it("go on from page to page", async () => {
    const all = await client.list({ ...PODS, item: named });
    expect(all).toHaveLength(33);
    expect(await client.list({ ...PODS, item: named, pageSize: 4 })).toEqual(all);
  });

  describe("that are damaged", () => {
    const item = named.extend({ spec: z.object({ containers: z.array(z.object({ image: z.string() })) }) });
    const read = (bytes: Buffer) => [...binaryPageReader(PODS, item)!(bytes).items];
    const page = () =>
      client.getPath("/api/v1/namespaces/volumes/pods", ({ body }) => body, {
        accept: PROTOBUF,
        query: { limit: "2" },
      });

    it("never pass for a shorter list, wherever they are cut", async () => {
      const whole = await page();
      const shorter = [];
      for (let length = 0; length < whole.length; length++) {
        try {
          if (read(whole.subarray(0, length)).length !== 2) shorter.push(length);
        } catch (error) {
          expect(error).toBeInstanceOf(SyntaxError);
        }
      }
      expect(read(whole)).toHaveLength(2);
      expect(shorter).toEqual([]);
    });

    it("end in items or a known error, whichever bytes change", async () => {
      const whole = await page();
      const change = fc.tuple(fc.nat(whole.length - 1), fc.nat(255));
      fc.assert(
        fc.property(fc.array(change, { minLength: 1, maxLength: 20 }), (changes) => {
          const bytes = Buffer.from(whole);
          for (const [at, value] of changes) bytes[at] = value;
          try {
            return Array.isArray(read(bytes));
          } catch (error) {
            return error instanceof SyntaxError || error instanceof BelayError;
          }
        }),
        { seed: 10, numRuns: 2000 },
      );
    });
  });
});
