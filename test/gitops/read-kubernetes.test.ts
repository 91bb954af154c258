import { expect, test } from "vitest";
import type { RepositorySelection } from "../../src/model/repository.ts";
import { deployment, object, read } from "./read-fixtures.ts";

function versions(files: Record<string, string>, selection?: RepositorySelection) {
  return read(files, selection).kubernetes.map(
    ({ tool, of, version, unresolved, location }) => `${tool} ${of} ${version ?? unresolved} ${location.file}`,
  );
}

const plan = (name: string, spec: string) => object("upgrade.cattle.io/v1", "Plan", name, `spec: { ${spec} }`);
const role = (operator: string) =>
  `nodeSelector: { matchExpressions: [{ key: node-role.kubernetes.io/control-plane, operator: ${operator} }] }`;
const K3S = "upgrade: { image: rancher/k3s-upgrade }";

test.each([
  [
    "apiVersion: kubeadm.k8s.io/v1beta4\nkind: ClusterConfiguration\nkubernetesVersion: v1.33.1",
    ["kubeadm cluster v1.33.1"],
  ],
  [
    "apiVersion: eksctl.io/v1alpha5\nkind: ClusterConfig\nmetadata: { name: a, version: 1.30 }",
    ["eksctl cluster 1.30"],
  ],
  [
    object(
      "tuppr.home-operations.com/v1alpha1",
      "KubernetesUpgrade",
      "k",
      "spec: { kubernetes: { version: v1.33.1 } }",
    ),
    ["tuppr cluster v1.33.1"],
  ],
  [
    "machine:\n  kubelet:\n    image: ghcr.io/siderolabs/kubelet:v1.32.0\ncluster:\n  apiServer:\n    image: registry.k8s.io/kube-apiserver:v1.33.1",
    ["talos workers v1.32.0", "talos control-plane v1.33.1"],
  ],
  [
    plan("a", `${K3S}, ${role("Exists")}, version: v1.33.1+k3s1`) +
      plan("b", `${K3S}, ${role("DoesNotExist")}, channel: "https://u/stable"`) +
      plan("os", "upgrade: { image: ubuntu }, version: jammy"),
    [
      "system-upgrade-controller control-plane v1.33.1+k3s1",
      "system-upgrade-controller workers it follows a release channel",
    ],
  ],
  [
    object("controlplane.cluster.x-k8s.io/v1beta2", "KubeadmControlPlane", "cp", "spec: { version: v1.33.1 }") +
      object(
        "cluster.x-k8s.io/v1beta2",
        "MachineDeployment",
        "md",
        "spec: { clusterName: a, template: { spec: { version: v1.32.0 } } }",
      ),
    ["cluster-api control-plane v1.33.1", "cluster-api workers v1.32.0"],
  ],
])("the cluster's version is read from %s", (text, expected) => {
  expect(versions({ "c.yaml": text })).toEqual(expected.map((line) => `${line} c.yaml`));
});

test("talhelper takes a variable from talenv.yaml", () => {
  const files = {
    "talconfig.yaml": 'clusterName: a\nkubernetesVersion: "${k8s}"\nnodes: []',
    "talenv.yaml": "k8s: v1.33.1",
  };
  expect(versions(files)).toEqual(["talos cluster v1.33.1 talenv.yaml"]);
});

test("Cluster API's clusters are not mixed", () => {
  const cluster = (name: string, version: string) =>
    object("cluster.x-k8s.io/v1beta2", "Cluster", name, `spec: { topology: { version: ${version} } }`);
  const files = { "c.yaml": cluster("east", "v1.33.1") + cluster("west", "v1.32.0") };
  expect(() => versions(files)).toThrow("several clusters: east, west. Name one with --repo-cluster");
  expect(versions(files, { cluster: "west" })).toEqual(["cluster-api cluster v1.32.0 c.yaml"]);
});

const eks = (version: string) => `resource "aws_eks_cluster" "main" {
  # version = "1.20"
  policy = <<EOT
  { version = "1.21"
  EOT
  tags = { version = "1.22", a = "}" }
  version = ${version} // the control plane
}
resource "aws_eks_node_group" "all" { version = aws_eks_cluster.main.version }
`;

test.each([
  ['"1.30"', {}, "1.30 main.tf"],
  [
    "local.k8s",
    { "locals.tf": 'locals {\n  k8s = "${var.k8s}"\n}\nvariable "k8s" { default = "1.31" }' },
    "1.31 locals.tf",
  ],
  ["var.k8s.minor", { "v.tf": 'variable "k8s" {}', "a.auto.tfvars": 'k8s = { minor = "1.32" }' }, "1.32 a.auto.tfvars"],
  ["var.k8s", {}, "var.k8s is not set in the repository main.tf"],
  ['var.new ? "1.31" : "1.30"', {}, "it is an expression that only Terraform can evaluate main.tf"],
  ['"1.30" == var.a ? "1.31" : "1.30"', {}, "it is an expression that only Terraform can evaluate main.tf"],
  ["local.a", { "l.tf": "locals { a = local.a }" }, "it takes over 20 references, the limit l.tf"],
])("Terraform's version = %s", (expression, more, expected) => {
  expect(versions({ "main.tf": eks(expression), ...more })).toEqual([`terraform control-plane ${expected}`]);
});

test("Terraform's environments are read one at a time, through a local module or a variables file", () => {
  const call = (version: string) => `module "k" {\n  source = "../../modules/eks"\n  k8s = "${version}"\n}`;
  const modules = {
    "modules/eks/main.tf": eks("var.k8s"),
    "envs/prod/main.tf": call("1.30"),
    "envs/dev/main.tf": call("1.31"),
  };
  expect(() => versions(modules)).toThrow("several clusters: dev, prod");
  expect(versions(modules, { cluster: "dev" })).toEqual(["terraform control-plane 1.31 envs/dev/main.tf"]);
  const tfvars = {
    "main.tf": `${eks("var.k8s")}variable "k8s" { default = "1.29" }`,
    "prod.tfvars": 'k8s = "1.30"',
    "dev.tfvars": 'k8s = "1.31"',
  };
  expect(() => versions(tfvars)).toThrow("several clusters: dev, prod");
  expect(versions(tfvars, { cluster: "prod" })).toEqual(["terraform control-plane 1.30 prod.tfvars"]);
});

test("the registry's modules for EKS, GKE and AKS set the version, and other modules do not", () => {
  const sources = [
    "terraform-aws-modules/eks/aws",
    "terraform-google-modules/kubernetes-engine/google//modules/private-cluster",
    "Azure/aks/azurerm",
    "aws-ia/eks-blueprints-addons/aws",
  ];
  const text = sources
    .map(
      (source, n) =>
        `module "m${n}" {\n  source = "${source}"\n  version = "20.0"\n  kubernetes_version = "1.3${n}"\n}\n`,
    )
    .join("");
  expect(versions({ "main.tf": text })).toEqual(
    ["1.30", "1.31", "1.32"].map((version) => `terraform cluster ${version} main.tf`),
  );
});

test("the Terraform and Terragrunt files that install charts or Applications are named, but not another cluster's", () => {
  const release = `resource "helm_release" "keda" {\n  chart = "keda"\n}`;
  const { elsewhere } = read(
    {
      "envs/prod/dns.yaml": deployment("dns", "a/dns:1.0.0"),
      "envs/dev/dns.yaml": deployment("dns", "a/dns:2.0.0"),
      "infra/dev/keda.tf": release,
      "infra/modules/keda.tf": release,
      "infra/prod/apps.tofu": `resource "argocd_application" "apps" {\n  wait = true\n}`,
      "infra/prod/terragrunt.hcl": `inputs = {\n  sources = [\n    { repoURL = local.url, path = "apps" }\n  ]\n}`,
      "infra/prod/unused.tf": `/*\n${release}\n*/\nvariable "chart" {\n  type = string\n}`,
    },
    { cluster: "prod" },
  );
  expect(elsewhere.map(({ location }) => `${location.file}:${location.line}`).sort()).toEqual([
    "infra/modules/keda.tf:2",
    "infra/prod/apps.tofu:2",
    "infra/prod/terragrunt.hcl:3",
  ]);
});
